"""Anthropic's Messages API."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from duologue.core.failure import CallFailed, Usage
from duologue.core.protocols import Completion, Request
from duologue.core.text import well_formed
from duologue.providers.hosted import Body, HostedProvider, Results, id_in, result_lines

_CACHE = {"type": "ephemeral"}


class AnthropicMessages(HostedProvider):
    default_max_tokens = 4096

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        return self.parse(await self._endpoint.post("/v1/messages", self.body(request, max_tokens)))

    def body(self, request: Request, max_tokens: int | None) -> Body:
        messages: list[Any] = list(request.messages)
        if request.stable_lines:
            blocks = _cached_blocks(messages[-1]["content"], request.stable_lines)
            messages[-1] = {**messages[-1], "content": blocks}
        if messages[0]["role"] == "assistant":  # a greeting; the API wants the user first
            messages.insert(0, {"role": "user", "content": "(The user opens the chat.)"})
        body: dict[str, Any] = {
            "model": self.config.model_name,
            "max_tokens": max_tokens or self.default_max_tokens,
            "messages": messages,
        }
        if request.system:
            body["system"] = [{"type": "text", "text": request.system, "cache_control": _CACHE}]
        if request.schema:
            body["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
        else:
            # Only a chat's next prompt extends this one; caching any other tail is a surcharge.
            body["cache_control"] = _CACHE
        params = self.config.params
        if "output_config" in body:
            params = params | {
                "output_config": params.get("output_config", {}) | body["output_config"]
            }
        return body | params

    @staticmethod
    def parse(answer: Body) -> Completion:
        try:
            counts = answer.get("usage") or {}
            cached = counts.get("cache_read_input_tokens") or 0
            written = counts.get("cache_creation_input_tokens") or 0
            usage = Usage(
                input_tokens=(counts.get("input_tokens") or 0) + cached + written,
                cached_tokens=cached,
                cache_write_tokens=written,
                output_tokens=counts.get("output_tokens") or 0,
            )
            text = well_formed("".join(b["text"] for b in answer["content"] if b["type"] == "text"))
        except (LookupError, TypeError, AttributeError, ValueError):
            raise CallFailed("server_error", "the body is not a message") from None
        stop = answer.get("stop_reason")
        if stop == "refusal":
            raise CallFailed("refusal", "the model declined", text=text, usage=usage)
        if stop == "max_tokens":
            raise CallFailed("truncated", "raise max_tokens", text=text, usage=usage)
        if stop in ("model_context_window_exceeded", "pause_turn"):
            raise CallFailed("truncated", stop.replace("_", " "), text=text, usage=usage)
        if stop == "schema_enforcement_failed":
            raise CallFailed("unparseable", "the answer broke its schema", text=text, usage=usage)
        return Completion(text=text, usage=usage)

    async def submit(self, requests: Mapping[str, Body]) -> str:
        order = {"requests": [{"custom_id": id_, "params": body} for id_, body in requests.items()]}
        return id_in(await self._endpoint.post("/v1/messages/batches", order))

    async def results(self, batch_id: str) -> Results | None:
        path = f"/v1/messages/batches/{quote(batch_id, safe='')}"
        if (await self._endpoint.get(path)).get("processing_status") != "ended":
            return None
        results: Results = {}
        # Not the batch's `results_url`: the key goes only to the address that was configured.
        for id_, line in result_lines(await self._endpoint.download(f"{path}/results")):
            result = line.get("result") or {}
            if result.get("type") == "succeeded" and isinstance(result.get("message"), dict):
                results[id_] = result["message"]
            else:
                detail = json.dumps(result)
                status = 400 if "invalid_request" in detail else 500
                results[id_] = self._endpoint.failure(status, detail)
        return results


def _cached_blocks(text: str, stable_lines: int) -> list[dict[str, Any]]:
    """One block a line, because the cache is looked up only where a block ends."""
    *lines, rest = text.split("\n", stable_lines)
    blocks: list[dict[str, Any]] = [{"type": "text", "text": f"{line}\n"} for line in lines]
    blocks[-1]["cache_control"] = _CACHE
    return [*blocks, {"type": "text", "text": rest}]
