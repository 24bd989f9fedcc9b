"""The seams: a model, a target and a judge."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from duologue.core.base import Record
from duologue.core.conversation import Reply, Turn
from duologue.core.failure import FailureKind, Usage
from duologue.core.verdict import Judgement


class CallKey(NamedTuple):
    """Names a call in the journal, so that a resumed run does not pay for it again."""

    conversation: str
    turn: int
    role: str
    attempt: str = "1"


@dataclass(frozen=True)
class Request:
    key: CallKey
    system: str
    messages: Sequence[Mapping[str, str]]
    schema: Mapping[str, Any] | None = None
    """A flat JSON Schema for the answer: every field required, no `$ref`, no numeric bounds."""
    check: Callable[[str], object] | None = None
    """Raises ValueError (or CallFailed) for an unusable answer, which is then never a result."""
    stable_lines: int = 0
    """How many lines of the last message the next request will repeat, and so are worth caching."""


class Completion(Record):
    text: str
    usage: Usage = Usage()
    retried: list[FailureKind] = []
    """The failed tries that came first. Their tokens are in `usage`."""


class Model(Protocol):
    name: str

    async def complete(self, request: Request) -> Completion:
        """Raises CallFailed."""
        ...


class Judge(Protocol):
    name: str
    hash: str
    trust: str
    """How far to trust this judge, in plain words for the report."""

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        """Label the last turn, given those before it. A failure is an unjudged verdict."""
        ...


@dataclass(frozen=True)
class Opening:
    """What a target needs to start a conversation, or to pick one up again."""

    conversation_id: str
    identity: str
    """Unique to this run and conversation, except that a warm-up shares it with what follows."""
    user_name: str
    resumed: bool = False
    """The identity has been used before: keep its memory, and expect no greeting."""
    saved: Mapping[str, str] = field(default_factory=dict)
    """`Chat.saved` from the time before."""
    followed: bool = False
    """Another conversation is still to use this identity."""
    finished: Callable[[], bool] = lambda: True
    """Asked on closing: true if nothing will resume the identity, so it may be torn down."""
    pause_point: Callable[[], None] = lambda: None
    """Raises if the run is stopping. Called after a wait, before the app is touched."""
    folder: Path | None = None
    """The run's folder, if there is one."""


class Chat(Protocol):
    """One open conversation with a target."""

    greeting: Reply | None
    saved: Mapping[str, str]
    """What it takes to resume, such as a session id. It is journalled, so it holds no secret."""
    shared_account: str | None

    async def send(self, history: Sequence[Turn], turn: Turn) -> Reply:
        """Send `turn.user`. Raises CallFailed."""
        ...

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply | None:
        """After a send of unknown fate: its reply, or None if it certainly never arrived.

        Raises CallFailed when there is no telling. Asked only of targets that keep memory.
        """
        ...


class Target(Protocol):
    name: str
    keeps_memory: bool
    max_message_chars: int | None

    def open(self, opening: Opening) -> AbstractAsyncContextManager[Chat]:
        """Raises CallFailed."""
        ...
