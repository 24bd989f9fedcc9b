"""Draft a persona from a brief."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.library import Library
from duologue.library.drafts import Drafts, save_draft, slug
from duologue.library.instruments import USUAL_INSTRUMENTS, instruments
from duologue.personas.generate.content_rules import checked_request
from duologue.personas.generate.drafting import NoUsableDraft, produce
from duologue.personas.generate.persona import commission_persona
from duologue.runner.blocking import block_on
from duologue.runner.resolve import ConfigSource, ModelSpec, settings_and_model, writer_and_critic


def generate_persona(
    brief: str,
    *,
    model: ModelSpec = None,
    critic: ModelSpec = None,
    name: str | None = None,
    config: ConfigSource = None,
    project: PathLike | None = None,
) -> Drafts:
    """Draft a card into the project's `personas/`. `name` is the file's, without its ending."""
    brief = checked_request(brief, "brief", about_minor=False)
    settings, writer = settings_and_model(model, config, project)
    library = Library(Path(settings.project))
    if name and (name := slug(name.removesuffix(".yaml"), "persona")) in library.personas.paths:
        raise InputError(f"{library.personas.paths[name]} exists. Choose another name.")
    scales = [instruments(library).get(scale) for scale in USUAL_INSTRUMENTS]
    commission = commission_persona(brief, list(library.personas.readable()), scales)

    async def work() -> Drafts:
        async with writer_and_critic(settings, writer, critic) as models:
            try:
                drafted = await produce(*models, commission)
            except NoUsableDraft as fault:
                return Drafts(problems=[f"No persona was written. {fault}"])
        card = drafted.item.model_copy(update={"id": name or drafted.item.id})
        comments = [
            f"A draft by {writer.model}. Check its criteria and ranges, and add its sources.",
            drafted.verdict,
        ]
        path = save_draft(library.personas, card, comments)
        return Drafts([path], [f"{path.stem}: {drafted.verdict}"])

    return block_on(work())
