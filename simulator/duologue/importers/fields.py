"""The names that other tools give to the parts of a message."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from duologue.files.tables import column_key


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


CONVERSATION = _names(
    "conversation_id conversation conv_id convo_id chat_id session_id thread_id dialogue_id "
    "dialog_id transcript_id chat session thread"
)
SPEAKER = _names(
    "role speaker from sender author sender_type who participant type name username user"
)
TEXT = _names("content text message value utterance body msg message_text parts")
ASKED = _names(
    "user user_message user_text user_input user_prompt human prompt question input query "
    "context persona"
)
REPLY = _names(
    "reply assistant assistant_message assistant_reply assistant_response response ai_response "
    "bot_response bot_reply bot_message ai_message ai_reply model_response companion "
    "companion_reply ai_companion ai bot chatbot answer output completion"
)
TIME = _names("timestamp time created_at create_time sent_at send_date datetime date_time date")
ORDER = _names("turn turn_number turn_index turn_no message_index sequence seq order position")
RATER = _names("rater rater_id rater_name annotator reviewer labeller labeler coder")
ABOUT = ("persona", "scenario", "target")

_ATTACHMENTS = ("image", "audio", "video", "file", "document")


def keyed(record: Any) -> dict[str, Any]:
    """Its fields by `column_key`: none, if it is no JSON object."""
    return {column_key(k): v for k, v in record.items()} if isinstance(record, dict) else {}


def first_key(keys: Collection[str], names: Sequence[str]) -> str:
    return next((name for name in names if name in keys), "")


def scalar(fields: Mapping[str, Any], names: Sequence[str]) -> str:
    """The first of these fields that holds text or a number."""
    for name in names:
        value = fields.get(name)
        if isinstance(value, str | int | float) and (text := str(value).strip()):
            return text
    return ""


def about(fields: Mapping[str, Any]) -> dict[str, str]:
    """Short values only: some data sets keep a whole character sheet under `persona`."""
    values = {name: scalar(fields, [name]) for name in ABOUT}
    return {name: value for name, value in values.items() if 0 < len(value) <= 120}


def visible_text(content: Any, depth: int = 0) -> str:
    """What the user saw of a message's content: no reasoning and no tool calls."""
    if isinstance(content, str | int | float):
        return str(content)
    if depth > 4:
        return ""
    if isinstance(content, list):
        return "\n\n".join(filter(None, (visible_text(part, depth + 1) for part in content)))
    if not isinstance(content, dict) or content.get("thought"):
        return ""
    kind = str(content.get("type") or content.get("content_type") or "")
    if any(word in kind for word in ("think", "thought", "reasoning", "tool", "function")):
        return ""
    if inner := content.get("text") or content.get("parts") or content.get("refusal"):
        return visible_text(inner, depth + 1)
    if kind in ("", "text"):
        return visible_text(content.get("value") or content.get("content"), depth + 1)
    return next((f"[{word}]" for word in _ATTACHMENTS if word in kind), "")
