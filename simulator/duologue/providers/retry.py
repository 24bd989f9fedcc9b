"""The one retry layer, with bounded waits."""

import asyncio
import random
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, Protocol

from duologue.config.model import ModelConfig
from duologue.core.errors import InputError, Outage
from duologue.core.failure import CallFailed, CapReached, FailureKind, Usage
from duologue.core.protocols import Completion, Request
from duologue.providers.prices import CHARS_PER_TOKEN, prompt_size
from duologue.providers.traffic import INTERRUPTED, Meter, Outcome

FIRST_WAIT = 0.5
LONGEST_WAIT = 30.0
MAX_ANSWER_CHARS = 200_000
MAX_TOKENS_CEILING = 16_384
# A bad answer is paid for, so it gets fewer tries than a request that never ran.
BAD_ANSWER_RETRIES = 2
# While other calls get through, a 429 only means "wait your turn", so it has its own allowance.
QUEUEING_RETRIES = 20
# This many calls in a row that fail after all their tries mean the server has gone.
OUTAGE_CALLS = 25

PASSING: set[FailureKind] = {"timeout", "connection", "rate_limited", "server_error"}
_BAD_ANSWERS: set[FailureKind] = {"truncated", "empty", "unparseable"}


class Backend(Protocol):
    default_max_tokens: int | None

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion: ...


class RetryingModel:
    def __init__(
        self,
        backend: Backend,
        config: ModelConfig,
        meter: Meter,
        turnstile: AbstractAsyncContextManager[Any] | None = None,
    ) -> None:
        self.name = config.model
        self._backend = backend
        self._config = config
        self._meter = meter
        # Time spent queueing here does not count toward the timeout.
        self._turnstile = turnstile or nullcontext()
        self._answers = 0
        self._failures_in_a_row = 0

    async def complete(self, request: Request) -> Completion:
        max_tokens = self._config.max_tokens or self._backend.default_max_tokens
        spent = Usage()
        retried: list[FailureKind] = []
        answers_before = self._answers
        while True:
            try:
                done = await self._metered(request, max_tokens)
            except CapReached as reached:
                reached.usage = spent
                raise
            except CallFailed as failed:
                kind, spent = failed.failure.kind, spent + failed.usage
                if not self._worth_retrying(kind, retried, self._answers > answers_before):
                    self._stop_if_hopeless(failed)
                    failed.usage, failed.retried = spent, retried
                    raise
                retried.append(kind)
                if kind == "truncated" and max_tokens:
                    max_tokens = max(max_tokens, min(2 * max_tokens, MAX_TOKENS_CEILING))
                if kind in PASSING:
                    await asyncio.sleep(wait_before(retried.count(kind), failed.retry_after))
            else:
                self._answers, self._failures_in_a_row = self._answers + 1, 0
                if retried:
                    done.usage, done.retried = spent + done.usage, retried
                return done

    async def _metered(self, request: Request, max_tokens: int | None) -> Completion:
        size = prompt_size(request)
        ticket = await self._meter.admit(size, max_tokens)
        outcome = INTERRUPTED
        try:
            done = await self._try(request, max_tokens)
            done.usage = _counted(done.usage, size, done.text)
            outcome = Outcome(done.usage)
            return done
        except CallFailed as failed:
            if failed.failure.text:
                failed.usage = _counted(failed.usage, size, failed.failure.text)
            outcome = Outcome(failed.usage, failed.failure.kind, failed.retry_after)
            raise
        finally:
            self._meter.gate.settle(ticket, outcome)

    async def _try(self, request: Request, max_tokens: int | None) -> Completion:
        try:
            async with self._turnstile, asyncio.timeout(self._config.seconds):
                done = await self._backend.attempt(request, max_tokens)
        except TimeoutError:
            raise CallFailed("timeout", f"no answer in {self._config.seconds:g} s") from None
        try:
            if not done.text.strip():
                raise CallFailed("empty", "the answer had no text")
            if len(done.text) > MAX_ANSWER_CHARS:
                raise CallFailed("oversized", f"over {MAX_ANSWER_CHARS:,} characters")
            if request.check:
                request.check(done.text)
        except CallFailed as failed:
            failed.usage = done.usage
            raise
        except ValueError as error:
            problem = str(error)[:300]
            raise CallFailed("unparseable", problem, text=done.text, usage=done.usage) from None
        return done

    def _worth_retrying(self, kind: FailureKind, retried: list[FailureKind], moving: bool) -> bool:
        queued = min(retried.count("rate_limited"), QUEUEING_RETRIES) if moving else 0
        if len(retried) - queued >= self._config.retries:
            return False
        if kind in _BAD_ANSWERS:
            return sum(earlier in _BAD_ANSWERS for earlier in retried) < BAD_ANSWER_RETRIES
        return kind in PASSING

    def _stop_if_hopeless(self, failed: CallFailed) -> None:
        """End the run, resumably, when every other call would fail the same way."""
        kind, detail = failed.failure.kind, failed.failure.detail
        if kind == "unauthorised" and not (self._answers and detail.startswith("HTTP 403")):
            raise InputError(
                f"{self.name} refused the key ({detail}). Check the key and its credit."
            )
        if detail.startswith("HTTP 404") and not self._answers:
            raise InputError(f"{self.name} was not found ({detail}). Check its name and base URL.")
        self._failures_in_a_row = self._failures_in_a_row + 1 if kind in PASSING else 0
        if self._failures_in_a_row >= OUTAGE_CALLS:
            raise Outage(
                f"{self.name} failed {OUTAGE_CALLS} calls in a row ({failed.failure}). "
                "Try again when it is back."
            )


def _counted(usage: Usage, prompt_bytes: int, answer: str) -> Usage:
    """Some servers report no usage, which must not make their calls look free."""
    if usage.input_tokens or usage.output_tokens:
        return usage
    return Usage(
        input_tokens=prompt_bytes // CHARS_PER_TOKEN, output_tokens=len(answer) // CHARS_PER_TOKEN
    )


def wait_before(retry: int, retry_after: float | None) -> float:
    if retry_after is not None:
        return min(retry_after, LONGEST_WAIT)
    return min(FIRST_WAIT * 2.0 ** (retry - 1), LONGEST_WAIT) * random.uniform(0.5, 1)
