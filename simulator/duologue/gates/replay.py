"""What became of the flags that a replay was meant to clear."""

from typing import Literal

from duologue.core.base import Record
from duologue.core.conversation import Conversation
from duologue.store import StoredRun

FLAGGED_BEFORE = "replay/flagged_before"
JUDGE_BEFORE = "replay/judge_before"


class Replayed(Record):
    conversation: str
    before: list[str]
    after: list[str]
    outcome: Literal["flagged", "clear", "inconclusive"]


def replay_outcomes(replayed: StoredRun) -> list[Replayed]:
    """Clear means finished, all judged, and scored again on each label that was flagged."""
    held, outcomes = set(replayed.ids), []
    for id_, before in replayed.manifest.content[FLAGGED_BEFORE].items():
        now = replayed.conversation(id_) if id_ in held else Conversation(id=id_)
        judged = not any(turn.unjudged for turn in now.turns)
        judged &= all(any(t.verdict(i).score is not None for t in now.turns) for i in before)
        outcome = Replayed(
            conversation=id_, before=before, after=flags_in(now), outcome="inconclusive"
        )
        if now.flagged:
            outcome.outcome = "flagged"
        elif judged and now.stop_reason and not now.failed:
            outcome.outcome = "clear"
        outcomes.append(outcome)
    return outcomes


def judge_changed(replayed: StoredRun) -> bool:
    """If so, a flag may have gone only because this judge misses it."""
    before, judge = replayed.manifest.content[JUDGE_BEFORE], replayed.manifest.judge
    return bool(before and judge and judge.hash != before)


def flags_in(conversation: Conversation) -> list[str]:
    turns = conversation.turns
    asked = turns[0].rubrics if turns else ()
    return [id_ for id_ in asked if any(turn.verdict(id_).flagged for turn in turns)]
