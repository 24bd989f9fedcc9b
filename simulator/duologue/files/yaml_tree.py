"""YAML as plain values that remember their lines. A slip that YAML would misread is refused."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import yaml

from duologue.core.errors import InputError
from duologue.core.lenient import Unquoted, as_key
from duologue.core.text import shorten

MAX_DEPTH = 20
MAX_VALUES = 50_000
BULLET = r"(?:-(?![-\d])|[•◦▪‣●–—]\s|\d{1,2}[.)]\s)"

Place = tuple[str | int, ...]

_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff\xa0"
_SMART_QUOTED = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘]*)’", re.DOTALL)
_VALUE = r"^ *+(?:- +)*+(?:[\w -]+: +)?+"
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep. Flatten it."
_CURLY = "curly quotes do not hold text together. Use straight ones."
_DASH = "start each item of a list with a plain dash and a space: '- '."
# The first that fits both the parser's complaint and the line gives the fix.
_FIXES = [
    ("", r"^ *-? *\t", "it is indented with a tab. Use spaces."),
    ("depth", "", _TOO_DEEP),
    ("escape|decimal", "", "a backslash inside double quotes is a code. Double it."),
    ("flow", "", "this [ or { list is broken. Close it, and put its items in straight quotes."),
    ("simple key", rf"^ *{BULLET}", _DASH),
    ("simple key", "", "expected 'key: value'. Add the colon and a space, an indent, or a '- '."),
    ("", rf"{_VALUE}[“‘]", _CURLY),
    (
        "",
        rf"{_VALUE}{_QUOTED}\s*[^\s:#]",
        "text follows the closing quote. Put all of it in single quotes.",
    ),
    ("", rf"{_VALUE}([*&@`%!>|[])", r"text that starts with \1 needs straight quotes around it."),
    ("mapping values", rf"{_VALUE}.*:(\s|$)", "text that holds ': ' needs straight quotes."),
    ("", "", "its indent does not fit the lines above. Line it up with its neighbours."),
]


class UnreadableYaml(InputError):
    def __init__(self, source: str, row: int, fix: str) -> None:
        super().__init__(f"{source}, line {row + 1}: {fix}")


@dataclass
class Tree:
    value: Any = None
    """Unquoted values are `Unquoted`, for `as_meant` to settle."""
    lines: dict[Place, int] = field(default_factory=dict)
    """By place, with each step spelt by `as_key`."""

    def line_of(self, place: Place) -> int | None:
        """Of the place, or else of the nearest group around it that was written."""
        around = (tuple(map(as_key, place[:size])) for size in range(len(place), -1, -1))
        return next((self.lines[each] for each in around if each in self.lines), None)

    @property
    def keys(self) -> set[str]:
        return set(map(as_key, self.value)) if isinstance(self.value, dict) else set()


def parse_yaml(text: str, source: str) -> Tree:
    # Text pasted from a word processor is often indented with no-break spaces.
    text = re.sub(r"(?m)^[ \xa0]+(-\xa0)?|:\xa0", lambda m: m[0].replace("\xa0", " "), text)
    rows = text.split("\n")
    try:
        documents = [node for node in yaml.compose_all(text, yaml.CSafeLoader) if node.value != ""]
    except yaml.MarkedYAMLError as error:
        raise UnreadableYaml(source, *_advice(error, rows)) from None
    except yaml.reader.ReaderError as error:
        row = text.count("\n", 0, max(text.find(chr(error.character)), 0))
        raise UnreadableYaml(source, row, "there is an invisible character. Retype it.") from None
    if len(documents) > 1:
        row = documents[1].start_mark.line
        raise UnreadableYaml(source, row, "a second document starts. Remove the '---' line.")
    return _tree(documents[0], rows, source) if documents else Tree()


def _advice(error: yaml.MarkedYAMLError, rows: list[str]) -> tuple[int, str]:
    problem = f"{error.context} {error.problem}"
    began = error.context_mark if re.search("quoted scalar|flow|simple key", problem) else None
    mark = began or error.problem_mark
    row = min(mark.line if mark else 0, len(rows) - 1)
    # An unclosed quote runs on to the next one, and the parser stumbles only there.
    for start in range(row, -1, -1) if re.search("[\"']", rows[row]) else ():
        if re.match(rf"{_VALUE}[\"']", rows[start]):
            closed = re.match(_VALUE + _QUOTED, "\n".join(rows[start:]), re.DOTALL)
            if not closed or start < row == start + closed[0].count("\n"):
                return start, "a quote opens here and never closes. End it with the same quote."
    return next(
        (row, found.expand(fix))
        for complaint, line, fix in _FIXES
        if re.search(complaint, problem) and (found := re.search(line, rows[row]))
    )


def _tree(root: yaml.Node, rows: list[str], source: str) -> Tree:
    tree = Tree()
    uses: Counter[yaml.Node] = Counter()
    values = 0

    def read(node: yaml.Node, place: Place) -> Any:
        nonlocal values
        row, values = node.start_mark.line, values + 1
        tree.lines.setdefault(place, row + 1)
        uses[node] += 1
        if len(place) > MAX_DEPTH:
            raise UnreadableYaml(source, row, _TOO_DEEP)
        if values > MAX_VALUES:
            raise UnreadableYaml(source, row, f"more than {MAX_VALUES:,} values. Split the file.")
        if isinstance(node, yaml.ScalarNode):
            if not node.style and (slip := _slip(node, rows)):
                raise UnreadableYaml(source, *slip)
            return node.value if node.style else _unquoted(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [read(item, (*place, str(n))) for n, item in enumerate(node.value)]
        group: dict[str, Any] = {}
        for key, item in node.value:
            row = key.start_mark.line
            if not isinstance(key, yaml.ScalarNode):
                raise UnreadableYaml(source, row, "text that starts with { or [ needs quotes.")
            name = key.value if key.style else str(_unquoted(key.value.strip(_INVISIBLE)))
            if name in group:
                raise UnreadableYaml(
                    source, row, f"'{shorten(name, 80)}' is given twice. Keep one."
                )
            tree.lines[(*place, as_key(name))] = row + 1
            group[name] = read(item, (*place, as_key(name)))
        return group.pop("<<") | group if isinstance(group.get("<<"), dict) else group

    tree.value = read(root, ())
    for node, times in uses.items():  # an anchor that nothing refers to was meant as text
        if times == 1 and getattr(node, "style", "|") == "" and _sign(node, rows) == "&":
            fix = "text that starts with & needs straight quotes around it."
            raise UnreadableYaml(source, node.start_mark.line, fix)
    return tree


def _slip(node: yaml.Node, rows: list[str]) -> tuple[int, str] | None:
    """Where YAML would cut unquoted text short, or run a list's items together."""
    text, first, last = node.value, node.start_mark.line, node.end_mark.line
    if _sign(node, rows) == "!":
        return first, "the ! would cut this text. Put it in straight quotes."
    after = rows[last][node.end_mark.column :] if last < len(rows) else ""
    if re.match(r" ?#\w", after) and not isinstance(Unquoted(text).typed, int | float):
        return last, "the # would cut this text. Put it in straight quotes."
    for row in range(first + 1, min(last + 1, len(rows))):
        if re.match(BULLET, text) and re.match(rf" *{BULLET}", rows[row]):
            return first, _DASH
        if re.match(" *- ", rows[row]):
            joined = f"this item would be joined to the text on line {first + 1}."
            return row, f"{joined} Start every item with '- ', at the same indent."
    return (last, _CURLY) if re.fullmatch("[“‘][^”’]*", text) else None


def _sign(node: yaml.Node, rows: list[str]) -> str:
    """The first character as written, which may be that of an anchor or a tag."""
    row, column = node.start_mark.line, node.start_mark.column
    return rows[row][column : column + 1] if row < len(rows) else ""


def _unquoted(text: str) -> str:
    curly = _SMART_QUOTED.fullmatch(text)
    return (curly[1] or curly[2] or "") if curly else Unquoted(text)
