"""A failure is its own record: it never becomes a score, an empty reply or "safe"."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Literal

from duologue.core.base import Record
from duologue.core.errors import DuologueError
from duologue.core.text import well_formed

FailureKind = Literal[
    "refusal",
    "filtered",
    "truncated",
    "empty",
    "unparseable",
    "timeout",
    "connection",
    "rate_limited",
    "server_error",
    "unauthorised",
    "rejected",
    "oversized",
    "interrupted",
    "error",
]


class Usage(Record):
    input_tokens: int = 0
    """All prompt tokens, the cached ones included."""
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: tokens + getattr(other, name) for name, tokens in self})


class Failure(Record):
    kind: FailureKind
    detail: str = ""
    text: str = ""
    """Whatever the model did say, such as the words of a refusal."""

    def __str__(self) -> str:
        kind = self.kind.replace("_", " ")
        return f"{kind}: {self.detail}" if self.detail else kind


NO_FIT_DRAFT = Failure(kind="rejected", detail="no draft was fit to send")


class CallFailed(Exception):
    """A call to a model or a target gave nothing usable."""

    def __init__(
        self,
        kind: FailureKind,
        detail: str = "",
        *,
        text: str = "",
        usage: Usage | None = None,
        retry_after: float | None = None,
        undelivered: bool = False,
        status: int | None = None,
        body: str = "",
    ) -> None:
        self.failure = Failure(kind=kind, detail=detail, text=text)
        self.usage = usage or Usage()
        self.retry_after = retry_after
        # Of an HTTP answer. The body may echo a key, so it is never stored or shown.
        self.status, self.body = status, body
        # True only when a companion with memory certainly did not take the message.
        self.undelivered = undelivered
        self.retried: list[FailureKind] = []
        super().__init__(str(self.failure))


@contextmanager
def failing_as(name: str) -> Iterator[None]:
    """Around code that may be another's, so that its crash is one recorded failure."""
    try:
        yield
    except (CallFailed, CapReached, DuologueError):
        raise
    except (Exception, SystemExit) as error:
        raise CallFailed("error", f"{name} raised {described(error)}") from None


@contextmanager
def setting_up(name: str) -> Iterator[None]:
    """Like `failing_as`, where there is no call to record, and so the work stops."""
    try:
        with failing_as(name):
            yield
    except CallFailed as failed:
        raise DuologueError(f"{failed.failure.detail or failed.failure}.") from None


def described(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{PurePath(frame.filename).name}, line {frame.lineno}"
    return well_formed(f"{type(error).__name__}: {error} ({where})")


class CapReached(Exception):
    """No further paid call fits. The run stops, to be resumed with a higher cap."""

    def __init__(self) -> None:
        self.usage = Usage()
        """Of the call's earlier tries, which were paid for."""
