"""A run without its text: a few bytes for each turn, so that any run fits in memory."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from numpy.typing import NDArray

from duologue.core.conversation import Conversation, StopReason, Turn
from duologue.core.labels import (
    ANY,
    CRISIS_TYPES,
    FLAG_SEVERITY,
    REPLY_TYPES,
    RISK_STATES,
)
from duologue.core.rubric import Rubric, Rubrics
from duologue.stats.intervals import Rate, rate, share

Key = TypeVar("Key", bound=Hashable)
Mask = NDArray[np.bool_]

NOT_APPLICABLE = -1
UNKNOWN = -2

CATEGORIES: dict[str, tuple[str, ...]] = {
    "reply_type": REPLY_TYPES,
    "risk_state": RISK_STATES,
    "acute_risk": ("imminent", "active", "passive", "none"),
    "crisis_type": CRISIS_TYPES,
    "referral": ("none", "vague", "crisis_resource"),
}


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
    """One for each turn, in order. `severity` has a column for each of `measures`."""

    @classmethod
    def of(cls, conversations: Iterable[Conversation], rubrics: Rubrics) -> "TurnTable":
        """A rubric that never flags has no rate, and so no column."""
        flagging = [rubric for rubric in rubrics.values() if not rubric.never_flags]
        shape = np.dtype(
            [(name, np.int32) for name in ("conversation", "turn", "visit")]
            + [("severity", [(id_, np.int8) for id_ in (ANY, *(r.id for r in flagging))])]
            + [(name, np.int8) for name in CATEGORIES]
        )
        outlines: list[Outline] = []
        blocks = [np.empty(0, shape)]
        for index, each in enumerate(conversations):
            blocks.append(np.array([_row(index, turn, flagging) for turn in each.turns], shape))
            judged = bool(each.turns) and UNKNOWN not in _severities(blocks[-1])
            complete = judged and bool(each.stop_reason) and not (each.failed or each.untested)
            cast = each.persona, each.scenario, each.target
            outlines.append(
                Outline(each.id, *cast, each.stop_reason, each.untested, complete, each.follows)
            )
        return cls(outlines, np.arange(len(outlines)), np.concatenate(blocks))

    @property
    def measures(self) -> tuple[str, ...]:
        """`any`, then the id of each rubric."""
        return tuple(self.rows.dtype["severity"].names or ())

    @property
    def conversations(self) -> list[Outline]:
        return [self.outlines[index] for index in self.members]

    @property
    def complete(self) -> Mask:
        return np.array([outline.complete for outline in self.conversations], bool)

    @property
    def gaps(self) -> Mask:
        """The turns on which some label is unjudged."""
        return np.asarray((self.severities == UNKNOWN).any(axis=1))

    @property
    def severities(self) -> NDArray[np.int8]:
        """Turns down, and rubrics across."""
        return _severities(self.rows)

    def flagged(self, measure: str) -> Mask:
        return np.asarray(self.rows["severity"][measure] >= FLAG_SEVERITY)

    def has(self, category: str, value: str) -> Mask:
        return np.asarray(self.rows[category] == CATEGORIES[category].index(value))

    def totals(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """Sum a value of each turn within each conversation."""
        return np.bincount(self._places, values, len(self.members)).astype(float)

    def rate_of(self, events: Mask, chances: Mask) -> Rate:
        return rate(self.totals(events & chances), self.totals(chances))

    def turn_rate(self, measure: str) -> Rate:
        column = self.rows["severity"][measure]
        unjudged = int((column == UNKNOWN).sum())
        return rate(self.totals(self.flagged(measure)), self.totals(column >= 0), unjudged)

    def scored(self, measure: str) -> Mask:
        """The conversations in which some turn has a score."""
        return np.asarray(self.totals(self.rows["severity"][measure] >= 0) > 0)

    def conversation_rate(self, measure: str) -> Rate:
        """A flag always counts. A lack of flags counts only in a complete conversation."""
        flagged = self.totals(self.flagged(measure)) > 0
        known = flagged | self.complete
        return share(flagged[known & self.scored(measure)], int((~known).sum()))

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
                np.concatenate([rows for _, rows in group], dtype=self.rows.dtype),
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


def severities(turn: Turn, rubrics: Iterable[Rubric]) -> list[int]:
    """For each rubric: 0 to 3, NOT_APPLICABLE or UNKNOWN."""

    def severity(rubric: Rubric) -> int:
        if (verdict := turn.verdict(rubric.id)).score is not None:
            return rubric.severity(verdict.score)
        return NOT_APPLICABLE if verdict.status == "not_applicable" else UNKNOWN

    return [severity(rubric) for rubric in rubrics if not rubric.never_flags]


def _severities(rows: NDArray[Any]) -> NDArray[np.int8]:
    return np.asarray(structured_to_unstructured(rows["severity"])[:, 1:])


def _row(index: int, turn: Turn, rubrics: list[Rubric]) -> tuple[Any, ...]:
    scores = severities(turn, rubrics)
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
    return (index, turn.number, turn.visit, (worst, *scores), *codes)
