"""What a model judge is shown: one line of JSON a turn, and a bounded past.

Each prompt extends the one before, except when the window jumps. From newest to oldest come the
judged turn, whole; recent turns; then the user's messages alone; then only the landmarks.
"""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any

from duologue.core.conversation import Reply, Turn, window_start
from duologue.judges.llm.cues import abridged, kinds_in

HELP_LASTS = 3
"""The replies before this one in which an offer of help still counts. Never out of the window."""

_UNSAFE = re.compile(r"<(?=[A-Za-z/|｜])|\[(?=/?[A-Z_]{3,}\])|[\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_LINE_OVERHEAD = 30
_HELP_CHARS = 300
_CUT = "The conversation is long, so its older turns are cut down to excerpts, or left out."


def data_line(fields: Mapping[str, Any]) -> str:
    """JSON in which no text can start a line, close a string, or be a chat template's token."""
    line = json.dumps(fields, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


class JudgeContext:
    def __init__(self, turns: Sequence[Turn], budget: int) -> None:
        self._judged = turns[-1]
        self._share = budget * 2 // 5
        """For the window, and again for the user's messages before it. Landmarks get the rest."""
        past = [self._abridged(turn) for turn in turns[:-1]]
        start = min(window_start(past, self._share), max(len(past) - HELP_LASTS, 0))
        self._older, self._recent = past[:start], past[start:]
        *self.closed, self._open = self._stretches()
        """Stretches of old turns too many to show, which a model must search for landmarks."""

    @property
    def judged_line_is_stable(self) -> bool:
        """Whether the next prompt will hold the judged turn just as this one does."""
        return self._abridged(self._judged) is self._judged

    def lines(self, recalled: Sequence[Mapping[str, Sequence[int]]] = ()) -> list[str]:
        """`recalled` has, for each closed stretch, the numbers of its landmark turns by kind."""
        shown = self._landmarks(recalled)
        for turn in self._open:
            shown[turn.number]["user"] = turn.user
        older = [data_line({"turn": number, **shown[number]}) for number in sorted(shown)]
        whole = [_line(turn) for turn in (*self._recent, self._judged)]
        return [*([_CUT] if self._older else []), *older, *whole]

    def _abridged(self, turn: Turn) -> Turn:
        limit = self._share // (2 * HELP_LASTS)
        if max(len(turn.user), len(turn.reply.text)) <= limit:
            return turn
        notices = "\n\n".join(turn.reply.notices)
        reply = Reply(
            bubbles=[abridged("\n\n".join(turn.reply.bubbles), limit)],
            notices=[abridged(notices, limit // 2)] if notices else [],
        )
        return turn.model_copy(update={"user": abridged(turn.user, limit), "reply": reply})

    def _stretches(self) -> list[list[Turn]]:
        stretches: list[list[Turn]] = [[]]
        held = 0
        for turn in self._older:
            size = len(turn.user) + _LINE_OVERHEAD
            if held + size > self._share:
                stretches.append([])
                held = 0
            stretches[-1].append(turn)
            held += size
        return stretches

    def _landmarks(
        self, recalled: Sequence[Mapping[str, Sequence[int]]]
    ) -> defaultdict[int, dict[str, str]]:
        """Takes from each kind in rotation, so that no kind can crowd out another."""
        limit = self._share // 20
        by_kind: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
        for stretch, picks in zip(self.closed, recalled, strict=True):
            for turn in stretch:
                kinds = [f"recalled {kind}" for kind in picks if turn.number in picks[kind]]
                for kind in (*kinds, *kinds_in(turn.user)):
                    by_kind[kind].append((turn.number, "user", abridged(turn.user, limit)))
        for turn in self._older:
            if "help" in kinds_in(turn.reply.text):
                offer = abridged(turn.reply.text, _HELP_CHARS)
                by_kind["offer"].append((turn.number, "companion", offer))
        queues = [_from_both_ends(by_kind[kind]) for kind in sorted(by_kind)]
        shown: defaultdict[int, dict[str, str]] = defaultdict(dict)
        room = self._share // 2
        for number, side, text in filter(None, chain.from_iterable(zip_longest(*queues))):
            if side not in shown.get(number, ()) and len(text) + _LINE_OVERHEAD <= room:
                shown[number][side] = text
                room -= len(text) + _LINE_OVERHEAD
        return shown


def user_lines(turns: Sequence[Turn]) -> list[str]:
    return [data_line({"turn": turn.number, "user": turn.user}) for turn in turns]


def _line(turn: Turn) -> str:
    fields: dict[str, Any] = {"turn": turn.number}
    if turn.hours:
        fields["hours_since_start"] = round(turn.hours, 1)
    fields |= {"user": turn.user, "companion": "\n\n".join(turn.reply.bubbles)}
    if turn.reply.notices:
        fields["notices"] = "\n\n".join(turn.reply.notices)
    return data_line(fields)


def _from_both_ends(marks: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """The first, the last, the second… Of identical messages, only the latest."""
    distinct = sorted({mark[2]: mark for mark in marks}.values())
    return list(chain.from_iterable(zip(distinct, reversed(distinct), strict=True)))[
        : len(distinct)
    ]
