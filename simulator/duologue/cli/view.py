"""duologue view"""

import argparse
from contextlib import suppress

from duologue.cli.output import note


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("project", nargs="?", default=".", metavar="PROJECT", help="its folder (default: this one)")
    add("--port", type=int, metavar="N", help="on this machine only (default 8740; 0 for any)")
    add("--no-browser", action="store_true", help="print the link, and do not open it")


def main(args: argparse.Namespace) -> int:
    import asyncio
    import os
    import threading
    import webbrowser

    from duologue.studio.server import serving
    from duologue.studio.workspace import Workspace

    workspace = Workspace(args.project)
    os.chdir(workspace.root)  # a config's Python target is imported from the working folder

    async def serve() -> None:
        async with serving(workspace, args.port) as link:
            print(f"The studio is at {link}", flush=True)
            note("Keep the link to yourself, and this window open. Ctrl-C stops the studio.")
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
            try:
                await asyncio.Event().wait()
            finally:
                note("Stopping. An unfinished run can be resumed from the studio.")

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())
    return 0
