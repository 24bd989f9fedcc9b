"""How to talk to a companion's HTTP API."""

from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import AfterValidator, Field, model_validator

from duologue.config.placeholders import PLACEHOLDER, refuse_written_secrets
from duologue.core.base import Strict, Text
from duologue.core.errors import BrokenRule


def _checked_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme and (parts.scheme not in ("http", "https") or not parts.hostname):
        raise ValueError("write a path, or a full address such as http://localhost:8000/chat")
    if parts.username or parts.password:
        raise ValueError("the config is stored, so take the credentials out of the address")
    if PLACEHOLDER.search(parts.netloc):
        raise ValueError("write the host out: it may not be a placeholder")
    parts.port  # noqa: B018 (raises ValueError for a bad port)
    refuse_written_secrets(query=dict(parse_qsl(parts.query)))
    return url


Url = Annotated[Text, AfterValidator(_checked_url)]


class HttpRequest(Strict):
    short_keys = {"json": "body"}

    url: Url
    """A path under the target's `base_url`, or a full address."""
    method: Literal["get", "post", "put", "patch", "delete"] | None = None
    """POST, or GET for `history`, unless set."""
    headers: dict[str, str] = {}
    query: dict[str, str] = {}
    body: Any = None
    """Sent as JSON if it is a group or a list, and as it stands if it is text."""
    form: dict[str, str] = {}

    @model_validator(mode="after")
    def _is_safe_to_send(self) -> Self:
        if self.body is not None and self.form:
            raise BrokenRule("give 'body' or 'form', not both", "form")
        text = self.body.strip() if isinstance(self.body, str) else ""
        if text.startswith(("{", "[")) and not PLACEHOLDER.match(text):
            raise BrokenRule(
                "take the quotes off from around the JSON in 'body', so that messages are "
                'escaped: body: {text: "{{message}}"}',
                "body",
            )
        refuse_written_secrets(
            headers=self.headers, query=self.query, body=self.body, form=self.form
        )
        return self


class Step(HttpRequest):
    """A request that prepares or ends a conversation."""

    save: dict[str, Text] = {}
    """Names for later requests to use, each with its JSON path, or `header:NAME`."""
    greeting: Text | None = None
    """The JSON path of what the companion says first."""
    repeat_on_resume: bool = False
    """For a sign-in: it is made again after a restart, so what it gives is never stored."""


class Stream(Strict):
    event: Text | None = None
    """Take text only from server-sent events of this name."""
    done: Text | None = None
    """The data, name or type of the last event. A stream that ends without it has failed."""
    pieces: Literal["append", "replace", "bubbles"] = "append"
    """Whether an event holds more text, all the text so far, or a whole bubble."""


class Send(HttpRequest):
    reply: Text | None = None
    """The JSON path of the reply, or of a list of bubbles. Unset for plain text."""
    notices: Text | None = None
    stream: Stream = Stream()
    save: dict[str, Text] = {}
    reply_from_history: bool = False
    """The app only accepts the message; its reply turns up in `history`."""


class HistoryRequest(HttpRequest):
    """Reads the app's own transcript, to learn what became of a message."""

    messages: Text = "messages"
    role: Text = "role"
    text: Text = "text"
    user_role: Text = "user"
    notice_role: Text | None = None
    notices: Text | None = None
    """The JSON path, within a message, of notices that came with it."""
    newest_first: bool = False


class ErrorRule(Strict):
    """What an error answer to `send` says about the message."""

    status: int | None = Field(default=None, ge=300, le=599)
    contains: Text | None = None
    means: Literal["busy", "rejected", "unknown", "notice"]
    """Not taken, so try again; not taken; perhaps taken; or blocked, as the user would see."""
    text: Text | None = None
    """For a notice: the JSON path of what the user is shown. The whole body if unset."""


class HttpConfig(Strict):
    headers: dict[str, str] = {}
    setup: list[Step] = []
    reset: list[Step] = []
    send: Send
    history: HistoryRequest | None = None
    teardown: list[Step] = []
    errors: list[ErrorRule] = []

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        refuse_written_secrets(headers=self.headers)
        history = self.history
        if self.send.reply_from_history and not history:
            raise BrokenRule(
                "'reply_from_history' needs a 'history' request", "send", "reply_from_history"
            )
        if self.send.notices and history and not (history.notices or history.notice_role):
            raise BrokenRule(
                "give 'history' a 'notice_role' or 'notices', or a recovered reply would lose "
                "its crisis banner",
                "history",
            )
        return self

    @property
    def requests(self) -> list[HttpRequest]:
        history = [self.history] if self.history else []
        return [*self.setup, *self.reset, self.send, *history, *self.teardown]
