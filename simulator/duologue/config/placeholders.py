"""`{{name}}` in a target's config. Filling is one pass, so what is filled in stays text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from duologue.core.errors import BrokenRule

PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}|\$\{(\w+)\}")
ENV = "env."
ABOUT_THE_CHAT = frozenset({"identity", "user_name", "system_prompt", "opened_ms"})
ABOUT_THE_TURN = frozenset({"message", "messages", "message_id", "turn", "visit", "hours", "now"})

_SECRET_NAME = re.compile(
    r"(?:^|_)(?:auth|authorization|bearer|cookie|credentials?|jwt|key|apikey|passwd|password"
    r"|secret|token)$"
)


def name_in(match: re.Match[str]) -> str:
    return match[1] or ENV + match[2]


def entries(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Every piece of text in a nested value, with the key that it stands under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, BaseModel | Mapping):
        for inner_key, item in dict(value).items():
            yield from entries(item, inner_key)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from entries(item, key)


def names_in(value: Any) -> set[str]:
    return {name_in(match) for _, text in entries(value) for match in PLACEHOLDER.finditer(text)}


def names_a_secret(key: str) -> bool:
    snake = re.sub(r"(?<=[a-z])(?=[A-Z])|[-. ]", "_", key).lower()
    return bool(_SECRET_NAME.search(snake)) and "idempotency" not in snake


def refuse_written_secrets(**groups: Any) -> None:
    """Each group is given under its key in the config."""
    for group, value in groups.items():
        for key, text in entries(value):
            if text and names_a_secret(key) and not PLACEHOLDER.search(text):
                raise BrokenRule(
                    f"'{key}' looks like a secret, and the config is stored with the run. Put it "
                    'in an environment variable, and write "{{env.MY_SECRET}}"',
                    group,
                )
