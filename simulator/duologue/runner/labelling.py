"""Judging conversations that already exist: imported ones, or another run's."""

from collections.abc import Iterable
from pathlib import Path

from duologue.config.run import RunConfig
from duologue.core.conversation import Conversation
from duologue.library import Library
from duologue.providers.registry import default_concurrency
from duologue.runner.controls import Controls
from duologue.runner.session import BATCH_CONVERSATIONS, Session
from duologue.store import Manifest, entries


async def label(
    conversations: Iterable[Conversation],
    config: RunConfig,
    manifest: Manifest,
    out: Path,
    controls: Controls,
) -> None:
    library = Library(Path(config.project))
    concurrency = config.concurrency or default_concurrency(*config.judge.models)
    async with Session(
        out,
        config.judge,
        library,
        controls,
        concurrency,
        max_cost=config.max_cost,
        batch=config.batch,
    ) as session:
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

        await session.each(
            conversations, judge, BATCH_CONVERSATIONS if config.batch else concurrency
        )


def _shelve_judgements(conversation: Conversation) -> None:
    """Earlier verdicts stay, under their own judge's hash."""
    for turn in conversation.turns:
        if turn.judgement:
            turn.other_judgements.append(turn.judgement)
            turn.judgement = None
