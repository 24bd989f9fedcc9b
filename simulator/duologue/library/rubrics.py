"""Rubrics: one YAML file each, in the folders (packs) of judges/."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from duologue.core.errors import InputError, suggest
from duologue.core.labels import ANY, CORE_LABELS
from duologue.core.rubric import JudgePrompts, Rubric, Rubrics
from duologue.files.validation import load_yaml
from duologue.library.paths import bundled
from duologue.library.shelf import YAML_SUFFIXES, Library, id_of, yaml_files

PROMPTS_FILE = "judges/prompts/judge.yaml"
MAX_RUBRICS = 50
"""In one run, the labels included."""

_LABELS = "judges/labels"
_NOT_PACKS = ("builtin", "exam", "prompts")
# An export's columns, and the words of a gate's rules.
_RESERVED = (
    *("conversation_id", "turn", "persona", "scenario", "target"),
    *("user", "reply", "reply_type", "unjudged", "severe", ANY),
)


class RubricShelf:
    """A project's rubric replaces a bundled one with the same file name."""

    def __init__(self, library: Library) -> None:
        self._labels = label_ids(library.project)
        self._bundled = _files_in(bundled("judges"))
        self._own = _files_in(library.project / "judges")
        self.paths = {id_: path for id_, (_, path) in (self._bundled | self._own).items()}

    @cached_property
    def packs(self) -> dict[str, list[str]]:
        """Rubric ids by pack."""
        packs: dict[str, list[str]] = {}
        for id_, (pack, _) in [*self._bundled.items(), *self._own.items()]:
            if pack and id_ not in packs.setdefault(pack, []):
                packs[pack].append(id_)
        return dict(sorted(packs.items()))

    def get(self, name: str) -> list[Rubric]:
        """By pack, id, `pack/id`, or the path of a YAML file or a folder of them."""
        if name.lower().endswith(YAML_SUFFIXES):
            return [load_rubric(Path(name))]
        known = {f"{pack}/{id_}": [id_] for pack, ids in self.packs.items() for id_ in ids}
        known |= {id_: [id_] for id_ in self.paths}
        for pack, ids in self.packs.items():
            known[pack] = list(dict.fromkeys([*ids, *known.get(pack, [])]))
        by_spelling = {_spelling(key): ids for key, ids in known.items()}
        if ids := known.get(name) or by_spelling.get(_spelling(name), []):
            return [load_rubric(self.paths[id_]) for id_ in ids]
        if files := yaml_files(Path(name).glob("*")):
            return [load_rubric(path) for path in files]
        names = [*self.packs, *(id_ for id_ in self.paths if id_ not in self._labels)]
        raise InputError(f"There is no rubric or pack '{name}'. {suggest(name, names)}")

    def choose(self, names: Iterable[str]) -> dict[str, Rubric]:
        """The labels, then the named rubrics by id, so that their order changes no hash."""
        named: dict[str, Rubric] = {}
        for name in names:
            for rubric in self.get(name):
                if named.setdefault(rubric.id, rubric) != rubric:
                    raise InputError(
                        f"Two different rubrics are called '{rubric.id}'. Rename one of the files."
                    )
        labels = [named.pop(i) if i in named else load_rubric(self.paths[i]) for i in self._labels]
        if len(labels) + len(named) > MAX_RUBRICS:
            raise InputError(
                f"{len(labels) + len(named)} rubrics are chosen, and one call takes {MAX_RUBRICS}. "
                "Choose fewer, and judge the run again with the rest."
            )
        return {rubric.id: rubric for rubric in labels} | dict(sorted(named.items()))


def label_ids(*projects: Path) -> list[str]:
    """The core labels, then every other file in judges/labels, bundled or a project's."""
    folders = [bundled(_LABELS), *(project / _LABELS for project in projects)]
    ids = {id_of(path) for folder in folders for path in yaml_files(folder.glob("*"))}
    return [*CORE_LABELS, *sorted(ids.difference(CORE_LABELS))]


@cache
def core_labels() -> Rubrics:
    """As Duologue words them."""
    return {id_: load_rubric(bundled(_LABELS) / f"{id_}.yaml") for id_ in CORE_LABELS}


def load_rubric(path: Path) -> Rubric:
    id_ = id_of(path)
    if not id_ or id_ in _RESERVED:
        raise InputError(
            f"{path}: a rubric cannot be called '{path.stem}'. Give the file another name, "
            "in English letters."
        )
    rubric = load_yaml(path, Rubric, {"id": id_})
    # A copied file often keeps the old id, so the name on disk decides.
    try:
        return Rubric.model_validate(rubric.model_dump() | {"id": id_})
    except ValueError:
        raise InputError(f"{path}: 'id' differs from the file's name. Remove that line.") from None


def load_prompts(library: Library) -> JudgePrompts:
    return load_yaml(library.file(PROMPTS_FILE), JudgePrompts)


def _files_in(folder: Path) -> dict[str, tuple[str, Path]]:
    """Each rubric's pack and path, by id. A file directly in the folder is in no pack."""
    found: dict[str, tuple[str, Path]] = {}
    for path in yaml_files([*folder.glob("*"), *folder.glob("*/*")]):
        pack = "" if path.parent == folder else path.parent.name
        if pack in _NOT_PACKS or pack.startswith("."):
            continue
        if (id_ := id_of(path)) in found:
            raise InputError(f"{found[id_][1]} and {path} have the same name. Rename one.")
        found[id_] = (pack.lower(), path)
    return found


def _spelling(name: str) -> str:
    return name.strip().lower().replace("_", "-").replace(" ", "-")
