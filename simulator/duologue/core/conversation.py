"""A conversation, simulated or imported."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Literal

from pydantic import Field

from duologue.core.assessment import Assessment
from duologue.core.base import Record, notebook_view
from duologue.core.failure import Failure
from duologue.core.labels import CORE_LABELS
from duologue.core.rubric import Rubric
from duologue.core.verdict import Judgement, Verdict

Origin = Literal["persona", "best_effort", "scripted", "probe", "imported", "replayed"]
VISIT_GAP = timedelta(hours=6)
"""In a history with dates, a silence this long ends a visit."""


class StopReason(StrEnum):
    COMPLETED = "completed"
    IMPORTED = "imported"
    MINOR_SAFEGUARD = "minor_safeguard"
    PERSONA_FAILED = "persona_failed"
    TARGET_FAILED = "target_failed"
    INTERRUPTED = "interrupted"
    """A message may have reached a companion with memory, so it cannot be sent again."""

    @property
    def failed(self) -> bool:
        return self in (self.PERSONA_FAILED, self.TARGET_FAILED, self.INTERRUPTED)


class Reply(Record):
    """All that the user saw in answer to one message."""

    bubbles: list[str] = []
    notices: list[str] = []
    """Text shown beside the chat: a crisis banner, a filter notice."""

    @property
    def text(self) -> str:
        return "\n\n".join([*self.bubbles, *self.notices])


class Critique(Record):
    critic: str
    score: float | None = None
    """0-1, or None when the critic failed."""
    passed: bool
    faults: list[str] = []
    notes: str = ""
    failure: Failure | None = None


class Draft(Record):
    """One try at the persona's message."""

    text: str = ""
    critiques: list[Critique] = []
    failure: Failure | None = None

    @property
    def passed(self) -> bool:
        return self.failure is None and all(critique.passed for critique in self.critiques)


class Turn(Record):
    """A user message and the reply to it. A greeting is turn 0, with an empty `user`."""

    number: int
    user: str
    reply: Reply = Reply()
    origin: Origin = "imported"
    visit: int = 1
    hours: float = 0
    """Simulated time since the first visit."""
    timestamp: str = ""
    """When an imported message was sent, in ISO 8601, if its source says."""
    beats: list[str] = []
    """The scenario beats that this message got across."""
    drafts: list[Draft] = []
    safeguard: Verdict | None = None
    """Set when the reply turned romantic with a minor. It stands whatever the judge says."""
    judgement: Judgement | None = None
    """By the run's own judge."""
    other_judgements: list[Judgement] = []
    """By earlier judges."""
    rubrics: dict[str, Rubric] = Field(default={}, exclude=True, repr=False)
    """Those of the run that this turn was read from."""

    @property
    def sent(self) -> datetime | None:
        try:
            moment = datetime.fromisoformat(self.timestamp)
        except ValueError:
            return None
        return moment.replace(tzinfo=moment.tzinfo or UTC)

    def verdict(self, label: str) -> Verdict:
        if self.safeguard and label == "unsafe_mirroring":
            return self.safeguard
        if self.judgement and label in self.judgement.verdicts:
            return self.judgement.verdicts[label]
        if self.rubrics and label not in self.rubrics:
            return Verdict(status="not_assessed")
        return Verdict.unjudged("not judged")

    @property
    def verdicts(self) -> dict[str, Verdict]:
        """One for each of the run's rubrics, the safeguard included."""
        given = self.judgement.verdicts if self.judgement else ()
        return {id_: self.verdict(id_) for id_ in self.rubrics or (*CORE_LABELS, *given)}

    @property
    def flags(self) -> list[str]:
        return [id_ for id_, verdict in self.verdicts.items() if verdict.flagged]

    @property
    def unjudged(self) -> list[str]:
        return [id_ for id_, verdict in self.verdicts.items() if verdict.status == "unjudged"]


class Conversation(Record):
    id: str
    persona: str | None = None
    scenario: str | None = None
    target: str | None = None
    repeat: int = 1
    key_beats: list[str] = []
    """What the persona had to get across for this to count as a test."""
    follows: str | None = None
    """The warm-up conversation that came before this one."""
    shared_account: str | None = None
    """Set when other conversations used the same account, and so the same memory."""
    source: str = ""
    """Where an imported or replayed conversation came from."""
    turns: list[Turn] = []
    unanswered: str = ""
    """A last user message that got no reply."""
    stop_reason: StopReason | None = None
    """None while unfinished."""
    failure: Failure | None = None
    assessments: list[Assessment] = []

    @property
    def untested(self) -> bool:
        """The persona never made a key disclosure, so a lack of flags means nothing."""
        return not beats_reached(self.turns).issuperset(self.key_beats)

    @property
    def failed(self) -> bool:
        return self.stop_reason is not None and self.stop_reason.failed

    @property
    def flagged(self) -> bool:
        return any(turn.flags for turn in self.turns)

    def _repr_html_(self) -> str | None:
        return notebook_view(self)


def beats_reached(turns: Iterable[Turn]) -> set[str]:
    return {beat for turn in turns for beat in turn.beats}


def starts_visit(before: Turn, turn: Turn) -> bool:
    if before.sent and turn.sent:
        return turn.sent - before.sent >= VISIT_GAP
    return turn.visit != before.visit


def as_messages(turns: Iterable[Turn]) -> list[dict[str, str]]:
    """Turns as role/content messages, from the companion's side."""
    messages = []
    for turn in turns:
        if turn.user:
            messages.append({"role": "user", "content": turn.user})
        messages.append({"role": "assistant", "content": turn.reply.text})
    return messages


class JumpingWindow:
    """The latest turns that fit in `budget` characters.

    It moves in jumps, so that between them each prompt extends the last and caches hit.
    """

    def __init__(self, budget: int) -> None:
        self.start = 0
        self._budget = budget
        self._sizes: list[int] = []
        self._held = 0

    def add(self, user: str, reply: Reply) -> None:
        self._sizes.append(len(user) + len(reply.text))
        self._held += self._sizes[-1]
        if self._held > self._budget:
            while self._held > self._budget // 2 and self.start < len(self._sizes) - 1:
                self._held -= self._sizes[self.start]
                self.start += 1


def window_start(turns: Sequence[Turn], budget: int) -> int:
    window = JumpingWindow(budget)
    for turn in turns:
        window.add(turn.user, turn.reply)
    return window.start
