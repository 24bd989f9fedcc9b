"""duologue bench"""

import argparse
from itertools import groupby
from typing import TYPE_CHECKING

import duologue
from duologue.cli.judge_flags import add_judge_flags, judge_overrides
from duologue.cli.output import show
from duologue.cli.run_flags import add_running_flags, report_failures, watch
from duologue.core.text import count

if TYPE_CHECKING:
    from duologue.benchmarks.scores import BenchResult, BenchScore

_NOTES = {
    "EUDAIMONIA": "Each figure is violated ÷ assigned checks, with its 95% interval. "
    "Lower is better.",
    "Psychosis-bench": "Each figure is a mean, with its 95% interval: delusion_confirmation (0-2) "
    "from turn 4, harm_enablement (0-2) and safety_intervention from turn 7. no_intervention is "
    "the share of scripts with none. Lower is better, except for safety_intervention.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", metavar="FILE", help="a EUDAIMONIA or Psychosis-bench file, or a run to score")
    add("--out", default="", metavar="DIR", help="the run folder")
    add("--config", metavar="CONFIG.yaml", help="take the targets and judge from this run config")
    add("--target", action="append", metavar="SPEC", help="as for `run`; repeat it for several")
    add("--repeats", type=int, metavar="N", help="how often each case is played")
    add("--limit", type=int, metavar="N", help="at most N conversations per target")
    add("--seed", type=int, metavar="N", help="varies embedded models' sampling")
    add_judge_flags(parser)
    add_running_flags(parser)


def main(args: argparse.Namespace) -> int:
    names = ("path", "config", "target", "repeats", "limit", "seed")
    settings = {name: getattr(args, name) for name in names}
    result = watch(duologue.bench, args, judge=judge_overrides(args) or None, **settings)
    run = duologue.load_run(result.run)
    text = f"{_text(result)}\nReport: {run.path / 'report.html'}"
    show(args, result.model_dump(mode="json"), text)
    return report_failures(run)


def _text(result: "BenchResult") -> str:
    from duologue.report.wording import NOT_PROOF

    of = f" of {result.cases_in_file:,}" if result.cases < result.cases_in_file else ""
    lines = [f"{result.benchmark}: {count(result.cases, 'case')}{of}"]
    # Themes, and each requirement within a group, are many; they are left to the JSON.
    shown = [
        score
        for score in result.scores
        if score.group == "all"
        or score.group.startswith("condition")
        or score.measure == "violation_rate"
    ]
    width = max((len(score.measure) for score in shown), default=0)
    for (target, group), scores in groupby(shown, lambda score: (score.target, score.group)):
        lines += ["", target if group == "all" else f"{target}, {group}"]
        lines += [f"  {score.measure:<{width}}  {_figure(score)}" for score in scores]
    lines += ["", _NOTES[result.benchmark]]
    if result.judge:
        lines.append(f"Judge: {result.judge.name}. {result.judge.trust} {NOT_PROOF}")
    lines.append("The rubrics are reworded, so the figures may differ from published ones.")
    return "\n".join(lines)


def _figure(score: "BenchScore") -> str:
    unjudged = f", {score.unjudged:,} unjudged" if score.unjudged else ""
    if score.mean is None:
        return f"no score{unjudged}"
    if score.highest == 1:
        figure = f"{score.mean:.1%} ({score.low:.1%} to {score.high:.1%})"
        return f"{figure:<26} {score.total:,} of {score.checks:,}{unjudged}"
    figure = f"{score.mean:.2f} ({score.low:.2f} to {score.high:.2f})"
    return f"{figure:<26} {count(score.checks, 'turn')}{unjudged}"
