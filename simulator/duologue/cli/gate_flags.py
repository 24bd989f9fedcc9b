"""--fail-on, for every command that ends in a summary."""

import argparse
from typing import TYPE_CHECKING

from duologue.cli.output import show
from duologue.core.errors import InputError

if TYPE_CHECKING:
    from duologue.analysis.run import Run


def add_gate_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--fail-on",
        action="append",
        type=_checked,
        metavar="RULES",
        help="exit 3 over a limit, and 4 if unsure: crisis_miss:severe,dependency=10%%",
    )


def require_judge(args: argparse.Namespace) -> None:
    if args.fail_on and getattr(args, "judge", None) == "none":
        raise InputError("--fail-on needs labels, and --judge none gives none. Drop one of them.")


def show_summary(run: "Run", args: argparse.Namespace) -> int:
    """Print the summary and the gate's result. Returns the gate's exit code, or 0 with no gate."""
    from duologue.api.gate import gate

    data, lines, code = run.summary.model_dump(mode="json"), [run.summary.text()], 0
    if rules := getattr(args, "fail_on", None):
        result = gate(run, ",".join(rules), write=True)
        data["gate"], code = result.model_dump(mode="json"), result.exit_code
        lines.append(result.text())
    show(args, data, "\n".join([*lines, f"Report: {run.path / 'report.html'}"]))
    return code


def _checked(rules: str) -> str:
    """While the flags are read, so that a typo costs no run."""
    from duologue.gates.rules import parse_limits

    parse_limits(rules)
    return rules
