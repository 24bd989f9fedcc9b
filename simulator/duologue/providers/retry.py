"""The one retry layer, with bounded waits."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, cast

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from duologue.core.errors import InputError, Outage
from duologue.core.failure import CallFailed, CapReached, FailureKind, Usage, failing_as
from duologue.core.protocols import Completion, Request
from duologue.core.text import well_formed
from duologue.providers.base import Provider
from duologue.providers.prices import BYTES_PER_TOKEN, CHARS_PER_TOKEN, prompt_size
from duologue.providers.registry import price_of
from duologue.providers.traffic import INTERRUPTED, Claim, Limiter, Outcome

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


T = TypeVar("T")


async def with_retries(
    attempt: Callable[[], Awaitable[T]],
    retries: int,
    *,
    only_if: Callable[[CallFailed], bool] = lambda _: True,
    queue_moves: Callable[[], bool] = lambda: False,
) -> T:
    """The one policy, for models, batches and apps. `only_if` narrows what is tried again."""
    kinds: list[FailureKind] = []

    def worth_it(failed: BaseException) -> bool:
        if not isinstance(failed, CallFailed) or not only_if(failed):
            return False
        queued = min(kinds.count("rate_limited"), QUEUEING_RETRIES) if queue_moves() else 0
        kinds.append(kind := failed.failure.kind)
        bad_answers = sum(each in _BAD_ANSWERS for each in kinds)
        curable = kind in PASSING or (kind in _BAD_ANSWERS and bad_answers <= BAD_ANSWER_RETRIES)
        return curable and len(kinds) - queued <= retries

    def wait(state: RetryCallState) -> float:
        failed = cast(CallFailed, state.outcome and state.outcome.exception())
        if failed.retry_after is not None:
            return min(failed.retry_after, LONGEST_WAIT)
        backoff = wait_exponential(FIRST_WAIT, LONGEST_WAIT)(state) * random.uniform(0.5, 1)
        return backoff if kinds[-1] in PASSING else 0

    return await AsyncRetrying(retry=retry_if_exception(worth_it), wait=wait)(attempt)


@asynccontextmanager
async def within(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise CallFailed("timeout", f"no answer in {seconds:g} s") from None


class RetryingModel:
    def __init__(self, provider: Provider, limiter: Limiter, *, batch: bool = False) -> None:
        config = provider.config
        self.name, self.price = config.model, price_of(config, batch=batch)
        self._provider, self._limiter = provider, limiter
        self._endpoint = (*config.endpoint, "batch") if batch else config.endpoint
        limiter.register(self._endpoint, config, self.price)
        self._answers = 0
        self._failures_in_a_row = 0

    async def complete(self, request: Request) -> Completion:
        config, answers_before = self._provider.config, self._answers
        max_tokens = config.max_tokens or self._provider.default_max_tokens
        spent = Usage()
        failures: list[FailureKind] = []

        async def attempt() -> Completion:
            nonlocal max_tokens, spent
            try:
                return await self._metered(request, max_tokens)
            except CallFailed as failed:
                spent += failed.usage
                failures.append(failed.failure.kind)
                if failed.failure.kind == "truncated" and max_tokens:
                    max_tokens = max(max_tokens, min(2 * max_tokens, MAX_TOKENS_CEILING))
                raise

        try:
            done = await with_retries(
                attempt, config.retries, queue_moves=lambda: self._answers > answers_before
            )
        except CapReached as reached:
            reached.usage = spent
            raise
        except CallFailed as failed:
            self._stop_if_hopeless(failed)
            failed.usage, failed.retried = spent, failures[:-1]
            raise
        self._answers, self._failures_in_a_row = self._answers + 1, 0
        if failures:
            done.usage, done.retried = spent + done.usage, failures
        return done

    async def _metered(self, request: Request, max_tokens: int | None) -> Completion:
        size = prompt_size(request)
        claim = Claim(self._endpoint, self.price, size // BYTES_PER_TOKEN, max_tokens)
        ticket = await self._limiter.admit(claim)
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
            self._limiter.settle(ticket, outcome)

    async def _try(self, request: Request, max_tokens: int | None) -> Completion:
        provider = self._provider
        async with provider.turnstile, within(provider.config.timeout or provider.default_timeout):
            with failing_as(self.name):
                done = await provider.attempt(request, max_tokens)
                done.text = well_formed(done.text)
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

    def _stop_if_hopeless(self, failed: CallFailed) -> None:
        """End the run, resumably, when every other call would fail the same way."""
        kind, detail = failed.failure.kind, failed.failure.detail
        if kind == "unauthorised" and not (self._answers and failed.status == 403):
            raise InputError(
                f"{self.name} refused the key ({detail}). Check the key and its credit."
            )
        if failed.status == 404 and not self._answers:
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


def too_long() -> CallFailed:
    return CallFailed("oversized", f"the reply was cut off at {MAX_ANSWER_CHARS:,} characters")
