"""Which format a file is in, told from its content and never from its name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field, TypeAdapter

from duologue.config.registry import Registry, installed
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed, failing_as
from duologue.core.text import shorten
from duologue.files.json_files import looks_like_json
from duologue.files.tables import Table, find_header, is_spreadsheet, parse_delimited, parse_tables
from duologue.files.text import decode
from duologue.importers.chat import ChatLog
from duologue.importers.json_chats import json_chats
from duologue.importers.rows import COLUMNS, is_chat_table, table_chats
from duologue.importers.speaker_text import starts_message, text_chat

_COLUMNS_NEEDED = "'role' and 'content' columns, or 'user' and 'reply'"
_CHAT_LOGS: TypeAdapter[list[ChatLog]] = TypeAdapter(Annotated[list[ChatLog], Field(min_length=1)])


@dataclass(frozen=True)
class ChatFile:
    name: str
    data: bytes
    companion: str | None
    """The companion's name, if the user gave it."""
    problems: list[str]
    """Add a line, with its place, for whatever is left out. A gate cannot pass over it."""

    @cached_property
    def text(self) -> str:
        """Empty if the file is not text."""
        try:
            return decode(self.data, self.name)
        except InputError:
            return ""


IMPORTERS: Registry[Callable[[ChatFile], list[ChatLog] | None]] = Registry(
    "importers",
    workbook="registry:from_workbook",
    json="registry:from_json",
    table="registry:from_table",
    log="registry:from_log",
)
"""They are tried in order. Each gives None for a file that is not in its format."""


def read_chats(
    data: bytes, source: str, companion: str | None, problems: list[str]
) -> list[ChatLog]:
    file = ChatFile(source, data, companion, problems)
    for name in IMPORTERS.names:
        try:
            with failing_as(f"the importer '{name}'"):
                if (chats := IMPORTERS[name](file)) is not None and name in installed("importers"):
                    chats = _CHAT_LOGS.validate_python(chats)
        except CallFailed as failed:
            raise InputError(f"{source}: {failed.failure.detail}.") from None
        if chats is not None:
            return chats
    if not (text := decode(data, source)).strip():
        raise InputError(f"{source} is empty.")
    _, columns = find_header(text, COLUMNS)
    found = f" Its columns are: {shorten(', '.join(columns), 200)}." if len(columns) > 1 else ""
    raise InputError(
        f"{source} is not a transcript that Duologue knows.{found} Give JSON with role/content "
        f"messages, a table with {_COLUMNS_NEEDED}, or lines that start 'User:' and 'Assistant:'."
    )


def from_workbook(file: ChatFile) -> list[ChatLog] | None:
    if not is_spreadsheet(file.data):
        return None
    return _from_tables(parse_tables(file.data, file.name, COLUMNS), file.name, file.problems)


def from_json(file: ChatFile) -> list[ChatLog] | None:
    return json_chats(file.text, file.name, file.problems) if looks_like_json(file.text) else None


def from_table(file: ChatFile) -> list[ChatLog] | None:
    line, columns = find_header(file.text, COLUMNS)
    # A reply in a log may hold a table of its own.
    in_a_log = any(map(starts_message, file.text[:200_000].split("\n")[:line]))
    if in_a_log or not is_chat_table(columns):
        return None
    table = parse_delimited(file.text, file.name, COLUMNS)
    return _from_tables([table], file.name, file.problems) if table else None


def from_log(file: ChatFile) -> list[ChatLog] | None:
    return [chat] if (chat := text_chat(file.text, file.name, file.companion)) else None


def _from_tables(tables: list[Table], source: str, problems: list[str]) -> list[ChatLog]:
    if not tables:
        raise InputError(f"{source} is empty.")
    chats = []
    for table in tables:
        if not is_chat_table(table.columns):
            found = shorten(", ".join(table.columns.values()), 200)
            problems.append(
                f"{table.source} was left out: it needs {_COLUMNS_NEEDED}, and has {found}."
            )
            continue
        problems += table.problems
        if not table.rows:
            problems.append(f"{table.source} has headings, and no rows under them.")
        chats += table_chats(table)
    return chats
