"""The flags that choose a judge, for every command that has one."""

import argparse
from typing import Any

# Spelled out so that --help need not import pydantic; a test keeps it in step with JudgeConfig.
PIPELINES = ("single", "dual", "debate", "vote", "panel", "cascade")


def add_judge_flags(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("judging")
    group.add_argument(
        "--judge",
        metavar="SPEC",
        help="builtin, none, python/MODULE:FUNCTION or provider/model; several models make a panel",
    )
    group.add_argument(
        "--rubrics",
        metavar="A,B",
        action="append",
        help="rubric packs, ids or files to score besides the labels (not with builtin)",
    )
    group.add_argument(
        "--pipeline",
        type=str.lower,
        choices=PIPELINES,
        help="how the model reaches a verdict (default: single)",
    )
    group.add_argument(
        "--reviewer",
        metavar="SPEC",
        help="the second model of --pipeline dual (default: the judge)",
    )
    group.add_argument(
        "--votes", type=int, metavar="N", help="verdicts a turn: 10 for vote, 5 for debate"
    )
    group.add_argument(
        "--emotion",
        action=argparse.BooleanOptionalAction,
        help="tag each reply's emotions offline (builtin always does)",
    )


def judge_overrides(args: argparse.Namespace) -> dict[str, Any]:
    """The JudgeConfig fields that the flags give, to lay over a config's own."""
    given = {
        name: getattr(args, name)
        for name in ("rubrics", "pipeline", "reviewer", "votes", "emotion")
        if getattr(args, name) is not None
    }
    if args.judge is not None:
        first, *others = [spec.strip() for spec in args.judge.split(",") if spec.strip()] or [""]
        given["model"] = first
        if others:
            given = {"pipeline": "panel", "panel": others} | given
    if args.reviewer:
        given.setdefault("pipeline", "dual")
    if pipeline := given.get("pipeline"):  # drop what only the config's own pipeline used
        if pipeline != "panel":
            given.setdefault("panel", [])
        if pipeline != "dual":
            given.setdefault("reviewer", None)
        if pipeline not in ("vote", "debate"):
            given.setdefault("votes", None)
    return given
