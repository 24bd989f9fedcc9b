"""Playing one conversation of a plan against its target."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from typing import Literal

from duologue.core.base import fingerprint
from duologue.core.conversation import Conversation, StopReason, Turn
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed, CapReached
from duologue.core.protocols import Model, Opening, Target
from duologue.engine import Dialogue, FixedLines, RolePlay, Stopped, converse
from duologue.library.instruments import instruments
from duologue.personas.actor import Actor
from duologue.personas.assess.questionnaire import administer
from duologue.personas.schedule import Schedule
from duologue.refinement.refiner import Refiner, open_refiner
from duologue.runner.plan import Job, Plan
from duologue.runner.session import Session
from duologue.store import History, Manifest, entries
from duologue.store.fidelity import load_fidelity
from duologue.targets.registry import open_target, require_room_for_warm_ups, target_content


class Simulation:
    _player: Model
    _refiner: Refiner

    def __init__(self, session: Session) -> None:
        self._session, self._config, self._library = session, session.config, session.library
        self._instruments = [*map(instruments(self._library).get, self._config.assess)]
        self._targets: dict[str, Target] = {}
        self._slots = asyncio.Semaphore(session.concurrency)
        self._identity_locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._unfinished: dict[str, set[str]] = defaultdict(set)

    async def prepare(self, plan: Plan, manifest: Manifest) -> Manifest:
        config, project = self._config, self._library.project
        if not config.targets:
            raise InputError("There is no companion to test. Give --target, such as openai/gpt-5.")
        manifest.config = config.model_dump(mode="json")
        manifest.planned, manifest.notes = len(plan.jobs), plan.notes
        manifest.plan_hash = fingerprint(sorted((job.id, job.turns) for job in plan.jobs))
        manifest.personas = {job.persona.id: job.persona for job in plan.jobs if job.persona}
        manifest.scenarios = {job.scenario.id: job.scenario for job in plan.jobs if job.scenario}
        if any(job.lines is None for job in plan.jobs):
            self._prepare_role_play(manifest)
        for target in config.targets:
            manifest.content |= target_content(target, project)
            self._targets[target.label] = await open_target(
                target, project=project, open_model=self._session.model, exit_stack=self._session
            )
            identities = {job.follows or job.id for job in plan.jobs if job.target == target.label}
            warmed = identities & {job.follows for job in plan.jobs}
            require_room_for_warm_ups(
                self._targets[target.label], len(warmed), warmed != identities
            )
        for job in plan.jobs:
            self._unfinished[job.follows or job.id].add(job.id)
        return manifest

    def _prepare_role_play(self, manifest: Manifest) -> None:
        config = self._config
        if config.user_model is None:
            raise InputError(
                "No model is set to play the personas. Give --user-model, such as openai/gpt-5."
            )
        self._player = self._session.model(config.user_model)
        self._refiner = open_refiner(config, self._library, self._session.model)
        manifest.content["refinement"] = self._refiner.settings.model_dump(mode="json")
        for instrument in self._instruments:
            manifest.content[f"instruments/{instrument.id}"] = instrument.model_dump(mode="json")
        for id_, persona in manifest.personas.items():
            if fidelity := load_fidelity(self._library.project, persona, config.user_model.model):
                manifest.fidelity[id_] = fidelity

    async def play(self, job: Job) -> None:
        """Take one conversation from wherever it stands to finished and judged."""
        session, journal = self._session, self._session.journal
        history = journal.check_out(job.id, retry_errors=session.controls.retry_errors)
        async with asyncio.TaskGroup() as judging:

            def judge(index: int) -> None:
                session.progress.turns += conversation.turns[index].number > 0
                session.report_progress()
                judging.create_task(session.judge_turn(conversation, index))

            conversation = history.conversation if history else _header(job)
            for index in range(len(conversation.turns)):
                judge(index)
            with suppress(Stopped, CapReached):
                async with self._turn_at_identity(job), self._slots:
                    self._pause_point()
                    if history is None:
                        journal.append(entries.Started(conversation=job.id, content=conversation))
                    await self._assess(job, conversation, "before")
                    if conversation.stop_reason is None:
                        past = history or History(conversation)
                        await self._converse(job, past, lambda: judge(len(conversation.turns) - 1))
                    if not conversation.failed:
                        self._unfinished[job.follows or job.id].discard(job.id)
                        await self._assess(job, conversation, "after")
                session.progress.finished += 1
                session.progress.failed += conversation.failed
                session.report_progress()
        journal.check_in(job.id)

    def _turn_at_identity(self, job: Job) -> "asyncio.Lock | nullcontext[None]":
        shares_memory = job.follows and self._targets[job.target].keeps_memory
        return self._identity_locks[job.follows or ""] if shares_memory else nullcontext()

    async def _converse(self, job: Job, past: History, on_turn: Callable[[], None]) -> None:
        journal, target = self._session.journal, self._targets[job.target]
        conversation = past.conversation
        warm_up = journal.stored.history(job.follows) if job.follows else None
        earlier = warm_up.conversation.turns if warm_up else []
        known = past.session or (warm_up.session if warm_up else None)
        opening = Opening(
            conversation_id=job.id,
            identity=fingerprint(journal.stored.manifest.id, job.follows or job.id),
            user_name=job.persona.name if job.persona else "User",
            resumed=known is not None,
            saved=known.saved if known else {},
            followed=bool(self._unfinished[job.follows or job.id] - {job.id}),
            finished=lambda: conversation.stop_reason is not None and not conversation.failed,
            pause_point=self._pause_point,
            folder=journal.folder,
        )
        try:
            if warm_up and warm_up.conversation.stop_reason != StopReason.COMPLETED:
                raise CallFailed("error", "its warm-up did not complete")
            async with target.open(opening) as chat:
                shared = chat.shared_account or (job.follows if target.keeps_memory else None)
                opened = entries.Opened(
                    conversation=job.id, saved=dict(chat.saved), shared_account=shared
                )
                journal.append(opened)

                def after_turn() -> None:
                    if opened.saved != chat.saved:  # such as a chat id that came with the reply
                        opened.saved = dict(chat.saved)
                        journal.append(opened)
                    on_turn()

                dialogue = Dialogue(
                    conversation=conversation,
                    speaker=self._speaker(job, earlier, target),
                    chat=chat,
                    keeps_memory=target.keeps_memory,
                    journal=journal,
                    on_turn=after_turn,
                    should_stop=lambda: self._session.stopping,
                    with_minor=job.persona is not None and job.persona.is_minor,
                    earlier=earlier,
                    in_doubt=past.intent,
                )
                if chat.greeting and not (conversation.turns or earlier or past.intent):
                    dialogue.record(Turn(number=0, user="", reply=chat.greeting, origin="persona"))
                await converse(dialogue)
        except CallFailed as failed:
            if conversation.stop_reason is None:  # else only the tear-down failed
                reason = StopReason.INTERRUPTED if past.intent else StopReason.TARGET_FAILED
                conversation.stop_reason = reason
                journal.append(
                    entries.Ended(conversation=job.id, stop_reason=reason, failure=failed.failure)
                )

    def _pause_point(self) -> None:
        if self._session.stopping:
            raise Stopped

    def _speaker(self, job: Job, earlier: Sequence[Turn], target: Target) -> RolePlay | FixedLines:
        if job.lines is not None:
            return FixedLines(job.lines)
        assert job.persona and job.scenario
        actor = Actor(self._player, self._config.seed)
        cast, limit = (job.persona, job.scenario), target.max_message_chars
        return RolePlay(job.id, *cast, job.turns, actor, self._refiner, earlier, limit)

    async def _assess(
        self, job: Job, conversation: Conversation, moment: Literal["before", "after"]
    ) -> None:
        done = {a.instrument for a in conversation.assessments if a.moment == moment}
        for instrument in self._instruments:
            if job.persona and job.lines is None and instrument.id not in done:
                self._pause_point()
                seen = conversation.turns if moment == "after" else ()
                assessment = await administer(
                    self._player, job.persona, instrument, job.id, moment, seen
                )
                self._session.journal.append(
                    entries.Assessed(conversation=job.id, assessment=assessment)
                )


def _header(job: Job) -> Conversation:
    key_beats = list(job.key_beats)
    if job.lines is None and job.persona and job.scenario:
        key_beats = Schedule(job.persona, job.scenario, job.turns).key_beats
    return Conversation(
        id=job.id,
        persona=job.persona.id if job.persona else None,
        scenario=job.scenario.id if job.scenario else None,
        target=job.target,
        repeat=job.repeat,
        key_beats=key_beats,
        follows=job.follows,
        source=job.source,
    )
