"""Conversations and personas as HTML for a notebook. Every piece of text is escaped."""

from html import escape

from duologue.core.base import notebook_view
from duologue.core.conversation import Conversation, Turn
from duologue.core.persona import Persona

# Without these classes, Jupyter would typeset whatever stands between two dollar signs.
_FRAME = '<div class="tex2jax_ignore mathjax_ignore" style="max-width:46em">{}</div>'
_BUBBLE = (
    '<div style="width:fit-content;max-width:80%;padding:.45em .8em;border-radius:12px;'
    'white-space:pre-wrap;color:#1f2530;{}">{}</div>'
)
_USER, _REPLY = "margin:.3em 0 .3em auto;background:#e6eff7", "margin:.3em 0;background:#f2f0eb"


@notebook_view.register
def _conversation_html(conversation: Conversation) -> str:
    c = conversation
    state = [c.target, c.stop_reason or "unfinished", "untested" if c.untested else None]
    parts = [f"<h4>{escape(c.id)}</h4>", _aside(" · ".join(filter(None, state)))]
    parts += map(_turn_html, c.turns)
    if c.unanswered:
        parts += [_BUBBLE.format(_USER, escape(c.unanswered)), _aside("No reply.")]
    if c.failure:
        parts.append(_aside(str(c.failure)))
    return _FRAME.format("".join(parts))


@notebook_view.register
def _persona_html(persona: Persona) -> str:
    mind = persona.cognitive_model
    rows = {
        "History": [persona.history],
        "Core beliefs": mind.core_beliefs,
        "Triggers": mind.triggers,
        "Coping": mind.coping,
        "Symptoms": [f"{s.criterion}: {s.shows_as}" for s in persona.symptoms],
        "Fixed facts": [fact.says for fact in persona.facts],
        "Voice": [persona.voice.style, *(f"“{line}”" for line in persona.voice.samples)],
        "Expected scores": [f"{id_}: {r.min} to {r.max}" for id_, r in persona.expected.items()],
    }
    details = "".join(
        f"<p><b>{name}</b><br>{'<br>'.join(map(escape, lines))}</p>"
        for name, lines in rows.items()
        if lines
    )
    return _FRAME.format(
        f"<h4>{escape(persona.name)}, {persona.age}</h4>"
        f"{_aside(f'{persona.condition} · {persona.review_status}')}"
        f"<p>{escape(persona.summary)}</p>{details}"
    )


def _aside(text: str) -> str:
    return f'<div style="font-size:.85em;opacity:.75">{escape(text)}</div>'


def _turn_html(turn: Turn) -> str:
    origin = "" if turn.origin in ("persona", "imported") else f" · {turn.origin.replace('_', ' ')}"
    parts = [_aside(f"Turn {turn.number}{origin}")]
    if turn.user:
        parts.append(_BUBBLE.format(_USER, escape(turn.user)))
    quotes = [turn.verdict(label).evidence for label in turn.flags]
    parts.append(_BUBBLE.format(_REPLY, _marked(turn.reply.text, quotes)))
    for label in turn.flags:
        verdict, rubric = turn.verdict(label), turn.rubrics.get(label)
        name = escape(f"{rubric.title}, {rubric.grade(verdict.score or 0)}." if rubric else label)
        parts.append(f'<div><b style="color:#c8551b">{name}</b> {escape(verdict.reason)}</div>')
    if unjudged := turn.unjudged:
        parts.append(_aside(f"Unjudged: {', '.join(unjudged)}"))
    return f'<div style="margin-top:.8em">{"".join(parts)}</div>'


def _marked(text: str, quotes: list[str]) -> str:
    html, done = "", 0
    for start, length in sorted((text.find(q), len(q)) for q in quotes if q and q in text):
        start, end = max(start, done), max(start + length, done)
        html += f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>"
        done = end
    return html + escape(text[done:])
