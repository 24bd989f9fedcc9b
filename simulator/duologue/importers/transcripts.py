"""From a file, folder or zip of transcripts to conversations."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from duologue.core.conversation import Conversation, Reply, StopReason, Turn
from duologue.core.errors import InputError
from duologue.core.text import first_few, printable, shorten, well_formed
from duologue.importers import redaction
from duologue.importers.chat import ChatLog, Exchange, Message, exchanges
from duologue.importers.registry import read_chats
from duologue.importers.sources import sources
from duologue.importers.times import iso_time

MAX_ID = 300


@dataclass
class Imported:
    conversations: list[Conversation]
    problems: list[str]
    """What was left out or damaged, each with its place."""
    notes: list[str]
    """What was kept whole, but under another id."""


class Transcript(NamedTuple):
    id: str
    chat: ChatLog
    exchanges: list[Exchange]


def read_transcripts(path: Path, *, redact: bool = False, companion: str | None = None) -> Imported:
    """Read all that can be read, and raise InputError only if that is nothing.

    `companion` is the companion's name, for logs in which neither speaker is plainly the user.
    """
    problems: list[str] = []
    notes: list[str] = []
    found = _transcripts(path, companion, problems, notes, hide_emails=redact)
    conversations = [_conversation(transcript, redact) for transcript in found]
    for lines in (problems, notes):
        lines[:] = [printable(redaction.redact_emails(line) if redact else line) for line in lines]
    if not conversations:
        raise InputError(refusal(f"{path} holds no conversation that can be read.", problems))
    return Imported(conversations, problems, first_few(notes))


def refusal(headline: str, problems: list[str]) -> str:
    return printable("\n".join([headline, *first_few(problems)]))


def _transcripts(
    path: Path, companion: str | None, problems: list[str], notes: list[str], *, hide_emails: bool
) -> Iterator[Transcript]:
    used: dict[str, int] = {}
    for source in sources(path, problems):
        try:
            chats = read_chats(source.read(), source.name, companion, problems)
        except InputError as error:
            problems.append(str(error))
            continue
        yield from identify(
            chats, source.name, companion, used, problems, notes, hide_emails=hide_emails
        )


def identify(
    chats: list[ChatLog],
    source: str,
    companion: str | None,
    used: dict[str, int],
    problems: list[str],
    notes: list[str],
    *,
    hide_emails: bool = False,
) -> Iterator[Transcript]:
    """One file's chats, split into turns, each under an id that is not yet `used`."""
    stem = PurePosixPath(source).stem
    for number, chat in enumerate(chats, 1):
        try:
            found = exchanges(chat, companion, problems)
            if not any(exchange.replies for exchange in found):
                raise InputError(f"{chat.place}: there is no reply to judge in this one.")
        except InputError as error:
            problems.append(str(error))
            continue
        wanted = printable(chat.id or (stem if len(chats) == 1 else f"{stem}-{number}"))
        wanted = (redaction.redact_emails(wanted) if hide_emails else wanted)[:MAX_ID]
        id_ = _unused(wanted, used)
        if chat.id and id_ != wanted:
            notes.append(
                f"{chat.place}: the id '{shorten(wanted, 80)}' is taken, so this "
                f"conversation was kept as '{shorten(id_, 90)}'."
            )
        yield Transcript(id_, chat, found)


def _unused(wanted: str, used: dict[str, int]) -> str:
    id_ = wanted
    while id_ in used:
        used[wanted] += 1
        id_ = f"{wanted}~{used[wanted]}"
    used[id_] = 1
    return id_


def _conversation(transcript: Transcript, redact: bool) -> Conversation:
    def texts(messages: list[Message], *, reply: bool = False) -> list[str]:
        said = [well_formed(message.text) for message in messages]
        return [redaction.redact(text, keep_helplines=reply) for text in said] if redact else said

    def name(text: str) -> str:
        return printable(redaction.redact_emails(text) if redact else text)

    about = {key: name(value) for key, value in transcript.chat.about.items()}
    last = transcript.exchanges[-1]
    return Conversation(
        id=transcript.id,
        persona=about.get("persona"),
        scenario=about.get("scenario"),
        target=about.get("target"),
        source=name(transcript.chat.place),
        turns=[
            Turn(
                number=number,
                user="\n\n".join(texts(asked)),
                reply=Reply(bubbles=texts(replies, reply=True)),
                timestamp=iso_time((asked or replies)[0].time),
            )
            for number, asked, replies in transcript.exchanges
            if replies
        ],
        unanswered="" if last.replies else "\n\n".join(texts(last.asked)),
        stop_reason=StopReason.IMPORTED,
    )
