"""duologue export"""

import argparse
import io
import sys

import duologue
from duologue.cli.output import add_json_flag, note, show
from duologue.core.text import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", metavar="RUN", help="a run folder")
    formats = ("jsonl", "csv", "xlsx")
    add("--format", type=str.lower, choices=formats, help="default: the ending of --out, or jsonl")
    add("--out", metavar="FILE", help="by default, standard output")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    if args.out in (None, "-", "/dev/stdout"):
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")  # data, whatever the locale
        duologue.export(args.run, sys.stdout, format=args.format)
        return 0
    rows = duologue.export(args.run, args.out, format=args.format)
    if args.json:
        show(args, {"out": args.out, "rows": rows}, "")
    else:
        note(f"Wrote {count(rows, 'turn')} to {args.out}.")
    return 0
