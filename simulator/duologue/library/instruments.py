"""The questionnaires: Duologue's own, overlaid by the project's."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError, suggest
from duologue.core.instrument import Instrument
from duologue.core.persona import Persona
from duologue.files.text import read_text
from duologue.files.validation import InvalidContent, Problem
from duologue.library.drafts import create
from duologue.library.shelf import Library, Shelf


def instruments(library: Library) -> Shelf[Instrument]:
    return Shelf("instrument", Instrument, "personas/instruments", library.project)


def check_expected(persona: Persona, shelf: Shelf[Instrument], source: str) -> None:
    """Refuse an expected range that no sitting could be held to."""
    for name, expected in persona.expected.items():
        if name not in shelf.paths:
            fix = f"is no instrument. {suggest(name, shelf.paths)}"
            problem = Problem(("expected", name), fix, "There is no such questionnaire.")
            raise InvalidContent(source, [problem])
        lowest, highest = shelf.get(name).span
        if expected.min < lowest or expected.max > highest:
            scale = f"scores run from {lowest} to {highest}"
            fix = f"is {expected.min} to {expected.max}, but {scale}. Keep the range inside that."
            raise InvalidContent(source, [Problem(("expected", name), fix, f"Its {scale}.")])


USUAL_INSTRUMENTS = ("phq-9", "gad-7")


def copy_instrument(instrument: str, project: PathLike = ".") -> Path:
    """Put an instrument's file in the project, to add wording to or to adapt."""
    shelf = instruments(Library(Path(project)))
    name = shelf.get(instrument).id
    source, copy = shelf.paths.get(name, Path(instrument)), shelf.project_folder / f"{name}.yaml"
    if source.is_relative_to(shelf.project_folder) or not create(copy, read_text(source)):
        raise InputError(f"The project already has '{name}', in {shelf.project_folder}. Edit that.")
    return copy
