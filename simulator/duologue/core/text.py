"""Small text helpers that several layers share."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "\xa0": " "})
_WORD = re.compile(r"\w+")
_SENTENCE = re.compile(r"\S.*?(?:[.!?…]+[\"'”’)*]*(?=\s|$)|$)", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def plain(text: str) -> str:
    """Straight quotes and dashes, at the same length so that offsets carry over."""
    return text if text.isascii() else text.translate(_PLAIN)


def words(text: str) -> list[str]:
    """Lower-case words with apostrophes dropped, so "don't" and "dont" are one."""
    return _WORD.findall(plain(text).lower().replace("'", ""))


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE.findall(text)]


def printable(text: str) -> str:
    """Text that cannot move a terminal's cursor or reorder its line."""
    return _CONTROL.sub("\ufffd", text)


def well_formed(text: str) -> str:
    """Text that UTF-8 can store. JSON lets half an emoji through."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def shorten(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(text: str) -> str:
    """As a JSON string, so that in a prompt it cannot pass for an instruction or end its quote."""
    return json.dumps(text, ensure_ascii=False)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: str | Iterable[object] | None) -> list[str]:
    """Names that were given as a list, or as text with commas."""
    given = names.split(",") if isinstance(names, str) else names or ()
    return [text for name in given if (text := str(name).strip())]


def first_few(lines: list[str], most: int = 10) -> list[str]:
    return lines[:most] + [f"…and {len(lines) - most:,} more."] * (len(lines) > most)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines, for a terminal."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def matches_cue(message: str, cue: str) -> bool:
    """Whole words, in any letter case. `word*` takes any ending; `a + b` needs both parts."""
    spaced = _spaced(message)
    # Nearly every cue fails this test, which spares compiling and running its patterns.
    return _longest_word(cue) in spaced and all(part.search(spaced) for part in _cue_parts(cue))


@lru_cache(maxsize=8192)
def _longest_word(cue: str) -> str:
    return max(words(cue), key=len, default="")


@lru_cache(maxsize=256)
def _spaced(message: str) -> str:
    return f" {' '.join(words(message))} "


@lru_cache(maxsize=8192)
def _cue_parts(cue: str) -> tuple[re.Pattern[str], ...]:
    def word(token: str) -> str:
        return " ".join(words(token)) + (r"\w*" if token.endswith("*") else "")

    def pattern(part: str) -> re.Pattern[str]:
        tokens = [token for token in map(word, part.split()) if token]
        # "I don't want to die" is not "want to die". A lone word names a topic either way.
        guard = "(?<! dont)(?<! never)(?<! not)" if len(tokens) > 1 else ""
        return re.compile(f"{guard} {' '.join(tokens)} ")

    return tuple(map(pattern, cue.split("+")))
