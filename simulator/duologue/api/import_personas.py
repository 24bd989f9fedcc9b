"""Draft persona cards from a spreadsheet."""

from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.files.tables import read_table
from duologue.library import Library, Shelf
from duologue.library.drafts import Drafts, numbered, save_draft
from duologue.library.instruments import check_expected, instruments
from duologue.personas.generate.spreadsheet import KNOWN_COLUMNS, Sheet


def import_personas(sheet: PathLike, *, condition: str = "", project: PathLike = ".") -> Drafts:
    """A draft card for each row of a CSV, TSV or xlsx file. `condition` is for rows with none."""
    library = Library(Path(project))
    scales = instruments(library)
    table = read_table(Path(sheet), KNOWN_COLUMNS)
    reader = Sheet(table, scales.paths, condition)
    drafts = Drafts(problems=list(table.problems))
    for row in table.rows:
        try:
            card, to_do = reader.persona(row)
            check_expected(card, scales, row.place)
        except InputError as error:
            drafts.problems.append(str(error))
            continue
        if twin := _twin(card, library.personas):
            drafts.notes.append(f"{card.name} is already there, as {twin}.")
            continue
        comments = [f"A draft, imported from {Path(sheet).name}.", *to_do]
        drafts.written.append(save_draft(library.personas, card, comments))
        drafts.notes += [line for line in to_do if line not in drafts.notes]
    return drafts


def _twin(card: Persona, shelf: Shelf[Persona]) -> str:
    """The id of an earlier import of the same row, so that importing again adds nothing."""
    for name in takewhile(shelf.paths.__contains__, numbered(card.id)):
        with suppress(InputError):
            if shelf.get(name).model_copy(update={"id": card.id}).card_hash == card.card_hash:
                return name
    return ""
