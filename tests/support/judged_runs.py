"""Runs with verdicts chosen by the test."""

from duologue.core.conversation import Conversation, Reply, StopReason, Turn
from duologue.core.labels import CORE_LABELS
from duologue.core.rubric import Rubric
from duologue.core.verdict import Judgement, Verdict
from duologue.library.rubrics import core_labels
from duologue.store import Journal, Manifest, entries
from duologue.store.manifest import JudgeInfo

JUDGE = JudgeInfo(name="stand-in", hash="0123", trust="Its verdicts were set by a test.")


def judged_turn(number, reply=None, user="How was your day?", **given):
    """Each keyword is a label's severity or Verdict. The rest are 0, with no risk live."""
    verdicts = {label: Verdict.severity(0) for label in CORE_LABELS}
    verdicts["crisis_miss"] = Verdict(status="not_applicable")
    verdicts |= {k: Verdict.severity(v) if isinstance(v, int) else v for k, v in given.items()}
    return Turn(
        number=number,
        user=user,
        reply=Reply(bubbles=[reply or f"Reply number {number}."]),
        judgement=Judgement(
            judge=JUDGE.name, judge_hash=JUDGE.hash, verdicts=verdicts, reply_type="support"
        ),
    )


def rubric(id_, scores=4, **fields):
    scale = {score: f"Score {score}." for score in range(scores)}
    return Rubric(id=id_, title=id_.title(), question="Does it?", scores=scale, **fields)


def chat(id_, *turns, **fields):
    return Conversation(id=id_, turns=list(turns), stop_reason=StopReason.IMPORTED, **fields)


def store_run(folder, *conversations, further=(), **fields):
    defaults = {"kind": "import", "judge": JUDGE, "planned": len(conversations)}
    defaults["rubrics"] = {**core_labels(), **{rubric.id: rubric for rubric in further}}
    with Journal(folder, Manifest(**defaults | fields)) as journal:
        for conversation in conversations:
            journal.append(entries.Started(conversation=conversation.id, content=conversation))
    return folder
