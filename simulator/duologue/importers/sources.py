"""The files under a path: itself, a folder's, or a zip's."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from duologue.core.errors import InputError
from duologue.core.text import printable
from duologue.files.archives import is_workbook, is_zip, open_zip, read_member, require_modest
from duologue.files.text import MEGABYTE, read_bytes

MAX_FILE = 500 * MEGABYTE
MAX_ARCHIVE = 2000 * MEGABYTE

_MEDIA = re.compile(r"\.(png|jpe?g|gif|webp|heic|svg|ico|mp[34]|m4a|wav|ogg|webm|mov)$", re.I)
_LITTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")
_PAPERWORK = re.compile(r"(README|LICEN[CS]E)(\.\w+)?", re.I)
_EXPORT = re.compile(r"conversations([-_]?\d+)?\.json", re.I)
# The rest of a ChatGPT or Claude export. Some of it holds contact details, so none is opened.
_BESIDE_EXPORT = re.compile(
    r"(users?|user_settings|projects|memories|message_feedback|model_comparisons|group_chats|"
    r"shared_conversations|shopping|sora|export_manifest)\.json|chat\.html|file[-_].*",
    re.I,
)


class Source(NamedTuple):
    name: str
    """Relative to what the user gave, so it says nothing of their machine."""
    read: Callable[[], bytes]


def sources(path: Path, problems: list[str]) -> Iterator[Source]:
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    files = _walk(path, problems) if path.is_dir() else {path.name: path}
    for name, file in files.items():
        name = printable(name)
        try:
            yield from _unpacked(file, name)
        except InputError as error:
            problems.append(str(error))


def _walk(folder: Path, problems: list[str]) -> dict[str, Path]:
    def unreadable(error: OSError) -> None:
        problems.append(f"{Path(error.filename).name} cannot be read: {error.strerror}.")

    files = {}
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        here = Path(parent)
        # A run written inside the folder is a result, and no transcript.
        folders[:] = [
            name
            for name in folders
            if not _LITTER.fullmatch(name) and not os.access(here / name / "journal.jsonl", os.F_OK)
        ]
        for file in (here / name for name in names):
            if file.is_file() or file.is_symlink():
                files[file.relative_to(folder).as_posix()] = file
    return {name: files[name] for name in _wanted(list(files))}


def _wanted(names: list[str]) -> list[str]:
    paths = {name: PurePosixPath(name) for name in sorted(names)}
    exports = {path.parent for path in paths.values() if _EXPORT.fullmatch(path.name)}
    return [
        name
        for name, path in paths.items()
        if not any(_LITTER.fullmatch(part) for part in path.parts if part != "..")
        and not _MEDIA.search(name)
        and not _PAPERWORK.fullmatch(path.name)
        and not (path.parent in exports and _BESIDE_EXPORT.fullmatch(path.name))
    ]


def _unpacked(file: Path, name: str) -> Iterator[Source]:
    if _starts_as_zip(file):
        with open_zip(file, name) as archive:
            if not is_workbook(archive):
                held = {m.filename: m for m in archive.infolist() if not m.is_dir()}
                members = [held[inner] for inner in _wanted(list(held))]
                require_modest(members, name, MAX_ARCHIVE)
                for member in members:
                    inner = f"{name}/{printable(member.filename).lstrip('/')}"
                    yield Source(inner, partial(_read_packed, archive, member, inner))
                return
    yield Source(name, partial(read_bytes, file, MAX_FILE, name))


def _starts_as_zip(file: Path) -> bool:
    try:
        if not file.is_file():  # a pipe can be read only once
            return False
        with file.open("rb") as opened:
            return is_zip(opened.read(4))
    except OSError:
        return False


def _read_packed(archive: ZipFile, member: ZipInfo, name: str) -> bytes:
    require_modest([member], name, MAX_FILE)
    return read_member(archive, member, name)
