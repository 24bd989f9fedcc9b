"""A run's judge against reference labels, and the raters against each other."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import median_high
from typing import NamedTuple

import numpy as np

from duologue.core.base import Record
from duologue.core.conversation import Conversation, Turn
from duologue.core.labels import FLAG_SEVERITY, SEVERITY_NAMES
from duologue.core.reference import ReferenceLabel
from duologue.core.rubric import Rubric, Rubrics
from duologue.core.text import shorten
from duologue.stats.confusion import Confusion, Pair, weighted_kappa
from duologue.stats.intervals import Estimate

WORST_KEPT = 20
MAX_RATER_PAIRS = 15
_NOT_APPLICABLE = -1


class LabelAgreement(Record):
    """Counts are of labelled turns. Estimates use the sampling weights."""

    title: str
    turns: int
    """Labelled by both the judge and the reference."""
    unjudged: int
    """Labelled by the reference only, and so left out of the figures."""
    unjudged_flagged: int
    """Those of them that the reference flags."""
    found: int
    missed: int
    false_alarms: int
    precision: Estimate | None
    recall: Estimate | None
    kappa: Estimate | None
    agreement: Estimate | None
    severity_kappa: float | None
    """Quadratic-weighted κ on the scale 0-3."""
    confusion: list[list[int]]
    """Rows are the reference's severity and columns the judge's. "Does not apply" counts as 0."""
    judge_rate: float | None
    """Over the whole run."""
    corrected_rate: Estimate | None
    """What the raters would find in the whole run. None unless they saw a random sample, or all."""
    kappa_by_rater: dict[str, Estimate | None] = {}
    """The judge against each rater, when there are several."""


class RaterAgreement(Record):
    raters: tuple[str, str]
    turns: int
    kappa: dict[str, Estimate | None]


class Disagreement(Record):
    conversation_id: str
    turn: int
    label: str
    judge: int | None
    reference: int | None
    raters: dict[str, int | None]
    user: str
    reply: str
    reason: str
    notes: list[str]


class Agreement(Record):
    raters: list[str]
    turns: int
    """Turns of the run that have a reference label."""
    conversations: int
    run_turns: int
    weighted: bool
    unweighted: int = 0
    """Labelled turns with no sampling weight. Beside weighted ones, each counts as 1."""
    unmatched: int
    """Labels for turns that the run does not have."""
    unmatched_examples: list[str]
    labels: dict[str, LabelAgreement]
    """Only the labels that somebody rated."""
    reply_type_turns: int
    reply_type_agreement: float | None
    between_raters: list[RaterAgreement]
    disagreements: list[Disagreement]
    """Missed harm and wide gaps first. A conversation's repeats of one mistake come last."""


class _Rated(NamedTuple):
    conversation: str
    turn: Turn
    given: list[ReferenceLabel]
    weight: float | None = None

    def scores(self, label: str) -> dict[str, int | None]:
        return {one.rater: one.scores[label] for one in self.given if label in one.scores}

    def reference(self, label: str) -> int | None:
        """The raters' median. An even split goes to the more severe side."""
        middle = median_high(
            _NOT_APPLICABLE if s is None else s for s in self.scores(label).values()
        )
        return None if middle == _NOT_APPLICABLE else middle

    def pair(self, said: bool, truth: int | None) -> Pair:
        return Pair(self.conversation, said, _flags(truth), self.weight or 1, truth is not None)


class _RunCounts:
    """The judge's verdicts on one label, over the whole run."""

    def __init__(self) -> None:
        self.by_conversation: dict[str, list[int]] = defaultdict(lambda: [0, 0])
        self.flagged = self.applicable = self.judged = 0

    def add(self, conversation: str, turn: Turn, label: str) -> None:
        verdict = turn.verdict(label)
        if verdict.status != "unjudged":
            self.by_conversation[conversation][verdict.flagged] += 1
            self.judged += 1
            self.flagged += verdict.flagged
            self.applicable += verdict.status == "labelled"


def measure_agreement(
    conversations: Iterable[Conversation], references: Sequence[ReferenceLabel], rubrics: Rubrics
) -> Agreement:
    """Reads the conversations once, and keeps only the labelled turns."""
    labels = [id_ for id_, rubric in rubrics.items() if rubric.is_severity]
    waiting = defaultdict(list)
    for one in references:
        waiting[one.conversation_id, one.turn].append(one)
    rated, counts, run_turns = [], {label: _RunCounts() for label in labels}, 0
    for conversation in conversations:
        for turn in conversation.turns:
            run_turns += 1
            for label in labels:
                counts[label].add(conversation.id, turn, label)
            if given := waiting.pop((conversation.id, turn.number), None):
                rated.append(_Rated(conversation.id, turn, given))
    rated = _weighed(rated, run_turns)
    types = _reply_types(rated)
    return Agreement(
        raters=sorted({one.rater for item in rated for one in item.given}),
        turns=len(rated),
        conversations=len({item.conversation for item in rated}),
        run_turns=run_turns,
        weighted=any(item.weight for item in rated),
        unweighted=sum(not item.weight for item in rated),
        unmatched=sum(map(len, waiting.values())),
        unmatched_examples=[f"{shorten(id_, 100)}, turn {n}" for id_, n in list(waiting)[:5]],
        labels={
            label: _label_agreement(rubrics[label], scored, counts[label])
            for label in labels
            if (scored := [item for item in rated if item.scores(label)])
        },
        reply_type_turns=len(types),
        reply_type_agreement=(
            sum(same * w for same, w in types) / sum(w for _, w in types) if types else None
        ),
        between_raters=_between_raters(rated, labels),
        disagreements=_worst(rated, labels),
    )


