"""JSON and JSON Lines, a record at a time. A bad line of JSON Lines costs only itself."""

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
_LATER_RECORD = re.compile(r'\n(\{ *"|\[ *[\[{])')
_REST_LOST = "Nothing after it was read."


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
    line, counted, item = 1, 0, 0
    while position < len(text):
        if in_list and text[position] == "]":
            in_list, position = False, _skip_gap(text, position + 1)
            continue
        line, counted, item = line + text.count("\n", counted, position), position, item + 1
        place = f"{source}, line {line}" + (f", item {item}" if in_list else "")
        try:
            value, end = _DECODER.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            if _LATER_RECORD.search(text, position):
                yield from _by_line(text[position:], line, source, problems)
            else:
                where = (
                    f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
                )
                problems.append(f"{place}: {_explain(error, where)} {_REST_LOST}")
            return
        yield JsonRecord(place, value)
        position = _skip_gap(text, end)
    if in_list:
        problems.append(f"{source}: the list is never closed, so the file may be cut short.")


def _by_line(text: str, first: int, source: str, problems: list[str]) -> Iterator[JsonRecord]:
    bad = 0
    for number, line in enumerate(text.split("\n"), first):
        if record := line[_skip_gap(line, 0) :].rstrip(", \t"):
            place = f"{source}, line {number}"
            try:
                yield JsonRecord(place, _DECODER.decode(record))
            except (ValueError, RecursionError) as error:
                problems.append(f"{place}: {_explain(error)}")
                if (bad := bad + 1) == MAX_BAD_RECORDS:
                    problems[-1] += f" {_REST_LOST}"
                    return


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _explain(error: Exception, where: str = "") -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "this is nested hundreds of levels deep, or holds an endless number. Shorten it."
    what = f"{error.msg.removesuffix(' at').lower()}{where}, column {error.colno}"
    return f"this is not valid JSON ({what}). Mend or remove it."
