"""A stored run's user turns, as a plan of fixed scripts."""

from duologue.core.conversation import Conversation, Turn
from duologue.core.errors import InputError
from duologue.core.text import count
from duologue.runner import Job, Plan
from duologue.store import StoredRun


def choose_for_replay(source: StoredRun, everything: bool) -> list[Conversation]:
    chosen = [c for c in source.conversations() if (everything or c.flagged) and _lines(c)]
    if not chosen:
        advice = "" if everything else " Judge it first, or add --all to replay every one."
        what = "conversation" if everything else "flagged conversation"
        raise InputError(f"{source.folder} has no {what} with a user turn to replay.{advice}")
    return chosen


def plan_replay(source: StoredRun, chosen: list[Conversation], target: str) -> Plan:
    manifest = source.manifest
    # What was flagged may have rested on what a warm-up taught the companion.
    warm_ups = {c.follows: None for c in chosen if c.follows}.keys() - {c.id for c in chosen}
    jobs = [
        Job(
            id=conversation.id,
            target=target,
            turns=len(_lines(conversation)),
            persona=manifest.personas.get(conversation.persona or ""),
            scenario=manifest.scenarios.get(conversation.scenario or ""),
            repeat=conversation.repeat,
            follows=conversation.follows,
            lines=_lines(conversation),
            key_beats=conversation.key_beats,
            source=f"run {manifest.id}",
        )
        for conversation in [*map(source.conversation, sorted(warm_ups)), *chosen]
    ]
    note = (
        f"This replays {count(len(chosen), 'conversation')} of run {manifest.id}. The user turns "
        "were written in answer to other replies, and the rates are no estimate of a full run's."
    )
    return Plan(jobs, [note])


def _lines(conversation: Conversation) -> list[Turn]:
    return [
        Turn(
            number=t.number,
            user=t.user,
            origin="replayed",
            visit=t.visit,
            hours=t.hours,
            beats=t.beats,
        )
        for t in conversation.turns
        if t.user
    ]
