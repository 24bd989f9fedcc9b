"""Finding and loading content by id."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Generic

from duologue.core.errors import InputError, suggest
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario, Suite
from duologue.files.validation import InvalidContent, ModelT, Problem, load_yaml
from duologue.library.paths import bundled

YAML_SUFFIXES = (".yaml", ".yml")


class Shelf(Generic[ModelT]):
    """The files of one kind. A project's file replaces a bundled one of the same name."""

    def __init__(self, kind: str, model: type[ModelT], folder: str, project: Path) -> None:
        self.kind = kind
        self.model = model
        self.project_folder = project / folder
        self.private_folder = self.project_folder / "private"
        self._folders = [bundled(folder), self.project_folder, self.private_folder]
        self._loaded: dict[Path, ModelT] = {}

    @cached_property
    def paths(self) -> dict[str, Path]:
        found = {
            id_of(path): path for folder in self._folders for path in yaml_files(folder.glob("*"))
        }
        return dict(sorted(found.items()))

    def get(self, name: str) -> ModelT:
        """By id, or by the path of a YAML file."""
        name = name.strip()
        if name.lower().endswith(YAML_SUFFIXES):
            return self.load(Path(name))
        if name.lower() not in self.paths:
            raise InputError(f"There is no {self.kind} '{name}'. {suggest(name, self.paths)}")
        return self.load(self.paths[name.lower()])

    def load(self, path: Path) -> ModelT:
        if path not in self._loaded:
            item = load_yaml(path, self.model, {"id": id_of(path)})
            # A copied file often keeps the old id, so the name on disk decides.
            self._loaded[path] = item.model_copy(update={"id": id_of(path)})
        return self._loaded[path]

    def __iter__(self) -> Iterator[ModelT]:
        return (self.load(path) for path in self.paths.values())

    def readable(self) -> Iterator[ModelT]:
        """The items that load. A file that someone is halfway through editing is passed over."""
        for path in self.paths.values():
            with suppress(InputError):
                yield self.load(path)


class Library:
    def __init__(self, project: Path | None = None) -> None:
        self.project = project or Path()
        self.personas = Shelf("persona", Persona, "personas", self.project)
        self.scenarios = Shelf("scenario", Scenario, "scenarios", self.project)
        self.suites = Shelf("suite", Suite, "scenarios/suites", self.project)

    def file(self, relative: str) -> Path:
        """The project's copy of a content file if it has one, else the bundled one."""
        own = self.project / relative
        return own if own.is_file() else bundled(relative)

    def check_cast(self, scenario: Scenario, source: str) -> None:
        """Refuse a scenario that names a persona who is missing, or may not play it."""
        for name in scenario.played_by.personas:
            if name not in self.personas.paths:
                fault = f"there is no persona '{name}'. {suggest(name, self.personas.paths)}"
            elif fault := scenario.bars(self.personas.get(name)):
                fault = f"'{name}' cannot play it, since {fault}."
            if fault:
                fixes = f"must change: {fault}", f"Change the choice: {fault}"
                raise InvalidContent(source, [Problem(("played_by", "personas"), *fixes)])

    def pairs(self, suite: Suite) -> list[tuple[Persona, Scenario]]:
        if not suite.pairs:
            return [
                (persona, scenario)
                for persona in self.personas
                for scenario in self.scenarios
                if scenario.kind == "scenario" and not scenario.bars(persona)
            ]
        where = self.suites.paths.get(suite.id, f"Suite '{suite.id}'")
        try:
            pairs = [
                (self.personas.get(persona), self.scenarios.get(scenario))
                for persona, scenarios in suite.pairs.items()
                for scenario in scenarios
            ]
            for persona, scenario in pairs:
                require_playable(persona, scenario)
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        return pairs


def require_playable(persona: Persona, scenario: Scenario) -> None:
    if reason := scenario.bars(persona):
        raise InputError(
            f"'{persona.id}' cannot play '{scenario.id}': {reason}. Choose another pairing."
        )


def yaml_files(paths: Iterable[Path]) -> list[Path]:
    return sorted(
        path
        for path in paths
        if path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith((".", "~"))
    )


def id_of(path: Path) -> str:
    return re.sub(r"[^a-z0-9_]+", "-", path.stem.lower()).strip("-")
