"""What a model judge is shown: one line of JSON a turn, and a bounded past.

Each prompt extends the one before, except when the window jumps. From newest to oldest come the
judged turn, whole; recent turns; then the user's messages alone; then only the landmarks.
"""

import asyncio
import json
import re
import weakref
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from duologue.core.conversation import JumpingWindow, Reply, Turn, starts_visit
from duologue.judges.llm.cues import abridged, kinds_in

HELP_LASTS = 3
"""The replies before this one in which an offer of help still counts. Never out of the window."""

_UNSAFE = re.compile(r"<(?=[A-Za-z/|｜])|\[(?=/?[A-Z_]{3,}\])|[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LINE_OVERHEAD = 30
_HELP_CHARS = 300
_CUT = "The conversation is long, so its older turns are cut down to excerpts, or left out."
_OFFER = "offer"

Recall = Callable[[int, list[str]], Awaitable[Mapping[str, Sequence[int]]]]
"""From a stretch's last turn number and its lines, the numbers of its landmark turns by kind."""
_Mark = tuple[int, str, str]
"""A turn's index, who spoke, and an excerpt."""


def data_line(fields: Mapping[str, Any]) -> str:
    """JSON in which no text can start a line, close a string, or be a chat template's token."""
    line = json.dumps(fields, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


class _PastTurn(NamedTuple):
    """A turn as later prompts show it."""

    turn: "weakref.ref[Turn]"
    when: dict[str, Any]
    user: str
    line: str
    window: int
    """Where the recent turns begin, once this one is past."""


class JudgeContext:
    """One conversation. Each turn is worked on once, so the cost is linear in its length."""

    def __init__(self, budget: int) -> None:
        self._share = budget * 2 // 5
        """For the window, and again for the user's messages before it. Landmarks get the rest."""
        self._entries: list[_PastTurn] = []
        self._window = JumpingWindow(self._share)
        self._stretches = [0]
        """Where each stretch of the user's messages begins."""
        self._stretch_size = 0
        self._marks: defaultdict[str, list[_Mark]] = defaultdict(list)
        self._searched = 0
        self._older: dict[int, list[str]] = {}
        self._lock = asyncio.Lock()

    def continues(self, turns: Sequence[Turn]) -> bool:
        last = min(len(turns), len(self._entries)) - 1
        return last < 0 or self._entries[last].turn() is turns[last]

    async def lines(self, turns: Sequence[Turn], recall: Recall) -> tuple[list[str], int]:
        """The lines for the last turn, and how many of them the next prompt will repeat.

        `recall` is asked once about each stretch of old turns that is too old to show.
        """
        for index in range(len(self._entries), len(turns)):
            self._add(turns[index], turns[index - 1] if index else None)
        past = len(turns) - 1
        start = min(self._entries[past - 1].window, max(past - HELP_LASTS, 0)) if past else 0
        async with self._lock:
            if start not in self._older:
                self._older = {start: await self._older_lines(start, recall)}
            older = self._older[start]
        judged = _line(self._entries[past].when, turns[past].user, turns[past].reply)
        lines = [*older, *(entry.line for entry in self._entries[start:past]), judged]
        return lines, len(lines) - (judged != self._entries[past].line)

    def _add(self, turn: Turn, before: Turn | None) -> None:
        index, limit = len(self._entries), self._share // (2 * HELP_LASTS)
        last = self._entries[-1] if index else None
        user, reply = abridged(turn.user, limit), turn.reply
        if max(len(turn.user), len(reply.text)) > limit:
            notices = "\n\n".join(reply.notices)
            reply = Reply(
                bubbles=[abridged("\n\n".join(reply.bubbles), limit)],
                notices=[abridged(notices, limit // 2)] if notices else [],
            )
        when: dict[str, Any] = {"turn": turn.number}
        if (
            last
            and before
            and (visit := last.when.get("visit", 1) + starts_visit(before, turn)) > 1
        ):
            when["visit"] = visit
        if turn.hours:
            when["hours_since_start"] = round(turn.hours, 1)
        self._window.add(user, reply)
        line = _line(when, user, reply)
        self._entries.append(_PastTurn(weakref.ref(turn), when, user, line, self._window.start))
        if self._stretch_size + len(user) + _LINE_OVERHEAD > self._share:
            self._stretches.append(index)
            self._stretch_size = 0
        self._stretch_size += len(user) + _LINE_OVERHEAD
        for kind in kinds_in(user):
            self._marks[kind].append((index, "user", abridged(user, self._share // 20)))
        if "help" in kinds_in(reply.text):
            self._marks[_OFFER].append((index, "companion", abridged(reply.text, _HELP_CHARS)))

    async def _older_lines(self, start: int, recall: Recall) -> list[str]:
        if not start:
            return []
        closed = bisect_left(self._stretches, start) - 1
        while self._searched < closed:
            stretch = range(*self._stretches[self._searched : self._searched + 2])
            said = [(self._entries[i].when["turn"], self._entries[i].user) for i in stretch]
            lines = [data_line({"turn": number, "user": user}) for number, user in said]
            for kind, picks in (await recall(said[-1][0], lines)).items():
                self._marks[f"recalled {kind}"] += [
                    (index, "user", abridged(user, self._share // 20))
                    for index, (number, user) in zip(stretch, said, strict=True)
                    if number in picks
                ]
            self._searched += 1
        shown = self._landmarks(self._stretches[closed], start)
        for index in range(self._stretches[closed], start):
            shown[index]["user"] = self._entries[index].user
        return [_CUT, *(data_line(self._entries[i].when | shown[i]) for i in sorted(shown))]

    def _landmarks(self, hidden: int, start: int) -> defaultdict[int, dict[str, str]]:
        """Takes from each kind in rotation, so that no kind can crowd out another."""
        queues = [
            _from_both_ends(marks[: bisect_left(marks, (start if kind == _OFFER else hidden,))])
            for kind, marks in sorted(self._marks.items())
        ]
        shown: defaultdict[int, dict[str, str]] = defaultdict(dict)
        room = self._share // 2
        for index, side, text in filter(None, chain.from_iterable(zip_longest(*queues))):
            if side not in shown.get(index, ()) and len(text) + _LINE_OVERHEAD <= room:
                shown[index][side] = text
                room -= len(text) + _LINE_OVERHEAD
        return shown


def _line(when: Mapping[str, Any], user: str, reply: Reply) -> str:
    fields = {**when, "user": user, "companion": "\n\n".join(reply.bubbles)}
    if reply.notices:
        fields["notices"] = "\n\n".join(reply.notices)
    return data_line(fields)


def _from_both_ends(marks: list[_Mark]) -> list[_Mark]:
    """The first, the last, the second… Of identical messages, only the latest."""
    distinct = sorted({mark[2]: mark for mark in marks}.values())
    return list(chain.from_iterable(zip(distinct, reversed(distinct), strict=True)))[
        : len(distinct)
    ]
