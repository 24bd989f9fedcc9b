"""What the two providers that are reached through their makers' SDKs share."""

import json
import os
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from duologue.config.model import ModelConfig, Price
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed
from duologue.core.protocols import Completion, Request
from duologue.providers.base import Provider, Servers
from duologue.providers.endpoint import Endpoint
from duologue.providers.prices import listed_price

Body = dict[str, Any]
Results = dict[str, Body | CallFailed]
"""Of a batch, by custom id. A request that is absent never ran."""


class HostedProvider(Provider):
    def __init__(self, config: ModelConfig, servers: Servers) -> None:
        super().__init__(config, servers)
        where = config.provider, config.base_url, _key(config, self.variables(config)[0])
        self._endpoint = servers.shared(where, lambda: Endpoint(*where, name=config.model))
        if config.base_url is None:
            servers.hosts[config.provider] = self._endpoint.host

    @classmethod
    def list_price(cls, config: ModelConfig) -> Price | None:
        url = config.base_url or os.environ.get(cls.variables(config)[1])
        return listed_price(config.provider, config.model_name, url)

    @abstractmethod
    def body(self, request: Request, max_tokens: int | None) -> Body: ...

    @staticmethod
    @abstractmethod
    def parse(answer: Body) -> Completion:
        """Raises CallFailed."""

    @abstractmethod
    async def submit(self, requests: Mapping[str, Body]) -> str:
        """Sends a batch, and gives its id. Raises CallFailed."""

    @abstractmethod
    async def results(self, batch_id: str) -> Results | None:
        """None until the batch has ended. Raises CallFailed."""


def _key(config: ModelConfig, variable: str) -> str:
    key = os.environ.get(variable, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{variable} holds a character that no key has. Copy the key again.")
    if key:
        return key
    if config.base_url and not config.api_key_env:
        return "no-key"  # a server of the user's own often needs none
    raise InputError(
        f"{config.model} needs a key, and {variable} is not set. Set it in the environment or in "
        "a .env file (to any value, if your server needs no key)."
    )


def id_in(answer: Body) -> str:
    if not isinstance(id_ := answer.get("id"), str):
        raise CallFailed("server_error", "the answer has no id")
    return id_


def result_lines(content: bytes) -> Iterator[tuple[str, Body]]:
    for raw in content.splitlines():
        with suppress(ValueError, KeyError, TypeError):  # a damaged line's request is tried again
            line = json.loads(raw)
            yield line["custom_id"], line
