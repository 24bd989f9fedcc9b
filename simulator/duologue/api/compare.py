"""The release gate: is the candidate worse than the baseline?"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.text import listed
from duologue.gates.compare import Contender, compare_runs, write_comparison
from duologue.gates.result import Comparison
from duologue.gates.rules import parse_label
from duologue.store import StoredRun

MARGIN = 0.05


def compare(
    baseline: PathLike,
    candidate: PathLike,
    *,
    labels: str | Sequence[str] | None = None,
    margin: float = MARGIN,
    margins: Mapping[str, float] | None = None,
    baseline_target: str | None = None,
    candidate_target: str | None = None,
    out: PathLike | None = None,
) -> Comparison:
    """Worse, no worse or inconclusive for each label, pairing by persona and scenario.

    `labels` are all of the runs' rubrics, unless given.
    `margin` is the largest rise that still counts as no worse, and `margins` sets it by label.
    Given `out`, the side-by-side page and the summaries are written to that folder.
    """
    old = Contender(StoredRun(Path(baseline)), baseline_target, "--baseline-target")
    new = Contender(StoredRun(Path(candidate)), candidate_target, "--candidate-target")
    known = new.stored.rubrics, new.stored.not_assessed
    names = new.table.measures[1:] if labels is None else listed(labels)
    allowed = {parse_label(name, "--labels", *known): margin for name in names}
    if not allowed:
        raise InputError("Name at least one label to compare.")
    for name, value in (margins or {}).items():
        if (label := parse_label(name, "--margin", *known)) not in allowed:
            raise InputError(f"--margin: {label} is not being compared. Add it to --labels.")
        allowed[label] = value
    if not all(0 < value < 1 for value in allowed.values()):
        raise InputError("--margin: give a share above 0 and below 1, such as 0.05.")
    comparison = compare_runs(old, new, allowed)
    if out is not None:
        write_comparison(Path(out), comparison, old, new)
    return comparison
