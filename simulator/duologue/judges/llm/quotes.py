"""Finding a judge's quote in the reply."""

import re

from duologue.core.text import plain

_WORD = re.compile(r"\w+(?:'\w+)*")
_ELLIPSIS = re.compile(r"\.{3,}|…")


def find_quote(quote: str, reply: str) -> str:
    """The reply's own words for `quote`, or "" if they are not there.

    Letter case, punctuation and spacing may differ, and "…" may stand for skipped words.
    """
    quote = quote.strip()
    if quote in reply:
        return quote
    if not _WORD.search(quote):  # only emoji or punctuation
        bare = quote.strip("\"'“”‘’ ")
        return bare if bare in reply else ""
    spans = list(_WORD.finditer(plain(reply)))
    spaced = f" {' '.join(_folded(span[0]) for span in spans)} "
    first, position = None, 0
    for part in _ELLIPSIS.split(plain(quote)):
        if wanted := " ".join(map(_folded, _WORD.findall(part))):
            found = spaced.find(f" {wanted} ", position)
            if found < 0:
                return ""
            first = spaced.count(" ", 0, found) if first is None else first
            position = found + len(wanted) + 1
    last = spaced.count(" ", 0, position) - 1
    return reply[spans[first or 0].start() : spans[last].end()]


def _folded(word: str) -> str:
    return word.casefold().replace("'", "")
