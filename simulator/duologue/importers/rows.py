"""Flat records, from a table or from JSON: one for each message, or one for each exchange."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from duologue.files.tables import Table, column_key
from duologue.importers import fields as names
from duologue.importers.chat import COMPANION, SIDES, USER, ChatLog, Message
from duologue.importers.fields import about, first_key, scalar, visible_text
from duologue.importers.times import time_order

COLUMNS = frozenset(
    (*names.CONVERSATION, *names.SPEAKER, *names.TEXT, *names.ASKED, *names.REPLY, *names.TIME)
) | {"id", "turn", "is_user"}

_YES = ("true", "1", "yes", "y")
_NO = ("false", "0", "no", "n")


class FlatRecord(NamedTuple):
    place: str
    fields: Mapping[str, Any]


def is_message(keys: Collection[str]) -> bool:
    if first_key(keys, names.SPEAKER[:5]):
        return bool(first_key(keys, names.TEXT)) or not is_exchange(keys)
    has_speaker = "is_user" in keys or first_key(keys, names.SPEAKER)
    return bool(has_speaker and first_key(keys, names.TEXT)) and not is_exchange(keys)


def is_exchange(keys: Collection[str]) -> bool:
    return bool(_asked_key(keys) and first_key(keys, names.REPLY))


def is_chat_table(keys: Collection[str]) -> bool:
    return is_exchange(keys) or (is_message(keys) and bool(first_key(keys, names.TEXT)))


def messages_of(record: FlatRecord) -> list[Message]:
    place, fields = record
    time, labels = _time(fields), fields.get("labels")
    if not is_message(fields):
        asked = visible_text(fields.get(_asked_key(fields)))
        reply = visible_text(fields.get(first_key(fields, names.REPLY)))
        said = [Message(USER, asked, place, time), Message(COMPANION, reply, place, time, labels)]
        return [message for message in said if message.text.strip()]
    text = visible_text(fields.get(first_key(fields, names.TEXT)))
    text = text or visible_text(fields.get("refusal"))
    if not text.strip() and _is_tool_traffic(fields):
        return []
    return [Message(_speaker(fields), text, place, time, labels)]


def table_chats(table: Table) -> list[ChatLog]:
    key, last = first_key(table.columns, names.CONVERSATION), ""
    key = key or ("id" if "id" in table.columns else "")
    for row in table.rows if key else []:
        # People write a conversation's id once, or merge its cells.
        last = row.cells[key] = row.cells[key] or last
    return flat_chats([FlatRecord(*row) for row in table.rows])


def flat_chats(records: Sequence[FlatRecord]) -> list[ChatLog]:
    backup = _is_replika_backup(records)
    id_names = (*names.CONVERSATION, *(["id"] if not backup and _id_groups(records) else []))
    groups = defaultdict(list)
    for record in records:
        groups[scalar(record.fields, id_names)].append(record)
    chats = []
    for id_, group in groups.items():
        messages = [m for record in _in_order(group, backup) for m in messages_of(record)]
        if backup:
            messages = [m._replace(text=m.text.replace("\\n", "\n")) for m in messages]
        first = group[0].fields
        details = about({**first, _asked_key(first): ""} if not is_message(first) else first)
        chats.append(ChatLog(group[0].place, messages, id_, details))
    return chats


def _asked_key(keys: Collection[str]) -> str:
    return first_key(keys, (*names.ASKED[:-1], "message", "text", names.ASKED[-1]))


def _time(fields: Mapping[str, Any]) -> str:
    if scalar(fields, ["date"]) and scalar(fields, ["time"]):
        return f"{scalar(fields, ['date']).removesuffix('T00:00:00')} {fields['time']}"
    return scalar(fields, names.TIME)


def _speaker(fields: Mapping[str, Any]) -> str:
    is_user = scalar(fields, ["is_user"]).lower()
    if is_user in (*_YES, *_NO):
        return USER if is_user in _YES else COMPANION
    speaker = fields.get(first_key(fields, names.SPEAKER))
    if isinstance(speaker, dict):
        return scalar(speaker, names.SPEAKER)
    return "" if speaker is None else str(speaker).strip()


def _is_tool_traffic(fields: Mapping[str, Any]) -> bool:
    blocks = fields.get("content")
    in_blocks = isinstance(blocks, list) and any(isinstance(b, dict) for b in blocks)
    return in_blocks or bool(fields.get("tool_calls") or fields.get("function_call"))


def _is_replika_backup(records: Sequence[FlatRecord]) -> bool:
    senders = {column_key(scalar(record.fields, ["from"])) for record in records}
    return {"rep", "me"} <= senders or senders == {"rep"}


def _id_groups(records: Sequence[FlatRecord]) -> bool:
    """Whether a bare `id` names the conversation, and not the row."""
    ids = [scalar(record.fields, ["id"]) for record in records]
    if len(set(ids)) * 3 <= len(ids) * 2:
        return True
    turns = {scalar(record.fields, names.ORDER) for record in records}
    exchanges = not any(is_message(record.fields) for record in records)
    return exchanges and (len(turns) == 1 or len(set(ids)) < len(ids))


def _in_order(records: list[FlatRecord], newest_first: bool) -> list[FlatRecord]:
    numbers = [scalar(record.fields, names.ORDER).removesuffix(".0") for record in records]
    if all(n.isdecimal() and len(n) < 19 for n in numbers) and len(set(numbers)) > 1:
        # Within one numbered turn the user speaks first.
        def position(n: int) -> tuple[int, bool]:
            return int(numbers[n]), SIDES.get(column_key(_speaker(records[n].fields))) != USER

        indices = range(len(records))
        restarts = len(set(map(position, indices))) < len(records)
        if restarts or list(map(int, numbers)) == sorted(map(int, numbers)):
            return records
        return [records[n] for n in sorted(indices, key=position)]
    order = time_order([_time(record.fields) for record in records])
    if order is None:
        return records[::-1] if newest_first else records
    return [records[n] for n in order]
