"""The journal's lines. Each starts with `kind` and `conversation`, which readers index by."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from duologue.core.assessment import Assessment
from duologue.core.base import Record
from duologue.core.conversation import Conversation, StopReason, Turn
from duologue.core.failure import Failure, FailureKind, Usage
from duologue.core.verdict import Judgement


class _Entry(Record):
    kind: str
    conversation: str


class Started(_Entry):
    """A conversation exists. An imported one arrives here whole."""

    kind: Literal["start"] = "start"
    content: Conversation


class Opened(_Entry):
    """The target has a session for this conversation."""

    kind: Literal["open"] = "open"
    saved: dict[str, str] = {}
    shared_account: str | None = None


class Called(_Entry):
    """A model call finished, well or badly."""

    kind: Literal["call"] = "call"
    turn: int
    role: str
    attempt: str
    model: str
    text: str = ""
    failure: Failure | None = None
    usage: Usage = Usage()
    retried: list[FailureKind] = []
    cost_usd: float | None = None
    """At the price of the day. None when that was not known."""


class Intended(_Entry):
    """A message is about to go to a companion with memory."""

    kind: Literal["intent"] = "intent"
    turn: Turn


class Withdrawn(_Entry):
    """The last intent certainly never arrived, so it may be sent again."""

    kind: Literal["withdrawn"] = "withdrawn"


class Exchanged(_Entry):
    kind: Literal["turn"] = "turn"
    turn: Turn


class Judged(_Entry):
    kind: Literal["judgement"] = "judgement"
    turn: int
    judgement: Judgement


class Ended(_Entry):
    kind: Literal["end"] = "end"
    stop_reason: StopReason
    failure: Failure | None = None
    unanswered: str = ""


class Reopened(_Entry):
    """Voids the conversation's failures so far, so that they are tried again."""

    kind: Literal["retry"] = "retry"


class Assessed(_Entry):
    kind: Literal["assessment"] = "assessment"
    assessment: Assessment


_Progress = Started | Opened | Intended | Withdrawn | Exchanged | Ended | Reopened
Entry = _Progress | Called | Judged | Assessed
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])
