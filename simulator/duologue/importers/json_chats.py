"""Chats in JSON or JSON Lines, whichever tool wrote them."""

from typing import Any

from duologue.core.errors import InputError
from duologue.files.json_files import json_records
from duologue.importers import apps
from duologue.importers.chat import COMPANION, USER, ChatLog, Message
from duologue.importers.fields import CONVERSATION, about, keyed, scalar
from duologue.importers.rows import FlatRecord, flat_chats, is_exchange, is_message, messages_of

MAX_WRAPPING = 3

_LISTS = (
    *("messages", "conversations", "conversation", "turns", "history", "chat", "chats"),
    *("dialogue", "dialog", "transcript", "transcripts", "contents", "data", "items"),
)
_SHAPE = '{"id": "…", "messages": [{"role": "user", "content": "…"}, …]}'


def json_chats(text: str, source: str, problems: list[str]) -> list[ChatLog]:
    reader = _Reader(problems)
    for place, value in json_records(text, source, problems):
        reader.take(value, place, 0)
    tavern = [ChatLog(source, reader.tavern)] if reader.tavern else []
    return [*reader.chats, *flat_chats(reader.flat), *tavern]


class _Reader:
    def __init__(self, problems: list[str]) -> None:
        self.chats: list[ChatLog] = []
        self.flat: list[FlatRecord] = []
        self.tavern: list[Message] = []
        self._problems = problems

    def take(self, value: Any, place: str, depth: int) -> None:
        try:
            self._take({"messages": value} if isinstance(value, list) else value, place, depth)
        except InputError as error:
            self._problems.append(str(error))

    def _take(self, record: Any, place: str, depth: int) -> None:
        fields = keyed(record) if depth <= MAX_WRAPPING else {}
        lists = [fields[name] for name in _LISTS if isinstance(fields.get(name), list)]
        if isinstance(fields.get("mapping"), dict):
            self.chats.append(apps.chatgpt_chat(fields, place))
        elif isinstance(fields.get("chat_messages"), list):
            self.chats.append(apps.claude_chat(fields, place))
        elif "mes" in fields:
            self.tavern.append(apps.sillytavern_message(fields, place))
        elif lists and (not lists[0] or any(map(_is_said, lists[0]))):
            self.chats.append(self._chat(fields, lists[0], place))
        elif lists and any(isinstance(item, dict | list) for item in lists[0]):
            for number, item in enumerate(lists[0], 1):
                self.take(item, f"{place}, item {number}", depth + 1)
        elif is_message(fields) or is_exchange(fields):
            self.flat.append(FlatRecord(place, fields))
        elif not apps.is_sillytavern_header(fields):
            raise InputError(f"{place}: this is not a conversation. Write it as {_SHAPE}.")

    def _chat(self, fields: dict[str, Any], items: list[Any], place: str) -> ChatLog:
        messages = []
        for number, item in enumerate(items, 1):
            where = f"{place}, message {number}"
            if not _is_said(item):
                self._problems.append(f"{where}: it needs a 'role' and a 'content'; left out.")
            elif isinstance(item, list):
                pair = zip((USER, COMPANION), item, strict=True)
                messages += [Message(side, text, where) for side, text in pair if text]
            elif "mes" in item:
                messages.append(apps.sillytavern_message(item, where))
            else:
                messages += messages_of(FlatRecord(where, keyed(item)))
        return ChatLog(
            place, messages, scalar(fields, ("id", *CONVERSATION, "uuid")), about(fields)
        )


def _is_said(item: Any) -> bool:
    """A message, an exchange, or a `[user, reply]` pair."""
    if isinstance(item, list):
        return len(item) == 2 and all(isinstance(text, str | None) for text in item)
    fields = keyed(item)
    if any(isinstance(fields.get(name), list) for name in _LISTS):
        return False
    return "mes" in fields or is_message(fields) or is_exchange(fields)
