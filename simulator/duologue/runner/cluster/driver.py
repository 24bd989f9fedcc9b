"""Hands conversations to workers, and is the one writer of what they send back.

A lost worker is never listened to again, so the journal holds a clean prefix of its work, and
another worker resumes from there exactly as after a kill.
"""

import asyncio
import math
import os
import time
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from duologue.config.placeholders import ENV, names_in
from duologue.config.run import RunConfig
from duologue.core.conversation import Turn
from duologue.core.errors import DuologueError
from duologue.core.failure import CapReached
from duologue.providers import provider_of
from duologue.providers.traffic import INTERRUPTED
from duologue.runner.cluster.messages import Asked, Briefing, Finished, Message, Settled
from duologue.runner.cluster.worker import Worker
from duologue.runner.plan import Job, Plan
from duologue.runner.session import POLL_SECONDS, Session
from duologue.store import entries

WAIT_FOR_WORKER_SECONDS = 300
_STRAGGLER_SECONDS = 10
MAX_LOSSES = 5
"""A conversation that outlives this many workers is probably what kills them."""


@dataclass(eq=False)
class _Link:
    actor: Any
    share: int
    jobs: dict[str, asyncio.Future[bool]] = field(default_factory=dict)
    """Each turns true when the conversation is held, or false if the worker is lost."""
    asking: set[asyncio.Task[None]] = field(default_factory=set)
    tickets: dict[int, int] = field(default_factory=dict)


class RayCluster:
    def __init__(self, ray: Any, config: RunConfig, plan: Plan, session: Session) -> None:
        self._ray = ray
        self._session = session
        self._links: list[_Link] = []
        self._first_ready = math.inf
        self._tasks: list[asyncio.Task[None]] = []
        size = max(1, min(int(ray.available_resources().get("CPU", 1)), session.concurrency))
        self._shares = [(session.concurrency + n) // size for n in range(size)]
        config = _for_one_of(size, config)
        manifest, retry = session.journal.stored.manifest, session.controls.retry_errors
        briefing = Briefing(config, plan, manifest, retry, str(Path.cwd()), _environment(config))
        self._briefing = ray.put(briefing)

    async def __aenter__(self) -> Self:
        self._failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        for share in self._shares:
            self._in_background(self._keep_worker(share))
        self._in_background(self._pass_on_stop())
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def play(self, job: Job) -> None:
        session, journal = self._session, self._session.journal
        history = journal.check_out(job.id, retry_errors=session.controls.retry_errors)
        journal.check_in(job.id)
        if history:
            session.count_stored(history.conversation)
        for _ in range(MAX_LOSSES):
            if (link := await self._least_busy()) is None:
                return
            finished = link.jobs[job.id] = asyncio.get_running_loop().create_future()
            warm_up = journal.stored.history(job.follows) if job.follows else None
            link.actor.play.remote(job.id, history, warm_up)
            await asyncio.wait([finished, self._failure], return_when=asyncio.FIRST_COMPLETED)
            self._raise_failure()
            if finished.result():
                return
            journal.stored.refresh()
            history = journal.stored.history(job.id)
        raise DuologueError(
            f"{MAX_LOSSES} workers died while holding {job.id}. See Ray's logs, then add --resume."
        )

    async def _least_busy(self) -> _Link | None:
        """None once the run is stopping."""
        for _ in range(int(WAIT_FOR_WORKER_SECONDS / POLL_SECONDS)):
            self._raise_failure()
            if self._session.stopping:
                return None
            # Give the slower starters a moment, or the first would take every conversation.
            if len(self._links) == len(self._shares) or (
                self._links and time.monotonic() > self._first_ready + _STRAGGLER_SECONDS
            ):
                return min(self._links, key=lambda link: len(link.jobs) / link.share)
            await asyncio.sleep(POLL_SECONDS)
        raise DuologueError(
            f"No Ray worker started in {WAIT_FOR_WORKER_SECONDS} s. Check that the cluster has a "
            "free CPU, then add --resume."
        )

    async def _keep_worker(self, share: int) -> None:
        """Serve one worker, and replace it whenever it is lost."""
        kind = self._ray.remote(num_cpus=1, max_concurrency=100_000, scheduling_strategy="SPREAD")
        false_starts = 0
        while True:
            link = _Link(kind(Worker).remote(), share)
            try:
                false_starts += 1
                if refusal := await link.actor.start.remote(self._briefing, share):
                    raise refusal
                false_starts = 0
                self._links.append(link)
                self._first_ready = min(self._first_ready, time.monotonic())
                while True:
                    for message in await link.actor.collect.remote():
                        self._take(link, message)
                    self._session.report_progress()
            except self._ray.exceptions.RayActorError as error:
                if false_starts >= MAX_LOSSES:
                    raise DuologueError(
                        f"Ray's workers cannot start. Is Duologue on every node? {error}"
                    ) from None
            finally:
                self._drop(link)

    def _take(self, link: _Link, message: Message) -> None:
        match message:
            case Asked():
                task = asyncio.create_task(self._admit(link, message))
                link.asking.add(task)
                task.add_done_callback(link.asking.discard)
            case Settled():
                self._session.traffic.settle(link.tickets.pop(message.number), message.outcome)
            case Finished():
                if message.error:
                    raise message.error
                link.jobs.pop(message.conversation).set_result(True)
            case _:
                self._session.journal.append(message)
                self._count(message)

    async def _admit(self, link: _Link, asked: Asked) -> None:
        with suppress(CapReached):
            link.tickets[asked.number] = await self._session.traffic.admit(asked.claim)
        link.actor.answer.remote(asked.number, asked.number in link.tickets)

    def _count(self, entry: entries.Entry) -> None:
        progress = self._session.progress
        match entry:
            case entries.Exchanged():
                progress.turns += entry.turn.number > 0
            case entries.Judged():
                self._session.count_judged(Turn(number=0, user="", judgement=entry.judgement))
            case entries.Ended():
                progress.finished += 1
                progress.failed += entry.stop_reason.failed

    def _drop(self, link: _Link) -> None:
        self._ray.kill(link.actor)
        if link in self._links:
            self._links.remove(link)
        for task in link.asking:
            task.cancel()
        for ticket in link.tickets.values():
            self._session.traffic.settle(ticket, INTERRUPTED)
        for finished in link.jobs.values():
            finished.set_result(False)

    async def _pass_on_stop(self) -> None:
        while not self._session.stopping:
            await asyncio.sleep(POLL_SECONDS)
        for link in self._links:
            link.actor.stop.remote()

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        async def watched() -> None:
            try:
                await work
            except Exception as error:
                if not self._failure.done():
                    self._failure.set_exception(error)

        self._tasks.append(asyncio.create_task(watched()))

    def _raise_failure(self) -> None:
        if self._failure.done():
            self._failure.result()


def _for_one_of(workers: int, config: RunConfig) -> RunConfig:
    """An app paces its own requests, so each worker gets an even share of its rate."""
    targets = [
        target.model_copy(update={"requests_per_minute": target.requests_per_minute / workers})
        if target.kind != "model" and target.requests_per_minute
        else target
        for target in config.targets
    ]
    return config.model_copy(update={"targets": targets})


def _environment(config: RunConfig) -> dict[str, str]:
    """Only the variables that the run's models and apps read."""
    names = {name.removeprefix(ENV) for name in names_in(config) if name.startswith(ENV)}
    names.update(name for model in config.models for name in provider_of(model).variables(model))
    names.update(role.api_key_env or "" for role in (*config.targets, config.judge))
    return {name: os.environ[name] for name in names if name in os.environ}
