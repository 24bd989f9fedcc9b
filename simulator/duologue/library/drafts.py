"""Adding new files to a project's content, never in the place of another."""

import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from duologue.core.errors import DuologueError
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.core.text import printable, shorten, words
from duologue.files.validation import dump_yaml
from duologue.library.schemas import write_schemas
from duologue.library.shelf import Shelf

_ID_LETTERS = 50
_COMMENT_LETTERS = 600


def slug(text: str, otherwise: str) -> str:
    latin = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode("ascii")
    return "-".join(words(latin.replace("_", " ")))[:_ID_LETTERS].strip("-") or otherwise


def numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}-{number}" for number in itertools.count(2))


def save_draft(
    shelf: Shelf[Any], item: Persona | Scenario, comments: Sequence[str], *, private: bool = False
) -> Path:
    """Under the item's id or, if any file has that, the first free one of id-2, id-3…"""
    schemas = shelf.project_folder.parent / "schemas"
    if not schemas.exists():
        write_schemas(schemas)
    folder, up = (shelf.private_folder, "../..") if private else (shelf.project_folder, "..")
    header = [f"yaml-language-server: $schema={up}/schemas/{shelf.kind}.schema.json", *comments]
    text = "".join(f"# {_one_line(line)}\n" for line in header) + dump_yaml(item, exclude={"id"})
    for name in numbered(item.id):
        path = folder / f"{name}.yaml"
        if name not in shelf.paths and create(path, text):
            shelf.paths[name] = path
            break
    return path


def create(path: Path, text: str) -> bool:
    """False if the file exists."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            return False
        raise DuologueError(f"{path} cannot be written: {error.strerror}.") from None
    return True


def _one_line(text: str) -> str:
    return re.sub("[\ufffe\uffff]", "", printable(shorten(text, _COMMENT_LETTERS)))


@dataclass
class Drafts:
    written: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Each says what was not written, and why."""
