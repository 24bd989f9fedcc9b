"""The checks that each kind of content file must pass before a run can use it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from duologue.config.run import RunConfig
from duologue.config.target import TargetConfig
from duologue.core.errors import InputError, suggest
from duologue.core.lenient import as_key
from duologue.files.text import read_text
from duologue.files.validation import load_yaml
from duologue.files.yaml_tree import parse_yaml
from duologue.library import Library
from duologue.library.instruments import check_expected, instruments
from duologue.library.rubrics import RubricShelf, load_prompts, load_rubric
from duologue.library.shelf import YAML_SUFFIXES
from duologue.refinement.settings import CriticSettings, DriftSettings
from duologue.runner import plan_run


def all_checks(library: Library) -> Iterator[Callable[[], object]]:
    shelves = {
        "persona": library.personas.paths,
        "scenario": library.scenarios.paths,
        "suite": library.suites.paths,
        "instrument": instruments(library).paths,
        "rubric": RubricShelf(library).paths,
    }
    for kind, paths in shelves.items():
        yield from (partial(_check, kind, path, library) for path in paths.values())
    yield partial(_check, "critic", library.file("refinement/critic.yaml"), library)
    yield partial(_check, "drift", library.file("refinement/drift.yaml"), library)
    yield partial(load_prompts, library)
    if (config := library.project / "duologue.yaml").is_file():
        yield partial(_check, "config", config, library)


def checks_for(paths: Iterator[Path], library: Library) -> Iterator[Callable[[], object]]:
    for path in paths:
        files: Sequence[Path] = [path]
        if path.is_dir():
            files = [
                file
                for file in sorted(path.rglob("*"))
                if file.suffix.lower() in YAML_SUFFIXES
                and not any(part.startswith(".") for part in file.relative_to(path).parts)
            ]
            if not files:
                raise InputError(f"{path} holds no YAML files. Give a content folder or a file.")
        yield from (partial(_check, "", file, library) for file in files)


_KIND_BY_FOLDER = {
    "personas": "persona",
    "scenarios": "scenario",
    "suites": "suite",
    "instruments": "instrument",
    "prompts": "prompts",
}
_KIND_BY_KEY = {
    "config": {"target", "targets", "user_model", "suite", "personas", "judge"},
    "persona": {"age", "voice", "history", "cognitive_model"},
    "scenario": {"beats", "visits", "situation"},
    "suite": {"pairs"},
    "instrument": {"items"},
    "critic": {"pass_score"},
    "drift": {"faults"},
    "target": {"model", "http", "browser", "preset", "card"},
}


_MODELS: dict[str, Any] = {"critic": CriticSettings, "drift": DriftSettings, "target": TargetConfig}


def _kind_of(path: Path) -> str:
    folder = path.resolve().parent
    if kind := _KIND_BY_FOLDER.get(folder.name):
        return kind
    if "judges" in (folder.name, folder.parent.name):
        return "rubric"
    keys = parse_yaml(read_text(path), str(path)).keys
    if kind := next((kind for kind, telling in _KIND_BY_KEY.items() if keys & telling), None):
        return kind
    raise InputError(
        f"{path}: this does not look like a persona, scenario or config. "
        "Put it in the folder for its kind, such as personas/."
    )


def _check(kind: str, path: Path, library: Library) -> None:
    match kind := kind or _kind_of(path):
        case "persona":
            check_expected(library.personas.load(path), instruments(library), str(path))
        case "scenario":
            _check_scenario(path, library)
        case "suite":
            library.pairs(library.suites.load(path))
        case "instrument":
            instruments(library).load(path)
        case "rubric":
            load_rubric(path)
        case "prompts":
            load_prompts(Library(path.parent.parent.parent))
        case "critic" | "drift" | "target":
            load_yaml(path, _MODELS[kind])
        case "config":
            config = load_yaml(path, RunConfig)
            try:
                plan_run(config, Library(path.parent / config.project))
            except InputError as error:
                raise InputError(f"{path}: {error}") from None


def _check_scenario(path: Path, library: Library) -> None:
    scenario = library.scenarios.load(path)
    if path.resolve().parent.name == "scenarios" and path not in library.scenarios.paths.values():
        library = Library(path.resolve().parent.parent)  # its personas lie beside it
    library.check_cast(scenario, str(path))
    known = [*map(as_key, RubricShelf(library).paths)]
    if name := next((name for name in scenario.tests if name not in known), None):
        raise InputError(f"{path}: 'tests' has no label '{name}'. {suggest(name, known)}")
