"""Keeps secrets out of everything that is stored or shown."""

import html
import json
import os
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

from duologue.config.placeholders import ENV
from duologue.core.errors import InputError
from duologue.core.text import shorten, well_formed

HIDDEN = "[secret]"
SHORTEST = 4
# A shorter value is hidden only where it stands alone, so that "1234" spares "41234".
SHORTEST_WITHIN_WORDS = 8
SHORTEST_COOKIE = 12
EXCERPT_CHARS = 600


class Secrets:
    def __init__(self, values: Iterable[str] = ()) -> None:
        self.values: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        for value in values:
            self.add(value)

    def add(self, value: str) -> None:
        # A variable may hold the whole header, while an app echoes only the token.
        for part in {value, re.sub(r"(?i)^(bearer|basic|token) +", "", value)} - self.values:
            if len(part) >= SHORTEST:
                self.values.add(part)
                self._pattern = None

    def add_cookie(self, value: str) -> None:
        """Short ones, such as `dark` or `true`, are settings."""
        if len(value) >= SHORTEST_COOKIE:
            self.add(value)

    def hide(self, text: str) -> str:
        if not self.values:
            return text
        if self._pattern is None:
            forms = {form for value in self.values for form in _spellings(value)}
            self._pattern = re.compile("|".join(map(_pattern, sorted(forms, key=len)[::-1])))
        return self._pattern.sub(HIDDEN, text)

    def excerpt(self, text: str) -> str:
        """Hidden first and then shortened, or half a secret could remain."""
        return shorten(self.hide(well_formed(text)), EXCERPT_CHARS)


def from_environment(names: Iterable[str], target: str) -> dict[str, str]:
    """The value of each `env.NAME` among `names`."""
    values = {
        name: os.environ.get(name.removeprefix(ENV), "").strip()
        for name in sorted(names)
        if name.startswith(ENV)
    }
    if missing := [name.removeprefix(ENV) for name, value in values.items() if not value]:
        raise InputError(
            f"{target} needs {', '.join(missing)}, which is not set. Set it in the environment "
            "or in a .env file."
        )
    return values


def _spellings(value: str) -> set[str]:
    in_json = json.dumps(value)[1:-1]
    in_urls = {quote(value), quote(value, safe=""), quote_plus(value)}
    return {value, in_json, in_json.replace("/", "\\/"), html.escape(value), *in_urls}


def _pattern(form: str) -> str:
    escaped = re.escape(form)
    return escaped if len(form) >= SHORTEST_WITHIN_WORDS else rf"(?<!\w){escaped}(?!\w)"
