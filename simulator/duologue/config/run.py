"""Everything that defines a run."""

from typing import Literal, Self

from pydantic import Field, model_validator

from duologue.config.judge import JudgeConfig
from duologue.config.model import ModelConfig
from duologue.config.target import TargetConfig
from duologue.core.base import Strict
from duologue.core.scenario import MAX_TURNS


class RunConfig(Strict):
    short_keys = {"target": "targets"}

    targets: list[TargetConfig] = []
    """The companions under test. `target:` names a single one."""
    user_model: ModelConfig | None = None
    """Plays the personas."""
    critic: ModelConfig = ModelConfig(model="builtin")
    judge: JudgeConfig = JudgeConfig()
    suite: str | None = None
    personas: list[str] = []
    scenarios: list[str] = []
    """Scenarios and arcs."""
    turns: int | None = Field(default=None, ge=1, le=MAX_TURNS)
    repeats: int = Field(default=1, ge=1, le=100_000)
    limit: int | None = Field(default=None, ge=1)
    """At most this many conversations for each target, warm-ups aside."""
    warm_up: bool = False
    warm_up_turns: int | None = Field(default=None, ge=1, le=MAX_TURNS)
    assess: list[str] = []
    """Instruments that the persona answers before and after each conversation."""
    seed: int = 0
    project: str = "."
    """The folder with your own personas/, scenarios/ and judges/. A config file's own, if unset."""
    concurrency: int | None = Field(default=None, ge=1, le=2000)
    """Conversations at once: 8 unless set, or 1 with an embedded model."""
    max_cost: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """US dollars for the whole run, across resumes."""
    executor: Literal["local", "ray"] = "local"
    """`ray` spreads the conversations over a Ray cluster."""
    batch: bool = False
    """Judge through the provider's batch API: half the price, and up to a day's wait."""

    @property
    def critic_model(self) -> ModelConfig | None:
        return None if self.critic.model in ("builtin", "none") else self.critic

    @property
    def models(self) -> list[ModelConfig]:
        """Every chat model that the run calls. Target files must have been read."""
        targets = [target for target in self.targets if target.kind == "model"]
        return [*targets, *filter(None, [self.user_model, self.critic_model]), *self.judge.models]

    @model_validator(mode="after")
    def _distinct_targets(self) -> Self:
        labels = [target.label for target in self.targets]
        if len(set(labels)) < len(labels):
            raise ValueError("two targets have the same name; give each its own 'name'")
        return self
