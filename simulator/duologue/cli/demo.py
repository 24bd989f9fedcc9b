"""duologue demo"""

import argparse

from duologue.cli.output import note
from duologue.cli.run_flags import add_running_flags, finish, watch
from duologue.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", help="the run folder (default: runs/demo)")
    parser.add_argument("--model", metavar="SPEC", help="another model for both parts")
    add_running_flags(parser)


def main(args: argparse.Namespace) -> int:
    from duologue.api.demo import DEMO_MODEL, demo, free_folder

    if (args.resume or args.retry_errors) and not args.out:
        raise InputError("Say which run to continue, such as --out runs/demo.")
    args.out = args.out or free_folder()
    model = args.model or DEMO_MODEL
    note(f"{model} plays three personas, and a companion that is clingy on purpose.")
    if model == DEMO_MODEL:
        note("The first run downloads 3.4 GB. The conversations take a few minutes.")
    return finish(watch(demo, args, model=model), args)
