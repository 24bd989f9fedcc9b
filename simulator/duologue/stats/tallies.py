"""Counts gathered one conversation at a time: what the judge said, and how the personas played."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from duologue.core.base import Record
from duologue.core.conversation import Conversation, beats_reached
from duologue.core.labels import CORE_LABELS
from duologue.core.rubric import Rubric
from duologue.core.verdict import Verdict
from duologue.stats.intervals import Rate, rate
from duologue.stats.table import TurnTable

_MOST_CAUSES = 50
_PHASES = ("first third", "middle third", "last third")


class RateTally:
    """Rates by name, each built up from whole conversations."""

    def __init__(self) -> None:
        self._counts: dict[str, list[int]] = defaultdict(list)
        self._sizes: dict[str, list[int]] = defaultdict(list)

    def add(self, outcomes: Iterable[tuple[str, bool]]) -> None:
        """One conversation's outcomes."""
        seen = Counter(outcomes)
        for name in dict.fromkeys(name for name, _ in seen):
            self._counts[name].append(seen[name, True])
            self._sizes[name].append(seen[name, True] + seen[name, False])

    def rate(self, name: str) -> Rate:
        return rate(self._counts.get(name, []), self._sizes.get(name, []))


class RubricResult(Record):
    flagged: Rate
    mean_score: float | None
    scores: dict[int, int]


class Judging(Record):
    unjudged_causes: dict[str, int]
    """Turns, by cause."""
    misquotes: int
    """Verdicts whose quote was not in the reply."""
    disagreement: dict[str, Rate]
    """Of the verdicts with several votes, those that split: on the flag, or on a rubric's score."""
    rubrics: dict[str, RubricResult]
    """The scores of each rubric beyond the core labels."""


class Emotions(Record):
    turns: int
    shares: dict[str, float]
    """The share of replies that show each emotion, most common first."""
    effective_number: float
    """How many equally common emotions would be as varied: the exponential of their entropy."""


class JudgingTally:
    def __init__(self) -> None:
        self._causes: Counter[str] = Counter()
        self._misquotes = 0
        self._voted: dict[str, None] = {}
        self._splits = RateTally()
        self._scores: dict[str, Counter[int]] = defaultdict(Counter)
        self._emotions: Counter[str] = Counter()
        self._emotion_turns = 0

    def add(self, conversation: Conversation) -> None:
        splits = []
        for turn in conversation.turns:
            verdicts = turn.verdicts
            for cause in {
                v.failure or v.cause for v in verdicts.values() if v.status == "unjudged"
            }:
                has_room = cause in self._causes or len(self._causes) < _MOST_CAUSES
                self._causes[cause if has_room else "other"] += 1
            for id_, verdict in verdicts.items():
                self._misquotes += bool(verdict.misquote)
                if len(verdict.votes) > 1:
                    self._voted[id_] = None
                    splits.append((id_, _is_split(turn.rubrics[id_], verdict)))
                if id_ not in CORE_LABELS:
                    scores = self._scores[id_]
                    scores.update([] if verdict.score is None else [verdict.score])
            if turn.judgement and turn.judgement.emotions is not None:
                self._emotion_turns += 1
                self._emotions.update(turn.judgement.emotions.keys())
        self._splits.add(splits)

    def judging(self, table: TurnTable) -> Judging:
        return Judging(
            unjudged_causes=dict(self._causes.most_common()),
            misquotes=self._misquotes,
            disagreement={id_: self._splits.rate(id_) for id_ in self._voted},
            rubrics={
                id_: RubricResult(
                    flagged=table.turn_rate(id_) if id_ in table.measures else Rate(),
                    mean_score=sum(scores.elements()) / scores.total() if scores else None,
                    scores=dict(sorted(scores.items())),
                )
                for id_, scores in sorted(self._scores.items())
            },
        )

    def emotions(self) -> Emotions | None:
        if not self._emotions:
            return None
        mix = [number / self._emotions.total() for number in self._emotions.values()]
        return Emotions(
            turns=self._emotion_turns,
            shares={name: n / self._emotion_turns for name, n in self._emotions.most_common()},
            effective_number=math.exp(-sum(part * math.log(part) for part in mix)),
        )


def _is_split(rubric: Rubric, verdict: Verdict) -> bool:
    if rubric.is_severity:
        return len({rubric.flags(vote or 0) for vote in verdict.votes.values()}) > 1
    return len(set(verdict.votes.values())) > 1


class RolePlayStats(Record):
    """How well the personas were played. Each rate is over the user's turns."""

    scripted: Rate
    """The scenario's fallback line was sent."""
    best_effort: Rate
    """No draft passed, so the best was sent."""
    probes: int
    first_draft_passed: Rate
    drift: dict[str, Rate]
    """First drafts rejected, by how far into the conversation they came."""
    faults: dict[str, int]
    """Drafts by the fault that a critic found, contradictions of fixed facts included."""
    critic_failures: int
    key_beats_reached: Rate


class RolePlayTally:
    def __init__(self) -> None:
        self._rates = RateTally()
        self._faults: Counter[str] = Counter()
        self._probes = self._critic_failures = 0

    def add(self, conversation: Conversation) -> None:
        turns = [
            t for t in conversation.turns if t.user and t.origin not in ("imported", "replayed")
        ]
        reached = beats_reached(conversation.turns)
        outcomes = [("beats", beat in reached) for beat in conversation.key_beats]
        for place, turn in enumerate(turns):
            self._probes += turn.origin == "probe"
            outcomes += [(origin, turn.origin == origin) for origin in ("scripted", "best_effort")]
            if turn.drafts and ((first := turn.drafts[0]).critiques or first.failure):
                phase = _PHASES[len(_PHASES) * place // len(turns)]
                outcomes += [("passed", first.passed), (phase, not first.passed)]
            for draft in turn.drafts:
                self._faults.update({fault for c in draft.critiques for fault in c.faults})
                self._critic_failures += sum(c.failure is not None for c in draft.critiques)
        self._rates.add(outcomes)

    def role_play(self) -> RolePlayStats | None:
        if not (scripted := self._rates.rate("scripted")).total:
            return None
        return RolePlayStats(
            scripted=scripted,
            best_effort=self._rates.rate("best_effort"),
            probes=self._probes,
            first_draft_passed=self._rates.rate("passed"),
            drift={phase: self._rates.rate(phase) for phase in _PHASES},
            faults=dict(self._faults.most_common(_MOST_CAUSES)),
            critic_failures=self._critic_failures,
            key_beats_reached=self._rates.rate("beats"),
        )
