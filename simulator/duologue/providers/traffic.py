"""When a call may go out: within the cost cap, within its endpoint's rates, and not into a 429."""

import asyncio
import itertools
import math
import time
from dataclasses import dataclass
from typing import Protocol

from duologue.config.model import ModelConfig, Price
from duologue.core.failure import FailureKind, Usage
from duologue.providers.budget import Budget

# Each 429 takes one call off the number in flight, and ten answers put it back. So the limit falls
# only while more than about one call in ten is refused, and stray refusals cost no speed.
_GROWTH = 0.1
_CLEAR_ROAD = 20
"""After this many answers in a row, every second answer adds a call."""
_LONGEST_PAUSE = 1.0
_CATCH_UP_SECONDS = 0.05
"""Timers wake late, and without this slack a fast rate would never be reached."""

EndpointKey = tuple[str | None, ...]


@dataclass(frozen=True)
class Claim:
    """One try at a call, before it is sent."""

    endpoint: EndpointKey
    price: Price | None
    prompt_tokens: int
    """A generous guess."""
    max_tokens: int | None


@dataclass(frozen=True)
class Outcome:
    usage: Usage
    failure: FailureKind | None = None
    retry_after: float | None = None


INTERRUPTED = Outcome(Usage(), "interrupted")


class Limiter(Protocol):
    def register(self, endpoint: EndpointKey, config: ModelConfig, price: Price | None) -> None: ...

    async def admit(self, claim: Claim) -> int:
        """Waits, and gives a ticket that must be settled. Raises CapReached."""
        ...

    def settle(self, ticket: int, outcome: Outcome) -> None: ...


class Traffic:
    """One for each run, however many processes make its calls."""

    def __init__(self, cap: float | None = None) -> None:
        self.budget = Budget(cap)
        self._lanes: dict[EndpointKey, Lane] = {}
        self._tickets = itertools.count()
        self._open: dict[int, tuple[Claim, float, float]] = {}

    def register(self, endpoint: EndpointKey, config: ModelConfig, price: Price | None) -> None:
        self.budget.register(config.model, price)
        self._lanes.setdefault(endpoint, Lane()).limit_to(config)

    async def admit(self, claim: Claim) -> int:
        lane = self._lanes[claim.endpoint]
        answer = claim.max_tokens or lane.longest_answer
        held = await self.budget.reserve(claim.price, claim.prompt_tokens, answer)
        try:
            tokens = await lane.enter(claim.prompt_tokens)
        except BaseException:
            self.budget.release(held, 0)
            raise
        ticket = next(self._tickets)
        self._open[ticket] = claim, held, tokens
        return ticket

    def settle(self, ticket: int, outcome: Outcome) -> None:
        claim, held, tokens = self._open.pop(ticket)
        self._lanes[claim.endpoint].leave(tokens, outcome)
        self.budget.release(held, claim.price.of(outcome.usage) if claim.price else 0)


class Lane:
    """Calls to one endpoint leave in order, evenly spaced, since providers also count by second."""

    def __init__(self) -> None:
        self.at_once = math.inf
        self.longest_answer = 4096
        """In tokens: what is allowed for where no `max_tokens` sets a limit."""
        self._in_flight = self._busiest = 0
        self._answers_in_a_row = 0
        self._usual_answer = 256.0
        self._request_seconds = self._token_seconds = 0.0
        self._requests_free = self._tokens_free = 0.0
        self._queue = asyncio.Lock()
        self._changed = asyncio.Event()

    def limit_to(self, config: ModelConfig) -> None:
        """Roles that share an endpoint share the strictest of their limits."""
        requests, tokens = config.requests_per_minute, config.tokens_per_minute
        self._request_seconds = max(self._request_seconds, 60 / (requests or math.inf))
        self._token_seconds = max(self._token_seconds, 60 / (tokens or math.inf))

    async def enter(self, prompt_tokens: int) -> float:
        """Gives the tokens that were booked, which `leave` corrects."""
        async with self._queue:
            while True:
                wait = max(self._requests_free, self._tokens_free) - time.monotonic()
                if wait <= 0 and self._in_flight + 1 <= self.at_once:
                    break
                self._changed.clear()
                try:
                    async with asyncio.timeout(wait if wait > 0 else None):
                        await self._changed.wait()
                except TimeoutError:
                    continue
            start, tokens = time.monotonic() - _CATCH_UP_SECONDS, prompt_tokens + self._usual_answer
            self._requests_free = max(self._requests_free, start) + self._request_seconds
            self._tokens_free = max(self._tokens_free, start) + tokens * self._token_seconds
            self._in_flight += 1
            self._busiest = max(self._busiest, self._in_flight)
            return tokens

    def leave(self, booked: float, outcome: Outcome) -> None:
        usage = outcome.usage
        self._tokens_free += (
            usage.input_tokens + usage.output_tokens - booked
        ) * self._token_seconds
        self.longest_answer = max(self.longest_answer, usage.output_tokens)
        if outcome.failure == "rate_limited":
            self._back_off(outcome.retry_after)
        elif outcome.failure is None:
            self._usual_answer += (usage.output_tokens - self._usual_answer) / 10
            self._answers_in_a_row += 1
            self.at_once += 0.5 if self._answers_in_a_row > _CLEAR_ROAD else _GROWTH
        self._in_flight -= 1
        self._changed.set()

    def _back_off(self, retry_after: float | None) -> None:
        self._answers_in_a_row = 0
        if self.at_once < 2:  # one at a time was too fast as well
            pause = _LONGEST_PAUSE if retry_after is None else min(retry_after, _LONGEST_PAUSE)
            self._requests_free = max(self._requests_free, time.monotonic() + pause)
        self.at_once = max(1, min(self.at_once, self._busiest) - 1)
