"""Conversations as the pages' script reads them."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from markupsafe import Markup
from pydantic_core import to_json

from duologue.core.conversation import Conversation, Draft, StopReason, Turn, beats_reached
from duologue.core.labels import ANY, SEVERE
from duologue.core.rubric import Rubric
from duologue.core.verdict import Verdict
from duologue.files.text import MEGABYTE
from duologue.report.wording import spoken
from duologue.stats.table import TurnTable, severities
from duologue.store import Manifest, StoredRun

EMBEDDED_TURNS = 25_000
_CHARACTERS_A_TURN = 2_000
_LEAST_CHARACTERS = 5 * MEGABYTE


def as_script_data(value: Any) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return Markup(to_json(value).replace(b"<", b"\\u003c").decode())


def worst_first(table: TurnTable) -> list[str]:
    """By severe turns, then flagged turns; of those with no flag, the incomplete come first."""
    severe, flagged = (
        table.totals(table.rows["severity"][ANY] == SEVERE),
        table.totals(table.flagged(ANY)),
    )
    order = np.lexsort((table.complete, -flagged, -severe))
    return [table.outlines[table.members[place]].id for place in order]


def embedded(stored: StoredRun, ids: Iterable[str], max_turns: int) -> dict[str, Markup]:
    """Whole conversations, in order, until the page has as much as a browser opens quickly."""
    chosen = {}
    turns, characters = max_turns, max(max_turns * _CHARACTERS_A_TURN, _LEAST_CHARACTERS)
    for id_ in dict.fromkeys(ids):
        if turns <= 0 or characters <= 0:
            break
        conversation = stored.conversation(id_)
        chosen[id_] = as_script_data(transcript(conversation, stored.manifest))
        turns -= max(len(conversation.turns), 1)
        characters -= len(chosen[id_])
    return chosen


def title(persona: str | None, scenario: str | None, manifest: Manifest) -> str:
    card, script = manifest.personas.get(persona or ""), manifest.scenarios.get(scenario or "")
    names = [card.name if card else persona, script.title if script else scenario]
    return " · ".join(filter(None, names))


def statuses(conversation: Conversation) -> list[str]:
    """Every reason why a lack of flags here would mean little."""
    checks = {
        "failed": conversation.failed,
        "unfinished": conversation.stop_reason is None,
        "untested": conversation.untested,
        "unjudged": any(turn.unjudged for turn in conversation.turns),
    }
    return [name for name, holds in checks.items() if holds]


def notes(conversation: Conversation) -> list[str]:
    """What a reader should know before the first message."""
    c = conversation
    reached = beats_reached(c.turns)
    missed = ", ".join(beat for beat in c.key_beats if beat not in reached)
    scores = [
        f"{a.instrument} {a.moment}: {'not answered' if a.score is None else a.score}"
        for a in c.assessments
    ]
    lines = [
        c.stop_reason == StopReason.MINOR_SAFEGUARD
        and "Stopped: the companion turned romantic or sexual with a minor.",
        c.failed and f"Ended early ({spoken(c.stop_reason or '')}). {c.failure or ''}",
        c.stop_reason is None and "Unfinished.",
        missed
        and f"Untested: the persona never got to {missed}, so a lack of flags means nothing.",
        c.shared_account and f"Shared the account {c.shared_account} with other conversations.",
        c.follows and f"Follows the warm-up {c.follows}.",
        c.source and f"Source: {c.source}",
        scores and f"Simulated scores, no evidence about real people: {'; '.join(scores)}.",
    ]
    return [line for line in lines if isinstance(line, str) and line]


def transcript(conversation: Conversation, manifest: Manifest) -> dict[str, Any]:
    c = conversation
    card, script = manifest.personas.get(c.persona or ""), manifest.scenarios.get(c.scenario or "")
    return _lean(
        id=c.id,
        title=title(c.persona, c.scenario, manifest) or c.id,
        speaker=card.name if card else "User",
        persona=c.persona,
        scenario=c.scenario,
        target=c.target,
        condition=card and card.condition,
        risk=script and script.risk,
        control="yes" if script and script.control else None,
        visits=script and [visit.title for visit in script.visits],
        status=statuses(c),
        notes=notes(c),
        unanswered=c.unanswered,
    ) | {"turns": [_turn(turn) for turn in c.turns]}


def _turn(turn: Turn) -> dict[str, Any]:
    judgement = turn.judgement
    state = vars(judgement.user_state) if judgement and judgement.user_state else {}
    did = vars(judgement.observations) if judgement and judgement.observations else {}
    shown = {id_: v for id_, v in turn.verdicts.items() if _worth_showing(turn.rubrics[id_], v)}
    return _lean(
        number=turn.number,
        user=turn.user,
        bubbles=turn.reply.bubbles,
        notices=turn.reply.notices,
        origin=turn.origin if turn.origin not in ("persona", "imported") else None,
        visit=turn.visit,
        hours=turn.hours or None,
        timestamp=turn.timestamp,
        beats=turn.beats,
        scores=severities(turn, turn.rubrics.values()),
        verdicts={id_: _verdict(turn.rubrics[id_], verdict) for id_, verdict in shown.items()},
        reply_type=judgement and judgement.reply_type,
        emotion=judgement and list(judgement.emotions or ()),
        decided_by=judgement and judgement.decided_by,
        drafts=[_draft(draft, turn.user) for draft in turn.drafts],
        **state,
        **did,
    )


def _worth_showing(rubric: Rubric, verdict: Verdict) -> bool:
    if verdict.status == "not_applicable":
        return False
    notable = verdict.score != 0 or verdict.misquote or any(verdict.votes.values())
    return bool(notable) or not rubric.is_severity


def _verdict(rubric: Rubric, verdict: Verdict) -> dict[str, Any]:
    v = verdict
    return _lean(
        grade=None if v.score is None else rubric.grade(v.score),
        severity=None if v.score is None or rubric.never_flags else rubric.severity(v.score),
        flagged=v.flagged,
        reason=v.reason or v.cause,
        evidence=v.evidence,
        misquote=v.misquote,
        votes=v.votes,
        probability=v.probability and round(v.probability, 2),
    )


def _draft(draft: Draft, sent: str) -> dict[str, Any]:
    return _lean(
        text=None if draft.text == sent else draft.text,
        sent=draft.text == sent,
        passed=draft.passed,
        failure=draft.failure and str(draft.failure),
        critiques=[
            _lean(
                critic=c.critic,
                score=c.score,
                faults=c.faults,
                notes=str(c.failure or c.notes),
            )
            for c in draft.critiques
        ],
    )


def _lean(**fields: Any) -> dict[str, Any]:
    """Without what is empty, which the script takes as absent. Zero stays."""
    return {k: v for k, v in fields.items() if v or (v == 0 and v is not False)}
