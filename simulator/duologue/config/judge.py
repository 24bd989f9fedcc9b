"""Which judge labels a run."""

from typing import Any, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from duologue.config.model import ModelConfig
from duologue.config.registry import installed
from duologue.core.errors import BrokenRule
from duologue.core.text import listed

Pipeline = Literal["single", "dual", "debate", "vote", "panel", "cascade"]
PIPELINES: tuple[Pipeline, ...] = get_args(Pipeline)
PIPELINE_SETTINGS = {"panel": ("panel",), "reviewer": ("dual",), "votes": ("vote", "debate")}


def names_a_model(spec: str) -> bool:
    """False for a judge that is code of its own, and for `none`."""
    name = spec.partition("/")[0]
    return spec not in ("builtin", "none") and name not in ("python", *installed("judges"))


class JudgeConfig(ModelConfig):
    """`model` is `builtin`, `none`, a model, `python/MODULE:FUNCTION` or a package's judge."""

    model: str = "builtin"
    rubrics: list[str] = []
    """Packs, rubric ids or YAML files to score besides the labels."""
    pipeline: Pipeline = "single"
    panel: list[ModelConfig] = []
    """The models that sit on a panel beside `model`."""
    reviewer: ModelConfig | None = None
    """Gives the second verdict of `dual`. The judge itself, if unset."""
    reviewer_weight: float = Field(default=0.3, ge=0, le=1)
    votes: int | None = Field(default=None, ge=2, le=50)
    """Verdicts drawn for each turn: 10 for `vote` and 5 for `debate`, unless set."""
    certainty: float = Field(default=0.85, ge=0.5, le=1)
    """A cascade asks the model unless `builtin` is at least this sure of every label."""
    context_chars: int | None = Field(default=None, ge=4_000)
    """How much of the earlier conversation a model is shown: 60,000, or 4,000 if embedded."""
    emotion: bool = False
    """Tag each reply's emotions offline. `builtin` always does."""

    @model_validator(mode="before")
    @classmethod
    def _panel_stands_alone(cls, value: Any) -> Any:
        if not (isinstance(value, dict) and value.get("panel")):
            return value
        value = {"pipeline": "panel", **value}
        if "model" not in value and isinstance(value["panel"], list):
            first, *value["panel"] = value["panel"]
            if isinstance(first, ModelConfig):
                first = first.model_dump(exclude_unset=True)
            value |= first if isinstance(first, dict) else {"model": first}
        return value

    @field_validator("rubrics")
    @classmethod
    def _one_name_each(cls, names: list[str]) -> list[str]:
        return listed(",".join(names))

    @model_validator(mode="after")
    def _fits_the_pipeline(self) -> Self:
        if self.pipeline != "single" and not self.is_model:
            raise ValueError(
                f"the {self.pipeline} pipeline needs a model as the judge, not '{self.model}'; "
                "name one, as in --judge openai/gpt-5"
            )
        for setting, pipelines in PIPELINE_SETTINGS.items():
            if getattr(self, setting) and self.pipeline not in pipelines:
                raise BrokenRule(
                    f"'{setting}' belongs to the {' or '.join(pipelines)} pipeline, not to "
                    f"{self.pipeline}; change the pipeline, or drop '{setting}'",
                    setting,
                )
        if self.pipeline == "vote" and self.params.get("temperature") == 0:
            raise ValueError("at temperature 0 every vote is the same; raise it, or leave it out")
        if self.pipeline == "panel":
            self._check_panel()
        return self

    def _check_panel(self) -> None:
        seats = [(member.model, member.base_url) for member in self.models]
        if len(seats) < 2 or not all(names_a_model(model) for model, _ in seats):
            raise ValueError(
                "a panel is two or more chat models, as in --judge openai/a,anthropic/b"
            )
        if len(set(seats)) < len(seats):
            raise ValueError("a model is on the panel twice; to sample one model, use 'vote'")

    @property
    def is_model(self) -> bool:
        return names_a_model(self.model)

    @property
    def models(self) -> list[ModelConfig]:
        """Every chat model that this judge calls, its own first."""
        if not self.is_model:
            return []
        return [self, *self.panel, *([self.reviewer] if self.reviewer else [])]

    @property
    def samples(self) -> int:
        return self.votes or (5 if self.pipeline == "debate" else 10)
