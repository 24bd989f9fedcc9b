"""A provider that gathers its calls into batches, so that any judging pipeline works unchanged."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Collection
from typing import Protocol, TypeVar

from duologue.core.base import fingerprint
from duologue.core.errors import DuologueError
from duologue.core.failure import CallFailed
from duologue.core.protocols import Completion, Request
from duologue.providers.base import Provider
from duologue.providers.hosted import Body, HostedProvider, Results
from duologue.providers.retry import PASSING, with_retries, within

QUIET_SECONDS = 1.0
"""A batch is sent once no call has joined it for this long."""
FIRST_POLL_SECONDS = 1.0
LONGEST_POLL_SECONDS = 60.0
MAX_BYTES = 50_000_000
"""Well inside both providers' limits on one batch."""
WINDOW_SECONDS = 26 * 3600
_RETRIES = 5
_TRANSFER_SECONDS = 600

T = TypeVar("T")


class BatchLog(Protocol):
    """Remembers what was sent, so that a resumed run collects it and does not pay again."""

    def batch_of(self, custom_id: str) -> str | None:
        """Answers once for each request: a second try needs a new batch."""
        ...

    def sent(self, batch_id: str, custom_ids: Collection[str]) -> None: ...

    def collected(self, batch_id: str) -> None: ...


class Batched(Provider):
    def __init__(self, chat: HostedProvider, log: BatchLog) -> None:
        self.config, self.default_max_tokens = chat.config, chat.default_max_tokens
        self._name = chat.config.model
        self._chat = chat
        self._log = log
        self._gathering: dict[str, Body] = {}
        self._gathered_bytes = 0
        self._next: asyncio.Task[tuple[str, Results]] | None = None
        self._earlier: dict[str, asyncio.Task[tuple[str, Results]]] = {}
        self._tasks: set[asyncio.Task[tuple[str, Results]]] = set()

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        body = self._chat.body(request, max_tokens)
        custom_id = fingerprint(request.key) + fingerprint(body)
        # Shielded, because every call in a batch waits on the same task.
        batch_id, results = await asyncio.shield(self._batch_for(custom_id, body))
        result = results.pop(custom_id, None)
        if not results:
            # Later in this turn of the loop, by when the journal has the last answer too.
            asyncio.get_running_loop().call_soon(self._log.collected, batch_id)
        if result is None:
            raise CallFailed("server_error", f"batch {batch_id} ended without an answer")
        if isinstance(result, CallFailed):
            raise result
        return self._chat.parse(result)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _batch_for(self, custom_id: str, body: Body) -> "asyncio.Task[tuple[str, Results]]":
        if batch_id := self._log.batch_of(custom_id):
            if batch_id not in self._earlier:
                self._earlier[batch_id] = self._start(self._collect(batch_id))
            return self._earlier[batch_id]
        size = len(json.dumps(body))
        if self._next is None or self._gathered_bytes + size > MAX_BYTES:
            self._gathering, self._gathered_bytes = {}, 0
            self._next = self._start(self._send(self._gathering))
        self._gathering[custom_id] = body
        self._gathered_bytes += size
        return self._next

    def _start(self, work: Awaitable[tuple[str, Results]]) -> "asyncio.Task[tuple[str, Results]]":
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _send(self, requests: dict[str, Body]) -> tuple[str, Results]:
        size = -1
        while size < len(requests):
            size = len(requests)
            await asyncio.sleep(QUIET_SECONDS)
        if requests is self._gathering:
            self._next = None
        try:
            # After a lost answer the batch may exist, and sending it again would pay twice.
            batch_id = await _transfer(lambda: self._chat.submit(requests), {"rate_limited"})
        except CallFailed as failed:
            raise DuologueError(
                f"{self._name} did not take a batch ({failed.failure}). "
                "Run again with --resume, or with --resume --no-batch."
            ) from None
        self._log.sent(batch_id, requests)
        requests.clear()
        return await self._collect(batch_id)

    async def _collect(self, batch_id: str) -> tuple[str, Results]:
        wait = FIRST_POLL_SECONDS
        try:
            while (
                results := await _transfer(lambda: self._chat.results(batch_id), PASSING)
            ) is None:
                await asyncio.sleep(wait)
                wait = min(wait * 1.5, LONGEST_POLL_SECONDS)
        except CallFailed as failed:
            if failed.failure.kind == "rejected":  # refused or deleted: a resume must send it anew
                self._log.collected(batch_id)
            raise DuologueError(
                f"Batch {batch_id} of {self._name} gave no results ({failed.failure}). "
                "Run again with --resume."
            ) from None
        return batch_id, results


async def _transfer(call: Callable[[], Awaitable[T]], kinds: Collection[str]) -> T:
    async def attempt() -> T:
        async with within(_TRANSFER_SECONDS):
            return await call()

    return await with_retries(attempt, _RETRIES, only_if=lambda error: error.failure.kind in kinds)
