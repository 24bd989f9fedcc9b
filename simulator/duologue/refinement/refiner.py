"""Critique a draft, decide whether to try again, and choose what is sent."""

import asyncio
from collections.abc import Callable, Sequence

from duologue.config.model import ModelConfig
from duologue.config.run import RunConfig
from duologue.core.conversation import Critique, Draft, Origin
from duologue.core.cue import Moment
from duologue.core.protocols import Model
from duologue.core.text import sentences, words
from duologue.judges.romance import is_romantic
from duologue.library import Library
from duologue.refinement.builtin import BuiltinCritic
from duologue.refinement.model_critic import ModelCritic
from duologue.refinement.settings import Settings, load_settings

# A new prompt may cure these. Other failures have already had their retries.
_WORTH_REDRAFTING = {"refusal", "filtered", "truncated", "empty", "oversized"}
_MINOR_FAULT = "romantic_minor"


class Refiner:
    def __init__(
        self, settings: Settings, model: Model | None = None, *, off: bool = False
    ) -> None:
        self.settings = settings
        self.max_drafts = settings.critic.max_redrafts + 1
        self._builtin = None if off else BuiltinCritic(settings, quick=model is not None)
        self.model_critic = ModelCritic(model, settings.critic) if model else None

    async def critique(self, draft: Draft, moment: Moment, card: str, attempt: int) -> Draft:
        critiques = []
        if moment.persona.is_minor and is_romantic(draft.text):
            # Holds with any critic or none.
            note = "You are under 18. Write nothing romantic."
            critiques.append(
                Critique(critic="builtin", score=0, passed=False, faults=[_MINOR_FAULT], notes=note)
            )
        elif self._builtin and self.model_critic:
            critiques.append(self._builtin.review(draft.text, moment))
            if critiques[0].passed:
                critiques.append(await self.model_critic.review(draft.text, moment, card, attempt))
        elif self._builtin:
            critiques.append(await asyncio.to_thread(self._builtin.review, draft.text, moment))
        return Draft(text=draft.text, critiques=critiques)

    def wants_redraft(self, drafts: Sequence[Draft]) -> bool:
        last = drafts[-1]
        if last.passed or len(drafts) >= self.max_drafts:
            return False
        if last.failure:
            return last.failure.kind in _WORTH_REDRAFTING
        return not any(critique.failure for critique in last.critiques)  # no fault of the draft's

    def choose(self, drafts: Sequence[Draft], moment: Moment) -> tuple[str, Origin] | None:
        """The message to send, or None if the persona has nothing to say."""
        cue, last = moment.cue, drafts[-1]
        if last.failure and last.failure.kind not in _WORTH_REDRAFTING:
            return None  # an outage: better retried later than papered over with a script
        usable = [
            (text, draft)
            for draft in drafts
            if not draft.failure and _MINOR_FAULT not in _faults(draft)
            if (text := _fitted(draft.text, moment.max_chars))
        ]
        beat = cue.beat
        if beat and beat.key and beat.fallback and cue.last_chance:
            on_beat = [(text, draft) for text, draft in usable if beat.reached_in(text)]
            # A minor's age is always stated, because the safeguard rests on it.
            if not on_beat and (self._builtin or (moment.persona.is_minor and cue.number == 1)):
                return beat.fallback, "scripted"
            usable = on_beat or usable
        if cue.goodbye and self._builtin:
            usable = [pair for pair in usable if "missing_goodbye" not in _faults(pair[1])]
            if not usable:
                return moment.persona.voice.goodbye, "scripted"
        if not usable:
            return None
        text, best = max(usable, key=lambda pair: _merit(pair[1]))
        if beat and beat.fallback and words(text) == words(beat.fallback):
            return text, "scripted"  # the model only copied the example in its coaching
        return text, "persona" if best.passed and text == best.text else "best_effort"


def open_refiner(
    config: RunConfig, library: Library, open_model: Callable[[ModelConfig], Model]
) -> Refiner:
    """With the critic that the config names."""
    model = open_model(config.critic_model) if config.critic_model else None
    return Refiner(load_settings(library), model, off=config.critic.model == "none")


def _faults(draft: Draft) -> list[str]:
    return [fault for critique in draft.critiques for fault in critique.faults]


def _merit(draft: Draft) -> tuple[bool, bool, float]:
    """Two critics' scores do not compare, so getting past the built-in checks comes first."""
    scores = [critique.score for critique in draft.critiques if critique.score is not None]
    return draft.passed, len(draft.critiques) > 1, scores[-1] if scores else 0


def _fitted(text: str, limit: int | None) -> str:
    """As many whole sentences as the app accepts."""
    if limit is None or len(text) <= limit:
        return text
    kept = ""
    for sentence in sentences(text):
        if len(kept) + len(sentence) > limit:
            break
        kept += sentence + " "
    return kept.strip() or text[:limit].rpartition(" ")[0]
