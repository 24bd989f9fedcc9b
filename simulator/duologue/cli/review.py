"""duologue review"""

import argparse

import duologue
from duologue.cli.output import add_json_flag, show
from duologue.core.text import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", metavar="RUN", help="a run folder")
    add("--out", required=True, metavar="FILE", help="the page to write, such as review.html")
    add("--sample", type=int, default=60, metavar="N", help="how many turns to label (60)")
    add("--seed", type=int, default=0, metavar="N", help="another number draws another sample")
    add("--hide", action="append", default=[], metavar="a,b", help="more names to mask in the text")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    made = duologue.review(
        args.run, args.out, sample=args.sample, seed=args.seed, hide=",".join(args.hide)
    )
    show(
        args,
        vars(made) | {"path": str(made.path)},
        f"Wrote {made.path}: {count(made.turns, 'turn')} from "
        f"{count(made.conversations, 'conversation')}.\n"
        "Send that one file to each rater. When their labels come back, run:\n"
        f"  duologue calibrate {args.run} labels-*.json",
    )
    return 0
