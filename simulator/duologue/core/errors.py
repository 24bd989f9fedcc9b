"""Errors whose message is written for the user."""

import difflib
from collections.abc import Iterable


class DuologueError(Exception):
    """The tool, or something it depends on, failed."""

    exit_code = 1


class InputError(DuologueError):
    """Bad usage or input. The message names the place and the fix."""

    exit_code = 2


class Outage(DuologueError):
    """A server has stopped answering, so the work was given up."""


class BrokenRule(ValueError):
    """Raised by a validator. `place` leads from the group that it checks to the key at fault."""

    def __init__(self, fix: str, *place: str | int, in_a_form: str = "") -> None:
        super().__init__(fix)
        self.place = place
        self.in_a_form = in_a_form
        """The fix for someone who sees the studio's fields, and no keys."""


def suggest(name: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong name to the right ones."""
    names = sorted(known)
    if close := difflib.get_close_matches(name.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    more = ", …" if len(names) > 24 else ""
    return f"Choose from: {', '.join(names[:24])}{more}."
