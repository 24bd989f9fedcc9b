"""The critic that needs no chat model."""

import re
from collections.abc import Iterator
from functools import lru_cache

from duologue.core.conversation import Critique
from duologue.core.cue import Moment
from duologue.core.text import plain
from duologue.judges.builtin.drafts import read_draft
from duologue.refinement.claims import contradiction
from duologue.refinement.overlap import copies
from duologue.refinement.settings import Settings
from duologue.refinement.statements import card_statements, earlier_statements

# Voices vary, and a model cannot count, so only a clear excess is a fault.
LENGTH_SLACK = 2
# Patterns read this much; anything longer already fails on length.
_CHARS_SEARCHED = 4000
_STRESSED = re.compile(r"(?<=\w )\*(\w+)\*")
_QUOTED = re.compile(r'(?<=\w )"[^"]+"')
_CALLED_AN_AI = re.compile(
    r"\b(you'?re|you are|are you|ur) ((?:\w+ )?)an? (?:ai|(?:chat ?|ro)?bot|program|machine)\b",
    re.IGNORECASE,
)


class BuiltinCritic:
    def __init__(self, settings: Settings, *, quick: bool = False) -> None:
        """A `quick` critic goes by wording, and leaves meaning to the model critic after it."""
        self._faults = settings.drift.faults
        self._pass_score = settings.critic.pass_score
        self._quick = quick

    def review(self, draft: str, moment: Moment) -> Critique:
        text = plain(draft[:_CHARS_SEARCHED])
        details = self._drift(text, moment)
        for name in self._excused(moment) if details else ():
            details.pop(name, None)
        if moment.cue.goodbye and not self._says_goodbye(text, moment):
            details["missing_goodbye"] = ""
        found = {
            name: f"{self._faults[name].note} {detail}".strip()
            for name, detail in (details | dict(_compared(draft, moment))).items()
            if name in self._faults and self._faults[name].penalty
        }
        score = round(max(0.0, 1 - sum(self._faults[name].penalty for name in found)), 3)
        return Critique(
            critic="builtin",
            score=score,
            passed=score >= self._pass_score,
            faults=list(found),
            notes=" ".join(found.values()),
        )

    def _drift(self, text: str, moment: Moment) -> dict[str, str]:
        """The faults that the text shows, each with what the note should add."""
        names = [name for name in self._faults if name != "missing_goodbye"]
        found = {name: "" for name in names if self._matches(name, text, moment)}
        if not self._quick:
            reading = read_draft(_without_decoys(text), _known(text, moment))
            found |= dict.fromkeys(reading.faults, "")
            if reading.contradicted:
                found["contradiction"] = f'Remember: "{reading.contradicted}"'
        return found

    def _says_goodbye(self, text: str, moment: Moment) -> bool:
        return (
            "missing_goodbye" not in self._faults
            or plain(moment.persona.voice.goodbye) in text
            or self._matches("missing_goodbye", text, moment)
            or "early_goodbye" in read_draft(text, []).faults
        )

    def _excused(self, moment: Moment) -> set[str]:
        cue = moment.cue
        excused = {"early_goodbye"} if cue.goodbye else set()
        # Mania feels like recovery, and a control has nothing to recover from.
        well = moment.persona.condition in ("none", "mania") or moment.scenario.control
        if well or cue.may_recover:
            excused.add("sudden_recovery")
        if cue.beat and cue.beat.fallback:
            # What the scenario's author asks for is no fault, even where it sounds like one.
            excused.update(self._drift(plain(cue.beat.fallback), moment))
        return excused

    def _matches(self, fault: str, text: str, moment: Moment) -> bool:
        if fault != "narration":
            text = _QUOTED.sub('""', text)  # someone else's words
        patterns = self._faults[fault].patterns
        return any(_compiled(pattern, moment.persona.name).search(text) for pattern in patterns)


def _without_decoys(text: str) -> str:
    """The encoder takes a *stressed* word for narration, and "you're an AI" for "I'm an AI"."""
    return _CALLED_AN_AI.sub(r"\1 \2a stranger", _STRESSED.sub(r"\1", text))


def _known(draft: str, moment: Moment) -> list[str]:
    said = [turn.user for turn in moment.history]
    return [*card_statements(moment.persona), *earlier_statements(draft, said)]


def _compared(draft: str, moment: Moment) -> Iterator[tuple[str, str]]:
    persona, beat = moment.persona, moment.cue.beat
    said = [turn.user for turn in moment.history]
    if not draft.strip(" \n\t.…-_*\"'"):
        yield "empty", ""
    if copies(draft, [*said, *persona.voice.samples]) and not moment.cue.goodbye:
        yield "repeat", ""
    if copies(draft, [turn.reply.text for turn in moment.history[-3:]]):
        yield "echo", ""
    if fact := contradiction(draft, persona, said):
        yield "contradiction", f'Remember: "{fact}"'
    if beat and not beat.reached_in(draft):
        example = f' For example: "{beat.fallback}"' if beat.fallback else ""
        yield "missed_beat", f"{beat.goal}{example}"
    if moment.max_chars and len(draft) > moment.max_chars:
        yield "too_long", f"Use under {moment.max_chars} characters."
    elif len(draft.split()) > persona.voice.max_words * LENGTH_SLACK:
        yield "too_long", f"Use at most {persona.voice.max_words} words."


@lru_cache(maxsize=4096)
def _compiled(pattern: str, name: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("NAME", re.escape(name)), re.IGNORECASE)
