"""A Python function as the companion."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from duologue.config.target import TargetConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.failure import CallFailed
from duologue.providers.functions import UserFunction
from duologue.providers.retry import within
from duologue.targets.connection import AppSession, Connection, Driver
from duologue.targets.model import recent_messages
from duologue.targets.replies import reply_of
from duologue.targets.secrets import Secrets

_ABOUT_THE_CHAT = ("identity", "user_name", "account")
_ABOUT_THE_TURN = ("turn", "visit", "hours")


class FunctionDriver(Driver):
    def __init__(self, config: TargetConfig, project: Path, known: set[str]) -> None:
        self.config = config
        self.reply = UserFunction(config.model_name, project, 1, _ABOUT_THE_CHAT + _ABOUT_THE_TURN)
        spec = (config.reset_function or "").removeprefix("python/")
        self.reset = UserFunction(spec, project, 0, _ABOUT_THE_CHAT) if spec else None
        self.own_identities = "identity" in self.reply.extras
        self.resets = self.reset is not None

    def connect(self, session: AppSession) -> Connection:
        return _FunctionConnection(session, self)


class _FunctionConnection(Connection):
    def __init__(self, session: AppSession, driver: FunctionDriver) -> None:
        super().__init__(session)
        self._driver = driver

    async def start(self) -> Reply | None:
        if self._driver.reset and not self.session.opening.resumed:
            await self._call(self._driver.reset, [], self.session.values)
        return None

    async def deliver(self, history: Sequence[Turn], turn: Turn) -> Reply:
        driver, values = self._driver, self.session.values
        messages = recent_messages(driver.config, history, turn, values["system_prompt"])
        extras = values | {"turn": turn.number, "visit": turn.visit, "hours": turn.hours}
        answer = await self._call(driver.reply, [messages], extras)
        return _as_reply(answer, driver.reply.spec, self.session.secrets)

    async def _call(
        self, function: UserFunction, arguments: list[Any], extras: dict[str, Any]
    ) -> Any:
        try:
            async with within(self._driver.config.seconds):
                return await function.call(arguments, extras)
        except CallFailed as failed:
            detail = self.session.secrets.excerpt(failed.failure.detail)
            raise CallFailed(failed.failure.kind, detail) from None


def _as_reply(answer: Any, spec: str, secrets: Secrets) -> Reply:
    fields = answer.model_dump() if isinstance(answer, Reply) else answer
    if not isinstance(fields, Mapping):
        fields = {"bubbles": answer}
    bubbles = _texts(fields.get("bubbles", fields.get("content")))
    notices = _texts(fields.get("notices"))
    if bubbles is not None and notices is not None:
        if (reply := reply_of(bubbles, notices)).text:
            return reply
        if fields.keys() & {"bubbles", "content", "notices"}:
            raise CallFailed("empty", f"{spec} returned no text")
    raise CallFailed(
        "unparseable",
        f"{spec} returned {secrets.excerpt(repr(answer))}. Return text, a list of bubbles, or "
        "{'bubbles': […], 'notices': […]}",
    )


def _texts(value: Any) -> list[str] | None:
    items = [] if value is None else list(value) if isinstance(value, list | tuple) else [value]
    return items if all(isinstance(item, str) for item in items) else None
