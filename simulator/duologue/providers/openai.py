"""Chat Completions, for OpenAI and the servers that imitate it."""

import json
import re
from collections.abc import Mapping
from urllib.parse import quote

from duologue.config.model import ModelConfig
from duologue.core.failure import CallFailed, Usage
from duologue.core.protocols import Completion, Request
from duologue.core.text import well_formed
from duologue.providers.hosted import Body, HostedProvider, Results, id_in, result_lines

_CHAT = "/v1/chat/completions"


class OpenAIChat(HostedProvider):
    late_system_messages = True
    # Learned from a compatible server's first complaint.
    _limit_field = "max_completion_tokens"
    _takes_schema = True

    async def attempt(self, request: Request, max_tokens: int | None) -> Completion:
        while True:
            body = self.body(request, max_tokens)
            try:
                return self.parse(await self._endpoint.post("/chat/completions", body))
            except CallFailed as failed:
                if failed.failure.kind != "rejected":
                    raise
                if "max_completion_tokens" in failed.body:
                    self._limit_field = "max_tokens"
                if re.search("response_format|json_schema", failed.body):
                    self._takes_schema = False
                if self.body(request, max_tokens) == body:
                    raise

    def body(self, request: Request, max_tokens: int | None) -> Body:
        return chat_body(self.config, request, max_tokens, self._limit_field, self._takes_schema)

    @staticmethod
    def parse(answer: Body) -> Completion:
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

    async def submit(self, requests: Mapping[str, Body]) -> str:
        lines = (
            json.dumps({"custom_id": id_, "method": "POST", "url": _CHAT, "body": body}) + "\n"
            for id_, body in requests.items()
        )
        file = await self._endpoint.upload("requests.jsonl", "".join(lines).encode())
        order = {"input_file_id": id_in(file), "endpoint": _CHAT, "completion_window": "24h"}
        return id_in(await self._endpoint.post("/batches", order))

    async def results(self, batch_id: str) -> Results | None:
        batch = await self._endpoint.get(f"/batches/{quote(batch_id, safe='')}")
        if batch.get("status") == "failed":  # it was refused whole, before any request ran
            raise self._endpoint.failure(400, json.dumps(batch.get("errors")))
        if batch.get("status") not in ("completed", "expired", "cancelled"):
            return None
        results: Results = {}
        for file in filter(None, (batch.get("output_file_id"), batch.get("error_file_id"))):
            content = await self._endpoint.download(f"/files/{quote(file, safe='')}/content")
            for id_, line in result_lines(content):
                response = line.get("response") or {}
                status, body = response.get("status_code") or 500, response.get("body")
                if status == 200 and isinstance(body, dict):
                    results[id_] = body
                else:
                    detail = json.dumps(body or line.get("error"))
                    results[id_] = self._endpoint.failure(status, detail)
        return results


def chat_body(
    config: ModelConfig,
    request: Request,
    max_tokens: int | None,
    limit_field: str = "max_completion_tokens",
    takes_schema: bool = True,
) -> Body:
    body: Body = {"model": config.model_name}
    system = request.system
    if request.schema and takes_schema:
        shape = {"name": request.key.role, "strict": True, "schema": request.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": shape}
    elif request.schema:
        system += f"\n\nAnswer with only JSON of this schema: {json.dumps(request.schema)}"
    opening = [{"role": "system", "content": system}] if system else []
    body["messages"] = [*opening, *request.messages]
    if max_tokens:
        body[limit_field] = max_tokens
    return body | config.params
