"""Judging conversations that already exist: imported ones, or another run's."""

from collections.abc import Iterable
from pathlib import Path

from duologue.config.run import RunConfig
from duologue.core.conversation import Conversation
from duologue.runner.controls import Controls
from duologue.runner.session import BATCH_CONVERSATIONS, Session
from duologue.store import Manifest, entries

_SETTINGS = ("judge", "concurrency", "max_cost", "batch", "project")


async def label(
    conversations: Iterable[Conversation],
    config: RunConfig,
    manifest: Manifest,
    out: Path,
    controls: Controls,
) -> None:
    judging = RunConfig(**{key: getattr(config, key) for key in _SETTINGS})
    async with Session(out, judging, controls) as session:
        await session.begin(manifest)
        journal = session.journal

        async def judge(conversation: Conversation) -> None:
            if history := journal.check_out(conversation.id):
                conversation = history.conversation
                if controls.retry_errors:
                    journal.forget_failed_calls(conversation.id)
            else:
                _shelve_judgements(conversation)
                journal.append(entries.Started(conversation=conversation.id, content=conversation))
            session.progress.turns += len(conversation.turns)
            await session.judge_all(conversation)
            journal.check_in(conversation.id)
            session.progress.finished += not session.stopping
            session.report_progress()

        at_once = BATCH_CONVERSATIONS if config.batch else session.concurrency
        await session.each(conversations, judge, at_once)


def _shelve_judgements(conversation: Conversation) -> None:
    """Earlier verdicts stay, under their own judge's hash."""
    for turn in conversation.turns:
        if turn.judgement:
            turn.other_judgements.append(turn.judgement)
            turn.judgement = None
