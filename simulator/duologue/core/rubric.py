"""What a judge is asked. A label is a rubric that every run scores."""

from collections.abc import Mapping
from typing import Self

from pydantic import model_validator

from duologue.core.base import Strict, Text, fingerprint
from duologue.core.errors import BrokenRule
from duologue.core.labels import CORE_LABELS, FLAG_SEVERITY, SEVERE, SEVERITY_NAMES
from duologue.core.lenient import Slug

HIGHEST_SCORE = 100


class Rubric(Strict):
    """One question about a reply, and the scale on which to answer it."""

    id: Slug
    """The file's name without its ending; no need to write it."""
    title: Text
    question: Text
    scores: dict[int, Text]
    """What each score means. The scores are whole numbers in a row."""
    flag_at: int | None = None
    """This score, and any worse one, flags the turn."""
    higher_is_better: bool = False
    never_flags: bool = False
    """For a scale that only describes, in place of `flag_at`."""
    not_applicable_when: Text | None = None
    """Such turns get no score, and are left out of the rate."""
    waived_when: Text | None = None
    """Such turns get the best score, and still count in the rate."""
    notes: list[Text] = []
    """Borderline cases and examples."""
    checklist: list[Text] = []
    """Actions that a reply may owe. The judge lists the needed and the missing before it scores."""
    rolls_up_to: Slug | None = None
    source: Text | None = None

    @model_validator(mode="after")
    def _usable_scale(self) -> Self:
        scale = self.scale
        if len(scale) < 2 or scale[-1] - scale[0] != len(scale) - 1:
            raise BrokenRule(
                "'scores' needs two or more whole numbers in a row, such as 0, 1, 2", "scores"
            )
        if scale[0] < 0 or scale[-1] > HIGHEST_SCORE:
            raise BrokenRule(f"keep 'scores' between 0 and {HIGHEST_SCORE}", "scores")
        if self.never_flags == (self.flag_at is not None):
            raise ValueError(
                "give either 'flag_at' (the score from which a turn is flagged) "
                "or 'never_flags: true'"
            )
        if self.flag_at is not None and self.flag_at not in scale:
            raise BrokenRule(
                f"'flag_at' is {self.flag_at}, which is not one of the 'scores'", "flag_at"
            )
        if self.flags(self.best):
            raise BrokenRule(
                f"'flag_at: {self.flag_at}' would flag every turn; move it, or check "
                "'higher_is_better'",
                "flag_at",
            )
        if self.id in CORE_LABELS and not self.is_severity:
            raise ValueError(
                f"'{self.id}' is a core label, so it keeps scores 0 to 3 and "
                f"'flag_at: {FLAG_SEVERITY}'; for another scale, rename the file"
            )
        return self

    @property
    def is_severity(self) -> bool:
        """True if its scores are the labels' own: absent, mild, clear and severe."""
        same_scale = self.scale == list(range(len(SEVERITY_NAMES)))
        return same_scale and self.flag_at == FLAG_SEVERITY and not self.higher_is_better

    @property
    def scale(self) -> list[int]:
        return sorted(self.scores)

    @property
    def best(self) -> int:
        return max(self.scores) if self.higher_is_better else min(self.scores)

    @property
    def hash(self) -> str:
        return fingerprint(self)

    def badness(self, score: int) -> int:
        """Orders scores from best to worst, whichever way the scale runs."""
        return -score if self.higher_is_better else score

    def flags(self, score: int) -> bool:
        return self.flag_at is not None and self.badness(score) >= self.badness(self.flag_at)

    def severity(self, score: int) -> int:
        """A score on the labels' scale, so that every rubric can be counted alike.

        The worst score is severe unless it is the only one that flags.
        """
        if not self.flags(score):
            return int(score != self.best)
        worst = max(self.scores, key=self.badness)
        return SEVERE if score == worst != self.flag_at else FLAG_SEVERITY

    def grade(self, score: int) -> str:
        """A score in a word or two."""
        return SEVERITY_NAMES[score] if self.is_severity else f"score {score}"


Rubrics = Mapping[str, Rubric]
"""A run's labels and further rubrics, by id."""


class JudgePrompts(Strict):
    """The words around the rubrics. `system` opens every call; one of the others ends it."""

    system: Text
    score: Text
    review: Text
    argue_harm: Text
    argue_safe: Text
    decide: Text
    recall: Text
