"""Many questionnaire sittings at once, saved as they finish."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from duologue.config.model import ModelConfig
from duologue.config.run import RunConfig
from duologue.core.assessment import Assessment, Fidelity, InstrumentResult
from duologue.core.errors import DuologueError
from duologue.core.instrument import Instrument
from duologue.core.persona import Persona
from duologue.personas.assess.questionnaire import administer, summarise
from duologue.personas.assess.table import Assessments, table_row
from duologue.providers import ModelPool, provider_of
from duologue.store.fidelity import save_fidelity


async def run_sittings(
    plan: list[tuple[Persona, list[Instrument]]],
    sittings: int,
    settings: RunConfig,
    player: ModelConfig,
    on_progress: Callable[[int, int], None] | None,
) -> Assessments:
    results: dict[tuple[str, str], InstrumentResult] = {}
    saved: dict[str, Fidelity] = {}
    planned, done = sittings * sum(len(forms) for _, forms in plan), 0
    # One at a time keeps an embedded model's prompt cached from one sitting to the next.
    provider = provider_of(player)
    asked = None if provider.embedded else settings.concurrency
    slots = asyncio.Semaphore(asked or provider.default_concurrency)

    async def one_sitting(persona: Persona, form: Instrument, number: int) -> Assessment:
        nonlocal done
        async with slots:
            answered = await administer(model, persona, form, persona.id, "alone", sitting=number)
        done += 1
        if on_progress:
            on_progress(done, planned)
        return answered

    async def all_sittings(persona: Persona, form: Instrument) -> None:
        answered = [group.create_task(one_sitting(persona, form, n + 1)) for n in range(sittings)]
        result = summarise(persona, form.id, [await task for task in answered])
        results[persona.id, form.id] = result
        saved[persona.id] = save_fidelity(Path(settings.project), persona, player.model, [result])

    async with ModelPool(settings.seed) as pool:
        model = pool.model(player)
        await pool.connect()
        try:
            async with asyncio.TaskGroup() as group:
                for persona, forms in plan:
                    for form in forms:
                        group.create_task(all_sittings(persona, form))
        except* DuologueError as errors:
            raise errors.exceptions[0] from None
    rows = [
        table_row(persona, form, results[persona.id, form.id])
        for persona, forms in plan
        for form in forms
    ]
    return Assessments(player.model, rows, {card.id: saved[card.id] for card, _ in plan})
