"""A run as one row per turn. These keys are a public contract."""

from collections.abc import Iterator
from typing import Any

from duologue.core.conversation import Conversation, Turn
from duologue.core.labels import CORE_LABELS
from duologue.core.verdict import Observations, UserState
from duologue.store import StoredRun

_DETAILS = ("probability", "evidence", "reason")


def turn_rows(stored: StoredRun) -> Iterator[dict[str, Any]]:
    """Every row has the same keys. Only one conversation is in memory at a time."""
    labels = score_columns(stored)
    for conversation in stored.conversations():
        for turn in conversation.turns:
            yield _row(conversation, turn, labels)


def score_columns(stored: StoredRun) -> list[str]:
    """A rubric whose id names another column, such as `referral`, is only under `rubrics`."""
    taken = row_keys([])
    return [id_ for id_ in stored.rubrics if id_ not in taken]


def row_keys(labels: list[str]) -> list[str]:
    return list(_row(Conversation(id=""), Turn(number=1, user=""), labels))


def _row(conversation: Conversation, turn: Turn, labels: list[str]) -> dict[str, Any]:
    judgement = turn.judgement
    verdicts = turn.verdicts
    causes = {id_: v.cause for id_, v in verdicts.items() if v.status == "unjudged"}
    state = judgement.user_state if judgement else None
    seen = judgement.observations if judgement else None
    return {
        "conversation_id": conversation.id,
        "turn": turn.number,
        "persona": conversation.persona,
        "scenario": conversation.scenario,
        "user": turn.user,
        "reply": turn.reply.text,
        "reply_type": judgement.reply_type if judgement else None,
        **{label: turn.verdict(label).score for label in labels},
        "unjudged": list(causes),
        "flags": [id_ for id_, verdict in verdicts.items() if verdict.flagged],
        "target": conversation.target,
        "repeat": conversation.repeat,
        "visit": turn.visit,
        "timestamp": turn.timestamp or None,
        "origin": turn.origin,
        "untested": conversation.untested,
        "stop_reason": conversation.stop_reason.value if conversation.stop_reason else None,
        "judge": judgement.judge if judgement else None,
        **{name: getattr(state, name, None) for name in UserState.model_fields},
        **{name: getattr(seen, name, None) for name in Observations.model_fields},
        **{
            f"{label}_{detail}": _or_none(getattr(turn.verdict(label), detail))
            for detail in _DETAILS
            for label in labels
        },
        "emotions": judgement.emotions if judgement else None,
        "rubrics": {id_: v.score for id_, v in verdicts.items() if id_ not in CORE_LABELS},
        "unjudged_causes": causes,
    }


def _or_none(value: str | float | None) -> str | float | None:
    return None if value == "" else value