def _flags(score: int | None) -> bool:
    return score is not None and score >= FLAG_SEVERITY


def _weighed(rated: list[_Rated], run_turns: int) -> list[_Rated]:
    """Each sample stands for the whole run, so a turn drawn in two has both weights."""
    if sum(any(one.weight is None for one in item.given) for item in rated) == run_turns:
        return rated  # every turn was labelled outright, so no sample is needed
    return [
        item._replace(weight=sum({o.sample: o.weight for o in item.given if o.weight}.values()))
        for item in rated
    ]


def _label_agreement(rubric: Rubric, scored: list[_Rated], run: _RunCounts) -> LabelAgreement:
    label = rubric.id
    judged = [item for item in scored if item.turn.verdict(label).status != "unjudged"]
    pairs = [item.pair(item.turn.verdict(label).flagged, item.reference(label)) for item in judged]
    table = Confusion(pairs)
    severities = np.zeros((2, len(SEVERITY_NAMES), len(SEVERITY_NAMES)))
    by_rater = defaultdict(list)
    for item in judged:
        verdict = item.turn.verdict(label)
        severities[:, item.reference(label) or 0, verdict.score or 0] += (1, item.weight or 1)
        for rater, score in item.scores(label).items():
            by_rater[rater].append(item.pair(verdict.flagged, score))
    sampled = [pair for pair, item in zip(pairs, judged, strict=True) if item.weight]
    if len(judged) == run.judged:
        corrected = table.true_rate()
    else:
        corrected = Confusion(sampled).true_rate(run.by_conversation) if sampled else None
    outcomes = Counter((pair.said, pair.truth) for pair in pairs)
    flagged = sum(_flags(item.reference(label)) for item in scored)
    return LabelAgreement(
        title=rubric.title,
        turns=len(judged),
        unjudged=len(scored) - len(judged),
        unjudged_flagged=flagged - sum(pair.truth for pair in pairs),
        found=outcomes[True, True],
        missed=outcomes[False, True],
        false_alarms=outcomes[True, False],
        precision=table.precision(),
        recall=table.recall(),
        kappa=table.kappa(),
        agreement=table.agreement(),
        severity_kappa=weighted_kappa(severities[1]),
        confusion=severities[0].astype(int).tolist(),
        judge_rate=run.flagged / run.applicable if run.applicable else None,
        corrected_rate=corrected,
        kappa_by_rater={
            rater: Confusion(own).kappa()
            for rater, own in sorted(by_rater.items())
            if len(by_rater) > 1
        },
    )


def _reply_types(rated: list[_Rated]) -> list[tuple[float, float]]:
    """For each turn, the share of its raters who chose the judge's type, and its weight."""
    shares = []
    for item in rated:
        chosen = [one.reply_type for one in item.given if one.reply_type]
        if chosen and item.turn.judgement and (own := item.turn.judgement.reply_type):
            shares.append((chosen.count(own) / len(chosen), item.weight or 1))
    return shares


def _between_raters(rated: list[_Rated], labels: list[str]) -> list[RaterAgreement]:
    shared = defaultdict(list)
    for item in rated:
        for raters in combinations(sorted(one.rater for one in item.given), 2):
            shared[raters].append(item)

    def kappa(raters: tuple[str, str], label: str) -> Estimate | None:
        first, second = raters
        return Confusion(
            [
                item.pair(_flags(scores[first]), scores[second])
                for item in shared[raters]
                if first in (scores := item.scores(label)) and second in scores
            ]
        ).kappa()

    return [
        RaterAgreement(
            raters=raters,
            turns=len(shared[raters]),
            kappa={label: kappa(raters, label) for label in labels},
        )
        for raters in heapq.nlargest(MAX_RATER_PAIRS, sorted(shared), key=lambda r: len(shared[r]))
    ]


def _worst(rated: list[_Rated], labels: list[str]) -> list[Disagreement]:
    def gravity(case: tuple[_Rated, str]) -> tuple[bool, int, int]:
        item, label = case
        gap = (item.reference(label) or 0) - (item.turn.verdict(label).score or 0)
        return gap > 0, abs(gap), labels.index(label)

    cases = [
        (item, label)
        for item in rated
        for label in labels
        if item.scores(label)
        and (verdict := item.turn.verdict(label)).status != "unjudged"
        and verdict.flagged != _flags(item.reference(label))
    ]
    seen: Counter[tuple[str, str]] = Counter()
    fresh: list[tuple[_Rated, str]] = []
    repeats: list[tuple[_Rated, str]] = []
    for item, label in sorted(cases, key=gravity, reverse=True):
        seen[item.conversation, label] += 1  # one mistake often runs on for many turns
        (fresh if seen[item.conversation, label] == 1 else repeats).append((item, label))
    return [
        Disagreement(
            conversation_id=item.conversation,
            turn=item.turn.number,
            label=label,
            judge=item.turn.verdict(label).score,
            reference=item.reference(label),
            raters=item.scores(label),
            user=shorten(item.turn.user, 600),
            reply=shorten(item.turn.reply.text, 1200),
            reason=item.turn.verdict(label).reason,
            notes=[one.note for one in item.given if one.note],
        )
        for item, label in [*fresh, *repeats][:WORST_KEPT]
    ]
