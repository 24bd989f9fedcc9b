"""A project folder, for callers that may only name what is in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from duologue.config.run import RunConfig
from duologue.core.base import PathLike
from duologue.core.errors import DuologueError, InputError
from duologue.core.text import shorten
from duologue.files.text import read_text
from duologue.files.validation import ModelT
from duologue.files.yaml_tree import parse_yaml
from duologue.library import Library, Shelf
from duologue.library.paths import bundled
from duologue.library.shelf import YAML_SUFFIXES
from duologue.runner.resolve import resolve_config
from duologue.store.manifest import MANIFEST_NAME

USUAL_CONFIG = "duologue.yaml"
_CONFIG_KEYS = {"target", "targets", "user_model"}


@dataclass(frozen=True)
class Setup:
    """One of the project's config files: the only source of targets and models."""

    name: str
    path: Path
    config: RunConfig

    def describe(self) -> dict[str, Any]:
        """Names only: no address, prompt, header or variable."""
        config = self.config
        return {
            "name": self.name,
            "targets": [target.label for target in config.targets],
            "player": config.user_model.model if config.user_model else None,
            "critic": config.critic.model,
            "judge": config.judge.model,
            **config.model_dump(include={"suite", "turns", "repeats", "warm_up", "max_cost"}),
        }


class Workspace:
    def __init__(self, project: PathLike = ".") -> None:
        self.root = Path(project).resolve()
        if not self.root.is_dir():
            raise InputError(f"{project} is not a folder. Make a project with: duologue init")

    def describe(self) -> dict[str, Any]:
        setups, problems = self.setups()
        found = {"setups": [setup.describe() for setup in setups], "problems": problems}
        return {"name": self.root.name, "folder": str(self.root), **found}

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.root)

    def inside(self, path: Path) -> Path:
        if not self.holds(path):
            raise InputError(f"{path} is a link to a place outside the project, so it is not used.")
        return path

    def library(self) -> Library:
        """Read afresh, since files change behind the caller's back."""
        return Library(self.root)

    def path_on(self, shelf: Shelf[ModelT], id_: str) -> Path:
        """By id only: `Shelf.get` would also take a path."""
        if id_ not in shelf.paths:
            raise InputError(f"There is no {shelf.kind} called '{shorten(id_, 80)}' here.")
        path = shelf.paths[id_]
        return path if self.is_bundled(shelf, path) else self.inside(path)

    def is_bundled(self, shelf: Shelf[ModelT], path: Path) -> bool:
        return path.parent == bundled(shelf.project_folder.relative_to(self.root).as_posix())

    def load(self, shelf: Shelf[ModelT], id_: str) -> ModelT:
        return shelf.load(self.path_on(shelf, id_))

    def setups(self) -> tuple[list[Setup], list[str]]:
        """The usable config files, the usual one first, and what is wrong with the others."""
        found, problems = [], []
        for path in sorted(self.root.iterdir(), key=lambda p: (p.name != USUAL_CONFIG, p.name)):
            if path.suffix.lower() not in YAML_SUFFIXES or path.name.startswith("."):
                continue
            try:
                if _is_config(self.inside(path)):
                    config = resolve_config(path, {"project": str(self.root)})
                    found.append(Setup(path.name, path, config))
            except DuologueError as error:
                problems.append(self.plainly(error))
        return found, problems

    def setup(self, name: str) -> Setup:
        for setup in self.setups()[0]:
            if setup.name == name:
                return setup
        raise InputError(f"This project has no usable set-up called '{shorten(name, 80)}'.")

    def runs(self) -> dict[str, Path]:
        """By their place in the project, up to three folders down."""
        patterns = (
            f"[!.]*/{MANIFEST_NAME}",
            f"runs/*/*/{MANIFEST_NAME}",
            f"[!.]*/*/{MANIFEST_NAME}",
        )
        folders = {path.parent for pattern in patterns for path in self.root.glob(pattern)}
        return {
            folder.relative_to(self.root).as_posix(): folder
            for folder in sorted(folders)
            if self.holds(folder) and all(map(self.holds, folder.iterdir()))
        }

    def run(self, name: str) -> Path:
        if folder := self.runs().get(name):
            return folder
        raise InputError(f"This project has no run called '{shorten(name, 80)}'.")

    def plainly(self, error: BaseException) -> str:
        """The message, with paths as they are seen from inside the project."""
        return str(error).replace(str(self.root / "_")[:-1], "")


def _is_config(path: Path) -> bool:
    return path.name == USUAL_CONFIG or bool(
        parse_yaml(read_text(path), str(path)).keys & _CONFIG_KEYS
    )
