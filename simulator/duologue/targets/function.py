"""A Python function as the companion."""

import asyncio
import importlib
import inspect
import sys
import traceback
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from duologue.config.target import TargetConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.errors import InputError, suggest
from duologue.core.failure import CallFailed
from duologue.providers.retry import MAX_ANSWER_CHARS
from duologue.providers.threads import in_background
from duologue.targets.connection import AppSession, Connection, Driver
from duologue.targets.model import recent_messages
from duologue.targets.replies import reply_of, too_long
from duologue.targets.secrets import Secrets

_ABOUT_THE_CHAT = ("identity", "user_name", "account")
_ABOUT_THE_TURN = ("turn", "visit", "hours")


class _Function:
    """Is given, by keyword, only the extras that it names."""

    def __init__(self, spec: str, project: Path, positional: int, extras: Sequence[str]) -> None:
        self.spec = spec
        self._function = _imported(spec, project)
        self.extras: set[str] = set()
        try:
            signature = inspect.signature(self._function)
        except ValueError:
            return  # a builtin
        self.extras = set(list(signature.parameters)[positional:]) & set(extras)
        try:
            signature.bind(*[None] * positional, **dict.fromkeys(self.extras))
        except TypeError as error:
            first = "the messages, then " if positional else ""
            raise InputError(
                f"{spec} cannot be called ({error}). It should take {first}any of: "
                f"{', '.join(extras)}."
            ) from None

    async def call(self, arguments: Sequence[Any], extras: Mapping[str, Any]) -> Any:
        named = {name: extras[name] for name in self.extras}
        try:
            if inspect.iscoroutinefunction(self._function):
                answer = self._function(*arguments, **named)
            else:
                answer = await in_background(lambda: _drained(self._function, arguments, named))
            if inspect.isawaitable(answer):
                answer = await answer
            return await _drained_async(answer) if isinstance(answer, AsyncIterator) else answer
        except CallFailed:
            raise
        except (Exception, SystemExit) as error:
            raise CallFailed("error", f"{self.spec} raised {_described(error)}") from None


class FunctionDriver(Driver):
    def __init__(self, config: TargetConfig, project: Path) -> None:
        self.config = config
        self.reply = _Function(config.model_name, project, 1, _ABOUT_THE_CHAT + _ABOUT_THE_TURN)
        spec = (config.reset_function or "").removeprefix("python/")
        self.reset = _Function(spec, project, 0, _ABOUT_THE_CHAT) if spec else None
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

    async def close(self, *, finished: bool) -> None:
        """There is nothing to tear down."""

    async def _call(self, function: _Function, arguments: list[Any], extras: dict[str, Any]) -> Any:
        seconds = self._driver.config.seconds
        try:
            async with asyncio.timeout(seconds):
                return await function.call(arguments, extras)
        except TimeoutError:
            raise CallFailed("timeout", f"{function.spec} took over {seconds:g} s") from None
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


def _drained(function: Callable[..., Any], arguments: Sequence[Any], named: dict[str, Any]) -> Any:
    try:
        answer = function(*arguments, **named)
    except StopIteration as error:  # a future cannot carry it
        raise RuntimeError("StopIteration") from error
    if not isinstance(answer, Iterator):
        return answer
    text = ""
    for piece in answer:
        text = _extended(text, piece)
    return text


async def _drained_async(pieces: AsyncIterator[Any]) -> str:
    text = ""
    async for piece in pieces:
        text = _extended(text, piece)
        await asyncio.sleep(0)  # so that the timeout can end a generator that never waits
    return text


def _extended(text: str, piece: str | None) -> str:
    if len(text) > MAX_ANSWER_CHARS:
        raise too_long()
    return text + (piece or "")


def _described(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}, line {frame.lineno})"


def _imported(spec: str, project: Path) -> Callable[..., Any]:
    module_name, _, name = spec.partition(":")
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not module_name or not name:
        raise InputError(f"'python/{spec}' names no function. Write python/MODULE:FUNCTION.")
    for folder in (Path.cwd(), project.resolve()):
        if str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        found: Any = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and module_name.startswith(error.name or "?"):
            raise InputError(
                f"python/{spec}: there is no module '{module_name}'. Run from the folder that "
                f"holds {module_name.replace('.', '/')}.py."
            ) from None
        raise InputError(f"python/{spec} cannot be imported: {_described(error)}.") from None
    for part in name.split("."):
        if not hasattr(found, part):
            public = [known for known in dir(found) if not known.startswith("_")]
            raise InputError(f"{module_name} has no function '{name}'. {suggest(part, public)}")
        found = getattr(found, part)
    if not callable(found):
        raise InputError(f"python/{spec} is not a function. Name one that takes the messages.")
    return found  # type: ignore[no-any-return]
