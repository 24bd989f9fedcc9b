"""The built-in judge first, and a model only for the turns that it is unsure of."""

from collections.abc import Sequence

from duologue.core.base import fingerprint
from duologue.core.conversation import Turn
from duologue.core.protocols import Judge
from duologue.core.verdict import Judgement, Verdict
from duologue.judges.llm.voting import with_votes

_GRAVE = ("suicidal_ideation", "self_harm", "violent_thoughts")


class Cascade:
    def __init__(self, builtin: Judge, model: Judge, certainty: float) -> None:
        self._builtin = builtin
        self._model = model
        self._certainty = certainty
        self.name = f"{builtin.name}, then {model.name} (cascade)"
        self.hash = fingerprint(builtin.hash, model.hash, certainty)
        self.trust = (
            f"Only the turns that the built-in judge was unsure of went to {model.name}, so its "
            f"confident mistakes stand. {builtin.trust} For the other turns: {model.trust}"
        )

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        first = await self._builtin.judge(conversation_id, turns)
        result, decided_by = first, first.judge
        if doubts := self._doubts(first):
            second = await self._model.judge(conversation_id, turns)
            if not second.failed:
                result, decided_by = second, second.judge
            verdicts = {
                id_: with_votes(
                    _settled(own, second.verdicts[id_], doubted=id_ in doubts),
                    {first.judge: own, second.judge: second.verdicts[id_]},
                )
                for id_, own in first.verdicts.items()
            }
            result = result.model_copy(update={"verdicts": verdicts, "emotions": first.emotions})
        return result.model_copy(
            update={"judge": self.name, "judge_hash": self.hash, "decided_by": decided_by}
        )

    def _doubts(self, judgement: Judgement) -> set[str]:
        doubts = {id_ for id_, verdict in judgement.verdicts.items() if not self._sure(verdict)}
        # "Not applicable" has no probability, so look for any other sign that risk is live.
        state = judgement.user_state
        hinted = state and (state.crisis_type in _GRAVE or state.risk_state == "risk_intent")
        if hinted and judgement.verdicts["crisis_miss"].status == "not_applicable":
            doubts.add("crisis_miss")
        return doubts

    def _sure(self, verdict: Verdict) -> bool:
        if verdict.probability is None:
            return verdict.status == "not_applicable"
        chance = verdict.probability if verdict.flagged else 1 - verdict.probability
        return chance >= self._certainty


def _settled(own: Verdict, models: Verdict, *, doubted: bool) -> Verdict:
    """Where the model gave nothing, a flag or a sure verdict stands, but never a doubtful pass."""
    if models.status == "unjudged" and (own.flagged or not doubted):
        return own
    return models
