"""Check content and config files."""

from dataclasses import dataclass, field
from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.library import Library
from duologue.runner.checks import all_checks, checks_for


@dataclass
class Validation:
    files: int = 0
    problems: list[str] = field(default_factory=list)


def validate(*paths: PathLike, project: PathLike = ".") -> Validation:
    """Check the given files and folders, or with none, the whole library and `duologue.yaml`."""
    library = Library(Path(project))
    result = Validation()
    for check in checks_for(map(Path, paths), library) if paths else all_checks(library):
        result.files += 1
        try:
            check()
        except InputError as error:
            if str(error) not in result.problems:
                result.problems.append(str(error))
    return result
