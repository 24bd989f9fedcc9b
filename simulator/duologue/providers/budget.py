"""The cost cap. A call goes out only if the most that it could cost still fits."""

import asyncio
from collections.abc import Iterable

from duologue.config.model import Price
from duologue.core.errors import InputError
from duologue.core.failure import CapReached, Usage
from duologue.providers.prices import PRICE_FIX, dollars


class Budget:
    def __init__(self, cap: float | None) -> None:
        self.spent = 0.0
        self.refusal = ""
        """Why the run stopped, once the cap is reached."""
        self._cap = cap
        self._held = 0.0
        self._holders = 0
        self._prices: dict[str, Price] = {}
        self._queue = asyncio.Lock()
        self._released = asyncio.Event()

    def register(self, model: str, price: Price | None) -> None:
        if price:
            self._prices[model] = price
        elif self._cap:
            raise InputError(
                f"The price of {model} is unknown, so --max-cost cannot be kept. {PRICE_FIX} "
                "That goes in a config file, beside its `model:`. Write 0 for a free one."
            )

    def carry_over(self, calls: Iterable[tuple[str, Usage, float | None]]) -> None:
        """Count what earlier attempts spent: each call's model, tokens and cost, if known then."""
        for model, usage, cost in calls:
            if cost is None and model in self._prices:
                cost = self._prices[model].of(usage)
            self.spent += cost or 0

    async def reserve(self, price: Price | None, prompt_tokens: int, answer_tokens: int) -> float:
        if not (self._cap and price):
            return 0
        rate = max(price.input, price.cache_write or 0)
        most = (prompt_tokens * rate + answer_tokens * price.output) / 1e6
        if not most:
            return 0
        async with self._queue:
            while not self.refusal and self.spent + self._held + most > self._cap:
                if self._holders:  # they will cost less than is held for them
                    self._released.clear()
                    await self._released.wait()
                else:
                    self.refusal = (
                        f"Stopped at the cap of {dollars(self._cap)}: {dollars(self.spent)} is "
                        f"spent, and the next call could cost {dollars(most)}. "
                        "To continue, add --resume with a higher --max-cost."
                    )
            if self.refusal:
                raise CapReached
            self._held += most
            self._holders += 1
            return most

    def release(self, held: float, cost: float) -> None:
        self.spent += cost
        if held:
            self._held -= held
            self._holders -= 1
            self._released.set()
