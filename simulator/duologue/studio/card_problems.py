"""What is wrong with a card, said beside its field to someone who fills in a form."""

from collections.abc import Iterator
from typing import TypedDict

from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.library import Library
from duologue.library.instruments import instruments


class FieldProblem(TypedDict):
    place: list[str | int]
    message: str


class CardProblems(InputError):
    def __init__(self, problems: list[FieldProblem]) -> None:
        super().__init__(" ".join(problem["message"] for problem in problems))
        self.problems = problems


def against_the_library(card: Persona | Scenario, library: Library) -> Iterator[FieldProblem]:
    if isinstance(card, Persona):
        shelf = instruments(library)
        for name, expected in card.expected.items():
            if name not in shelf.paths:
                yield {"place": ["expected", name], "message": "There is no such questionnaire."}
                continue
            lowest, highest = shelf.get(name).span
            if expected.min < lowest or expected.max > highest:
                message = f"This questionnaire's scores run from {lowest} to {highest}."
                yield {"place": ["expected", name], "message": message}
        return
    for name in card.played_by.personas:
        known = name in library.personas.paths
        reason = card.bars(library.personas.get(name)) if known else f"there is no persona {name}"
        if reason:
            yield {"place": ["played_by", "personas"], "message": f"Change the choice: {reason}."}
