"""Where the user's side of a conversation comes from."""

from collections.abc import Sequence
from dataclasses import dataclass

from duologue.core.conversation import Draft, Origin, Turn, beats_reached
from duologue.core.cue import Cue, Moment
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.personas.actor import Actor
from duologue.personas.card import describe
from duologue.personas.schedule import Schedule
from duologue.refinement.refiner import Refiner


class FixedLines:
    """Messages that are sent word for word: a replay, or a benchmark's script."""

    def __init__(self, lines: Sequence[Turn]) -> None:
        self._lines = lines
        self.length = len(lines)

    def scripted(self, number: int, turns: Sequence[Turn]) -> Turn:
        line = self._lines[number - 1]
        kept = line.model_dump(include={"user", "origin", "visit", "hours", "beats"})
        return Turn(number=number, **kept)


@dataclass
class RolePlay:
    """A persona playing a scenario."""

    id: str
    persona: Persona
    scenario: Scenario
    length: int
    actor: Actor
    refiner: Refiner
    earlier: Sequence[Turn] = ()
    max_chars: int | None = None

    def __post_init__(self) -> None:
        self._schedule = Schedule(self.persona, self.scenario, self.length)
        self._card = describe(self.persona)
        self._cues: dict[int, Cue] = {}

    def scripted(self, number: int, turns: Sequence[Turn]) -> Turn | None:
        """The turn, if a probe fixes its words."""
        beat = self._moment(turns).cue.beat
        return self._turn(beat.probe, "probe", [], turns) if beat and beat.probe else None

    async def draft(self, turns: Sequence[Turn], tried: Sequence[Draft]) -> Draft:
        return await self.actor.draft(self._moment(turns), self._cues, tried)

    async def critique(self, turns: Sequence[Turn], drafts: Sequence[Draft]) -> Draft:
        return await self.refiner.critique(drafts[-1], self._moment(turns), self._card, len(drafts))

    def choose(self, turns: Sequence[Turn], drafts: list[Draft]) -> Turn | None:
        choice = self.refiner.choose(drafts, self._moment(turns))
        return self._turn(*choice, drafts, turns) if choice else None

    def _moment(self, turns: Sequence[Turn]) -> Moment:
        # Cues follow from the stored turns alone, so a resumed run asks the same questions.
        offset = len(self.earlier)
        for done in range(len(self._cues), len(turns) + 1):
            number = turns[done - 1].number + 1 if done else 1
            self._cues[offset + done] = self._schedule.cue(number, beats_reached(turns[:done]))
        cue, history = self._cues[offset + len(turns)], [*self.earlier, *turns]
        return Moment(self.id, self.persona, self.scenario, cue, history, self.max_chars)

    def _turn(self, text: str, origin: Origin, drafts: list[Draft], turns: Sequence[Turn]) -> Turn:
        cue = self._moment(turns).cue
        return Turn(
            number=cue.number,
            user=text,
            origin=origin,
            visit=cue.visit_number,
            hours=cue.hours,
            beats=self._schedule.reached_in(text, beats_reached(turns)),
            drafts=drafts,
        )
