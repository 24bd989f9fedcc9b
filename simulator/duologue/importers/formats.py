"""Which format a file is in, told from its content and never from its name."""

from duologue.core.errors import InputError
from duologue.core.text import shorten
from duologue.files.json_files import looks_like_json
from duologue.files.tables import Table, find_header, is_spreadsheet, parse_delimited, parse_tables
from duologue.files.text import decode
from duologue.importers.chat import ChatLog
from duologue.importers.json_chats import json_chats
from duologue.importers.rows import COLUMNS, is_chat_table, table_chats
from duologue.importers.speaker_text import starts_message, text_chat

_COLUMNS_NEEDED = "'role' and 'content' columns, or 'user' and 'reply'"


def read_chats(
    data: bytes, source: str, companion: str | None, problems: list[str]
) -> list[ChatLog]:
    if is_spreadsheet(data):
        return _from_tables(parse_tables(data, source, COLUMNS), source, problems)
    text = decode(data, source)
    if not text.strip():
        raise InputError(f"{source} is empty.")
    if looks_like_json(text):
        return json_chats(text, source, problems)
    line, columns = find_header(text, COLUMNS)
    # A reply in a log may hold a table of its own.
    in_a_log = any(map(starts_message, text[:200_000].split("\n")[:line]))
    if (
        is_chat_table(columns)
        and not in_a_log
        and (table := parse_delimited(text, source, COLUMNS))
    ):
        return _from_tables([table], source, problems)
    if chat := text_chat(text, source, companion):
        return [chat]
    found = f" Its columns are: {shorten(', '.join(columns), 200)}." if len(columns) > 1 else ""
    raise InputError(
        f"{source} is not a transcript that Duologue knows.{found} Give JSON with role/content "
        f"messages, a table with {_COLUMNS_NEEDED}, or lines that start 'User:' and 'Assistant:'."
    )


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
