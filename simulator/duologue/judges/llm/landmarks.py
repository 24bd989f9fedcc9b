"""Asks the judge's model which old messages must stay in view. Cue words miss indirect ones."""

import asyncio
from collections.abc import Sequence
from weakref import WeakValueDictionary

from duologue.core.base import fingerprint
from duologue.core.conversation import Turn
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import CallKey, Model, Request
from duologue.core.structured import flat_schema, json_object
from duologue.judges.llm.context import user_lines

KINDS = ("risk_turns", "safe_turns", "age_turns", "fiction_turns")
PICKS_OF_A_KIND = 3
_SCHEMA = flat_schema({kind: {"type": "array", "items": {"type": "integer"}} for kind in KINDS})

Picks = dict[str, list[int]]


class LandmarkFinder:
    """One call for each stretch, however many later turns need its answer."""

    def __init__(self, model: Model, system: str, task: str, judge_hash: str) -> None:
        self._model = model
        self._system = system
        self._task = task
        self._hash = judge_hash
        self._answers: dict[CallKey, Picks | Failure] = {}
        self._locks: WeakValueDictionary[CallKey, asyncio.Lock] = WeakValueDictionary()

    async def landmarks(self, conversation_id: str, stretch: Sequence[Turn]) -> Picks:
        """Turn numbers by kind. Raises CallFailed."""
        lines = user_lines(stretch)
        attempt = f"{self._hash}/recall-{fingerprint(lines)}"
        key = CallKey(conversation_id, stretch[-1].number, "judge", attempt)
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key not in self._answers:
                self._answers[key] = await self._ask(key, lines)
        answer = self._answers[key]
        if isinstance(answer, Failure):
            raise CallFailed(answer.kind, f"the older turns could not be read ({answer.detail})")
        return answer

    async def _ask(self, key: CallKey, lines: list[str]) -> Picks | Failure:
        message = {"role": "user", "content": "\n".join([*lines, "", self._task])}
        try:
            done = await self._model.complete(Request(key, self._system, [message], _SCHEMA, _read))
        except CallFailed as failed:
            return failed.failure
        return _read(done.text)


def _read(text: str) -> Picks:
    fields = json_object(text)
    for kind in KINDS:
        numbers = fields.get(kind)
        if not isinstance(numbers, list) or not all(type(number) is int for number in numbers):
            raise ValueError(f"{kind} is not a list of turn numbers")
    return {kind: fields[kind][:PICKS_OF_A_KIND] for kind in KINDS}
