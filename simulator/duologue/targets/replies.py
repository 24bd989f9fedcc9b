"""What counts as a reply, whatever it came from."""

from collections.abc import Iterable

from duologue.core.conversation import Reply
from duologue.core.text import well_formed
from duologue.providers.retry import MAX_ANSWER_CHARS, too_long


def reply_of(bubbles: Iterable[str], notices: Iterable[str] = ()) -> Reply:
    """Blank parts are dropped. An oversized reply is a failure, never a shortened one."""
    reply = Reply(bubbles=_tidy(bubbles), notices=_tidy(notices))
    if len(reply.text) > MAX_ANSWER_CHARS:
        raise too_long()
    return reply


def _tidy(parts: Iterable[str]) -> list[str]:
    return [well_formed(text) for part in parts if (text := part.strip())]
