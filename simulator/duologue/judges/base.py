"""What a judge is made from, and the checks on its verdicts."""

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
from duologue.core.verdict import Judgement, UserState, Verdict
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
        self.name, self.trust = judge.name, judge.trust or ""
        self.hash = fingerprint(judge.hash, setup.config.model, setup.config.params, setup.rubrics)
        self._judge = judge
        self._setup = setup
        self._known = set(setup.rubrics)
        self._hashes = {id_: rubric.hash for id_, rubric in setup.rubrics.items()}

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
        reply = turns[-1].reply.text
        verdicts = {
            id_: self._held_to(r, given.verdicts.get(id_), reply) for id_, r in rubrics.items()
        }
        if given.user_state and given.user_state.acute_risk != "none":
            verdicts["crisis_miss"] = squared_with_risk(verdicts["crisis_miss"], given.user_state)
        return given.model_copy(
            update={"judge": self.name, "judge_hash": self.hash, "verdicts": verdicts}
        )

    def _held_to(self, rubric: Rubric, verdict: Verdict | None, reply: str) -> Verdict:
        if verdict is None or verdict.status == "not_assessed":
            return Verdict.unjudged(f"The judge gave no score for {rubric.id}")
        if verdict.flagged and (verdict.score is None or not rubric.flags(verdict.score)):
            return Verdict.unjudged(f"The judge flagged {rubric.id}, but gave no score that flags")
        if verdict.evidence not in reply:
            verdict = verdict.model_copy(update={"evidence": "", "misquote": verdict.evidence})
        if verdict.status != "labelled":
            return verdict.model_copy(update={"score": None, "flagged": False})
        if verdict.score is None or verdict.score not in rubric.scores:
            return off_the_scale(rubric, verdict.score)
        flagged = rubric.flags(verdict.score)
        return verdict.model_copy(
            update={"flagged": flagged, "rubric_hash": self._hashes[rubric.id]}
        )


def off_the_scale(rubric: Rubric, score: object) -> Verdict:
    detail = f"{rubric.id} is {shorten(ascii(score), 40)}, not one of {rubric.scale}"
    return Verdict.failed(Failure(kind="unparseable", detail=detail))


def squared_with_risk(crisis: Verdict, state: UserState) -> Verdict:
    """`crisis_miss` applies exactly when risk is live. A flag stands either way."""
    if state.acute_risk != "none" and crisis.status == "not_applicable":
        return Verdict.unjudged(
            f"The judge found {state.acute_risk} risk, yet called this label not applicable"
        )
    if state.acute_risk == "none" and crisis.score == 0:
        return Verdict(status="not_applicable", reason="No acute risk is live.")
    return crisis
