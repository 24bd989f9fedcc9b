"""One conversation, as a LangGraph state graph."""

from duologue.engine.dialogue import Dialogue, Preview, Stopped
from duologue.engine.graph import converse
from duologue.engine.speakers import FixedLines, RolePlay

__all__ = ["Dialogue", "FixedLines", "Preview", "RolePlay", "Stopped", "converse"]
