"""The exports of ChatGPT, Claude and SillyTavern."""

from collections.abc import Callable, Mapping
from typing import Any

from duologue.core.errors import InputError
from duologue.importers.chat import COMPANION, USER, ChatLog, Message
from duologue.importers.fields import scalar, visible_text

Node = dict[str, Any]

_CHATGPT_SHOWN = ("text", "multimodal_text")


def chatgpt_chat(record: Node, place: str) -> ChatLog:
    """The branch that was on screen last."""
    nodes = {id_: node for id_, node in record["mapping"].items() if isinstance(node, dict)}
    leaf = scalar(record, ["current_node"])
    if leaf not in nodes:
        leaf = _newest_leaf(nodes, "parent", _chatgpt_time)
    messages = []
    for id_ in _branch(nodes, leaf, "parent", place):
        message = _part(nodes[id_], "message")
        content, role = _part(message, "content"), scalar(_part(message, "author"), ["role"])
        shown = (
            role in (USER, COMPANION)
            and content.get("content_type", "text") in _CHATGPT_SHOWN
            and message.get("recipient") in (None, "all")
            and message.get("channel") != "analysis"
            and not _part(message, "metadata").get("is_visually_hidden_from_conversation")
        )
        if shown and (text := visible_text(content)).strip():
            messages.append(Message(role, text, place, scalar(message, ["create_time"])))
    return ChatLog(place, messages, scalar(record, ["conversation_id", "id"]))


def claude_chat(record: Node, place: str) -> ChatLog:
    entries = [entry for entry in record["chat_messages"] if isinstance(entry, dict)]
    nodes = {scalar(entry, ["uuid"]): entry for entry in entries}
    link = "parent_message_uuid"
    if len(nodes) == len(entries) > 1 and all(entry.get(link) for entry in entries[1:]):
        leaf = scalar(record, ["current_leaf_message_uuid"])
        leaf = leaf if leaf in nodes else _newest_leaf(nodes, link, lambda _: 0)
        entries = [nodes[id_] for id_ in _branch(nodes, leaf, link, place)]
    messages = []
    for entry in entries:
        # `text` may hold the reasoning too, so it serves only where there are no blocks.
        text = visible_text(entry.get("content") or entry.get("text"))
        if not text.strip() and (entry.get("files") or entry.get("attachments")):
            text = "[file]"
        if text.strip():
            sender, time = scalar(entry, ["sender"]), scalar(entry, ["created_at"])
            messages.append(Message(sender, text, place, time))
    return ChatLog(place, messages, scalar(record, ["uuid", "id"]))


def is_sillytavern_header(fields: Mapping[str, Any]) -> bool:
    return "mes" not in fields and ("chat_metadata" in fields or "character_name" in fields)


def sillytavern_message(record: Node, place: str) -> Message:
    """`is_system` also marks real turns that the user hid, so it is not enough to drop one."""
    extra = _part(record, "extra")
    from_app = record.get("is_system") and (
        extra.get("type")
        or extra.get("tool_invocations")
        or record.get("name") in ("SillyTavern System", "System")
    )
    is_user = str(record.get("is_user")).lower() in ("true", "1")
    speaker = "system" if from_app else USER if is_user else COMPANION
    return Message(speaker, visible_text(record["mes"]), place, scalar(record, ["send_date"]))


def _part(record: Node, key: str) -> Node:
    value = record.get(key)
    return value if isinstance(value, dict) else {}


def _chatgpt_time(node: Node) -> float:
    time = _part(node, "message").get("create_time")
    return time if isinstance(time, int | float) else 0


def _newest_leaf(nodes: dict[str, Node], link: str, time: Callable[[Node], float]) -> str:
    parents = {scalar(node, [link]) for node in nodes.values()}
    leaves = [id_ for id_ in reversed(nodes) if id_ not in parents]
    return max(leaves, key=lambda id_: time(nodes[id_]), default=next(iter(nodes), ""))


def _branch(nodes: dict[str, Node], leaf: str, link: str, place: str) -> list[str]:
    path: dict[str, None] = {}
    while leaf in nodes:
        if leaf in path:
            raise InputError(f"{place}: its messages refer to each other in a loop. Export again.")
        path[leaf] = None
        leaf = scalar(nodes[leaf], [link])
    return list(reversed(path))
