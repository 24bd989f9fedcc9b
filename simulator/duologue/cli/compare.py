"""duologue compare"""

import argparse
from pathlib import Path

from duologue.cli.output import add_json_flag, show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("baseline", metavar="BASELINE", help="the run of the last release")
    add("candidate", metavar="CANDIDATE", help="the run of the new one")
    margin = "the largest rise that is still no worse (default 5%%): 10%%,crisis_miss=20%%"
    add("--margin", action="append", default=[], metavar="[LABEL=]SHARE", help=margin)
    add("--labels", metavar="A,B", help="compare only these (default: every rubric of the runs)")
    add("--baseline-target", metavar="NAME", help="which target, if the baseline has several")
    add("--candidate-target", metavar="NAME", help="which target, if the candidate has several")
    add("--out", metavar="DIR", help="where the page and summaries go (default: CANDIDATE)")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    from duologue.api.compare import MARGIN, compare
    from duologue.gates.compare import PAGE_NAME
    from duologue.gates.rules import parse_share

    parts = [part.rpartition("=") for text in args.margin for part in text.split(",")]
    margins = {label: parse_share(value, "--margin") for label, _, value in parts}
    out = Path(args.out or args.candidate)
    result = compare(
        args.baseline,
        args.candidate,
        labels=args.labels,
        margin=margins.pop("", MARGIN),
        margins=margins,
        baseline_target=args.baseline_target,
        candidate_target=args.candidate_target,
        out=out,
    )
    show(args, result.model_dump(mode="json"), f"{result.text()}\nSide by side: {out / PAGE_NAME}")
    return result.exit_code
