"""Changing a YAML file that a person wrote, with their comments and layout kept."""

import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError

from duologue.core.errors import DuologueError, InputError
from duologue.core.lenient import as_key
from duologue.files.yaml_tree import parse_yaml
from duologue.files.yaml_writing import WIDTH, to_yaml

Values = Mapping[str, Any]

_LONGEST_INLINE_LIST = 80


def edit_yaml(text: str, old: Values, new: Values, means_new: Callable[[str], bool]) -> str:
    """`text`, which means `old`, changed to mean `new`. No comment is ever dropped.

    `means_new` has the last word on a result, because Duologue's reader is not ruamel's.
    """
    text = text.removesuffix("\n") + "\n"
    for candidate in _rewrites(text, old, new):
        with suppress(InputError):
            if means_new(whole := _with_comments_of(text, candidate)):
                return whole
    raise DuologueError("The change would not read back as it was written, so it was not saved.")


def _rewrites(text: str, old: Values, new: Values) -> Iterator[str]:
    """From the one that disturbs least to the one that is surest."""
    with suppress(YAMLError, InputError):
        edited = io.StringIO()
        document = _merged(_round_trip().load(text), old, new)
        _unpack_long_lists(document)
        _round_trip().dump(document, edited)
        # ruamel wraps long lines its own way, so entries that did not change keep their own text.
        before, after = _entries(text), _entries(edited.getvalue())
        yield "".join(
            before.get(key, entry) if old.get(key) == new.get(key) else entry
            for key, entry in after.items()
        )
        yield edited.getvalue()
    yield to_yaml(dict(new))


def _round_trip() -> YAML:
    reader = YAML()
    reader.preserve_quotes = True
    reader.width = WIDTH
    reader.indent(mapping=2, sequence=4, offset=2)
    return reader


def _merged(node: Any, old: Any, new: Any) -> Any:
    if old == new:
        return node
    if all(isinstance(value, dict) for value in (node, old, new)):
        written = {as_key(key): key for key in node}
        for key in old.keys() - new.keys():
            node.pop(written.get(as_key(key)), None)
        for key, value in new.items():
            name = key if key in node else written.get(as_key(key), key)
            if name in node:
                node[name] = _merged(node[name], old.get(key), value)
            elif value != old.get(key):
                node[name] = _styled(value)
        return node
    if all(isinstance(value, list) for value in (node, old, new)) and len(node) == len(old):
        return _merged_list(node, old, new)
    return _styled(new)


def _merged_list(node: Any, old: list[Any], new: list[Any]) -> Any:
    matcher = SequenceMatcher(None, [json.dumps(x) for x in old], [json.dumps(x) for x in new])
    for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        paired = min(end - start, new_end - new_start)
        for n in range(paired):
            node[start + n] = _merged(node[start + n], old[start + n], new[new_start + n])
        for n in reversed(range(start + paired, end)):
            del node[n]
        for n in range(paired, new_end - new_start):
            node.insert(start + n, _styled(new[new_start + n]))
    return node


def _unpack_long_lists(node: Any) -> None:
    """One item a line, since ruamel would wrap a long [a, b] in the middle of an item."""
    if isinstance(node, CommentedSeq) and len(str(node)) > _LONGEST_INLINE_LIST:
        node.fa.set_block_style()
    if isinstance(node, dict | list):
        for item in node.values() if isinstance(node, dict) else node:
            _unpack_long_lists(item)


def _styled(value: Any) -> Any:
    """Quoted and folded as a new file would have it."""
    return _round_trip().load(to_yaml({"value": value}))["value"]


def _entries(text: str) -> dict[str, str]:
    """Each top-level key's lines, up to the next key. What precedes the first is under ""."""
    places = parse_yaml(text, "").lines.items()
    starts = {"": 0} | {as_key(place[0]): line - 1 for place, line in places if len(place) == 1}
    rows = [f"{row}\n" for row in text.removesuffix("\n").split("\n")]
    ends = [*starts.values(), len(rows)][1:]
    return {key: "".join(rows[a:b]) for (key, a), b in zip(starts.items(), ends, strict=True)}


def _comments(text: str) -> list[tuple[int, str]]:
    """Each comment with its row. A # inside a value is none."""
    outside = list(text)
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text):
            start, end = token.start_mark.index, token.end_mark.index
            if isinstance(token, yaml.ScalarToken):
                start = text.find("\n", start) if token.style in ("|", ">") else start
                outside[start:end] = re.sub(r"[^\n]", " ", text[start:end])
    rows = enumerate("".join(outside).split("\n"))
    return [(n, row[row.index("#") :].rstrip()) for n, row in rows if "#" in row]


def _with_comments_of(original: str, text: str) -> str:
    """A comment that went with a removed value moves above the next line that is still there."""
    kept = Counter(comment for _, comment in _comments(text))
    old_rows, rows = original.split("\n"), text.split("\n")
    for row, comment in _comments(original):
        kept[comment] -= 1
        if kept[comment] < 0:
            later = (r for r in old_rows[row + 1 :] if re.match(r" *(- |\w+:)", r))
            place = next((rows.index(r) for r in later if rows.count(r) == 1), len(rows) - 1)
            indent = len(rows[place]) - len(rows[place].lstrip(" "))
            rows.insert(place, " " * indent + comment)
    return "\n".join(rows)
