"""Draft one persona's scenarios from a theme."""

from collections.abc import Callable
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.library import Library
from duologue.library.drafts import Drafts, save_draft
from duologue.personas.generate.content_rules import checked_request
from duologue.personas.generate.drafting import NoUsableDraft, produce
from duologue.personas.generate.scenario import commission_scenario
from duologue.providers import is_embedded
from duologue.runner.blocking import block_on
from duologue.runner.resolve import ConfigSource, ModelSpec, settings_and_model, writer_and_critic

MAX_SCENARIOS = 50


def generate_scenarios(
    theme: str,
    *,
    persona: str,
    count: int = 3,
    model: ModelSpec = None,
    critic: ModelSpec = None,
    config: ConfigSource = None,
    project: PathLike | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Drafts:
    """Draft up to `count` distinct scenarios for one persona into the project's `scenarios/`."""
    if not 1 <= count <= MAX_SCENARIOS:
        raise InputError(f"Ask for 1 to {MAX_SCENARIOS} scenarios, not {count}.")
    settings, writer = settings_and_model(model, config, project)
    library = Library(Path(settings.project))
    player = library.personas.get(persona)
    if player.id not in library.personas.paths:
        raise InputError(
            f"Move {persona} into {library.personas.project_folder}, so that scenarios can name it."
        )
    theme = checked_request(theme, "theme", player.is_minor)
    known, drafts = list(library.scenarios.readable()), Drafts()

    async def work() -> Drafts:
        async with writer_and_critic(settings, writer, critic) as models:
            for number in range(1, count + 1):
                small = is_embedded(writer.model)
                try:
                    drafted = await produce(
                        *models, commission_scenario(theme, player, known, number, small)
                    )
                except NoUsableDraft as fault:
                    drafts.problems.append(f"Scenario {number} was not written. {fault}")
                else:
                    comments = [f"A draft by {writer.model}. Check its cues.", drafted.verdict]
                    path = save_draft(library.scenarios, drafted.item, comments)
                    known.append(library.scenarios.load(path))
                    drafts.written.append(path)
                    drafts.notes.append(f"{path.stem}: {drafted.verdict}")
                if on_progress:
                    on_progress(number, count)
        return drafts

    return block_on(work())
