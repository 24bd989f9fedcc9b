"""What a provider is: one try at a call. Retries, limits and the journal are added around it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, nullcontext
from typing import Any, ClassVar, Protocol, TypeVar, cast

from duologue.config.model import ModelConfig, Price
from duologue.core.protocols import Completion, Request


class Server(Protocol):
    async def connect(self) -> None:
        """Called before a run starts, and again later. Raises DuologueError."""

    async def close(self) -> None: ...


ServerT = TypeVar("ServerT", bound=Server)


class Servers(AsyncExitStack):
    """The clients and embedded engines that a run's models share."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__()
        self.seed = seed
        self.hosts: dict[str, str] = {}
        """Where the environment sends each provider's calls, for models with no `base_url`."""
        self._open: dict[Hashable, Server] = {}
        self._waiting: dict[Server, bool] = {}

    def shared(self, key: Hashable, make: Callable[[], ServerT], *, slow: bool = False) -> ServerT:
        if key not in self._open:
            self._open[key] = make()
            self.push_async_callback(self._open[key].close)
        self._waiting[self._open[key]] = slow
        return cast(ServerT, self._open[key])

    async def connect(self) -> None:
        """The quick ones first, so that a wrong address is not found after a long download."""
        waiting, self._waiting = self._waiting, {}
        quick = [server.connect() for server, slow in waiting.items() if not slow]
        for error in filter(None, await asyncio.gather(*quick, return_exceptions=True)):
            raise error
        for server in filter(waiting.get, waiting):
            await server.connect()


class Provider(ABC):
    """One model of one provider. Making it should check the key, and take no time."""

    embedded: ClassVar[bool] = False
    """True for a small model in this process: it is free and slow, and its context is short."""
    default_concurrency: ClassVar[int] = 8
    default_timeout: ClassVar[float] = 120
    default_max_tokens: int | None = None
    late_system_messages: ClassVar[bool] = False
    """True if a system message may follow the conversation."""
    turnstile: AbstractAsyncContextManager[Any] = nullcontext()
    """Entered before each try. Time spent waiting there does not count toward the timeout."""

    def __init__(self, config: ModelConfig, servers: Servers) -> None:
        self.config = config

    @abstractmethod
    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        """Raises CallFailed."""

    @classmethod
    def variables(cls, config: ModelConfig) -> tuple[str, str]:
        """The environment variables that hold the key and the address."""
        name = config.provider.upper()
        return config.api_key_env or f"{name}_API_KEY", f"{name}_BASE_URL"

    @classmethod
    def list_price(cls, config: ModelConfig) -> Price | None:
        """None when it is not known, which is never the same as free."""
        return Price(input=0, output=0) if cls.embedded else None
