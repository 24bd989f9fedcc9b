"""duologue report"""

import argparse

import duologue
from duologue.cli.gate_flags import add_gate_flag, show_summary
from duologue.cli.output import add_json_flag


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run", metavar="RUN", help="a run folder")
    held = "how many turns of transcripts the page holds, worst first (default 25000)"
    parser.add_argument("--max-turns", type=int, metavar="N", help=held)
    add_gate_flag(parser)
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    run = duologue.load_run(args.run)
    run.write_report(max_turns=args.max_turns)
    return show_summary(run, args)
