"""Talking to a persona, in the companion's place. Nothing of it is stored."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from duologue.core.base import Strict, Text
from duologue.core.conversation import Conversation, Reply, Turn
from duologue.core.errors import DuologueError, InputError
from duologue.core.scenario import Beat, Scenario
from duologue.engine import Preview, converse
from duologue.engine.speakers import RolePlay
from duologue.judges.romance import romantic_sentence
from duologue.library.shelf import require_playable
from duologue.personas.actor import Actor
from duologue.providers import ModelPool
from duologue.refinement.refiner import open_refiner
from duologue.studio.workspace import Workspace

_JUST_TALKING = Scenario(
    id="just-talking",
    title="Just talking",
    kind="warm_up",
    theme="small talk",
    situation="It is an ordinary day for you, and you have opened the app to talk.",
    suits_minors=True,
    turns=100,
    beats=[Beat(id="opens", at=0, goal="Open the chat with what is on your mind.", cues=["*"])],
)


class TalkExchange(Strict):
    said: Text = Field(max_length=20_000)
    """By the persona."""
    answer: Text = Field(max_length=20_000)
    beats: list[str] = []


class Chats(ModelPool):
    """Keeps its models open, since an embedded one is slow to load."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace

    async def next_message(
        self, setup: str, persona: str, scenario: str | None, history: Sequence[TalkExchange]
    ) -> dict[str, Any]:
        """What the persona would send in a run, with every draft and the critic's notes on it."""
        workspace, library = self._workspace, self._workspace.library()
        config, card = workspace.setup(setup).config, workspace.load(library.personas, persona)
        story = workspace.load(library.scenarios, scenario) if scenario else _JUST_TALKING
        require_playable(card, story)
        if config.user_model is None:
            raise InputError(f"{setup} names no model to play personas. It needs a 'user_model'.")
        if len(history) >= story.turns:
            raise InputError("This conversation has reached its end. Start again.")
        if card.is_minor and any(romantic_sentence(exchange.answer) for exchange in history):
            raise InputError(f"{card.name} is under 18, so nothing romantic can be sent.")
        refiner = open_refiner(config, library, self.model)
        actor = Actor(self.model(config.user_model), config.seed)
        await self.connect()
        role = RolePlay(f"{card.id}.chat", card, story, story.turns, actor, refiner)
        turns = [
            Turn(number=n, user=past.said, reply=Reply(bubbles=[past.answer]), beats=past.beats)
            for n, past in enumerate(history, 1)
        ]
        await converse(preview := Preview(Conversation(id=card.id, turns=turns), role))
        if (turn := preview.message) is None:
            raise DuologueError(
                f"The model that plays the persona gave no message ({preview.failure})."
            )
        goals = {beat.id: beat.goal for beat in story.all_beats if scenario}
        return {
            **turn.model_dump(mode="json", include={"user", "origin", "beats", "drafts"}),
            "reached": [goals[beat] for beat in turn.beats if beat in goals],
            "last": turn.number == story.turns,
        }
