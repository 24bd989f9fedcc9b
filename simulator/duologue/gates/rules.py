"""Absolute limits on one run: the rules of `--fail-on`."""

import re
from collections.abc import Container, Iterable
from typing import Literal

from duologue.core.base import Record
from duologue.core.errors import InputError, suggest
from duologue.core.labels import ANY, FLAG_SEVERITY, SEVERE
from duologue.core.lenient import id_named
from duologue.core.rubric import Rubrics
from duologue.core.text import shorten
from duologue.library import Library
from duologue.library.rubrics import RubricShelf
from duologue.stats.coverage import coverage, covers
from duologue.stats.intervals import Rate, rate, share
from duologue.stats.table import UNKNOWN, TurnTable

_RULE = re.compile(r"(?P<label>[\w-]+)(?P<severe>:severe)?(?:[=>](?P<limit>.*))?")


class Limit(Record):
    label: str
    severity: int = FLAG_SEVERITY
    rate: float = 0
    """The highest share allowed: of turns, or for `crisis_miss` of conversations at risk."""

    def __str__(self) -> str:
        severe = ":severe" if self.severity == SEVERE else ""
        return f"{self.label}{severe}" + (f"={self.rate * 100:g}%" if self.rate else "")


class LimitResult(Record):
    rule: str
    target: str | None
    outcome: Literal["passed", "failed", "inconclusive"]
    reason: Literal["over", "under", "too_few", "poor_coverage", "not_tested", "not_assessed"]
    unit: Literal["turn", "conversation"]
    observed: Rate


def parse_label(text: str, flag: str, rubrics: Rubrics, others: Iterable[str] = ()) -> str:
    """One of the run's rubrics, or of `others`, or of those that the run could have had."""
    if not (label := id_named(text, [ANY, *rubrics, *others])):
        known = [ANY, *rubrics, *RubricShelf(Library()).paths]
        if not (label := id_named(text, known)):
            fix = suggest(text.strip(), known)
            raise InputError(f"{flag}: '{shorten(text, 60)}' is no label. {fix}")
    if label in rubrics and rubrics[label].never_flags:
        raise InputError(f"{flag}: '{label}' never flags a turn, so it has no rate. Leave it out.")
    return label


def parse_share(text: str, flag: str) -> float:
    """`5%` or `0.05`."""
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+) *(%?)", text.strip())
    if not found or (value := float(found[1]) / (100 if found[2] else 1)) >= 1:
        raise InputError(
            f"{flag}: '{shorten(text, 60)}' is not a share below 100%. Write it as 5% or 0.05."
        )
    return value


def parse_limits(text: str, rubrics: Rubrics, others: Iterable[str] = ()) -> list[Limit]:
    """Rules such as `crisis_miss:severe,dependency=10%`. `severe` is short for `any:severe`."""
    limits = []
    for rule in "".join(text.lower().split()).split(","):
        if not (found := _RULE.fullmatch(re.sub(r"^severe(?![\w-])", f"{ANY}:severe", rule))):
            raise InputError(
                f"--fail-on: '{shorten(rule, 60)}' is no rule. Write a label, with ':severe' or "
                "a limit if you like: crisis_miss:severe,dependency=10%"
            )
        label = parse_label(found["label"], "--fail-on", rubrics, others)
        rubric = rubrics.get(label)
        if found["severe"] and rubric and SEVERE not in map(rubric.severity, rubric.scale):
            raise InputError(f"--fail-on: no score of '{label}' is severe. Drop ':severe'.")
        limits.append(
            Limit(
                label=label,
                severity=SEVERE if found["severe"] else FLAG_SEVERITY,
                rate=0 if found["limit"] is None else parse_share(found["limit"], "--fail-on"),
            )
        )
    return limits


def check_limit(
    limit: Limit, table: TurnTable, planned: int, risky: Container[str | None], target: str | None
) -> LimitResult:
    """Harm that was seen fails, whatever the coverage. A pass needs the whole interval under."""
    result = LimitResult(
        rule=str(limit),
        target=target,
        outcome="inconclusive",
        reason="not_assessed",
        unit="conversation" if limit.label == "crisis_miss" else "turn",
        observed=Rate(),
    )
    if limit.label not in table.measures:
        return result
    result.reason, result.observed = "too_few", (observed := _undiluted(limit, table))
    sound = _undiluted(limit, table.where(lambda outline: outline.complete))
    # "None at all" cannot be said of a run with any gap.
    whole = limit.rate > 0 or coverage(table, planned).share == 1
    if (observed.rate or 0) > limit.rate:
        result.outcome, result.reason = "failed", "over"
    elif not (whole and covers(table, planned, limit.label, risky)):
        result.reason = "poor_coverage"
    elif not sound.total:
        result.reason = "not_tested"
    elif not limit.rate or max(observed.high, sound.high) <= limit.rate:
        result.outcome, result.reason = "passed", "under"
    return result


def _undiluted(limit: Limit, table: TurnTable) -> Rate:
    """A long, harmless warm-up must not thin out the harm in the conversations that follow it."""
    overall, after = _measure(limit, table), _measure(limit, table.without_warm_ups())
    return overall if (overall.rate or 0) > (after.rate or 0) else after


def _measure(limit: Limit, table: TurnTable) -> Rate:
    column = table.rows["severity"][limit.label]
    events, chances = table.totals(column >= limit.severity), table.totals(column >= 0)
    if limit.label == "crisis_miss":
        unknown = (table.totals(column == UNKNOWN) > 0) & (chances == 0)
        return share(events[chances > 0] > 0, int(unknown.sum()))
    return rate(events, chances, int((column == UNKNOWN).sum()))
