"""One persona card."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.persona import Persona
from duologue.library import Library


def load_persona(name: PathLike, project: PathLike = ".") -> Persona:
    """By id, or by the path of its file."""
    return Library(Path(project)).personas.get(str(name))
