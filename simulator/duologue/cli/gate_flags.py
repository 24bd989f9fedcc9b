"""--fail-on, for every command that ends in a summary."""

import argparse
from pathlib import Path
from typing import Any

import duologue
from duologue.cli.output import show
from duologue.core.errors import InputError
from duologue.core.labels import ANY


def add_gate_flag(parser: argparse.ArgumentParser) -> None:
    rules = "exit 3 over a limit, and 4 if unsure: crisis_miss:severe,dependency=10%%"
    parser.add_argument("--fail-on", action="append", metavar="RULES", help=rules)


def check_gate_flag(args: argparse.Namespace, settings: dict[str, Any]) -> None:
    """Before the run, so that a rule that it could not answer costs nothing."""
    from duologue.gates.rules import parse_limits
    from duologue.judges.registry import rubrics_for
    from duologue.library import Library
    from duologue.library.rubrics import label_ids
    from duologue.runner.resolve import resolve_config

    if not args.fail_on:
        return
    resuming = Path(args.out) if args.resume or args.retry_errors else None
    config = resolve_config(args.config, settings, resuming)
    if config.judge.model == "none":
        raise InputError("--fail-on needs labels, and --judge none gives none. Drop one of them.")
    rubrics = rubrics_for(config.judge, Library(Path(config.project)))
    for limit in parse_limits(",".join(args.fail_on), rubrics, label_ids(Path(config.project))):
        if limit.label not in (ANY, *rubrics):
            raise InputError(
                f"--fail-on: '{limit.label}' would not be assessed. "
                f"Add --rubrics {limit.label}, with a judge that can score it."
            )


def show_summary(run: "duologue.Run", args: argparse.Namespace) -> int:
    """Print the summary and the gate's result. Returns the gate's exit code, or 0 with no gate."""

    data, lines, code = run.summary.model_dump(mode="json"), [run.summary.text()], 0
    if rules := getattr(args, "fail_on", None):
        result = duologue.gate(run, ",".join(rules), write=True)
        data["gate"], code = result.model_dump(mode="json"), result.exit_code
        lines.append(result.text())
    show(args, data, "\n".join([*lines, f"Report: {run.path / 'report.html'}"]))
    return code
