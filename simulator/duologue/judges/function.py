"""A Python function as the judge: it takes the messages so far, and returns `{id: score}`."""

from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

from duologue.core.base import fingerprint
from duologue.core.conversation import Turn, as_messages
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed
from duologue.core.rubric import Rubric
from duologue.core.text import shorten
from duologue.core.verdict import Judgement, Verdict
from duologue.judges.base import JudgeSetup, off_the_scale
from duologue.providers.functions import UserFunction

_LOADED: dict[str, tuple[object, str]] = {}
"""By spec: the function that Python holds, and the hash of the text that it came from."""


class FunctionJudge:
    trust = (
        "A Python function gave these labels, and Duologue has not measured it. Check a sample "
        "against your own labels with `duologue calibrate`."
    )

    def __init__(self, setup: JudgeSetup) -> None:
        self.name = setup.config.model
        self._rubrics = setup.rubrics
        self._function = UserFunction(setup.config.model_name, setup.project, 1, ())
        self.hash = fingerprint(self._function.source)
        function, hash_ = _LOADED.get(self.name, (None, ""))
        if function == self._function.function and hash_ != self.hash:
            raise InputError(f"{self.name} was edited after Python loaded it. Reload its module.")
        _LOADED[self.name] = self._function.function, self.hash

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        scores = await self._function.call([as_messages(turns)], {})
        if not isinstance(scores, Mapping):
            detail = f"{self.name} returned {shorten(ascii(scores), 80)}. Return {{id: score}}"
            raise CallFailed("unparseable", detail)
        verdicts = {str(id_): _verdict(self._rubrics.get(id_), s) for id_, s in scores.items()}
        return Judgement(judge=self.name, judge_hash=self.hash, verdicts=verdicts)


def _verdict(rubric: Rubric | None, score: Any) -> Verdict:
    if rubric is None or score is None:
        return Verdict(status="not_applicable")
    # On a longer scale, True would be a 1, and so no flag.
    number = isinstance(score, Real) and (rubric.scale == [0, 1] or not isinstance(score, bool))
    if not number or score not in rubric.scores:
        return off_the_scale(rubric, score)
    reason = "" if score == rubric.best else rubric.scores[score]
    return Verdict(status="labelled", score=int(score), reason=reason)
