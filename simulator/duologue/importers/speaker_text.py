"""Plain text in which each message starts with its speaker: `User: …`."""

import re
from collections import Counter

from duologue.files.tables import column_key
from duologue.importers.chat import COMPANION, UNSEEN, USER, ChatLog, Message, known_sides

_CLOCK = r"\d[\d/.,:TZ+ -]{3,32}(?:[AaPp][Mm])?"
_PREFIX = re.compile(
    rf"[ \t]{{0,8}}(?:[\[(](?P<time>{_CLOCK})[\])] ?(?:- )?|(?P<bare>{_CLOCK})(?: -)? )?"
    r"(?:#{1,4} |> )?[*_\[<]{0,2}(?P<name>[^\W\d_][\w.'’ -]{0,30}?)(?: said)?[*_\]>]{0,2}"
    rf"(?: [\[(](?P<after>{_CLOCK})[\])])?[ \xa0]?[:：](?!//)(?:\*\*|__)?(?:\s|(?=\D)|$)"
)
_BANNER = re.compile(r"\s*={3,}(?:[^=]{0,80}={3,})?\s*")
_PLAINLY_SPEAKERS = {"user", "human", "persona", "assistant", "ai", "ai_companion", "companion"}


def text_chat(text: str, source: str, companion: str | None) -> ChatLog | None:
    """None if no two speakers take turns in it."""
    lines = text.split("\n")
    prefixes = [_PREFIX.match(line) for line in lines]
    speakers = _speakers(Counter(column_key(p["name"]) for p in prefixes if p), companion)
    if not speakers:
        return None
    starts: list[Message] = []
    bodies: list[list[str]] = []
    for number, (line, prefix) in enumerate(zip(lines, prefixes, strict=True), 1):
        if prefix and column_key(prefix["name"]) in speakers:
            time = prefix["time"] or prefix["bare"] or prefix["after"] or ""
            starts.append(Message(prefix["name"], "", f"{source}, line {number}", time))
            bodies.append([line[prefix.end() :].rstrip()])
        elif bodies and not _BANNER.fullmatch(line):
            bodies[-1].append(line.rstrip())
    texts = ("\n".join(body).strip().removesuffix("\n---").strip() for body in bodies)
    return ChatLog(source, [m._replace(text=text) for m, text in zip(starts, texts, strict=True)])


def starts_message(line: str) -> bool:
    prefix = _PREFIX.match(line)
    return prefix is not None and column_key(prefix["name"]) in _PLAINLY_SPEAKERS


def _speakers(counts: Counter[str], companion: str | None) -> set[str]:
    """Only these start a message, so "Tip:" or a quoted "Me:" inside a reply stays in the reply."""
    sides = known_sides(companion)
    ranked = [name for name, _ in counts.most_common() if name not in UNSEEN]
    ranked.sort(key=lambda n: n not in _PLAINLY_SPEAKERS and n != column_key(companion or ""))
    leads = [next((n for n in ranked if sides.get(n) == side), "") for side in (USER, COMPANION)]
    speakers = set(filter(None, leads))
    strangers = [name for name in ranked if name not in sides]
    if not speakers:
        return set(strangers[:2]) if len(strangers) > 1 and counts[strangers[1]] > 1 else set()
    if len(speakers) == 1 and strangers:
        # The other side speaks about as often; a header such as "Date:" comes first, and once.
        speakers.add(max(reversed(strangers), key=counts.__getitem__))
    return speakers | (_PLAINLY_SPEAKERS & set(counts))
