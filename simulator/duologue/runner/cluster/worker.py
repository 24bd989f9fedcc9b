"""A Ray actor that holds conversations with the same code as a local run."""

import asyncio
import itertools
import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from duologue.config.model import ModelConfig, Price
from duologue.core.errors import DuologueError, InputError
from duologue.core.failure import CapReached
from duologue.core.protocols import CallKey
from duologue.providers.traffic import Claim, EndpointKey, Outcome
from duologue.runner.cluster.messages import Asked, Briefing, Finished, Message, Settled
from duologue.runner.controls import Controls
from duologue.runner.session import Session
from duologue.runner.simulation import Simulation
from duologue.store import History, Journal, Manifest, entries

Send = Callable[[Message], None]


class Worker:
    def __init__(self) -> None:
        self._outbox: list[Message] = []
        self._news = asyncio.Event()
        self._limiter = _DriversLimiter(self._send)

    async def start(self, briefing: Briefing, concurrency: int) -> DuologueError | None:
        os.environ.update(briefing.environment)
        with suppress(OSError):  # another machine may lack it, and need nothing from it
            os.chdir(briefing.working_folder)
        config, expected = briefing.config, briefing.manifest
        self._jobs = {job.id: job for job in briefing.plan.jobs}
        self._journal = _DriversJournal(expected, self._send)
        controls = Controls(True, briefing.retry_errors, None, None)
        try:
            share = config.model_copy(update={"concurrency": concurrency, "batch": False})
            session = Session(Path(), share, controls, self._limiter)
            session.journal, session.judging_later = cast(Journal, self._journal), config.batch
            self._session, self._simulation = session, Simulation(session)
            found = await self._simulation.prepare(briefing.plan, Manifest())
            await session.get_ready(found)
        except DuologueError as error:
            return error
        differing = [
            name for name in found.hashes if found.hashes[name] != expected.hashes.get(name)
        ]
        if differing or (found.judge and found.judge.hash) != (
            expected.judge and expected.judge.hash
        ):
            return InputError(
                f"A worker's copy of {differing[0] if differing else 'the judge'} differs. Give "
                "every node the same Duologue, and the project's folder at the same path."
            )
        return None

    async def play(self, id_: str, history: History | None, warm_up: History | None) -> None:
        self._journal.lend(id_, history, warm_up)
        try:
            await self._simulation.play(self._jobs[id_])
            self._send(Finished(id_))
        except Exception as raised:
            error: BaseException = raised
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            known = error if isinstance(error, DuologueError) else None
            self._send(Finished(id_, known or RuntimeError(traceback.format_exc())))

    async def answer(self, number: int, admitted: bool) -> None:
        self._limiter.answer(number, admitted)

    async def collect(self) -> list[Message]:
        await self._news.wait()
        self._news.clear()
        news, self._outbox = self._outbox, []
        return news

    async def stop(self) -> None:
        self._session.controls.stop.set()

    def _send(self, message: Message) -> None:
        self._outbox.append(message)
        self._news.set()


class _DriversLimiter:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[bool]] = {}

    def register(self, endpoint: EndpointKey, config: ModelConfig, price: Price | None) -> None:
        """The driver has opened the same models."""

    async def admit(self, claim: Claim) -> int:
        number = next(self._numbers)
        admitted = self._waiting[number] = asyncio.get_running_loop().create_future()
        self._send(Asked(number, claim))
        if not await admitted:
            raise CapReached
        return number

    def answer(self, number: int, admitted: bool) -> None:
        if not (waiting := self._waiting.pop(number)).done():
            waiting.set_result(admitted)

    def settle(self, ticket: int, outcome: Outcome) -> None:
        self._send(Settled(ticket, outcome))


class _DriversJournal:
    """As much of a Journal, and of its StoredRun, as one conversation uses."""

    folder = None

    def __init__(self, manifest: Manifest, send: Send) -> None:
        self.manifest = manifest
        self.stored = self
        self._send = send
        self._lent: dict[str, History | None] = {}
        self._warm_ups: dict[str, History] = {}

    def lend(self, id_: str, history: History | None, warm_up: History | None) -> None:
        self._lent[id_] = history
        if warm_up:
            self._warm_ups[warm_up.conversation.id] = warm_up

    def append(self, entry: entries.Entry) -> None:
        self._send(entry.model_copy(deep=True))  # its turn may change before it goes

    def check_out(self, id_: str, *, retry_errors: bool = False) -> History | None:
        return self._lent[id_]

    def check_in(self, id_: str) -> None:
        del self._lent[id_]

    def history(self, id_: str) -> History | None:
        return self._warm_ups.get(id_)

    def recorded(self, key: CallKey) -> entries.Called | None:
        history = self._lent[key.conversation]
        return history.calls.get(key) if history else None
