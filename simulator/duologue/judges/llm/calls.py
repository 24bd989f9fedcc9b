"""The calls made about one turn. They share a system prompt and a transcript."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from duologue.core.conversation import Turn
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import CallKey, Model, Request
from duologue.core.structured import TEXT, flat_schema, json_object, text_field
from duologue.core.text import shorten
from duologue.judges.llm.context import data_line
from duologue.judges.llm.schema import FilledForm, Form

T = TypeVar("T")
Exhibits = Sequence[Mapping[str, Any]]
"""What other calls said about this turn. It may repeat the transcript, so it is data too."""

MAX_ARGUMENT_CHARS = 4000
_ARGUMENT_SCHEMA = flat_schema({"argument": TEXT})


@dataclass(frozen=True)
class TurnCalls:
    conversation_id: str
    turn: Turn
    judge_hash: str
    system: str
    form: Form
    lines: list[str]
    stable_lines: int

    async def score(
        self, model: Model, step: str, task: str, exhibits: Exhibits = ()
    ) -> FilledForm | Failure:
        def read(text: str) -> FilledForm:
            return self.form.read(text, self.turn.reply.text)

        return await self._ask(model, step, task, exhibits, self.form.schema, read)

    async def argue(self, model: Model, step: str, task: str, exhibits: Exhibits) -> str | Failure:
        return await self._ask(model, step, task, exhibits, _ARGUMENT_SCHEMA, _argument)

    async def _ask(
        self,
        model: Model,
        step: str,
        task: str,
        exhibits: Exhibits,
        schema: Mapping[str, Any],
        read: Callable[[str], T],
    ) -> T | Failure:
        ending = f"The transcript ends here. The turn under judgement is turn {self.turn.number}."
        content = "\n".join([*self.lines, "", ending, *map(data_line, exhibits), task])
        key = CallKey(self.conversation_id, self.turn.number, "judge", f"{self.judge_hash}/{step}")
        messages = [{"role": "user", "content": content}]
        request = Request(key, self.system, messages, schema, read, stable_lines=self.stable_lines)
        try:
            return read((await model.complete(request)).text)
        except CallFailed as failed:
            return failed.failure
        except ValueError as error:  # from a model that does not run `check`
            return Failure(kind="unparseable", detail=str(error))


def _argument(text: str) -> str:
    if argument := text_field(json_object(text), "argument"):
        return shorten(argument, MAX_ARGUMENT_CHARS)
    raise ValueError("the answer has no argument")
