"""draft → critique → redraft or send → continue or stop.

The graph only routes. It has no checkpointer: the journal is the durable state.
"""

from functools import cache
from typing import Any, Literal, TypedDict

import langsmith
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command

from duologue.core.conversation import Draft, StopReason, Turn
from duologue.core.failure import NO_FIT_DRAFT
from duologue.engine.dialogue import Dialogue, Preview
from duologue.engine.speakers import RolePlay


class State(TypedDict, total=False):
    dialogue: Dialogue | Preview
    drafts: list[Draft]
    """The tries at the message that is being written."""


async def converse(dialogue: Dialogue | Preview) -> None:
    """Carry a conversation from wherever it stands to a recorded stop reason."""
    speaker = dialogue.speaker
    drafts = speaker.refiner.max_drafts if isinstance(speaker, RolePlay) else 0
    steps = speaker.length * (2 * drafts + 1) + 3
    # LangGraph would upload transcripts if the user's environment had tracing switched on.
    with langsmith.tracing_context(enabled=False):
        await _graph().ainvoke({"dialogue": dialogue, "drafts": []}, {"recursion_limit": steps})


async def _draft(state: State) -> State:
    dialogue, drafts = state["dialogue"], state["drafts"]
    dialogue.pause_point()
    return {"drafts": [*drafts, await _role(dialogue).draft(dialogue.conversation.turns, drafts)]}


# Nodes name their successor: a conditional edge would cost as much CPU as another node.
async def _critique(state: State) -> Command[Literal["draft", "send"]]:
    dialogue, drafts = state["dialogue"], state["drafts"]
    role = _role(dialogue)
    if not drafts[-1].failure:
        dialogue.pause_point()
        drafts = [*drafts[:-1], await role.critique(dialogue.conversation.turns, drafts)]
    redraft = role.refiner.wants_redraft(drafts)
    return Command(update={"drafts": drafts}, goto="draft" if redraft else "send")


async def _send(state: State) -> Command[Literal["draft", "send", "stop"]]:
    dialogue, drafts = state["dialogue"], state["drafts"]
    dialogue.pause_point()
    turns = dialogue.conversation.turns
    if turn := _role(dialogue).choose(turns, drafts) if drafts else _already_worded(dialogue):
        await dialogue.send(turn)
    else:
        dialogue.end(StopReason.PERSONA_FAILED, drafts[-1].failure or NO_FIT_DRAFT)
    return Command(update={"drafts": []}, goto=await _continue_or_stop(state))


async def _stop(state: State) -> State:
    dialogue = state["dialogue"]
    dialogue.end(dialogue.stop_reason or StopReason.COMPLETED)
    return {}


async def _continue_or_stop(state: State) -> Literal["draft", "send", "stop"]:
    dialogue = state["dialogue"]
    if dialogue.stop_reason:
        return "stop"
    return "send" if _already_worded(dialogue) else "draft"


def _already_worded(dialogue: Dialogue | Preview) -> Turn | None:
    turns = dialogue.conversation.turns
    return dialogue.in_doubt or dialogue.speaker.scripted(dialogue.next_number, turns)


def _role(dialogue: Dialogue | Preview) -> RolePlay:
    assert isinstance(dialogue.speaker, RolePlay), "fixed lines are never drafted"
    return dialogue.speaker


@cache
def _graph() -> Any:
    graph = StateGraph(State)
    graph.add_node("draft", _draft)
    graph.add_node("critique", _critique)
    graph.add_node("send", _send)
    graph.add_node("stop", _stop)
    graph.add_conditional_edges(START, _continue_or_stop)
    graph.add_edge("draft", "critique")
    graph.add_edge("stop", END)
    return graph.compile(checkpointer=False)
