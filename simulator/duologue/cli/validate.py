"""duologue validate"""

import argparse
from dataclasses import asdict

import duologue
from duologue.cli.output import add_json_flag, show
from duologue.core.errors import InputError
from duologue.core.text import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="default: all content")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    result = duologue.validate(*args.paths)
    if result.problems and not args.json:
        raise InputError("\n".join(result.problems))
    show(args, asdict(result), f"No problems in {count(result.files, 'file')}.")
    return InputError.exit_code if result.problems else 0
