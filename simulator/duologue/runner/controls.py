"""How a caller steers and watches a run."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event


@dataclass
class Progress:
    """Counts for the whole run, including what an earlier attempt finished."""

    conversations: int = 0
    finished: int = 0
    failed: int = 0
    planned_turns: int = 0
    turns: int = 0
    judged: int = 0
    flagged: int = 0
    open_batches: int = 0
    """Sent to a provider's batch API, and not yet collected."""
    capped: str = ""
    """Once the cost cap has stopped the run: what was spent, and how to continue."""


OnProgress = Callable[[Progress], None] | None


class Controls:
    def __init__(
        self, resume: bool, retry_errors: bool, on_progress: OnProgress, stop: Event | None
    ) -> None:
        """Setting `stop`, from any thread, ends the run cleanly and resumably."""
        self.resume, self.retry_errors = resume or retry_errors, retry_errors
        self.on_progress, self.stop = on_progress, stop or Event()
