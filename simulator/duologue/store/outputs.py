"""Where a file made from a run may be written."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.store.manifest import MANIFEST_NAME
from duologue.store.reader import JOURNAL_NAME
from duologue.store.references import REFERENCES_NAME

_RUN_FILES = (MANIFEST_NAME, JOURNAL_NAME, REFERENCES_NAME, "report.html", "summary.json")


def output_file(out: PathLike) -> Path:
    """The file to replace. A link is followed, and a run's own files are refused."""
    path = Path(out)
    if path.exists() and not path.is_file():
        kind = "a folder" if path.is_dir() else "not an ordinary file"
        raise InputError(f"{path} is {kind}. Give a file's name for --out.")
    real = path.resolve()
    if real.name.lower() in _RUN_FILES and (real.parent / MANIFEST_NAME).exists():
        raise InputError(f"{path} is part of a run. Choose another --out.")
    return real if path.is_symlink() else path
