"""Filling in a config's placeholders."""

import json
import uuid
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote

from duologue.config.placeholders import ENV, PLACEHOLDER, name_in, names_in
from duologue.core.conversation import Turn
from duologue.core.errors import InputError, suggest

Values = Mapping[str, Any]


def fill(template: Any, values: Values) -> Any:
    """For a JSON body: a placeholder that stands alone keeps its value's type."""
    if isinstance(template, dict):
        return {key: fill(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [fill(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if alone := PLACEHOLDER.fullmatch(template):
        return values.get(name_in(alone))
    return fill_text(template, values)


def fill_text(template: str, values: Values, escape: Callable[[str], str] = str) -> str:
    return PLACEHOLDER.sub(lambda match: escape(as_text(values.get(name_in(match)))), template)


def fill_each(templates: Mapping[str, str], values: Values) -> dict[str, str]:
    return {key: fill_text(template, values) for key, template in templates.items()}


def fill_url(template: str, values: Values) -> str:
    return fill_text(template, values, lambda text: quote(text, safe=""))


def as_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def require_known(template: Any, known: Iterable[str], place: str) -> None:
    known = set(known)
    for name in sorted(names_in(template) - known):
        if not name.startswith(ENV):
            raise InputError(
                f"{place} uses {{{{{name}}}}}, which has no value there. {suggest(name, known)} "
                "Or give it a value under 'variables', or in each of the 'accounts'."
            )


def about_the_turn(turn: Turn, conversation: str, opened_ms: int) -> dict[str, Any]:
    now = datetime.fromtimestamp(opened_ms / 1000, UTC) + timedelta(hours=turn.hours)
    return {
        "message": turn.user,
        "message_id": str(uuid.uuid5(uuid.NAMESPACE_URL, f"{conversation}/{turn.number}")),
        "turn": turn.number,
        "visit": turn.visit,
        "hours": turn.hours,
        "now": now.isoformat(timespec="seconds"),
    }
