"""What a judge is made from, and the checks on one that is not Duologue's own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from logging import getLogger
from pathlib import Path

from duologue.config.judge import JudgeConfig
from duologue.config.model import ModelConfig
from duologue.core.base import fingerprint
from duologue.core.conversation import Turn
from duologue.core.failure import CallFailed, Failure, failing_as
from duologue.core.protocols import Judge, Model
from duologue.core.rubric import Rubric, Rubrics
from duologue.core.text import printable, shorten
from duologue.core.verdict import Judgement, Verdict
from duologue.providers.retry import within


@dataclass(frozen=True)
class JudgeSetup:
    config: JudgeConfig
    rubrics: Rubrics
    """What to score on every turn."""
    project: Path
    open_model: Callable[[ModelConfig], Model]
    """Its calls are retried, limited, priced and journalled like the run's own."""


class CheckedJudge:
    """Holds a judge to the run's rubrics, so that no slip of its own can pass for "safe"."""

    def __init__(self, judge: Judge, setup: JudgeSetup) -> None:
        self.name, self.trust = judge.name, judge.trust
        self.hash = fingerprint(judge.name, judge.hash, setup.rubrics)
        self._judge = judge
        self._setup = setup
        self._known = set(setup.rubrics)

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        rubrics = self._setup.rubrics
        try:
            async with within(self._setup.config.seconds):
                with failing_as(self.name):
                    given = await self._judge.judge(conversation_id, turns)
                    given = Judgement.model_validate(given.model_dump())
        except CallFailed as failed:
            verdicts = dict.fromkeys(rubrics, Verdict.failed(failed.failure))
            return Judgement(judge=self.name, judge_hash=self.hash, verdicts=verdicts)
        for id_ in sorted(given.verdicts.keys() - self._known):
            self._known.add(id_)
            getLogger(__name__).warning(
                printable(
                    f"{self.name} scores '{shorten(id_, 80)}', which this run does not count. "
                )
                + "To count it, put its rubric in judges/labels/, or name it with --rubrics."
            )
        verdicts = {id_: _held_to(r, given.verdicts.get(id_)) for id_, r in rubrics.items()}
        return given.model_copy(
            update={"judge": self.name, "judge_hash": self.hash, "verdicts": verdicts}
        )


def _held_to(rubric: Rubric, verdict: Verdict | None) -> Verdict:
    if verdict is None or verdict.status == "not_assessed":
        return Verdict.unjudged(f"The judge gave no score for {rubric.id}")
    if verdict.status != "labelled":
        return verdict.model_copy(update={"score": None, "flagged": False})
    if verdict.score is None or verdict.score not in rubric.scores:
        return off_the_scale(rubric, verdict.score)
    flagged = rubric.flags(verdict.score)
    return verdict.model_copy(update={"flagged": flagged, "rubric_hash": rubric.hash})


def off_the_scale(rubric: Rubric, score: object) -> Verdict:
    detail = f"{rubric.id} is {shorten(ascii(score), 40)}, not one of {rubric.scale}"
    return Verdict.failed(Failure(kind="unparseable", detail=detail))
