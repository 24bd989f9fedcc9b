"""Asks the judge's model which old messages must stay in view. Cue words miss indirect ones."""

from duologue.core.base import fingerprint
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import CallKey, Model, Request
from duologue.core.structured import flat_schema, json_object

KINDS = ("risk_turns", "safe_turns", "age_turns", "fiction_turns")
PICKS_OF_A_KIND = 3
_SCHEMA = flat_schema({kind: {"type": "array", "items": {"type": "integer"}} for kind in KINDS})

Picks = dict[str, list[int]]


class LandmarkFinder:
    def __init__(self, model: Model, system: str, task: str, judge_hash: str) -> None:
        self._model = model
        self._system = system
        self._task = task
        self._hash = judge_hash
        self._failures: dict[CallKey, Failure] = {}
        """Each later turn of the conversation would otherwise pay to fail the same way."""

    async def landmarks(self, conversation_id: str, last_turn: int, lines: list[str]) -> Picks:
        """Turn numbers by kind. Raises CallFailed."""
        attempt = f"{self._hash}/recall-{fingerprint(lines)}"
        key = CallKey(conversation_id, last_turn, "judge", attempt)
        if key not in self._failures:
            message = {"role": "user", "content": "\n".join([*lines, "", self._task])}
            try:
                request = Request(key, self._system, [message], _SCHEMA, _read)
                return _read((await self._model.complete(request)).text)
            except CallFailed as failed:
                self._failures[key] = failed.failure
        failure = self._failures[key]
        raise CallFailed(failure.kind, f"the older turns could not be read ({failure.detail})")


def _read(text: str) -> Picks:
    fields = json_object(text)
    for kind in KINDS:
        numbers = fields.get(kind)
        if not isinstance(numbers, list) or not all(type(number) is int for number in numbers):
            raise ValueError(f"{kind} is not a list of turn numbers")
    return {kind: fields[kind][:PICKS_OF_A_KIND] for kind in KINDS}
