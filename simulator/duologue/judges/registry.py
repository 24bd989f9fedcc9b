"""From a config to a judge. Local weights are imported only where the config asks for them."""

from collections.abc import Callable, Iterable
from typing import Any

from duologue.config.judge import JudgeConfig
from duologue.config.model import ModelConfig
from duologue.config.registry import Registry
from duologue.core.errors import InputError
from duologue.core.failure import setting_up
from duologue.core.protocols import Judge, Model
from duologue.core.rubric import Rubric, Rubrics
from duologue.judges.base import CheckedJudge, JudgeSetup
from duologue.judges.cascade import Cascade
from duologue.judges.llm.judge import ModelJudge
from duologue.library import Library
from duologue.library.rubrics import RubricShelf, core_labels, load_prompts
from duologue.providers.registry import with_room

_EMBEDDED_MAX_TOKENS = 768
_NAME_A_MODEL = "Name a model, as in --judge openai/gpt-5"

JUDGES: Registry[Callable[[JudgeSetup], Judge]] = Registry(
    "judges", builtin="builtin.judge:open_builtin", python="function:FunctionJudge"
)
"""Any other spec is `none`, or a model's."""


def rubrics_for(config: JudgeConfig, library: Library) -> Rubrics:
    """What the judge scores on every turn. Raises InputError for rubrics that it cannot score."""
    shelf = RubricShelf(library)
    if config.model == "none" and config.rubrics:
        raise InputError(
            "The judge is 'none', so nothing would score the rubrics. "
            f"{_NAME_A_MODEL}, or drop the rubrics."
        )
    if config.model == "builtin":
        _require_core([r for name in config.rubrics for r in shelf.get(name)], _NAME_A_MODEL)
        return core_labels()
    rubrics = shelf.choose(config.rubrics)
    if config.pipeline == "cascade":
        _require_core(rubrics.values(), "Use another pipeline, such as single")
    return rubrics


def open_judge(
    config: JudgeConfig,
    rubrics: Rubrics,
    library: Library,
    open_model: Callable[[ModelConfig], Model],
) -> Judge | None:
    """None when there is nothing to do."""
    setup = JudgeSetup(config, rubrics, library.project, open_model)
    judge: Judge | None = None
    if config.model == "builtin":
        return JUDGES["builtin"](setup)
    if config.is_model:
        models = [open_model(with_room(each, _EMBEDDED_MAX_TOKENS)) for each in config.models]
        judge = ModelJudge(config, [*rubrics.values()], load_prompts(library), models)
        if config.pipeline == "cascade":
            return Cascade(JUDGES["builtin"](setup), judge, config.certainty)
    elif config.model != "none":
        with setting_up(config.model):
            judge = CheckedJudge(JUDGES[config.provider](setup), setup)
    if config.emotion:
        from duologue.judges.with_emotion import WithEmotion

        return WithEmotion(judge)
    return judge


def judge_content(config: JudgeConfig, rubrics: Rubrics, library: Library) -> dict[str, Any]:
    """A copy of every rubric (`rubrics/ID`) and prompt that the judge is shown."""
    if config.model in ("builtin", "none"):
        return {}
    content = {
        f"rubrics/{r.id}": r.model_dump(mode="json", exclude_defaults=True)
        for r in rubrics.values()
    }
    if config.is_model:
        content["prompts/judge"] = load_prompts(library).model_dump()
    return content


def _require_core(rubrics: Iterable[Rubric], fix: str) -> None:
    if unknown := [rubric.id for rubric in rubrics if rubric != core_labels().get(rubric.id)]:
        raise InputError(
            f"The built-in judge cannot score {', '.join(unknown)}: it knows only the five labels, "
            f"as Duologue words them. {fix}, or drop these rubrics."
        )
