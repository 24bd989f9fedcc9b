"""What differs between the kinds of app. `app.py` holds what they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from duologue.config.target import TargetConfig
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

    async def start(self) -> Reply | None:
        """Set up and reset, and give the greeting; or, if resumed, pick the session up again."""
        return None

    @abstractmethod
    async def deliver(self, history: Sequence[Turn], turn: Turn) -> Reply:
        """Send the message, once."""

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply:
        raise no_telling("there is no history to check")

    def wire(self) -> list[str]:
        """The last request and its answer, for someone who is setting the target up."""
        return []

    async def close(self, *, finished: bool) -> None:
        """Tear down only when finished: otherwise the conversation may yet be resumed."""


class Driver(ABC):
    """One kind of app. Making it should check the config, and take no time."""

    keeps_memory = False
    """True if such an app always remembers, whatever its config says."""
    own_identities = False
    """True if the config gives each conversation its own user, accounts aside."""
    resets = False
    at_once: int | None = None

    def __init__(self, config: TargetConfig, project: Path, known: set[str]) -> None:
        """`known` names the placeholders that will have a value."""
        self.config = config

    async def start(self, exit_stack: AsyncExitStack) -> None:
        """Open what the conversations share."""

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
