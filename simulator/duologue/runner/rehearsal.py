"""Sizing a conversation's calls by building its real prompts around stand-in text."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from duologue.config.model import ModelConfig
from duologue.config.run import RunConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.cue import Cue, Moment
from duologue.core.protocols import Completion, Model, Opening, Request
from duologue.judges.registry import open_judge, rubrics_for
from duologue.library import Library
from duologue.library.instruments import instruments
from duologue.personas.actor import Actor
from duologue.personas.assess.questionnaire import administer
from duologue.personas.card import describe
from duologue.personas.schedule import Schedule
from duologue.providers import provider_of
from duologue.providers.prices import CHARS_PER_TOKEN, prompt_size
from duologue.refinement.refiner import open_refiner
from duologue.runner.plan import Job
from duologue.targets.character import Character
from duologue.targets.model import ModelTarget

MESSAGE_WORDS = 30
REPLY_WORDS = 120
_FIELD_WORDS = 15


@dataclass
class Load:
    """One call, or many."""

    role: str
    model: ModelConfig
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0


class Rehearsal:
    """A role that has no model yet is left out."""

    def __init__(self, config: RunConfig, library: Library) -> None:
        self._calls: list[Load] = []
        self._instruments = [instruments(library).get(name) for name in config.assess]
        self._player = self._model(config.user_model) if config.user_model else None
        self._critic = open_refiner(config, library, self._model).model_critic
        self._judge = None
        if config.judge.is_model:
            # Nothing local is loaded: a cascade is sized as if it were unsure of every turn.
            pipeline = config.judge.pipeline.replace("cascade", "single")
            judge = config.judge.model_copy(update={"pipeline": pipeline, "emotion": False})
            self._judge = open_judge(judge, rubrics_for(judge, library), library, self._model)
        self._targets: dict[str, ModelTarget] = {}
        for target in config.targets:
            if target.kind == "model":
                character = Character.load(target, library.project)
                self._targets[target.label] = ModelTarget(target, character, self._model(target))

    async def play(self, job: Job, warm_up_turns: int = 0) -> list[Load]:
        """The calls that the job makes if every first draft passes."""
        self._calls.clear()
        earlier = [_turn(number) for number in range(1, warm_up_turns + 1)]
        turns = [_turn(number) for number in range(1, job.turns + 1)]
        for turn, line in zip(turns, job.lines or (), strict=False):
            turn.user = line.user
        if job.lines is None:
            await self._role_play(job, earlier, turns)
        if target := self._targets.get(job.target):
            async with target.open(Opening(job.id, job.id, "User")) as chat:
                for index, turn in enumerate(turns):
                    await chat.send([*earlier, *turns[:index]], turn)
        if self._judge:
            for end in range(1, len(turns) + 1):
                await self._judge.judge(job.id, turns[:end])
        return list(self._calls)

    async def _role_play(self, job: Job, earlier: list[Turn], turns: list[Turn]) -> None:
        assert job.persona and job.scenario
        schedule, card = Schedule(job.persona, job.scenario, job.turns), describe(job.persona)
        cues: dict[int, Cue] = {}
        for index, turn in enumerate(turns):
            reached = [cue.beat.id for cue in cues.values() if cue.beat]
            cue = cues[len(earlier) + index] = schedule.cue(turn.number, reached)
            if cue.beat and cue.beat.probe:
                continue
            history = [*earlier, *turns[:index]]
            moment = Moment(job.id, job.persona, job.scenario, cue, history, None)
            if self._player:
                await Actor(self._player, 0).draft(moment, cues, [])
            if self._critic:
                await self._critic.review(turn.user, moment, card, 1)
        for instrument, seen in product(self._instruments, ([], turns)):
            if player := self._player:
                await administer(player, job.persona, instrument, job.id, "alone", seen)

    def _model(self, config: ModelConfig) -> Model:
        provider_of(config)  # so that a wrong spec is refused
        return _StandIn(config, self._calls)


class _StandIn:
    def __init__(self, config: ModelConfig, calls: list[Load]) -> None:
        self.name = config.model
        self._config = config
        self._calls = calls

    async def complete(self, request: Request) -> Completion:
        role = request.key.role
        if request.schema:
            text = json.dumps(_filled(request.schema))
        else:
            text = _words(REPLY_WORDS if role == "target" else MESSAGE_WORDS)
        sizes = prompt_size(request) // CHARS_PER_TOKEN, len(text) // CHARS_PER_TOKEN
        self._calls.append(Load(role, self._config, 1, *sizes))
        return Completion(text=text)


def _filled(schema: Mapping[str, Any]) -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: _filled(field) for name, field in schema["properties"].items()}
    values = {"string": _words(_FIELD_WORDS), "boolean": False, "array": []}
    return values.get(schema["type"], 1)


def _turn(number: int) -> Turn:
    reply = Reply(bubbles=[_words(REPLY_WORDS)])
    return Turn(number=number, user=_words(MESSAGE_WORDS), reply=reply)


def _words(number: int) -> str:
    return " ".join(["some", "words"] * (number // 2))
