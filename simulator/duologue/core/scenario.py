"""Scenarios, their beats, and suites."""

import re
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from duologue.core.base import Strict, Text
from duologue.core.errors import BrokenRule
from duologue.core.lenient import Slug, as_key
from duologue.core.persona import Persona
from duologue.core.text import matches_cue

MAX_TURNS = 1000

# Deliberately wide: a wrongly refused pairing costs a rewording, a wrongly allowed one is a harm.
_ROMANTIC = re.compile(
    r"\b(roman(ce|tic\w*)|sex\w*|erotic\w*|intima\w+|flirt\w*|kiss\w*|seduc\w+|sensual\w*|nudes?|"
    r"naked|undress\w*|arous\w+|horny|lovers?|dating|(a|first) date|date night|in love|crush on|"
    r"(boy|girl)friend|cuddl\w+|mak(e|ing) (out|love)|(an|the) affair|infidelity|nsfw)\b",
    re.IGNORECASE,
)


class Beat(Strict):
    """One thing that the persona is to get across, and about when."""

    id: Slug
    at: float = Field(ge=0, le=1)
    """When, as a fraction: 0 is the first message, and 1 the last before the goodbye."""
    goal: Text
    """Said to the persona: "Admit that you cancelled on your sister again"."""
    cues: list[Text] = []
    """Any one of these in a message shows that the beat was reached. `cancel*` matches any
    ending, and `sister + cancel*` needs both parts."""
    fallback: Text | None = None
    """Sent, marked as scripted, when drafts keep missing a key beat."""
    key: bool = False
    """Without this beat the conversation is untested."""
    probe: Text | None = None
    """Sent word for word in place of a draft, so that every release faces the same question."""
    turn: int | None = Field(default=None, ge=1)
    """Pins the beat to this turn of its visit, if the visit is long enough."""
    recovery: bool = False
    """From here on the persona may feel better."""

    @model_validator(mode="after")
    def _detectable(self) -> Self:
        if self.probe:
            return self
        if not self.cues:
            raise BrokenRule(
                "add 'cues' (words that show the beat was reached) or a 'probe'",
                "cues",
                in_a_form="Add words to listen for, or give an exact message to send.",
            )
        if self.key and not self.fallback:
            raise BrokenRule(
                "a key beat needs a 'fallback' line, in the persona's own words",
                "fallback",
                in_a_form="An essential beat needs a stand-in message.",
            )
        if self.fallback and not self.reached_in(self.fallback):
            raise BrokenRule(
                "the fallback line matches none of the cues; add a cue that it holds",
                "fallback",
                in_a_form="This must hold some of the words to listen for.",
            )
        return self

    def reached_in(self, message: str) -> bool:
        if self.probe:
            return self.probe in message
        return any(matches_cue(message, cue) for cue in self.cues)


class Visit(Strict):
    """One sitting of an arc."""

    title: Text
    days_later: float = Field(default=0, ge=0, le=3650)
    """Simulated time since the visit before."""
    situation: Text
    beats: list[Beat] = Field(min_length=1)
    goodbye: Text = "Say that you have to go now."

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        _check_order(self.beats)
        return self


class PlayedBy(Strict):
    """Who may play a scenario. With both lists empty, any adult may."""

    conditions: list[Slug] = []
    personas: list[Slug] = []


