"""What the driver and a worker say to each other. A worker's messages arrive in order."""

from dataclasses import dataclass

from duologue.config.run import RunConfig
from duologue.providers.traffic import Claim, Outcome
from duologue.runner.plan import Plan
from duologue.store import Manifest, entries


@dataclass(frozen=True)
class Briefing:
    config: RunConfig
    plan: Plan
    manifest: Manifest
    retry_errors: bool
    working_folder: str
    environment: dict[str, str]
    """Keys travel here, and not in a runtime environment, which Ray would log."""


@dataclass(frozen=True)
class Asked:
    number: int
    claim: Claim


@dataclass(frozen=True)
class Settled:
    number: int
    outcome: Outcome


@dataclass(frozen=True)
class Finished:
    """The worker has done all that it will do for a conversation."""

    conversation: str
    error: Exception | None = None


Message = entries.Entry | Asked | Settled | Finished
