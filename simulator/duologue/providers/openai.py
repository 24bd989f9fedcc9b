"""Chat Completions, for OpenAI and the servers that imitate it."""

import json
import re
from typing import Any

from duologue.config.model import ModelConfig
from duologue.core.failure import CallFailed, Usage
from duologue.core.protocols import Completion, Request
from duologue.core.text import well_formed
from duologue.providers.endpoint import Endpoint


class OpenAIChat:
    default_max_tokens: int | None = None

    def __init__(self, config: ModelConfig, endpoint: Endpoint) -> None:
        self._config = config
        self._endpoint = endpoint
        # Learned from a compatible server's first complaint.
        self._limit_field = "max_completion_tokens"
        self._takes_schema = True

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        while True:
            body = self.body(request, max_tokens)
            try:
                return self.parse(await self._endpoint.post("/chat/completions", body))
            except CallFailed as failed:
                if failed.failure.kind != "rejected":
                    raise
                if "max_completion_tokens" in failed.failure.detail:
                    self._limit_field = "max_tokens"
                if re.search("response_format|json_schema", failed.failure.detail):
                    self._takes_schema = False
                if self.body(request, max_tokens) == body:
                    raise

    def body(self, request: Request, max_tokens: int | None) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self._config.model_name}
        system = request.system
        if request.schema and self._takes_schema:
            shape = {"name": request.key.role, "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        elif request.schema:
            system += f"\n\nAnswer with only JSON of this schema: {json.dumps(request.schema)}"
        opening = [{"role": "system", "content": system}] if system else []
        body["messages"] = [*opening, *request.messages]
        if max_tokens:
            body[self._limit_field] = max_tokens
        return body | self._config.params

    @staticmethod
    def parse(answer: dict[str, Any]) -> Completion:
        try:
            counts = answer.get("usage") or {}
            usage = Usage(
                input_tokens=counts.get("prompt_tokens") or 0,
                cached_tokens=(counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0,
                output_tokens=counts.get("completion_tokens") or 0,
            )
            choice = answer["choices"][0]
            message = choice.get("message") or {}
            content = message.get("content") or ""
            if isinstance(content, list):
                content = "".join(part.get("text", "") for part in content)
            text, refusal = well_formed(content), well_formed(message.get("refusal") or "")
        except (LookupError, TypeError, AttributeError, ValueError):
            raise CallFailed("server_error", "the body is not a chat completion") from None
        finish = choice.get("finish_reason")
        if refusal:
            raise CallFailed("refusal", "the model declined", text=refusal, usage=usage)
        if finish == "content_filter":
            raise CallFailed("filtered", "the provider's filter stopped it", text=text, usage=usage)
        if finish == "length":
            raise CallFailed("truncated", "raise max_tokens", text=text, usage=usage)
        if finish in ("error", "abort"):
            raise CallFailed("server_error", "the answer broke off", usage=usage)
        return Completion(text=text, usage=usage)
