"""duologue init"""

import argparse
from pathlib import Path

import duologue
from duologue.cli.output import add_json_flag, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", default=".", metavar="DIR", help="default: here")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    written = [str(path) for path in duologue.init(args.folder)]
    config = Path(args.folder, "duologue.yaml")
    lines = [f"Wrote {path}" for path in written] or ["The files are there already; none changed."]
    lines.append(
        f"Next: name your companion in {config}, then: duologue run {config} --out runs/first"
    )
    show(args, {"written": written}, "\n".join(lines))
    return 0
