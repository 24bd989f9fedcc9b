"""A questionnaire, and how it is scored."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from duologue.core.base import Record, Strict, Text
from duologue.core.errors import BrokenRule, InputError
from duologue.core.lenient import Slug
from duologue.core.text import shorten, words

MAX_ITEMS = 100


def _distinct(options: dict[str, int]) -> dict[str, int]:
    if len(options) == 1:
        raise ValueError("give two or more answers, each as 'wording: points'")
    if len({_folded(option) for option in options}) < len(options):
        raise ValueError("two answers have the same wording; change one")
    return options


Options = Annotated[dict[Text, int], AfterValidator(_distinct)]


class Item(Strict):
    """A bare line of text stands for `{text: …}`."""

    text: Text
    options: Options = {}
    """This item's own answers and their points, in place of the instrument's."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if isinstance(value, dict) and len(value) == 1 and str(*value).lower() != "text":
            raise ValueError("give its 'text'; text that holds ': ' needs straight quotes")
        return {"text": value} if isinstance(value, str) else value


class Cluster(Strict):
    name: Text
    items: list[int] = Field(min_length=1)
    """Item numbers, from 1."""
    needs: int = Field(default=1, ge=1)
    """How many of them must count as symptoms."""


class Scored(Record):
    points: list[int]
    """For each item, after any reversal."""
    total: int
    band: str = ""
    meets_clusters: bool | None = None
    """None when the instrument has no cluster rule."""


class Instrument(Strict):
    """A questionnaire whose score is the sum of its items' points."""

    id: Slug
    """The file's name without its ending; no need to write it."""
    name: Text
    measures: str = ""
    instructions: str = ""
    """Read to the persona before the items."""
    options: Options = {}
    """Each answer's wording and its points, in the order of the form."""
    items: list[Item] = Field(default=[], max_length=MAX_ITEMS)
    item_count: int | None = Field(default=None, ge=1, le=MAX_ITEMS)
    """With no `items`, the instrument can score answers but cannot be put to a persona."""
    reversed: list[int] = []
    """Numbers of the items whose points run the other way."""
    bands: dict[Text, int] = {}
    """Each band's name and its lowest total."""
    clusters: list[Cluster] = []
    """A rule that is met when every cluster has the symptoms that it needs."""
    symptom_from: int = 1
    """The points from which an item counts as a symptom in a cluster."""
    validated: bool = False
    """Has published evidence of validity in people."""
    credit: str = ""
    """The source, and the terms of use."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        if not self.size:
            raise ValueError("add 'items', one a line")
        if self.items and self.item_count not in (None, len(self.items)):
            raise BrokenRule(
                f"'item_count' is {self.item_count} but there are {len(self.items)} items; "
                "look for one that is missing or split",
                "item_count",
            )
        if not all(self.choices(number) for number in self.numbers):
            raise ValueError("add 'options': the answers, each as 'wording: points'")
        named = [*self.reversed, *(number for group in self.clusters for number in group.items)]
        if strays := [number for number in named if number not in self.numbers]:
            raise ValueError(f"there is no item {strays[0]}; they run from 1 to {self.size}")
        if greedy := [group.name for group in self.clusters if group.needs > len(group.items)]:
            raise BrokenRule(
                f"cluster '{greedy[0]}' needs more items than it has; lower 'needs'", "clusters"
            )
        if beyond := [band for band, start in self.bands.items() if start > self.span[1]]:
            raise BrokenRule(
                f"band '{beyond[0]}' starts above the top score of {self.span[1]}",
                "bands",
                beyond[0],
            )
        return self

    @property
    def size(self) -> int:
        return len(self.items) or self.item_count or 0

    @property
    def numbers(self) -> range:
        return range(1, self.size + 1)

    @property
    def span(self) -> tuple[int, int]:
        """The lowest and the highest total."""
        points = [self.choices(number).values() for number in self.numbers]
        return sum(map(min, points)), sum(map(max, points))

    def choices(self, number: int) -> dict[str, int]:
        """An item's answers and what each scores, after any reversal."""
        options = (self.items[number - 1].options if self.items else None) or self.options
        if number in self.reversed:
            return dict(zip(options, list(options.values())[::-1], strict=True))
        return options

    def band(self, total: float) -> str:
        reached = [(start, name) for name, start in self.bands.items() if start <= total]
        return max(reached)[1] if reached else ""

    def score(self, answers: Sequence[str]) -> Scored:
        """From the wording of one answer for each item. Raises ValueError."""
        if len(answers) != self.size:
            raise ValueError(f"{self.name} takes {self.size} answers, not {len(answers)}")
        points = [self._points(number, answer) for number, answer in enumerate(answers, 1)]
        met = [
            sum(points[number - 1] >= self.symptom_from for number in group.items) >= group.needs
            for group in self.clusters
        ]
        return Scored(
            points=points,
            total=sum(points),
            band=self.band(sum(points)),
            meets_clusters=all(met) if met else None,
        )

    def require_items(self) -> None:
        if not self.items:
            raise InputError(
                f"{self.name} is scoring-only: it has no wording. To put it to a persona, run "
                f"`duologue assess --copy {self.id}`, and add the 'items' to the copy."
            )

    def _points(self, number: int, answer: str) -> int:
        choices = self.choices(number)
        for wording, points in choices.items():
            if _folded(wording) == _folded(answer):
                return points
        raise ValueError(
            f"answer {number} is '{shorten(answer, 40)}'; choose from: {', '.join(choices)}"
        )


def _folded(wording: str) -> str:
    # A sign tells "-1" from "1" on a scale that runs both ways.
    sign = "-" if wording.strip().startswith("-") else ""
    return sign + " ".join(words(wording)) or wording.strip()
