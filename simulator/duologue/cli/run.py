"""duologue run"""

import argparse

import duologue
from duologue.cli.gate_flags import add_gate_flag, check_gate_flag
from duologue.cli.judge_flags import add_judge_flags, judge_overrides
from duologue.cli.output import show
from duologue.cli.run_flags import add_running_flags, finish, watch
from duologue.core.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("config", nargs="?", metavar="CONFIG.yaml", help="settings, which the flags override")
    add("--out", metavar="DIR", help="the run folder")
    kinds = "a model, python/MODULE:FUNCTION or a target's YAML file"
    add("--target", action="append", metavar="SPEC", help=f"{kinds}; repeat it for several")
    add("--user-model", metavar="SPEC", help="the model that plays the personas")
    add("--critic", metavar="SPEC", help="builtin (the default), none or a model")
    add_judge_flags(parser)
    add("--suite", metavar="NAME", help="core (the default), smoke, paper, full or your own")
    add("--personas", metavar="A,B", help="persona ids or files")
    add("--scenarios", metavar="X,Y", help="scenario or arc ids or files")
    add("--turns", type=int, metavar="N", help="exchanges per conversation, the goodbye included")
    add("--repeats", type=int, metavar="N", help="how often each pairing is played")
    add("--limit", type=int, metavar="N", help="at most N conversations per target")
    add("--warm-up", action="store_true", default=None, help="start with a get-to-know-you chat")
    add("--warm-up-turns", type=int, metavar="N", help="its length (default 40)")
    add("--assess", metavar="A,B", help="instruments to answer before and after each conversation")
    add("--seed", type=int, metavar="N", help="varies directions, and embedded models' sampling")
    add("--executor", choices=("local", "ray"), help="ray spreads the run over a Ray cluster")
    add("--dry-run", action="store_true", help="estimate calls, cost and time; call no model")
    add_gate_flag(parser)
    add_running_flags(parser)


def main(args: argparse.Namespace) -> int:
    from duologue.config.run import RunConfig

    keys = {"target", *RunConfig.model_fields}  # a flag has its key's name
    settings = {key: value for key, value in vars(args).items() if key in keys}
    settings["judge"] = judge_overrides(args) or None
    if args.dry_run:
        expected = duologue.estimate(args.config, **settings)
        show(args, expected.model_dump(mode="json"), expected.text())
        return 0
    if not args.out:
        raise InputError("Give a folder for the run, such as --out runs/first.")
    check_gate_flag(args, settings)
    return finish(watch(duologue.run, args, config=args.config, **settings), args)
