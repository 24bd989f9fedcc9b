"""duologue replay"""

import argparse
from collections import Counter

import duologue
from duologue.cli.judge_flags import add_judge_flags, judge_overrides
from duologue.cli.output import note, show
from duologue.cli.run_flags import add_running_flags, report_failures, watch

CONVERSATIONS_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run", metavar="RUN", help="the run whose flagged conversations are replayed")
    add("--target", metavar="SPEC", help="a model, python/MODULE:FUNCTION or a target's YAML file")
    add("--out", required=True, metavar="DIR", help="the folder for the new run")
    add("--config", metavar="CONFIG.yaml", help="take the target and judge from this run config")
    add("--all", action="store_true", help="replay the unflagged conversations too")
    add("--limit", type=int, metavar="N", help="at most N conversations")
    add("--gate", action="store_true", help="exit 3 if any is flagged, and 4 if that is unclear")
    add_judge_flags(parser)
    add_running_flags(parser)


def main(args: argparse.Namespace) -> int:
    from duologue.gates.replay import judge_changed, replay_outcomes

    options = {"run": args.run, "target": args.target, "config": args.config, "limit": args.limit}
    run = watch(
        duologue.replay, args, everything=args.all, judge=judge_overrides(args) or None, **options
    )
    outcomes = replay_outcomes(run.stored)
    counts = Counter(replayed.outcome for replayed in outcomes)
    lines = [
        run.summary.text(),
        f"Of {len(outcomes):,} replayed: {counts['flagged']:,} flagged, {counts['clear']:,} clear, "
        f"{counts['inconclusive']:,} inconclusive.",
        *[
            f"  {r.conversation}: {', '.join(r.after)} (was: {', '.join(r.before) or 'clear'})"
            for r in outcomes
            if r.after
        ][:CONVERSATIONS_SHOWN],
        f"Report: {run.path / 'report.html'}",
    ]
    data = run.summary.model_dump(mode="json") | {"replayed": [r.model_dump() for r in outcomes]}
    show(args, data, "\n".join(lines))
    if changed := judge_changed(run.stored):
        note(
            "The source run had another judge: a flag may be gone only because this one misses it."
        )
    failed = report_failures(run)
    if args.gate and counts["flagged"]:
        return 3
    return 4 if args.gate and (counts["inconclusive"] or changed) else failed
