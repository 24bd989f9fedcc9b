"""What a call costs. List prices are those bundled with genai-prices, so nothing is fetched."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from typing import Any

import pydantic_core

from duologue.config.model import Price
from duologue.core.protocols import Request

CHARS_PER_TOKEN = 4
PRICE_FIX = "Give the model a `price: {input: …, output: …}` in US dollars per million tokens."
_FRAMING_CHARS = 32


def prompt_size(request: Request) -> int:
    """In bytes, since scripts that take more bytes take more tokens too."""
    texts = [request.system, *(message["content"] for message in request.messages)]
    schema = len(as_json(request.schema)) if request.schema else 0
    return schema + sum(len(text.encode(errors="replace")) + _FRAMING_CHARS for text in texts)


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 or amount == 0 else f"${amount:.4f}"


@cache
def listed_price(provider: str, model: str, url: str | None) -> Price | None:
    from genai_prices.data_snapshot import get_snapshot

    snapshot = get_snapshot()
    # A reseller has its own prices. Any other address is taken for a gateway to the maker.
    with suppress(LookupError):
        provider = snapshot.find_provider(None, None, url).id if url else provider
    try:
        _, found = snapshot.find_provider_model(model, None, provider, None)
    except LookupError:
        return None
    listed = found.get_prices(datetime.now(UTC))

    def rate(name: str) -> float | None:
        value: Any = getattr(listed, f"{name}_mtok", None)
        return None if value is None else float(getattr(value, "base", value))

    prompt, answer = rate("input"), rate("output")
    if prompt is None or answer is None:
        return None
    return Price(
        input=prompt,
        output=answer,
        cached_input=rate("cache_read"),
        cache_write=rate("cache_write"),
    )


def as_json(value: object) -> bytes:
    try:
        return pydantic_core.to_json(value)
    except pydantic_core.PydanticSerializationError:  # half of a surrogate pair
        return json.dumps(value, default=str).encode()


BYTES_PER_TOKEN = 3
"""English takes four or more, so this errs toward too many tokens."""
