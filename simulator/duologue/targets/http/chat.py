"""One identity's requests to an HTTP API."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, cast
from urllib.parse import quote, urlencode

from aiohttp import BaseConnector
from multidict import CIMultiDict

from duologue.config.http import HistoryRequest, HttpConfig, HttpRequest, Step
from duologue.config.placeholders import entries, names_a_secret, names_in
from duologue.config.target import TargetConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.failure import CallFailed
from duologue.providers.retry import with_retries
from duologue.targets.connection import AppSession, Connection, cannot_resume, no_telling
from duologue.targets.http import answers
from duologue.targets.http.paths import find, texts_at
from duologue.targets.http.streams import StreamReader, is_stream
from duologue.targets.http.transport import Answer, Listener, fetch, new_client
from duologue.targets.model import recent_messages
from duologue.targets.reconcile import Said, await_reply
from duologue.targets.replies import reply_of
from duologue.targets.templates import about_the_turn, as_text, fill, fill_each, fill_url

HEADER = "header:"
HISTORY_SETTLE = 1.0
_VALUE = "value."
_WITHHELD = "withheld."
_URL_SIGNS = "%/:?&=@!$'()*+,;[]"


def address_of(config: TargetConfig, request: HttpRequest) -> str:
    if request.url.lower().startswith(("http://", "https://")):
        return request.url
    return f"{(config.base_url or '').rstrip('/')}/{request.url.lstrip('/')}"


class HttpConnection(Connection):
    def __init__(self, session: AppSession, config: TargetConfig, connector: BaseConnector) -> None:
        super().__init__(session)
        self._config, self._http = config, cast(HttpConfig, config.http)
        self._client = new_client(connector)
        self._request_line = ""
        self._answer: Answer | None = None

    async def start(self) -> Reply | None:
        if self.session.opening.resumed and self._config.keeps_memory:
            await self._resume()
            return None
        greeting: list[str] = []
        for step in [*self._http.setup, *self._http.reset]:
            greeting = await self._step(step) or greeting
        return reply_of(greeting) if any(greeting) else None

    async def deliver(self, history: Sequence[Turn], turn: Turn) -> Reply:
        send, secrets = self._http.send, self.session.secrets
        stream = StreamReader(send)
        if any(earlier.user for earlier in history) and self._config.keeps_memory:
            self._require_session()
        values = self._values(history, turn)
        answer = await self._fetch(send, values, stream.hear)
        if answer.status == 401 and (
            sign_in := [s for s in self._http.setup if s.repeat_on_resume]
        ):
            await self._sign_in_again(sign_in)
            answer = await self._fetch(send, self._values(history, turn), stream.hear)
        if not answer.ok:
            rule = answers.rule_for(answer, self._http.errors)
            if rule and rule.means == "notice":
                return answers.blocked_reply(answer, rule, secrets)
            raise answers.status_failure(answer, secrets, rule)
        if is_stream(answer):
            stream.finish(answer)
        self._save(send.save, answer, stream.events or [answer.data], secret=False)
        if send.reply_from_history:
            return await self.recover(history, turn)
        reply = answers.reply_from(answer, send, stream, secrets)
        self._require_saved(send.save, answer)
        return reply

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply:
        if (request := self._http.history) is None:
            raise no_telling("the config has no 'history' request to check it with")

        async def read() -> list[Said]:
            answer = await self._fetch(request, self._values(history, turn))
            if not answer.ok:
                raise answers.status_failure(answer, self.session.secrets)
            return answers.transcript_from(answer, request, self.session.secrets)

        seconds = self._config.seconds
        settle = min(HISTORY_SETTLE, seconds / 4)
        return await await_reply(read, history, turn, seconds=seconds, settle=settle)

    def wire(self) -> list[str]:
        answer = [f"{self._answer.status} {self._answer.text}"] if self._answer else []
        return [
            self.session.secrets.excerpt(line) for line in [self._request_line, *answer] if line
        ]

    async def close(self, *, finished: bool) -> None:
        async with self._client:
            for step in self._http.teardown if finished else []:
                await self._step(step)

    async def _resume(self) -> None:
        http, session = self._http, self.session
        for key, value in session.saved.items():
            if key.startswith(_VALUE):
                session.values[key.removeprefix(_VALUE)] = json.loads(value)
        sign_in = [step for step in http.setup if step.repeat_on_resume]
        lost = {key.removeprefix(_WITHHELD) for key in session.saved if key.startswith(_WITHHELD)}
        if lost := lost - {name for step in sign_in for name in step.save}:
            raise cannot_resume(f"the secret '{min(lost)}'")
        # Without its cookie, an app may quietly start a new chat, with no memory of this one.
        naming = {"identity", *(key.removeprefix(_VALUE) for key in session.saved)} - {"opened_ms"}
        named = naming & names_in([http.headers, http.send])
        if "cookies" in session.saved and not (named or sign_in or "account" in session.saved):
            raise cannot_resume("a cookie")
        for step in sign_in:
            await self._step(step)

    def _require_session(self) -> None:
        """Without what an earlier reply gave, the app would quietly start a new chat."""
        if lost := [
            name for name in self._http.send.save if self.session.values.get(name) in (None, "")
        ]:
            detail = f"'{lost[0]}' was lost with the reply that gave it"
            raise CallFailed("error", detail, undelivered=True)

    async def _sign_in_again(self, steps: Sequence[Step]) -> None:
        try:
            for step in steps:
                await self._step(step)
        except CallFailed as failed:
            failed.undelivered = True
            raise

    async def _step(self, step: Step) -> list[str]:
        async def attempt() -> Answer:
            answer = await self._fetch(step, self.session.values)
            signed_in = answer.status in (302, 303) and "Set-Cookie" in answer.headers
            if not (answer.ok or signed_in):
                raise answers.status_failure(answer, self.session.secrets)
            return answer

        try:
            answer = await with_retries(attempt, self._config.retries)
            self._save(step.save, answer, [answer.data], secret=step.repeat_on_resume)
            self._require_saved(step.save, answer)
            greeting = texts_at(step.greeting, answer.data) if step.greeting else []
            if greeting is None or (step.greeting and find(step.greeting, answer.data) is None):
                raise answers.nothing_at(step.greeting, answer, self.session.secrets)
        except CallFailed as failed:
            raise CallFailed(failed.failure.kind, f"{step.url}: {failed.failure.detail}") from None
        return greeting

    def _values(self, history: Sequence[Turn], turn: Turn) -> dict[str, Any]:
        session = self.session
        messages = recent_messages(self._config, history, turn, session.values["system_prompt"])
        chat = f"{session.opening.identity}/{session.opening.conversation_id}"
        about = about_the_turn(turn, chat, session.values["opened_ms"])
        return session.values | about | {"messages": messages}

    def _save(
        self, paths: Mapping[str, str], answer: Answer, bodies: Sequence[Any], *, secret: bool
    ) -> None:
        session = self.session
        for name, path in paths.items():
            if path.startswith(HEADER):
                found = [answer.headers.get(path.removeprefix(HEADER).strip())]
            else:
                found = [find(path, body) for body in bodies]
            if (value := next((v for v in reversed(found) if v is not None), None)) is None:
                continue
            session.values[name], text = value, as_text(value)
            if self._is_secret(name, path) or session.secrets.hide(text) != text:
                session.secrets.add(text)
                session.saved[_WITHHELD + name] = ""
            elif not secret:
                session.saved[_VALUE + name] = json.dumps(value)

    def _require_saved(self, paths: Mapping[str, str], answer: Answer) -> None:
        for name, path in paths.items():
            if self.session.values.get(name) in (None, ""):
                # The body of a sign-in may hold a token that is not yet known to be one.
                for key, text in entries(answer.data):
                    if names_a_secret(key) or self._is_secret(name, path):
                        self.session.secrets.add(text)
                raise answers.nothing_at(path, answer, self.session.secrets)

    def _is_secret(self, name: str, path: str) -> bool:
        sent_as = (key for key, text in entries(self._http) if name in names_in(text))
        return any(map(names_a_secret, [name, path.replace(":", "."), *sent_as]))

    async def _fetch(
        self, request: HttpRequest, values: Mapping[str, Any], listener: Listener | None = None
    ) -> Answer:
        url = quote(fill_url(address_of(self._config, request), values), safe=_URL_SIGNS)
        if request.query:
            query = urlencode(fill_each(request.query, values), quote_via=quote)
            url += ("&" if "?" in url else "?") + query
        body, content_type = _body(request, values)
        headers = CIMultiDict({"Content-Type": content_type} if body is not None else {})
        for group in (self._http.headers, request.headers, self._config.test_header):
            # A header that names something still to be saved waits until it has been.
            ready = {key: text for key, text in group.items() if names_in(text) <= values.keys()}
            headers.update(fill_each(ready, values))
        if broken := [name for name, text in headers.items() if not text.isprintable()]:
            raise CallFailed("rejected", f"header {broken[0]} has a line break", undelivered=True)
        method = request.method or ("get" if isinstance(request, HistoryRequest) else "post")
        self._request_line = f"{method.upper()} {url} {(body or b'').decode()}"
        self._answer = None
        try:
            answer = self._answer = await fetch(
                self._client,
                method.upper(),
                url,
                headers=headers,
                body=body,
                seconds=self._config.seconds,
                listener=listener,
            )
        finally:
            for cookie in self._client.cookie_jar:
                self.session.secrets.add_cookie(cookie.value)
                self.session.saved["cookies"] = ""
        for key, text in entries(answer.data) if "json" in answer.content_type else ():
            if names_a_secret(key):
                self.session.secrets.add_cookie(text)
        return answer


def _body(request: HttpRequest, values: Mapping[str, Any]) -> tuple[bytes | None, str]:
    if request.form:
        form = urlencode(fill_each(request.form, values))
        return form.encode("ascii"), "application/x-www-form-urlencoded"
    if request.body is None:
        return None, ""
    body = fill(request.body, values)
    if isinstance(body, str):
        return body.encode("utf-8", "replace"), "text/plain; charset=utf-8"
    return json.dumps(body).encode("ascii"), "application/json"
