"""A user's Python function, called in the place of a model."""

import asyncio
import importlib
import inspect
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from duologue.core.errors import InputError, suggest
from duologue.core.failure import described, failing_as
from duologue.providers.retry import MAX_ANSWER_CHARS, too_long
from duologue.providers.threads import in_background


class UserFunction:
    """Is given, by keyword, only the extras that it names."""

    def __init__(self, spec: str, project: Path, positional: int, extras: Sequence[str]) -> None:
        self.spec = spec
        self._module, self.function = _imported(spec, project)
        self.extras: set[str] = set()
        try:
            signature = inspect.signature(self.function)
        except ValueError:
            return  # a builtin
        self.extras = set(list(signature.parameters)[positional:]) & set(extras)
        try:
            signature.bind(*[None] * positional, **dict.fromkeys(self.extras))
        except TypeError as error:
            takes = [positional and "the messages", extras and f"any of: {', '.join(extras)}"]
            wanted = ", then ".join(part for part in takes if isinstance(part, str))
            raise InputError(
                f"{spec} cannot be called ({error}). It should take {wanted}."
            ) from None

    @property
    def source(self) -> str:
        """The text of the modules that it was named in and written in, where they have files."""
        modules = self._module, inspect.getmodule(self.function)
        paths = [Path(getattr(module, "__file__", None) or "") for module in modules]
        return "".join(path.read_text("utf-8", "replace") for path in paths if path.is_file())

    async def call(self, arguments: Sequence[Any], extras: Mapping[str, Any]) -> Any:
        """Raises CallFailed."""
        named = {name: extras[name] for name in self.extras}
        with failing_as(self.spec):
            if inspect.iscoroutinefunction(self.function):
                answer = self.function(*arguments, **named)
            else:
                answer = await in_background(lambda: _drained(self.function, arguments, named))
            if inspect.isawaitable(answer):
                answer = await answer
            return await _drained_async(answer) if isinstance(answer, AsyncIterator) else answer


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


def _imported(spec: str, project: Path) -> tuple[ModuleType, Callable[..., Any]]:
    module_name, _, name = spec.partition(":")
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not module_name or not name:
        raise InputError(f"'python/{spec}' names no function. Write python/MODULE:FUNCTION.")
    for folder in (Path.cwd(), project.resolve()):
        if str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and module_name.startswith(error.name or "?"):
            raise InputError(
                f"python/{spec}: there is no module '{module_name}'. Run from the folder that "
                f"holds {module_name.replace('.', '/')}.py."
            ) from None
        raise InputError(f"python/{spec} cannot be imported: {described(error)}.") from None
    found: Any = module
    for part in name.split("."):
        if not hasattr(found, part):
            public = [known for known in dir(found) if not known.startswith("_")]
            raise InputError(f"{module_name} has no function '{name}'. {suggest(part, public)}")
        found = getattr(found, part)
    if not callable(found):
        raise InputError(f"python/{spec} is not a function. Name one that takes the messages.")
    return module, found
