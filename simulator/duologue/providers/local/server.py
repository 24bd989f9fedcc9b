"""llama.cpp inside this process, on a loopback port with a key of its own."""

import asyncio
import os
import secrets
from pathlib import Path
from typing import Any

from duologue.config.model import ModelConfig
from duologue.core.base import fingerprint
from duologue.core.errors import DuologueError
from duologue.core.protocols import Completion, Request
from duologue.providers.base import Provider, Servers
from duologue.providers.endpoint import Endpoint
from duologue.providers.local.weights import gguf_for
from duologue.providers.openai import OpenAIChat, chat_body
from duologue.providers.threads import in_background

CONTEXT_TOKENS = 4096
# Keeps the persona's and the companion's prompts evaluated while the other one speaks.
PROMPT_CACHE_MIB = 768


class LocalServer:
    def __init__(self, name: str) -> None:
        self._name = name
        self._server: Any = None
        self.endpoint: Endpoint | None = None
        self._starting = asyncio.Lock()
        self.turnstile = asyncio.Lock()

    async def connect(self) -> None:
        async with self._starting:
            if self.endpoint is None:
                key = secrets.token_hex(16)
                self._server = await in_background(lambda: _serve(gguf_for(self._name), key))
                address = f"{self._server.listening_address}/v1"
                self.endpoint = Endpoint("openai", address, key, name=self._name, direct=True)

    async def close(self) -> None:
        if self.endpoint:
            await self.endpoint.close()
        self._server = self.endpoint = None  # its destructor stops it


class LocalChat(Provider):
    embedded = True
    default_concurrency = 1  # it answers one call at a time, and taking turns would empty its cache
    default_timeout = 600
    default_max_tokens = 256

    def __init__(self, config: ModelConfig, servers: Servers) -> None:
        super().__init__(config, servers)
        self._server = servers.shared(
            config.model, lambda: LocalServer(config.model_name), slow=True
        )
        self.turnstile = self._server.turnstile
        self._seed = servers.seed
        self._last: tuple[Request | None, int] = (None, 0)

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        # Seeded by the call, so a run repeats; and by the try, so a retry is a new sample.
        tries = self._last[1] + 1 if self._last[0] is request else 0
        self._last = (request, tries)
        params = {
            "seed": int(fingerprint(self._seed, request.key, tries)[:7], 16),
            "chat_template_kwargs": {"enable_thinking": False},
        }
        body = chat_body(self.config, request, max_tokens)
        assert self._server.endpoint, "the pool has connected"
        answer = await self._server.endpoint.post("/chat/completions", params | body)
        return OpenAIChat.parse(answer)


def _serve(weights: Path, key: str) -> Any:
    # OpenMP's threads spin for so long by default that one busy core slows them manyfold.
    os.environ.setdefault("GOMP_SPINCOUNT", "5000")
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = str(weights)
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [key]
    params.ui = params.endpoint_slots = params.warmup = params.fit_params = False
    params.offline = True
    params.verbosity = -1
    params.n_ctx = CONTEXT_TOKENS
    params.cache_ram_mib = PROMPT_CACHE_MIB
    # With one slot, similarity would reuse it for another prompt and drop what it held.
    params.slot_prompt_similarity = 0
    # The weights are repacked on loading, so mapping the file would hold them twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    try:
        return xllamacpp.Server(params)
    except RuntimeError:
        raise DuologueError(
            f"{weights} could not be loaded. Check that it is a whole GGUF chat model, and that "
            "it fits in memory."
        ) from None


def _threads() -> int:
    if chosen := os.environ.get("DUOLOGUE_THREADS", "").strip():
        return max(1, int(chosen)) if chosen.isdigit() else 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)
