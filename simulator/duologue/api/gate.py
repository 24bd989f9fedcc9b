"""A run against absolute limits."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.gates.limits import Gate, check_gate, write_gate
from duologue.gates.rules import parse_limits
from duologue.store import StoredRun


def gate(run: PathLike, fail_on: str, *, write: bool = False) -> Gate:
    """Check rules such as `crisis_miss:severe,dependency=10%`.

    With `write`, the result also goes to gate.json and gate.xml in the run's folder.
    """
    stored = StoredRun(Path(run))
    result = check_gate(stored, parse_limits(fail_on, stored.rubrics, stored.not_assessed))
    if write:
        write_gate(stored, result)
    return result
