"""Opens models from their configs, sharing one client for each endpoint."""

import asyncio
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

from duologue.config.model import ModelConfig
from duologue.core.errors import InputError, suggest
from duologue.core.protocols import Model
from duologue.providers.anthropic import AnthropicMessages
from duologue.providers.batch_apis import AnthropicBatches, OpenAIBatches
from duologue.providers.batching import WINDOW_SECONDS, BatchBackend, BatchLog
from duologue.providers.endpoint import Endpoint, key_for
from duologue.providers.openai import OpenAIChat
from duologue.providers.prices import price_of
from duologue.providers.retry import RetryingModel
from duologue.providers.traffic import Limiter, Meter, Traffic

if TYPE_CHECKING:
    from duologue.providers.local.server import LocalServer

PROVIDERS = ("openai", "anthropic", "local")


def check_spec(config: ModelConfig) -> None:
    if config.provider not in PROVIDERS or not config.model_name:
        raise InputError(
            f"'{config.model}' is not a model. Write provider/model, such as openai/gpt-5 or "
            f"local/HuggingFaceTB/SmolLM2-1.7B-Instruct. {suggest(config.provider, PROVIDERS)}"
        )


class ModelPool(AsyncExitStack):
    """`model()` checks the spec and key at once; `connect()` does what takes time."""

    def __init__(self, seed: int = 0, gate: Limiter | None = None) -> None:
        super().__init__()
        self._seed = seed
        self._gate = gate or Traffic()
        self._endpoints: dict[tuple[str, str | None, str], Endpoint] = {}
        self._unprobed: list[tuple[Endpoint, str]] = []
        self._servers: dict[str, LocalServer] = {}

    def model(self, config: ModelConfig) -> Model:
        check_spec(config)
        if config.provider == "local":
            return self._local(config)
        backend = OpenAIChat if config.provider == "openai" else AnthropicMessages
        return RetryingModel(backend(config, self.endpoint(config)), config, self._meter(config))

    def batch_model(self, config: ModelConfig, log: BatchLog) -> Model:
        """The same model, reached through its provider's batch API."""
        check_spec(config)
        if config.provider == "local":
            raise InputError(f"{config.model} is embedded, and has no batch API. Drop --batch.")
        endpoint = self.endpoint(config)
        if config.provider == "openai":
            backend = BatchBackend(
                config.model, OpenAIChat(config, endpoint), OpenAIBatches(endpoint), log
            )
        else:
            backend = BatchBackend(
                config.model, AnthropicMessages(config, endpoint), AnthropicBatches(endpoint), log
            )
        self.push_async_callback(backend.close)
        unhurried = {
            "timeout": WINDOW_SECONDS,
            "requests_per_minute": None,
            "tokens_per_minute": None,
        }
        config = config.model_copy(update=unhurried)
        return RetryingModel(backend, config, self._meter(config, batch=True))

    def endpoint(self, config: ModelConfig) -> Endpoint:
        identity = (config.provider, config.base_url, key_for(config))
        if identity not in self._endpoints:
            endpoint = self._endpoints[identity] = Endpoint(*identity)
            self.push_async_callback(endpoint.close)
            self._unprobed.append((endpoint, config.model))
        return self._endpoints[identity]

    @property
    def hosts(self) -> dict[str, str]:
        """Where the environment sends each provider's calls, for models with no `base_url`."""
        return {
            provider: endpoint.host
            for (provider, base_url, _), endpoint in self._endpoints.items()
            if base_url is None
        }

    async def connect(self) -> None:
        """Probe every server, then download and load every embedded model."""
        waiting, self._unprobed = self._unprobed, []
        probes = [endpoint.probe(model) for endpoint, model in waiting]
        for outcome in await asyncio.gather(*probes, return_exceptions=True):
            if outcome is not None:
                raise outcome
        for server in self._servers.values():
            await server.start()

    def _meter(self, config: ModelConfig, *, batch: bool = False) -> Meter:
        endpoint = (*config.endpoint, "batch") if batch else config.endpoint
        meter = Meter(self._gate, endpoint, price_of(config, batch=batch))
        self._gate.register(endpoint, config, meter.price)
        return meter

    def _local(self, config: ModelConfig) -> Model:
        from duologue.providers.local.server import LocalChat, LocalServer

        if config.model_name not in self._servers:
            self._servers[config.model_name] = LocalServer(config.model_name)
            self.push_async_callback(self._servers[config.model_name].stop)
        server = self._servers[config.model_name]
        backend = LocalChat(config, server, self._seed)
        return RetryingModel(backend, config, self._meter(config), server.turnstile)
