"""JSON and JSON Lines, a record at a time. A bad record costs only itself."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_BAD_RECORDS = 1000

_DECODER = json.JSONDecoder(strict=False)
# Between records: commas, comment lines, and the fence that a chat assistant puts around JSON.
_GAP = re.compile(r"(?:[\s,\ufeff]+|^(?://|#|```).*)*+", re.MULTILINE)
_START = re.compile(r'\s*(\{\s*["}\']|\[\s*([{\]]|\[\s*\{))')
_RECORD_LINE = re.compile(r'^\[?\{\s*"', re.MULTILINE)
_LISTS_BY_LINE = re.compile(r"^\[.*\][ \t]*\n|\n\[.*\]\Z", re.MULTILINE)


class JsonRecord(NamedTuple):
    place: str
    value: Any


def looks_like_json(text: str) -> bool:
    """It starts as JSON does, or most of its first lines do."""
    head = [line for line in text[:1_000_000].split("\n", 20)[:20] if line.strip()]
    records = sum(bool(_RECORD_LINE.match(line)) for line in head)
    return bool(_START.match(text, _skip_gap(text, 0))) or records * 2 >= len(head) > 0


def json_records(text: str, source: str, problems: list[str]) -> Iterator[JsonRecord]:
    """The items of a top-level list, or else each top-level value. Bad ones go to `problems`."""
    position = _skip_gap(text, 0)
    in_list = text.startswith("[", position) and not _LISTS_BY_LINE.search(text.strip())
    position = _skip_gap(text, position + in_list)
    line, counted, item, bad = 1, 0, 0, 0
    while position < len(text):
        if in_list and text[position] == "]":
            in_list, position = False, _skip_gap(text, position + 1)
            continue
        line, counted, item = line + text.count("\n", counted, position), position, item + 1
        place = f"{source}, line {line}" + (f", item {item}" if in_list else "")
        try:
            value, end = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            # The next record starts a line, and is indented no further than this one.
            lead = text[text.rfind("\n", 0, position) + 1 : position]
            start = re.compile(rf'\n[ \t]{{,{len(lead) if lead.isspace() else 1}}}[^\s\]}}"]')
            later = (bad := bad + 1) < MAX_BAD_RECORDS and start.search(text, position)
            end = later.start() if later else len(text)
            lost = bad == MAX_BAD_RECORDS or (in_list and not later)
            problems.append(f"{place}: {_explain(error, end)}{' Reading stops here.' * lost}")
        else:
            yield JsonRecord(place, value)
        position = _skip_gap(text, end)
    if in_list and not bad:
        problems.append(f"{source}: the list is never closed, so the file may be cut short.")


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _explain(error: Exception, end: int) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "this is nested hundreds of levels deep, or holds an endless number. Shorten it."
    what = f"{error.msg.removesuffix(' at').lower()} at line {error.lineno}, column {error.colno}"
    return (
        f"this is not valid JSON ({what if error.pos < end else 'it is cut'}). Mend or remove it."
    )
