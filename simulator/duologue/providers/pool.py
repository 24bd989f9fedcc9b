"""Opens models from their configs, each behind the run's limits and the retry policy."""

from duologue.config.model import ModelConfig
from duologue.core.errors import InputError
from duologue.core.failure import setting_up
from duologue.providers.base import Servers
from duologue.providers.batching import WINDOW_SECONDS, Batched, BatchLog
from duologue.providers.hosted import HostedProvider
from duologue.providers.registry import provider_of
from duologue.providers.retry import RetryingModel
from duologue.providers.traffic import Limiter, Traffic

_UNHURRIED = {"timeout": WINDOW_SECONDS, "requests_per_minute": None, "tokens_per_minute": None}


class ModelPool(Servers):
    """`model()` checks the spec and key at once; `connect()` does what takes time."""

    def __init__(self, seed: int = 0, limiter: Limiter | None = None) -> None:
        super().__init__(seed)
        self._limiter = limiter or Traffic()

    def model(self, config: ModelConfig) -> RetryingModel:
        with setting_up(config.model):
            return RetryingModel(provider_of(config)(config, self), self._limiter)

    def batch_model(self, config: ModelConfig, log: BatchLog) -> RetryingModel:
        """The same model, reached through its provider's batch API."""
        if not issubclass(kind := provider_of(config), HostedProvider):
            raise InputError(f"{config.model} has no batch API. Drop --batch.")
        config = config.model_copy(update=_UNHURRIED)
        batched = Batched(kind(config, self), log)
        self.push_async_callback(batched.close)
        return RetryingModel(batched, self._limiter, batch=True)
