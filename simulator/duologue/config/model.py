"""How to reach one model."""

import re
from typing import Any
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from duologue.core.base import Strict, Text
from duologue.core.failure import Usage


class Price(Strict):
    """US dollars per million tokens."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)
    cached_input: float | None = Field(default=None, ge=0)
    cache_write: float | None = Field(default=None, ge=0)

    def of(self, usage: Usage) -> float:
        read, written = usage.cached_tokens, usage.cache_write_tokens
        millionths = (
            max(0, usage.input_tokens - read - written) * self.input
            + read * (self.input if self.cached_input is None else self.cached_input)
            + written * (self.input if self.cache_write is None else self.cache_write)
            + usage.output_tokens * self.output
        )
        return millionths / 1e6


class ModelConfig(Strict):
    """A bare `provider/model` string stands for `{model: provider/model}`."""

    model: Text
    base_url: str | None = None
    api_key_env: str | None = None
    """The name of the environment variable that holds the key; never the key."""
    params: dict[str, Any] = {}
    """Passed through in the request body, such as `temperature`."""
    max_tokens: int | None = Field(default=None, ge=1)
    timeout: float | None = Field(default=None, gt=0)
    """Seconds for one try: 120 unless set, or 600 for an embedded model."""
    retries: int = Field(default=4, ge=0, le=20)
    requests_per_minute: float | None = Field(default=None, gt=0)
    tokens_per_minute: float | None = Field(default=None, gt=0)
    price: Price | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_spec(cls, value: Any) -> Any:
        return {"model": value} if isinstance(value, str) else value

    @field_validator("api_key_env")
    @classmethod
    def _names_a_variable(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give a variable's name in capitals, such as MY_KEY; never the key")
        return name

    @field_validator("base_url")
    @classmethod
    def _is_a_plain_url(cls, url: str | None) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname:
                raise ValueError("write a full address, such as http://localhost:8000/v1")
            if parts.username or parts.password or parts.query:
                raise ValueError("the config is stored, so put credentials in 'api_key_env'")
        return url

    @property
    def provider(self) -> str:
        return self.model.partition("/")[0]

    @property
    def endpoint(self) -> tuple[str | None, ...]:
        """What a provider counts a rate limit against: one model, at one address, on one key."""
        return self.model, self.base_url, self.api_key_env

    @property
    def seconds(self) -> float:
        """The timeout of what is no model: an app or a function."""
        return self.timeout or 120

    @property
    def model_name(self) -> str:
        return self.model.partition("/")[2]
