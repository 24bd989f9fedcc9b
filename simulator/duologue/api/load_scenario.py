"""One scenario."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.scenario import Scenario
from duologue.library import Library


def load_scenario(name: PathLike, project: PathLike = ".") -> Scenario:
    """By id, or by the path of its file."""
    return Library(Path(project)).scenarios.get(str(name))
