"""A reply that arrives as server-sent events, or as JSON Lines."""

import re
from typing import Any

from duologue.config.http import Send
from duologue.core.failure import CallFailed
from duologue.providers.retry import MAX_ANSWER_CHARS, too_long
from duologue.targets.http.paths import texts_at
from duologue.targets.http.transport import Answer, parsed

_EVENTS = "text/event-stream"
_LINES = ("application/x-ndjson", "application/jsonl", "application/x-jsonlines")
_HEARTBEATS = ("ping", "heartbeat", "keepalive", "keep-alive")
_LINE_END = re.compile(r"\r\n|\n|\r(?!\Z)")


def is_stream(answer: Answer) -> bool:
    return answer.ok and (answer.content_type == _EVENTS or answer.content_type in _LINES)


class StreamReader:
    def __init__(self, send: Send) -> None:
        self.notices: list[str] = []
        self.events: list[Any] = []
        """Those that are JSON."""
        self.error: str | None = None
        self.ended = False
        self._send = send
        self._pieces: list[str] = []
        self._chars = 0
        self._partial = ""
        self._name = ""
        self._data: list[str] = []

    @property
    def bubbles(self) -> list[str]:
        return self._pieces if self._send.stream.pieces == "bubbles" else ["".join(self._pieces)]

    def hear(self, answer: Answer, piece: str) -> bool:
        if not is_stream(answer):
            return False
        *lines, self._partial = _LINE_END.split(self._partial + piece)
        for line in lines:
            if self.ended:
                break
            if answer.content_type == _EVENTS:
                self._line(line.removeprefix("\ufeff"))
            elif line.strip():
                self._event("", line)
        return self.ended

    def _line(self, line: str) -> None:
        field, _, value = line.partition(":")
        if field == "event":
            self._name = value.strip()
        elif field == "data":
            self._data.append(value.removeprefix(" "))
        elif not line:
            if self._data or self._name:
                self._event(self._name or "message", "\n".join(self._data))
            self._name, self._data = "", []

    def _event(self, name: str, text: str) -> None:
        send, data = self._send, parsed(text)
        fields = data if isinstance(data, dict) else {}
        if name == "error" or fields.get("error"):
            self.error, self.ended = text, True
            return
        if name in _HEARTBEATS:
            return
        done = send.stream.done or "[DONE]"
        self.ended = done in (text.strip(), name, fields.get("type")) or fields.get(done) is True
        if data is not None:
            self.events.append(data)
            notices = texts_at(send.notices, data) if send.notices else []
            self.notices += [notice for notice in notices or [] if notice not in self.notices]
        if text.strip() == done or send.stream.event not in (None, name):
            return
        if send.reply:
            self._take(texts_at(send.reply, data) or [])
        elif not fields and not self.ended:
            self._take([text])

    def _take(self, texts: list[str]) -> None:
        if self._send.stream.pieces == "replace" and any(texts):
            self._pieces, self._chars = [], 0
        self._pieces += texts
        self._chars += sum(map(len, texts))
        if self._chars > MAX_ANSWER_CHARS:
            raise too_long()

    def finish(self, answer: Answer) -> None:
        self.hear(answer, "\n\n")
        if self._send.stream.done and not self.ended:
            raise CallFailed("truncated", f"the stream ended before '{self._send.stream.done}'")
