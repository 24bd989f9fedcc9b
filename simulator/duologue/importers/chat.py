"""What every format is read into, and how its messages become turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import with_config

from duologue.core.errors import InputError
from duologue.core.text import shorten
from duologue.files.tables import column_key

USER = "user"
COMPANION = "assistant"

_USER_NAMES = "user human persona me you person customer client patient prompter seeker usr player"
_COMPANION_NAMES = (
    "assistant ai ai_companion ai_assistant companion bot chatbot chat_bot model gpt chatgpt "
    "chat_gpt claude gemini bard bing rep replika robot character char agent llm nomi kindroid"
)
SIDES = dict.fromkeys(_USER_NAMES.split(), USER) | dict.fromkeys(
    _COMPANION_NAMES.split(), COMPANION
)
UNSEEN = {"system", "developer", "tool", "function", "function_call", "observation", "ipython"}
"""Speakers whose words the user never saw."""


class Message(NamedTuple):
    speaker: str
    text: str
    place: str
    time: str = ""
    labels: Any = None


@with_config(revalidate_instances="always")
@dataclass
class ChatLog:
    place: str
    messages: list[Message]
    id: str = ""
    about: Mapping[str, str] = field(default_factory=dict)
    """Its persona, scenario and target, where the source names them."""


class Exchange(NamedTuple):
    """An exchange with no `replies` is the unanswered end of the chat."""

    number: int
    asked: list[Message]
    replies: list[Message]


def exchanges(chat: ChatLog, companion: str | None, problems: list[str]) -> list[Exchange]:
    found: list[Exchange] = []
    asked: list[Message] = []
    number = 0
    for side, group in groupby(_sided(chat, companion, problems), key=lambda pair: pair[0]):
        messages = [message for _, message in group]
        if side == USER:
            asked, number = messages, number + 1
        else:
            found.append(Exchange(number, asked, messages))
            asked = []
    return [*found, Exchange(number, asked, [])] if asked else found


def known_sides(companion: str | None) -> dict[str, str]:
    return {**SIDES, column_key(companion): COMPANION} if companion else SIDES


def _sided(
    chat: ChatLog, companion: str | None, problems: list[str]
) -> Iterator[tuple[str, Message]]:
    sides = _sides(chat, companion)
    for message in chat.messages:
        key = column_key(message.speaker)
        if key in UNSEEN:
            continue
        if key not in sides:
            who = f"'{shorten(message.speaker, 40)}'" if key else "nobody"
            problems.append(
                f"{message.place}: the speaker is {who}, so the message was left out. "
                "Write 'user' or 'assistant'."
            )
        elif not message.text.strip():
            problems.append(f"{message.place}: the message has no text, so it was left out.")
        else:
            yield sides[key], message


def _sides(chat: ChatLog, companion: str | None) -> dict[str, str]:
    """With one side known, a single other name is the other side. Two strange names are not
    guessed at: swapping them would judge the user and pass the companion."""
    known = known_sides(companion)
    names = {column_key(message.speaker): message.speaker for message in chat.messages}
    sides = {key: known[key] for key in names if key in known}
    strangers = [key for key in names if key and key not in known and key not in UNSEEN]
    missing = {USER, COMPANION} - set(sides.values())
    if len(missing) == 1 and len(strangers) == 1:
        sides[strangers[0]] = missing.pop()
    elif missing and len(strangers) > 1:
        listed = " and ".join(f"'{shorten(names[key], 40)}'" for key in strangers[:3])
        raise InputError(
            f"{chat.place}: it is not clear which of {listed} is the companion. "
            "Name it with --companion, or rename the speakers 'user' and 'assistant'."
        )
    return sides
