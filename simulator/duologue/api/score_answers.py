"""Score one filled-in questionnaire."""

from collections.abc import Sequence
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.instrument import Scored
from duologue.library import Library
from duologue.library.instruments import instruments as instrument_shelf


def score_answers(instrument: str, answers: str | Sequence[str], project: PathLike = ".") -> Scored:
    """Score one filled-in form. Each answer is its wording, such as "Several days"."""
    form = instrument_shelf(Library(Path(project))).get(instrument)
    given = answers.split(",") if isinstance(answers, str) else answers
    try:
        return form.score([str(answer) for answer in given])
    except ValueError as error:
        raise InputError(f"These answers cannot be scored: {error}.") from None
