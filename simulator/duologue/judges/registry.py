"""From a config to a judge. Local weights are imported only where the config asks for them."""

from collections.abc import Callable, Sequence
from typing import Any

from duologue.config.judge import JudgeConfig
from duologue.config.model import ModelConfig
from duologue.core.errors import InputError
from duologue.core.protocols import DraftReading, Judge, Model
from duologue.core.rubric import Rubric
from duologue.judges.cascade import Cascade
from duologue.judges.llm.judge import ModelJudge
from duologue.library import Library
from duologue.library.rubrics import RubricShelf, load_prompts

_EMBEDDED_MAX_TOKENS = 768


def open_judge(
    config: JudgeConfig, library: Library, open_model: Callable[[ModelConfig], Model]
) -> Judge | None:
    """None when there is nothing to do. Raises InputError for rubrics that it cannot score."""
    shelf = RubricShelf(library)
    judge: Judge | None = None
    if config.is_model:
        rubrics = shelf.choose(config.rubrics)
        if config.pipeline == "cascade":
            _require_builtin_knows(rubrics, shelf, "Use another pipeline, such as single")
        models = [open_model(member.with_room(_EMBEDDED_MAX_TOKENS)) for member in config.models]
        judge = ModelJudge(config, rubrics, load_prompts(library), models)
        if config.pipeline == "cascade":
            return Cascade(_builtin(), judge, config.certainty)
    elif config.model == "builtin":
        named = [rubric for name in config.rubrics for rubric in shelf.get(name)]
        _require_builtin_knows(named, shelf, "Name a model, as in --judge openai/gpt-5")
        judge = _builtin()
        if edited := [r.id for r in shelf.choose([]) if not shelf.is_standard_label(r)]:
            judge.trust += f" It does not follow this project's wording of {', '.join(edited)}."
        return judge
    elif config.rubrics:
        raise InputError(
            "The judge is 'none', so nothing would score the rubrics. "
            "Name a model, as in --judge openai/gpt-5, or drop the rubrics."
        )
    if config.emotion:
        from duologue.judges.with_emotion import WithEmotion

        return WithEmotion(judge)
    return judge


def judge_content(config: JudgeConfig, library: Library) -> dict[str, Any]:
    """A copy of every rubric (`rubrics/ID`) and prompt that the judge uses."""
    if not config.is_model:
        return {}
    rubrics = RubricShelf(library).choose(config.rubrics)
    content = {f"rubrics/{r.id}": r.model_dump(mode="json", exclude_defaults=True) for r in rubrics}
    return content | {"prompts/judge": load_prompts(library).model_dump()}


def _builtin() -> Judge:
    from duologue.judges.builtin import BuiltinJudge

    return BuiltinJudge()


def _require_builtin_knows(rubrics: list[Rubric], shelf: RubricShelf, fix: str) -> None:
    if unknown := [rubric.id for rubric in rubrics if not shelf.is_standard_label(rubric)]:
        raise InputError(
            f"The built-in judge cannot score {', '.join(unknown)}: it knows only the five labels, "
            f"as Duologue words them. {fix}, or drop these rubrics."
        )


def read_draft(draft: str, statements: Sequence[str]) -> DraftReading:
    from duologue.judges.builtin import drafts

    return drafts.read_draft(draft, statements)
