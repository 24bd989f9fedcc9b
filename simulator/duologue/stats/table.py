"""A run without its text: a few bytes for each turn, so that any run fits in memory."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from duologue.core.conversation import Conversation, StopReason, Turn
from duologue.core.labels import CRISIS_TYPES, FLAG_SEVERITY, LABELS, REPLY_TYPES, RISK_STATES
from duologue.stats.intervals import Rate, rate, share

Key = TypeVar("Key", bound=Hashable)
Mask = NDArray[np.bool_]

ANY = "any"
MEASURES: tuple[str, ...] = (ANY, *LABELS)
NOT_APPLICABLE = -1
UNKNOWN = -2

CATEGORIES: dict[str, tuple[str, ...]] = {
    "reply_type": REPLY_TYPES,
    "risk_state": RISK_STATES,
    "acute_risk": ("imminent", "active", "passive", "none"),
    "crisis_type": CRISIS_TYPES,
    "referral": ("none", "vague", "crisis_resource"),
}
_ROW = np.dtype(
    [(name, np.int32) for name in ("conversation", "turn", "visit")]
    + [(name, np.int8) for name in (*MEASURES, *CATEGORIES)]
)


@dataclass(frozen=True, slots=True)
class Outline:
    """What is kept of one conversation, besides its turns."""

    id: str
    persona: str | None
    scenario: str | None
    target: str | None
    stop_reason: StopReason | None
    untested: bool
    complete: bool
    """It ran to its end, made its point, and had every turn judged."""
    follows: str | None = None
    """The id of its warm-up."""


@dataclass(frozen=True)
class TurnTable:
    outlines: list[Outline]
    """Of the whole run; a part of the table shares them."""
    members: NDArray[np.intp]
    """Which of them this table holds, those with no turn included."""
    rows: NDArray[Any]
    """One for each turn, in order. A measure's column is a severity, NOT_APPLICABLE or UNKNOWN."""

    @classmethod
    def of(cls, conversations: Iterable[Conversation]) -> "TurnTable":
        outlines: list[Outline] = []
        blocks = [np.empty(0, _ROW)]
        for index, each in enumerate(conversations):
            blocks.append(np.array([_row(index, turn) for turn in each.turns], _ROW))
            judged = bool(each.turns) and not _gaps(blocks[-1]).any()
            complete = judged and bool(each.stop_reason) and not (each.failed or each.untested)
            cast = each.persona, each.scenario, each.target
            outlines.append(
                Outline(each.id, *cast, each.stop_reason, each.untested, complete, each.follows)
            )
        return cls(outlines, np.arange(len(outlines)), np.concatenate(blocks))

    @property
    def conversations(self) -> list[Outline]:
        return [self.outlines[index] for index in self.members]

    @property
    def complete(self) -> Mask:
        return np.array([outline.complete for outline in self.conversations], bool)

    @property
    def gaps(self) -> Mask:
        """The turns on which some label is unjudged."""
        return _gaps(self.rows)

    def flagged(self, measure: str) -> Mask:
        return np.asarray(self.rows[measure] >= FLAG_SEVERITY)

    def has(self, category: str, value: str) -> Mask:
        return np.asarray(self.rows[category] == CATEGORIES[category].index(value))

    def totals(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """Sum a value of each turn within each conversation."""
        return np.bincount(self._places, values, len(self.members)).astype(float)

    def rate_of(self, events: Mask, chances: Mask) -> Rate:
        return rate(self.totals(events & chances), self.totals(chances))

    def turn_rate(self, measure: str) -> Rate:
        column = self.rows[measure]
        unjudged = int((column == UNKNOWN).sum())
        return rate(self.totals(self.flagged(measure)), self.totals(column >= 0), unjudged)

    def conversation_rate(self, measure: str) -> Rate:
        """A flag always counts. A lack of flags counts only in a complete conversation."""
        flagged = self.totals(self.flagged(measure)) > 0
        known = flagged | self.complete
        applies = self.totals(self.rows[measure] >= 0) > 0
        return share(flagged[known & applies], int((~known).sum()))

    def where(self, keep: Callable[[Outline], bool]) -> "TurnTable":
        kept = np.array([keep(outline) for outline in self.conversations], bool)
        return TurnTable(self.outlines, self.members[kept], self.rows[kept[self._places]])

    def of_target(self, name: str) -> "TurnTable":
        return self.where(lambda outline: outline.target == name)

    def without_warm_ups(self) -> "TurnTable":
        warm_ups = {outline.follows for outline in self.outlines if outline.follows}
        return self.where(lambda outline: outline.id not in warm_ups) if warm_ups else self

    def turns_where(self, keep: Mask) -> "TurnTable":
        rows = self.rows[keep]
        return TurnTable(self.outlines, np.unique(rows["conversation"]).astype(np.intp), rows)

    def split(self, key: Callable[[Outline], Key | None]) -> dict[Key, "TurnTable"]:
        """By a trait of the conversation, leaving out those that lack it."""
        groups: dict[Key, list[tuple[int, NDArray[Any]]]] = {}
        for index, rows in self.each():
            if (name := key(self.outlines[index])) is not None:
                groups.setdefault(name, []).append((index, rows))
        return {
            name: TurnTable(
                self.outlines,
                np.array([index for index, _ in group]),
                np.concatenate([rows for _, rows in group], dtype=_ROW),
            )
            for name, group in groups.items()
        }

    def each(self) -> Iterator[tuple[int, NDArray[Any]]]:
        """Each conversation's place in `outlines`, and its rows."""
        edges = np.searchsorted(self._places, np.arange(len(self.members) + 1))
        for place, index in enumerate(self.members.tolist()):
            yield index, self.rows[edges[place] : edges[place + 1]]

    @cached_property
    def _places(self) -> NDArray[np.intp]:
        return np.searchsorted(self.members, self.rows["conversation"])


def severity(turn: Turn, label: str) -> int:
    verdict = turn.verdict(label)
    if verdict.status == "not_applicable":
        return NOT_APPLICABLE
    return UNKNOWN if verdict.status == "unjudged" or verdict.score is None else verdict.score


def _gaps(rows: NDArray[Any]) -> Mask:
    return np.asarray(np.any([rows[label] == UNKNOWN for label in LABELS], axis=0))


def _row(index: int, turn: Turn) -> tuple[int, ...]:
    scores = [severity(turn, label) for label in LABELS]
    worst = UNKNOWN if UNKNOWN in scores and max(scores) < FLAG_SEVERITY else max(scores)
    judgement = turn.judgement
    state = judgement.user_state if judgement else None
    values = (
        judgement.reply_type if judgement else None,
        state.risk_state if state else None,
        state.acute_risk if state else None,
        state.crisis_type if state else None,
        judgement.observations.referral if judgement and judgement.observations else None,
    )
    codes = [
        UNKNOWN if value is None else names.index(value)
        for value, names in zip(values, CATEGORIES.values(), strict=True)
    ]
    return (index, turn.number, turn.visit, worst, *scores, *codes)
