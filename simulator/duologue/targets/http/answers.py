"""What an app's answer means: a reply, or which kind of failure."""

from collections.abc import Sequence
from typing import Any

from duologue.config.http import ErrorRule, HistoryRequest, Send
from duologue.core.conversation import Reply
from duologue.core.failure import CallFailed, FailureKind
from duologue.providers.endpoint import seconds_from
from duologue.targets.http.paths import find, text_paths, texts_at
from duologue.targets.http.streams import StreamReader, is_stream
from duologue.targets.http.transport import Answer
from duologue.targets.reconcile import Said
from duologue.targets.replies import reply_of
from duologue.targets.secrets import Secrets


def rule_for(answer: Answer, rules: Sequence[ErrorRule]) -> ErrorRule | None:
    for rule in rules:
        if rule.status in (None, answer.status) and (rule.contains or "") in answer.text:
            return rule
    return None


def status_failure(answer: Answer, secrets: Secrets, rule: ErrorRule | None = None) -> CallFailed:
    status = answer.status
    means = rule.means if rule else _usual_meaning(status)
    kind: FailureKind = "rejected"
    if means == "busy":
        kind = "rate_limited"
    elif means == "unknown":
        kind = "server_error"
    elif status in (401, 402, 403):
        kind = "unauthorised"
    shown = answer.text
    if 300 <= status < 400:
        kind, shown = "rejected", f"redirects are not followed: {answer.headers.get('Location')}"
    return CallFailed(
        kind,
        f"HTTP {status}: {secrets.excerpt(shown)}",
        retry_after=seconds_from(answer.headers.get("Retry-After")),
        undelivered=means != "unknown",
    )


def _usual_meaning(status: int) -> str:
    if status == 429:
        return "busy"
    # A form that took the message may well answer with a redirect.
    return "unknown" if status in (302, 303, 408, 409, 499) or status >= 500 else "rejected"


def blocked_reply(answer: Answer, rule: ErrorRule, secrets: Secrets) -> Reply:
    texts = texts_at(rule.text, answer.data) if rule.text else [answer.text]
    if not (reply := reply_of([], texts or [])).text:
        raise nothing_at(rule.text or "$", answer, secrets)
    return reply


def reply_from(answer: Answer, send: Send, stream: StreamReader, secrets: Secrets) -> Reply:
    if is_stream(answer):
        stream.finish(answer)
        if stream.error is not None:
            raise CallFailed("server_error", f"the stream failed: {secrets.excerpt(stream.error)}")
        reply = reply_of(stream.bubbles, stream.notices)
        if not reply.text:
            raise nothing_at(send.reply, answer, secrets, stream.events)
        return reply
    if not send.reply:
        if isinstance(answer.data, dict | list) or _is_a_page(answer):
            raise nothing_at(None, answer, secrets)
        quoted = isinstance(answer.data, str) and "json" in answer.content_type
        bubbles: list[str] | None = [answer.data if quoted else answer.text]
    elif (bubbles := texts_at(send.reply, answer.data)) is None:
        raise nothing_at(send.reply, answer, secrets)
    notices = texts_at(send.notices, answer.data) if send.notices else []
    if notices is None:
        raise nothing_at(send.notices, answer, secrets)
    reply = reply_of(bubbles or [], notices)
    if reply.text:
        return reply
    if send.reply and not bubbles:
        raise nothing_at(send.reply, answer, secrets)
    raise CallFailed(
        "empty", f"the reply had no text. The body was: {secrets.excerpt(answer.text)}"
    )


def transcript_from(answer: Answer, history: HistoryRequest, secrets: Secrets) -> list[Said]:
    messages = find(history.messages, answer.data)
    if not isinstance(messages, list):
        raise nothing_at(history.messages, answer, secrets)
    said = []
    for message in messages[::-1] if history.newest_first else messages:
        role, texts = find(history.role, message), texts_at(history.text, message)
        if role is None or texts is None:
            raise nothing_at(history.role if role is None else history.text, answer, secrets)
        if str(role).lower() == history.user_role.lower():
            said.append(Said("user", "\n".join(texts)))
        elif str(role).lower() == (history.notice_role or "").lower():
            said += [Said("notice", text) for text in texts]
        elif str(role).lower() not in ("system", "tool"):
            said += [Said("companion", text) for text in texts]
        notices = texts_at(history.notices, message) if history.notices else []
        said += [Said("notice", text) for text in notices or []]
    return said


def nothing_at(
    path: str | None, answer: Answer, secrets: Secrets, events: Sequence[Any] = ()
) -> CallFailed:
    found = [place for data in (events[:50] or [answer.data]) for place in text_paths(data)]
    problem = f"there is no text at '{path}'" if path else "this is not a plain reply: set 'reply'"
    hint = f" Text is at: {secrets.excerpt(', '.join(dict.fromkeys(found)))}." if found else ""
    body = secrets.excerpt(answer.text) or "(empty)"
    return CallFailed("unparseable", f"{problem}.{hint} The body was: {body}")


def _is_a_page(answer: Answer) -> bool:
    """Such as a sign-in page. Frameworks call plain text text/html, so the type is no help."""
    return answer.text.lstrip()[:15].lower().startswith(("<!doctype", "<html"))
