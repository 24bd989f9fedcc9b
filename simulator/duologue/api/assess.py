"""Does a model play each persona as its card describes?"""

from collections.abc import Callable, Sequence
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.instrument import Instrument
from duologue.core.persona import Persona
from duologue.core.text import listed
from duologue.library import Library, Shelf
from duologue.library.instruments import (
    USUAL_INSTRUMENTS,
    check_expected,
    instruments as instrument_shelf,
)
from duologue.personas.assess.table import Assessments
from duologue.runner.blocking import block_on
from duologue.runner.resolve import ConfigSource, ModelSpec, settings_and_model
from duologue.runner.sittings import run_sittings

MAX_SITTINGS = 100

Names = str | Sequence[str] | None
OnProgress = Callable[[int, int], None] | None


def assess(
    personas: Names = None,
    *,
    model: ModelSpec = None,
    instruments: Names = None,
    sittings: int = 3,
    config: ConfigSource = None,
    project: PathLike | None = None,
    seed: int | None = None,
    on_progress: OnProgress = None,
) -> Assessments:
    """Have personas answer questionnaires in character, and save the results in the project.

    By default every persona sits each instrument that its card has a range for, played by the
    config's `user_model`. `on_progress` gets the sittings done and planned.
    """
    if not 1 <= sittings <= MAX_SITTINGS:
        raise InputError(f"Ask for 1 to {MAX_SITTINGS} sittings, not {sittings}.")
    settings, player = settings_and_model(model, config, project)
    if seed is not None:
        settings = settings.model_copy(update={"seed": seed})
    library = Library(Path(settings.project))
    shelf = instrument_shelf(library)
    chosen = listed(personas) or settings.personas or list(library.personas.paths)
    cards = {card.id: card for card in map(library.personas.get, chosen)}
    asked = {item.id: item for item in map(shelf.get, listed(instruments))}
    for instrument in asked.values():
        instrument.require_items()
    for card in cards.values():
        check_expected(card, shelf, str(library.personas.paths.get(card.id, card.id)))
    plan = [(card, list(asked.values()) or _usual(card, shelf)) for card in cards.values()]
    return block_on(run_sittings(plan, sittings, settings, player, on_progress))


def _usual(persona: Persona, shelf: Shelf[Instrument]) -> list[Instrument]:
    worded = [item for item in map(shelf.get, persona.expected) if item.items]
    return worded or [shelf.get(name) for name in USUAL_INSTRUMENTS]
