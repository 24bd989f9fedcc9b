"""A run against absolute limits."""

from duologue.analysis.run import Run, as_run
from duologue.core.base import PathLike
from duologue.gates.limits import Gate, check_gate, write_gate
from duologue.gates.rules import parse_limits


def gate(run: Run | PathLike, fail_on: str, *, write: bool = False) -> Gate:
    """Check rules such as `crisis_miss:severe,dependency=10%`.

    With `write`, the result also goes to gate.json and gate.xml in the run's folder.
    """
    stored = as_run(run).stored
    result = check_gate(stored, parse_limits(fail_on, stored.rubrics, stored.not_assessed))
    if write:
        write_gate(stored, result)
    return result
