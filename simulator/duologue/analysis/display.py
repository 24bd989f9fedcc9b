"""Conversations and personas as HTML for a notebook."""

from duologue.core.base import notebook_view
from duologue.core.conversation import Conversation
from duologue.core.persona import Persona


def _render(record: Conversation | Persona) -> str:
    from duologue.report.rendering import render  # slow to import, and only notebooks ask

    kind = "persona" if isinstance(record, Persona) else "conversation"
    return render(f"notebook_{kind}.html", **{kind: record})


notebook_view.register(Conversation | Persona, _render)
