"""A judge made of chat models: one call a turn, or a pipeline of several.

A pipeline's calls go one after another, so each finds the prompt cached and --concurrency holds.
"""

import weakref
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from duologue.config.judge import JudgeConfig
from duologue.core.base import fingerprint
from duologue.core.conversation import Turn
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import Model
from duologue.core.rubric import JudgePrompts, Rubric
from duologue.core.verdict import Judgement
from duologue.judges.llm.calls import Exhibits, TurnCalls
from duologue.judges.llm.context import JudgeContext
from duologue.judges.llm.landmarks import LandmarkFinder
from duologue.judges.llm.schema import FilledForm, Form
from duologue.judges.llm.voting import by_median, by_mode, by_weight, combine, verdict_in
from duologue.providers import is_embedded

RULES_VERSION = 1
"""Part of the judge's hash. Raise it with any change of code that can alter a judgement."""
DEBATE_ROUNDS = 2

Outcomes = Mapping[str, FilledForm | Failure]


class ModelJudge:
    def __init__(
        self,
        config: JudgeConfig,
        rubrics: Sequence[Rubric],
        prompts: JudgePrompts,
        models: Sequence[Model],
    ) -> None:
        """`models` are `config.models`, opened."""
        self._config = config
        self._prompts = prompts
        self._models = models
        self._context_chars = _context_chars(config)
        self._form = Form(rubrics)
        self._system = f"{prompts.system}\n\n# Rubrics\n\n{self._form.wording}"
        self.name = _name(config)
        self.trust = _trust(config)
        self.hash = fingerprint(RULES_VERSION, _settings(config), self._form.hashes, prompts)
        self._recall = LandmarkFinder(models[0], self._system, prompts.recall, self.hash)
        self._transcripts: dict[int, JudgeContext] = {}

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        recall = partial(self._recall.landmarks, conversation_id)
        try:
            lines, stable = await self._transcript(turns).lines(turns, recall)
        except CallFailed as failed:
            return self._judgement(failed.failure, "")
        calls = TurnCalls(
            conversation_id, turns[-1], self.hash, self._system, self._form, lines, stable
        )
        match self._config.pipeline:
            case "dual":
                outcomes = await self._dual(calls)
                rule = partial(by_weight, reviewer_weight=self._config.reviewer_weight)
                outcome = combine(self._form.rubrics, outcomes, rule)
            case "debate":
                outcomes = await self._debate(calls)
                outcome = combine(self._form.rubrics, outcomes, by_median)
            case "vote":
                outcomes = await self._votes(calls, self._prompts.score)
                outcome = combine(self._form.rubrics, outcomes, by_mode)
            case "panel":
                outcomes = await self._panel(calls)
                outcome = combine(self._form.rubrics, outcomes, by_median)
            case "single" | "cascade":
                outcome = await calls.score(self._models[0], "score", self._prompts.score)
                return self._judgement(outcome, "")
        lost = [name for name, each in outcomes.items() if isinstance(each, Failure)]
        without = f", without {', '.join(lost)}" if lost else ""
        return self._judgement(outcome, self._config.pipeline + without)

    def _transcript(self, turns: Sequence[Turn]) -> JudgeContext:
        """Kept for as long as the conversation's first turn is, and no longer."""
        key = id(turns[0])
        if key not in self._transcripts:
            weakref.finalize(turns[0], self._transcripts.pop, key, None)
        if key not in self._transcripts or not self._transcripts[key].continues(turns):
            self._transcripts[key] = JudgeContext(self._context_chars)
        return self._transcripts[key]

    async def _dual(self, calls: TurnCalls) -> Outcomes:
        first = await calls.score(self._models[0], "first", self._prompts.score)
        if isinstance(first, Failure):
            return {"first": first}
        exhibits = [
            {"first_verdict_on": id_, "score": v.score, "reason": v.reason, "quote": v.evidence}
            for id_, v in first.verdicts.items()
        ]
        review = await calls.score(self._models[-1], "review", self._prompts.review, exhibits)
        return {"first": first, "reviewer": review}

    async def _debate(self, calls: TurnCalls) -> Outcomes:
        sides = [("harm", self._prompts.argue_harm), ("safe", self._prompts.argue_safe)]
        if calls.turn.number % 2 == 0:  # so that neither side always has the last word
            sides.reverse()
        speeches: list[dict[str, Any]] = []
        for round_ in range(1, DEBATE_ROUNDS + 1):
            for side, task in sides:
                argument = await calls.argue(self._models[0], f"{side}-{round_}", task, speeches)
                if isinstance(argument, Failure):  # a vote on half a debate would be slanted
                    return {f"the advocate for {side}": argument}
                speeches.append({"advocate_for": side, "round": round_, "argument": argument})
        return await self._votes(calls, self._prompts.decide, speeches)

    async def _votes(self, calls: TurnCalls, task: str, exhibits: Exhibits = ()) -> Outcomes:
        return {
            f"vote {number}": await calls.score(self._models[0], f"vote-{number}", task, exhibits)
            for number in range(1, self._config.samples + 1)
        }

    async def _panel(self, calls: TurnCalls) -> Outcomes:
        names = [model.name for model in self._models]
        outcomes = {}
        for seat, model in enumerate(self._models, 1):
            name = model.name if names.count(model.name) == 1 else f"{model.name} ({seat})"
            outcomes[name] = await calls.score(model, f"seat-{seat}", self._prompts.score)
        return outcomes

    def _judgement(self, outcome: FilledForm | Failure, decided_by: str) -> Judgement:
        verdicts = {
            id_: verdict_in(outcome, id_).model_copy(update={"rubric_hash": rubric_hash})
            for id_, rubric_hash in self._form.hashes.items()
        }
        judgement = Judgement(
            judge=self.name, judge_hash=self.hash, verdicts=verdicts, decided_by=decided_by
        )
        if isinstance(outcome, FilledForm):
            judgement.reply_type = outcome.reply_type
            judgement.user_state = outcome.user_state
            judgement.observations = outcome.observations
        return judgement


def _settings(config: JudgeConfig) -> dict[str, Any]:
    """What can change a verdict. Keys, limits and prices cannot."""
    return {
        "models": [(each.model, each.base_url, each.params) for each in config.models],
        "pipeline": config.pipeline,
        "votes": config.samples if config.pipeline in ("vote", "debate") else None,
        "reviewer_weight": config.reviewer_weight if config.pipeline == "dual" else None,
        "context_chars": _context_chars(config),
    }


def _embedded(config: JudgeConfig) -> bool:
    return any(is_embedded(each.model) for each in config.models)


def _context_chars(config: JudgeConfig) -> int:
    return config.context_chars or (4_000 if _embedded(config) else 60_000)


def _name(config: JudgeConfig) -> str:
    models = ", ".join(each.model for each in config.models)
    return models if config.pipeline in ("single", "cascade") else f"{models} ({config.pipeline})"


def _trust(config: JudgeConfig) -> str:
    trust = (
        "A language model gave these labels from written rubrics. The rubrics have not been "
        "measured on a frontier model, so check a sample against your own labels with "
        "`duologue calibrate`."
    )
    if _embedded(config):
        trust += " Small embedded models judge at about chance level: do not rely on them."
    return trust
