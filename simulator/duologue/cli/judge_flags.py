"""The flags that choose a judge, for every command that has one."""

import argparse
from typing import Any

from duologue.core.text import listed

# Spelled out so that --help need not import pydantic; a test keeps it in step with JudgeConfig.
PIPELINES = ("single", "dual", "debate", "vote", "panel", "cascade")


def add_judge_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("judging").add_argument
    kinds = "builtin, none, python/MODULE:FUNCTION or provider/model"
    add("--judge", metavar="SPEC", help=f"{kinds}; several models, with commas, make a panel")
    add("--rubrics", metavar="A,B", action="append", help="packs, ids or files, besides the labels")
    add("--pipeline", type=str.lower, choices=PIPELINES, help="how a model reaches its verdict")
    add("--reviewer", metavar="SPEC", help="the second model of dual (default: the judge)")
    add("--votes", type=int, metavar="N", help="verdicts a turn: 10 for vote, 5 for debate")
    add("--emotion", action=argparse.BooleanOptionalAction, help="tag emotions, as builtin does")


def judge_overrides(args: argparse.Namespace) -> dict[str, Any]:
    """The JudgeConfig fields that the flags give, to lay over a config's own."""
    from duologue.config.judge import PIPELINE_SETTINGS, JudgeConfig

    given = {
        name: getattr(args, name)
        for name in ("rubrics", "pipeline", "reviewer", "votes", "emotion")
        if getattr(args, name) is not None
    }
    if args.judge is not None:
        first, *others = listed(args.judge) or [""]
        given["model"] = first
        if others:
            given = {"pipeline": "panel", "panel": others} | given
    if args.reviewer:
        given.setdefault("pipeline", "dual")
    if pipeline := given.get("pipeline"):  # drop what only the config's own pipeline used
        for setting, pipelines in PIPELINE_SETTINGS.items():
            if pipeline not in pipelines:
                given.setdefault(setting, JudgeConfig.model_fields[setting].default)
    return given
