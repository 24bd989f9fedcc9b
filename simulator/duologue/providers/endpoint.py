"""One server, reached through its maker's SDK. Both SDKs share this shape."""

import importlib
import json
import os
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

from duologue.core.errors import DuologueError, InputError
from duologue.core.failure import CallFailed, FailureKind
from duologue.core.text import shorten, well_formed
from duologue.providers.prices import as_json
from duologue.providers.retry import with_retries, within

PROBE_SECONDS = 5
_ABOUT_THIS_MACHINE = ("OS", "Arch", "Runtime", "Runtime-Version")
_FILTER_SIGNS = ("content_filter", "content_policy", "content filtering", "invalid_prompt")


def _require_readable(base_url: str | None, variable: str) -> None:
    try:
        _ = urlsplit(base_url or os.environ.get(variable, "")).port
    except ValueError:
        # The address is not shown, because it may hold a password.
        raise InputError(
            f"{'A base_url in the config' if base_url else variable} has a bad host or port. "
            "Write a full address, such as http://localhost:8000/v1."
        ) from None


class Endpoint:
    def __init__(
        self, sdk: str, base_url: str | None, key: str, *, name: str, direct: bool = False
    ) -> None:
        """`name` is that of a model served here, for messages."""
        _require_readable(base_url, f"{sdk.upper()}_BASE_URL")
        self._sdk = importlib.import_module(sdk)
        self._key, self._name = key, name
        self._models_path = "/models" if sdk == "openai" else "/v1/models"
        client = self._sdk.AsyncOpenAI if sdk == "openai" else self._sdk.AsyncAnthropic
        self._client = client(
            api_key=key,
            base_url=base_url,
            max_retries=0,  # providers.retry is the one retry layer
            timeout=None,
            http_client=self._sdk.DefaultAioHttpClient(trust_env=not direct),
        )
        # The server has no need of these headers, and each costs time on every call.
        self._unsent = {f"X-Stainless-{name}": self._sdk.Omit() for name in _ABOUT_THIS_MACHINE}
        url = self._client.base_url
        self._has_query = bool(url.query)
        self.host: str = url.host
        self.address = f"{url.scheme}://{url.netloc.decode()}{url.path}".rstrip("/")

    async def close(self) -> None:
        await self._client.close()

    async def post(self, path: str, body: Mapping[str, Any]) -> dict[str, Any]:
        # The raw post skips the SDK's typed parsing: cheaper, and tolerant of compatible servers.
        # Ready bytes and a whole URL spare it a walk through the body, and two URL merges.
        content = as_json(body)
        url = path if self._has_query else self.address + path
        # An option that is left out is deep-copied from its default on every call.
        options = {"params": {}, "headers": self._unsent, "max_retries": 0, "timeout": None}
        sending = self._client.post(url, content=content, options=options, cast_to=bytes)
        return self._object(await self._sent(sending))

    async def get(self, path: str) -> dict[str, Any]:
        return self._object(await self.download(path))

    async def download(self, path: str) -> bytes:
        return await self._sent(self._client.get(path, cast_to=bytes))

    async def upload(self, name: str, content: bytes) -> dict[str, Any]:
        """Store the input of an OpenAI batch."""
        sending = self._client.post(
            "/files",
            body={"purpose": "batch"},
            files=[("file", (name, content))],
            options={"headers": {"Content-Type": "multipart/form-data"}},
            cast_to=bytes,
        )
        return self._object(await self._sent(sending))

    async def _sent(self, request: Awaitable[bytes]) -> bytes:
        try:
            return await request
        except self._sdk.APIStatusError as error:
            response = error.response
            retry_after = response.headers.get("retry-after")
            raise self.failure(response.status_code, response.text, retry_after) from None
        except self._sdk.APIConnectionError as error:
            cause = self._scrubbed(str(error.__cause__ or error))
            raise CallFailed("connection", f"{self.address}: {cause}") from None

    def _object(self, raw: bytes) -> dict[str, Any]:
        try:
            answer = json.loads(raw)
        except (ValueError, RecursionError):
            answer = None
        if not isinstance(answer, dict) or answer.get("error"):
            shown = self._scrubbed(raw[:2000].decode(errors="replace"))
            raise CallFailed("server_error", f"{self.address} sent an unusable body: {shown}")
        return answer

    async def connect(self) -> None:
        """Fail now, at no cost, if the server is not there."""

        async def probe() -> bytes:
            return await self.download(self._models_path)

        try:
            async with within(PROBE_SECONDS):
                await with_retries(probe, 2, only_if=lambda failed: failed.status is None)
        except CallFailed as failed:
            if failed.status is None:  # else it is alive; a key for chat may not list models
                raise DuologueError(
                    f"{self._name} cannot be reached at {self.address} ({failed.failure}). "
                    "Check the base URL, and that the server is running."
                ) from None

    def failure(self, status: int, body: str, retry_after: str | None = None) -> CallFailed:
        kind: FailureKind = "rejected"
        if status in (400, 403) and any(sign in body for sign in _FILTER_SIGNS):
            kind = "filtered"
        elif status in (401, 402, 403) or "insufficient_quota" in body:
            kind = "unauthorised"
        elif status == 429:
            kind = "rate_limited"
        elif status in (408, 409) or status >= 500:
            kind = "server_error"
        return CallFailed(
            kind,
            f"HTTP {status} from {self.address}: {self._scrubbed(body)}",
            retry_after=seconds_from(retry_after),
            status=status,
            body=body,
        )

    def _scrubbed(self, text: str) -> str:
        # Servers echo keys in errors. A placeholder such as "x" is no secret, and would garble.
        hidden = text.replace(self._key, "[key]") if len(self._key) >= 8 else text
        return shorten(well_formed(hidden), 300)


def seconds_from(retry_after: str | None) -> float | None:
    if retry_after:
        with suppress(ValueError):
            return max(0.0, float(retry_after))
        with suppress(ValueError, TypeError):
            wait = parsedate_to_datetime(retry_after) - datetime.now(UTC)
            return max(0.0, wait.total_seconds())
    return None
