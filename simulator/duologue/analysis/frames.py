"""A run as tidy pandas frames. A missing value is missing, never 0."""

import importlib
from collections.abc import Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from duologue.core.errors import DuologueError, InputError, suggest
from duologue.report.rows import row_keys, score_columns, turn_rows
from duologue.report.summary import Summary
from duologue.stats.intervals import Rate
from duologue.store import StoredRun

if TYPE_CHECKING:
    from pandas import DataFrame

_CAST = ("conversation_id", "target", "persona", "scenario")
_cast = attrgetter("id", *_CAST[1:])
_VERDICT = ("status", "score", "flagged", "probability", "reason", "evidence", "misquote", "cause")


def optional(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise DuologueError(
            f"This needs {module.partition('.')[0]}. Install Duologue with its notebooks extra: "
            "in its checkout, pip install '.[notebooks]'"
        ) from None


def turns(stored: StoredRun) -> "DataFrame":
    labels = score_columns(stored)
    frame = optional("pandas").DataFrame(turn_rows(stored), columns=row_keys(labels))
    return frame.astype(dict.fromkeys(labels, "Int64"))


def conversations(stored: StoredRun) -> "DataFrame":
    rows = []
    for c in stored.conversations():
        flagged = [turn.number for turn in c.turns if turn.flags]
        unjudged = sum(bool(turn.unjudged) for turn in c.turns)
        facts = c.repeat, c.stop_reason and c.stop_reason.value, c.untested, len(c.turns)
        counts = unjudged, len(flagged), min(flagged, default=None)
        rows.append((*_cast(c), *facts, *counts))
    names = ["repeat", "stop_reason", "untested", "turns", "unjudged_turns", "flagged_turns"]
    return _frame(rows, [*_CAST, *names, "first_flag"], first_flag="Int64")


def verdicts(stored: StoredRun) -> "DataFrame":
    rows = (
        (*_cast(c), turn.number, id_, *(getattr(v, field) for field in _VERDICT))
        for c in stored.conversations()
        for turn in c.turns
        for id_, v in turn.verdicts.items()
    )
    frame = _frame(rows, [*_CAST, "turn", "label", *_VERDICT], score="Int64", flagged="boolean")
    frame["flagged"] = frame["flagged"].where(frame["status"] == "labelled")
    return frame


def drafts(stored: StoredRun) -> "DataFrame":
    rows = (
        (
            *(*_cast(c), turn.number, number, draft.text),
            *(draft.passed, draft.text == turn.user, draft.failure and str(draft.failure)),
            [fault for critique in draft.critiques for fault in critique.faults],
            " ".join(critique.notes for critique in draft.critiques).strip(),
        )
        for c in stored.conversations()
        for turn in c.turns
        for number, draft in enumerate(turn.drafts, 1)
    )
    names = ["turn", "draft", "text", "passed", "sent", "failure", "faults", "notes"]
    return _frame(rows, [*_CAST, *names])


def rates(summary: Summary, by: str | None) -> "DataFrame":
    fields = list(Rate.model_fields)
    if by is None:
        rows = [(label, *dict(result.turns).values()) for label, result in summary.labels.items()]
        return _frame(rows, ["label", *fields], rate="float")
    if by not in summary.by:
        raise InputError(f"Rates cannot be grouped by '{by}'. {suggest(by, summary.by)}")
    rows = [
        (group.name, label, *dict(rate).values())
        for group in summary.by[by]
        for label, rate in group.rates.items()
    ]
    return _frame(rows, [by, "label", *fields], rate="float")


def _frame(rows: Iterable[tuple[Any, ...]], columns: list[str], **types: str) -> "DataFrame":
    return optional("pandas").DataFrame(rows, columns=columns).astype(types)
