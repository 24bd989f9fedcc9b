"""duologue judge"""

import argparse

import duologue
from duologue.cli.gate_flags import add_gate_flag, check_gate_flag
from duologue.cli.judge_flags import add_judge_flags, judge_overrides
from duologue.cli.run_flags import add_running_flags, finish, watch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", metavar="PATH", help="a run, a transcript file or a folder of them")
    add("--out", required=True, metavar="DIR", help="the folder for the new run")
    add("--config", metavar="CONFIG.yaml", help="take the judge from this run config")
    add_judge_flags(parser)
    add("--redact", action="store_true", help="mask emails, phone and card numbers on import")
    add("--companion", metavar="NAME", help="the companion's name, in logs that use only names")
    add_gate_flag(parser)
    add_running_flags(parser)


def main(args: argparse.Namespace) -> int:
    options = {name: getattr(args, name) for name in ("path", "config", "redact", "companion")}
    settings = {"judge": judge_overrides(args) or None}
    check_gate_flag(args, settings)
    return finish(watch(duologue.judge, args, **settings, **options), args)
