"""What is wrong with a card, said beside its field to someone who fills in a form."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.files.validation import Problem
from duologue.library import Library
from duologue.library.instruments import instruments


class FieldProblem(TypedDict):
    place: list[str | int]
    message: str


class CardProblems(InputError):
    def __init__(self, problems: list[FieldProblem]) -> None:
        super().__init__(" ".join(problem["message"] for problem in problems))
        self.problems = problems


_STORY = "story"
# The validator's words, the field that they are about, and the words for a form.
_REWORDINGS = [
    (r"^is (missing|empty)", "", "Please fill this in."),
    (r"^needs at least one", "", "Please add at least one."),
    (r"greater than or equal to (\S+)\.$", "", r"Use \1 or more."),
    (r"less than or equal to (\S+)\.$", "", r"Use \1 or less."),
    (r"^may hold only small", "", "Use only the letters a to z, digits and hyphens."),
    (r"min is above max", "min", "The lowest score is above the highest. Swap them."),
    (r"add 'cues'", "cues", "Add words to listen for, or give an exact message to send."),
    (r"needs a 'fallback'", "fallback", "An essential beat needs a stand-in message."),
    (r"matches none of the cues", "fallback", "This must hold some of the words to listen for."),
    (r"two or more 'visits'", _STORY, "A story over several visits needs at least two."),
    (r"add 'beats'", _STORY, "Add at least one beat."),
    (r"have the id '(.+)'", _STORY, r"Two beats are called “\1”. Rename one, under More options."),
    (r"'key: true'", _STORY, "Mark the beat that this scenario exists for as essential."),
    (
        r"beat '(.+)' \(.*after '(.+)' \(",
        "beats",
        r"“\1” is timed before “\2”, but listed after it. Change its timing, or move it up.",
    ),
    (
        r"'suits_minors' cannot be true: (it holds the word '.+')",
        "suits_minors",
        r"This reads as romantic or sexual (\1), so it cannot be open to under-18s.",
    ),
    (r"'suits_minors' cannot", "suits_minors", "A romantic scenario cannot be open to under-18s."),
]


def for_a_form(problem: Problem, values: Mapping[str, Any]) -> FieldProblem:
    for pattern, field, wording in _REWORDINGS:
        if found := re.search(pattern, problem.fix):
            if field == _STORY:
                field = "visits" if values.get("kind") == "arc" else "beats"
            return {
                "place": [*problem.place, *filter(None, [field])],
                "message": found.expand(wording),
            }
    return {"place": list(problem.place), "message": f"This {problem.fix}"}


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
