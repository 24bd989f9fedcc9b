"""Checks an HTTP config before anything is sent."""

import re
from contextlib import AsyncExitStack
from pathlib import Path
from typing import cast

import aiohttp

from duologue.config.http import HttpConfig, HttpRequest, Step
from duologue.config.placeholders import ABOUT_THE_TURN, names_in
from duologue.config.target import TargetConfig
from duologue.core.errors import InputError
from duologue.targets.agreement import require_agreement, require_listening
from duologue.targets.connection import AppSession, Connection, Driver
from duologue.targets.http.chat import HEADER, HttpConnection, address_of
from duologue.targets.http.paths import require_path
from duologue.targets.templates import require_known

_PATH_FIELDS = ("greeting", "reply", "notices", "messages", "role", "text")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")


class HttpDriver(Driver):
    def __init__(self, config: TargetConfig, project: Path, known: set[str]) -> None:
        http = cast(HttpConfig, config.http)
        self._config, self._http = config, http
        self._require_addresses()
        self._require_placeholders(known)
        self._require_paths()
        used = names_in([http.headers, http.setup, http.send, config.test_header])
        starts_sessions = any(not step.repeat_on_resume for step in http.setup)
        self.own_identities = "identity" in used or starts_sessions or bool(http.send.save)
        self.resets = bool(http.reset)

    async def start(self, exit_stack: AsyncExitStack) -> None:
        await require_listening(address_of(self._config, self._http.send), self._config.label)
        # On a reused connection that has gone stale, a message's fate would be unknown.
        self._connector = aiohttp.TCPConnector(limit=0, force_close=self._config.keeps_memory)
        await exit_stack.enter_async_context(self._connector)

    def connect(self, session: AppSession) -> Connection:
        return HttpConnection(session, self._config, self._connector)

    def _require_addresses(self) -> None:
        config, requests = self._config, self._http.requests
        for request in requests:
            if not config.base_url and "://" not in request.url:
                raise InputError(
                    f"{config.label}: '{request.url}' has no host. Add 'base_url', such as "
                    "http://localhost:8000."
                )
            for name in [*self._http.headers, *request.headers, *config.test_header]:
                if not _HEADER_NAME.fullmatch(name):
                    raise InputError(f"{config.label}: '{name}' is not a header's name. Retype it.")
        require_agreement(config, [address_of(config, request) for request in requests])

    def _require_placeholders(self, known: set[str]) -> None:
        label, http, known = self._config.label, self._http, set(known)
        for place, steps in (("setup", http.setup), ("reset", http.reset)):
            for step in steps:
                require_known(step, known, f"{label}: 'http.{place}'")
                known |= set(step.save)
        known |= set(http.send.save)
        require_known([http.headers, self._config.test_header], known, f"{label}: a header")
        require_known(http.teardown, known, f"{label}: 'http.teardown'")
        require_known(http.send, known | ABOUT_THE_TURN, f"{label}: 'http.send'")
        require_known(http.history, known | ABOUT_THE_TURN, f"{label}: 'http.history'")
        if not names_in(http.send) & {"message", "messages"}:
            raise InputError(
                f"{label}: 'http.send' has no message in it. Put \"{{{{message}}}}\" there."
            )

    def _require_paths(self) -> None:
        requests: list[HttpRequest] = self._http.requests
        paths = [getattr(request, field, None) for request in requests for field in _PATH_FIELDS]
        steps = [request for request in requests if isinstance(request, Step)]
        paths += [path for step in steps for path in step.save.values()]
        paths += [*self._http.send.save.values(), *(rule.text for rule in self._http.errors)]
        for path in paths:
            if path and not path.startswith(HEADER):
                require_path(path, self._config.label)
