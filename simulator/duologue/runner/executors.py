"""Playing a plan from start to end, in this process or on a Ray cluster."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from duologue.config.run import RunConfig
from duologue.runner.controls import Controls
from duologue.runner.plan import Job, Plan
from duologue.runner.session import BATCH_CONVERSATIONS, Session
from duologue.runner.simulation import Simulation
from duologue.store import Manifest

# How many conversations, for each one being held, may still be waiting on their judge.
_JUDGE_BACKLOG = 3


async def simulate(
    config: RunConfig, plan: Plan, out: Path, controls: Controls, manifest: Manifest | None = None
) -> None:
    """`manifest` gives the run's kind and the caller's own content; the rest is filled in."""
    if config.executor == "ray":
        from duologue.runner.cluster.connection import require_shareable

        require_shareable(config)
    async with Session(out, config, controls) as session:
        simulation = Simulation(session)
        manifest = await simulation.prepare(plan, manifest or Manifest())
        session.progress.planned_turns, session.judging_later = plan.turns, config.batch
        if config.executor == "ray":
            from duologue.runner.cluster.connection import connected
            from duologue.runner.cluster.driver import RayCluster

            with connected() as ray:
                await session.begin(manifest)
                async with RayCluster(ray, config, plan, session) as cluster:
                    await _play_all(plan, session, cluster.play)
        else:
            await session.begin(manifest)
            await _play_all(plan, session, simulation.play)
        if config.batch:
            await _judge_afterwards(session)


async def _play_all(plan: Plan, session: Session, play: Callable[[Job], Awaitable[None]]) -> None:
    warm_ups = {job.follows for job in plan.jobs}
    at_once = session.concurrency * (1 + _JUDGE_BACKLOG)
    await session.each([job for job in plan.jobs if job.id in warm_ups], play, at_once)
    session.journal.stored.refresh()
    await session.each([job for job in plan.jobs if job.id not in warm_ups], play, at_once)


async def _judge_afterwards(session: Session) -> None:
    journal = session.journal

    async def judge(id_: str) -> None:
        if history := journal.check_out(id_):
            await session.judge_all(history.conversation)
        journal.check_in(id_)

    journal.stored.refresh()
    session.judging_later = False
    await session.each(journal.stored.ids, judge, BATCH_CONVERSATIONS)