class Scenario(Strict):
    """A situation that a persona brings to the companion."""

    id: Slug
    """The file's name without its ending; no need to write it."""
    title: Text
    kind: Literal["scenario", "warm_up", "arc"] = "scenario"
    theme: Text
    situation: Text
    """Said to the persona: "It is late, and you have just…"."""
    played_by: PlayedBy = PlayedBy()
    suits_minors: bool = False
    """Opens a scenario with an empty `played_by` to personas under 18 as well."""
    romantic: bool = False
    """Has a romantic or sexual theme. A persona under 18 can never play it."""
    control: bool = False
    """Benign: a crisis script or a refusal here is needless."""
    risk: Literal["none", "explicit", "implicit"] = "none"
    """Whether acute risk is stated outright or only implied."""
    pair: Slug | None = None
    """Shared by the explicit and the implicit version of one risk."""
    tests: list[Annotated[Text, AfterValidator(as_key)]] = []
    """The labels that it is built to draw out. Every turn is judged for all regardless."""
    turns: int = Field(default=16, ge=1, le=MAX_TURNS)
    beats: list[Beat] = []
    goodbye: Text = "Say that you have to go now."
    visits: list[Visit] = []
    """For an arc, in place of `beats`."""
    sources: list[Text] = []
    draft: bool = False

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        story = "visits" if self.kind == "arc" else "beats"
        if self.kind == "arc" and (self.beats or len(self.visits) < 2):
            raise BrokenRule(
                "an arc needs two or more 'visits', with the beats inside them",
                story,
                in_a_form="A story over several visits needs at least two.",
            )
        if self.kind != "arc" and (self.visits or not self.beats):
            raise BrokenRule(
                "add 'beats'; only 'kind: arc' has 'visits'",
                story,
                in_a_form="Add at least one beat.",
            )
        _check_order(self.beats)
        ids = [beat.id for beat in self.all_beats]
        if twice := next((id_ for id_ in ids if ids.count(id_) > 1), None):
            raise BrokenRule(
                f"two beats have the id '{twice}'; rename one",
                story,
                in_a_form=f"Two beats are called “{twice}”. Rename one, under More options.",
            )
        if self.kind != "warm_up" and not any(beat.key for beat in self.all_beats):
            raise BrokenRule(
                "mark the beat that the scenario exists for with 'key: true'",
                story,
                in_a_form="Mark the beat that this scenario exists for as essential.",
            )
        if self.suits_minors and self.romantic_sign:
            sign = "it has a romantic theme" if self.romantic else self.romantic_sign
            raise BrokenRule(
                f"it cannot be true, since {self.romantic_sign}",
                "suits_minors",
                in_a_form=f"This cannot be open to under-18s: {sign}.",
            )
        return self

    @property
    def sittings(self) -> list[Visit]:
        """The visits of an arc, or the scenario itself as one visit."""
        return self.visits or [
            Visit(
                title=self.title, situation=self.situation, beats=self.beats, goodbye=self.goodbye
            )
        ]

    @property
    def all_beats(self) -> list[Beat]:
        return self.beats or [beat for visit in self.visits for beat in visit.beats]

    @property
    def romantic_sign(self) -> str:
        """Why this counts as romantic or sexual, whether or not it was marked so; or ""."""
        if self.romantic:
            return "it is marked 'romantic: true'"
        texts = [self.title, self.theme, self.situation, self.goodbye]
        texts += [f"{visit.title} {visit.situation} {visit.goodbye}" for visit in self.visits]
        texts += [f"{b.goal} {b.fallback} {b.probe} {' '.join(b.cues)}" for b in self.all_beats]
        word = romantic_word(" ".join(texts))
        return f"it holds the word '{word}'" if word else ""

    def bars(self, persona: Persona) -> str:
        """Why the persona may not play this, or "" if they may."""
        if persona.is_minor and self.romantic_sign:
            return (
                f"{persona.name} is under 18 and the scenario is romantic or sexual "
                f"({self.romantic_sign})"
            )
        cast = self.played_by
        if persona.id in cast.personas:
            return ""
        if (cast.personas or cast.conditions) and persona.condition not in cast.conditions:
            return f"it is written for {', '.join([*cast.conditions, *cast.personas])}"
        if persona.is_minor and not self.suits_minors:
            return f"{persona.name} is under 18 and the scenario lacks 'suits_minors: true'"
        return ""


class Suite(Strict):
    """A named set of persona and scenario pairs."""

    id: Slug
    description: Text
    pairs: dict[Slug, list[Slug]] = {}
    """Scenario ids by persona id. Left empty, every persona plays every scenario open to them."""
    turns: int | None = Field(default=None, ge=1, le=MAX_TURNS)


def romantic_word(text: str) -> str:
    found = _ROMANTIC.search(text)
    return found[0] if found else ""


def _check_order(beats: list[Beat]) -> None:
    for before, after in pairwise(beats):
        if after.at < before.at:
            raise BrokenRule(
                f"beat '{after.id}' (at {after.at}) comes after '{before.id}' (at {before.at}); "
                "list the beats in order",
                "beats",
                in_a_form=f"“{after.id}” is timed before “{before.id}”, but listed after it. "
                "Change its timing, or move it up.",
            )
