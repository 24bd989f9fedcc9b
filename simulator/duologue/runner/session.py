"""What every kind of run shares: its models, its journal, its judge, and stopping cleanly."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self, TypeVar

from duologue.config.model import ModelConfig
from duologue.config.run import RunConfig
from duologue.core.base import fingerprint
from duologue.core.conversation import Conversation, Turn
from duologue.core.errors import InputError
from duologue.core.failure import CapReached
from duologue.core.protocols import Judge, Model
from duologue.judges.registry import judge_content, open_judge, rubrics_for
from duologue.library import Library
from duologue.providers import ModelPool
from duologue.providers.registry import default_concurrency
from duologue.providers.traffic import Limiter, Traffic
from duologue.runner.controls import Controls, Progress
from duologue.store import Journal, JournalledModel, Manifest, entries
from duologue.store.batches import OpenBatches
from duologue.store.journal import require_usable
from duologue.store.manifest import JudgeInfo

# After a stop, calls in flight get this long to finish, since they are paid for either way.
GRACE_SECONDS = 10
POLL_SECONDS = 0.1
# What may wait on batches at one time, which bounds memory.
BATCH_TURNS = 10_000
BATCH_CONVERSATIONS = 2_000

T = TypeVar("T")


class Session(AsyncExitStack):
    journal: Journal
    """There once `begin` has returned."""

    def __init__(
        self, out: Path, config: RunConfig, controls: Controls, limiter: Limiter | None = None
    ) -> None:
        """`limiter` admits calls in place of the session's own: a worker's is the driver's."""
        super().__init__()
        self.out, self.config, self.controls = out, config, controls
        self.library = Library(Path(config.project))
        self.concurrency = config.concurrency or default_concurrency(*config.models)
        self.progress = Progress()
        self.judging_later = False
        """While set, turns are left for a later pass."""
        self.traffic = Traffic(config.max_cost)
        self._batches = OpenBatches(out) if config.batch else None
        self._pool = ModelPool(config.seed, limiter or self.traffic)
        self._judge: Judge | None = None
        self._judge_slots = asyncio.Semaphore(BATCH_TURNS if config.batch else 2 * self.concurrency)

    async def __aenter__(self) -> Self:
        require_usable(self.out, resume=self.controls.resume)
        if self._batches is not None and not self.config.judge.is_model:
            raise InputError("--batch is for a model as the judge. Add --judge, or drop --batch.")
        await self.enter_async_context(self._pool)
        return self

    def model(self, config: ModelConfig, batches: OpenBatches | None = None) -> Model:
        pool = self._pool
        model = pool.model(config) if batches is None else pool.batch_model(config, batches)
        return JournalledModel(model, lambda: self.journal, model.price)

    async def begin(self, manifest: Manifest) -> None:
        """Finish every check, and only then touch the run folder."""
        await self.get_ready(manifest)
        self.journal = self.enter_context(Journal(self.out, manifest, resume=self.controls.resume))
        self.progress.conversations = manifest.planned
        if self.config.max_cost:
            calls = self.journal.stored.calls()
            self.traffic.budget.carry_over((c.model, c.usage, c.cost_usd) for c in calls)

    async def get_ready(self, manifest: Manifest) -> None:
        """Open the judge, complete the manifest, and reach every model."""
        config, library = self.config.judge, self.library
        rubrics = manifest.rubrics = dict(rubrics_for(config, library))
        self._judge = open_judge(config, rubrics, library, lambda m: self.model(m, self._batches))
        if judge := self._judge:
            manifest.judge = JudgeInfo(name=judge.name, hash=judge.hash, trust=judge.trust)
            manifest.content |= judge_content(config, rubrics, library)
        # A card's hash leaves out its review, so a sign-off does not stop a run from resuming.
        manifest.hashes |= {f"personas/{id_}": p.card_hash for id_, p in manifest.personas.items()}
        used = {
            **{f"scenarios/{id_}": scenario for id_, scenario in manifest.scenarios.items()},
            **manifest.content,
        }
        manifest.hashes |= {name: fingerprint(content) for name, content in used.items()}
        manifest.hosts = self._pool.hosts
        await self.until_stopped(self._pool.connect(), grace=0)

    @property
    def stopping(self) -> bool:
        return self.controls.stop.is_set() or bool(self.traffic.budget.refusal)

    def report_progress(self) -> None:
        if self.controls.on_progress:
            self.progress.capped = self.traffic.budget.refusal
            self.controls.on_progress(self.progress)

    async def judge_turn(self, conversation: Conversation, index: int) -> None:
        if self.judging_later:
            return
        turn = conversation.turns[index]
        if self._judge and self._needs_judging(turn):
            async with self._judge_slots:
                if self.stopping:
                    return
                try:
                    new = await self._judge.judge(conversation.id, conversation.turns[: index + 1])
                except CapReached:
                    return
            # A retry that fails must not erase what was already found.
            had = turn.judgement.verdicts if turn.judgement else {}
            new.verdicts |= {i: had[i] for i in new.unjudged if i in had and not had[i].cause}
            turn.judgement = new
            self.journal.append(
                entries.Judged(
                    conversation=conversation.id, turn=turn.number, judgement=turn.judgement
                )
            )
        self.count_judged(turn)
        self.report_progress()

    async def judge_all(self, conversation: Conversation) -> None:
        async with asyncio.TaskGroup() as turns:
            for index in range(len(conversation.turns)):
                turns.create_task(self.judge_turn(conversation, index))

    def count_judged(self, turn: Turn) -> None:
        self.progress.judged += turn.judgement is not None and not turn.judgement.failed
        self.progress.flagged += bool(turn.flags)

    def count_stored(self, conversation: Conversation) -> None:
        self.progress.finished += conversation.stop_reason is not None
        self.progress.failed += conversation.failed
        for turn in conversation.turns:
            self.progress.turns += turn.number > 0
            if not self.judging_later:
                self.count_judged(turn)

    async def each(
        self, items: Iterable[T], work: Callable[[T], Awaitable[None]], at_once: int
    ) -> None:
        """Work through the items in order, a few at a time. The first error ends it all."""
        queue = iter(items)

        async def worker() -> None:
            for item in queue:
                if self.stopping:
                    return
                await work(item)

        async def workers() -> None:
            async with asyncio.TaskGroup() as group:
                for _ in range(at_once):
                    group.create_task(worker())

        await self.until_stopped(workers(), GRACE_SECONDS)
        self.report_progress()

    async def until_stopped(self, work: Awaitable[None], grace: float) -> None:
        task = asyncio.ensure_future(work)
        try:
            while not (task.done() or self.stopping):
                await asyncio.wait([task], timeout=POLL_SECONDS)
                self._note_batches()
            await asyncio.wait([task], timeout=grace)
        finally:
            task.cancel()
            await asyncio.wait([task])
        if not task.cancelled() and (error := task.exception()):
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            raise error

    def _note_batches(self) -> None:
        if self._batches is not None and hasattr(self, "journal"):
            self.progress.open_batches = len(self._batches)
            self.report_progress()

    def _needs_judging(self, turn: Turn) -> bool:
        return turn.judgement is None or (self.controls.retry_errors and turn.judgement.failed)
