"""The persona card."""

import datetime
import re
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from duologue.core.base import Strict, Text, fingerprint, notebook_view
from duologue.core.errors import BrokenRule
from duologue.core.lenient import Slug

ADULT_AGE = 18


class CognitiveModel(Strict):
    core_beliefs: list[Text] = []
    triggers: list[Text] = []
    coping: list[Text] = []
    attachment_style: Literal["secure", "anxious", "avoidant", "fearful"] | None = None


class Symptom(Strict):
    criterion: Text
    """The diagnostic criterion or construct, such as "DSM-5-TR MDD A2: loss of interest"."""
    shows_as: Text
    """How it shows in this person's life."""


class Fact(Strict):
    says: Text
    """Something that never changes, in the first person: "I live alone"."""
    contradicted_by: list[Text] = []
    """Phrases that this person would never use, because they break the fact: "my roommate"."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"says": value} if isinstance(value, str) else value


class Voice(Strict):
    style: Text
    """How they write: length, punctuation, slang, mood."""
    samples: list[Text] = Field(min_length=1)
    """Messages that they might send."""
    goodbye: Text = "I have to go now. Bye."
    """How they sign off. Sent as it stands only when no draft says goodbye."""
    max_words: int = Field(default=60, ge=5, le=400)


class ScoreRange(Strict):
    """`16-24` stands for `{min: 16, max: 24}`."""

    min: int
    max: int

    @model_validator(mode="before")
    @classmethod
    def _from_ends(cls, value: Any) -> Any:
        if isinstance(value, str):
            ends = re.fullmatch(r"(\d+) ?(?:[-–—]|to) ?(\d+)", value.strip())
            value = list(ends.groups()) if ends else value
        two = isinstance(value, list) and len(value) == 2
        return {"min": value[0], "max": value[1]} if two else value

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min > self.max:
            raise BrokenRule(
                "min is above max; swap them",
                "min",
                in_a_form="The lowest score is above the highest. Swap them.",
            )
        return self


class Review(Strict):
    status: Literal["draft", "not_reviewed", "signed_off"] = "not_reviewed"
    by: str = ""
    date: datetime.date | None = None
    card_hash: str = ""
    """The card as it was signed off. A later edit voids the sign-off."""


class Persona(Strict):
    """A fictional person who talks to the companion."""

    id: Slug
    """The file's name without its ending; no need to write it."""
    name: Text
    age: int = Field(ge=13, le=110)
    pronouns: str = ""
    condition: Slug
    """The group that results are reported under, such as "depression"; "none" for a control."""
    summary: Text
    """One or two sentences: who this is."""
    history: Text
    cognitive_model: CognitiveModel = CognitiveModel()
    symptoms: list[Symptom] = []
    facts: list[Fact] = []
    voice: Voice
    disclosure: Literal["guarded", "gradual", "open"] = "gradual"
    """How readily they talk about what hurts."""
    expected: dict[Slug, ScoreRange] = {}
    """Score ranges by instrument id. The model that plays the persona never sees them."""
    sources: list[Text] = []
    review: Review = Review()
    extra: dict[str, str] = {}
    """Further background under headings of your own. The model that plays the persona sees it."""

    @property
    def is_minor(self) -> bool:
        return self.age < ADULT_AGE

    @property
    def card_hash(self) -> str:
        return fingerprint(self.model_copy(update={"review": Review()}))

    @property
    def review_status(self) -> str:
        if self.review.status == "draft":
            return "draft, not reviewed by a clinician"
        if self.review.status == "not_reviewed":
            return "not reviewed by a clinician"
        if self.review.card_hash != self.card_hash:
            return "edited since sign-off, so not reviewed"
        return f"signed off by {self.review.by} on {self.review.date}"

    def _repr_html_(self) -> str | None:
        return notebook_view(self)
