"""What differs between the kinds of app. `app.py` holds what they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from duologue.core.conversation import Reply, Turn
from duologue.core.failure import CallFailed
from duologue.core.protocols import Opening
from duologue.targets.secrets import Secrets


@dataclass
class AppSession:
    """One identity's state at an app."""

    opening: Opening
    values: dict[str, Any]
    """What placeholders stand for."""
    saved: dict[str, str]
    """Journalled, so it holds no secret."""
    secrets: Secrets


class Connection(ABC):
    """One identity's link to an app. Every method may raise CallFailed."""

    def __init__(self, session: AppSession) -> None:
        self.session = session

    @abstractmethod
    async def start(self) -> Reply | None:
        """Set up and reset, and give the greeting; or, if resumed, pick the session up again."""

    @abstractmethod
    async def deliver(self, history: Sequence[Turn], turn: Turn) -> Reply:
        """Send the message, once."""

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply:
        raise no_telling("there is no history to check")

    def wire(self) -> list[str]:
        """The last request and its answer, for someone who is setting the target up."""
        return []

    @abstractmethod
    async def close(self, *, finished: bool) -> None:
        """Tear down only when finished: otherwise the conversation may yet be resumed."""


class Driver(ABC):
    """One kind of app, with its config checked."""

    own_identities: bool
    """Whether the config gives each conversation its own user, accounts aside."""
    resets: bool
    at_once: int | None = None

    @abstractmethod
    def connect(self, session: AppSession) -> Connection: ...


def no_telling(reason: str) -> CallFailed:
    return CallFailed(
        "interrupted", f"the message may have arrived, so it was not resent: {reason}"
    )


def cannot_resume(what: str) -> CallFailed:
    return CallFailed(
        "interrupted",
        f"the session was held by {what}, which is never stored, so it cannot be resumed. "
        "Sign in as {{identity}} in a set-up step with 'repeat_on_resume: true'",
    )
