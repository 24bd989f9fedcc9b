"""Text files, whatever their encoding and line endings."""

import json
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from duologue.core.errors import DuologueError, InputError

MEGABYTE = 1_000_000

_ACCENTS = re.compile("[À-ÿ]+")
# Read as Windows-1252, another alphabet shows as whole words of accents. A few are Western words.
_OTHER_ALPHABET = re.compile(r"[À-ÿ]{4,}|\b(?!(?i:[àáåæèéíóôöøü×÷])\b)[À-ÿ]+\b")


def read_bytes(path: Path, limit: int, name: str = "") -> bytes:
    """`name` is what errors call the file, if not by its path."""
    name = name or str(path)
    try:
        if path.is_dir():
            raise InputError(f"{name} is a folder. Give a file.")
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                data = file.read(limit + 1)  # a pipe or a device reports no size
            if len(data) <= limit:
                return data
    except FileNotFoundError:
        raise InputError(f"{name} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None
    raise InputError(f"{name} is over the limit of {limit / MEGABYTE:g} MB. Split or shorten it.")


def decode(data: bytes, source: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending turned to a newline.

    Other code pages are refused, because statistical guesses garble short or mostly English files.
    """
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        text = data.decode("cp1252", "replace")
        damaged_unicode = error.encoding != "utf-8" or not data.decode("utf-8", "ignore").isascii()
        if damaged_unicode or 3 * len(_OTHER_ALPHABET.findall(text)) > len(_ACCENTS.findall(text)):
            line = data.count(b"\n", 0, error.start) + 1
            raise InputError(
                f"{source}, line {line}: this is damaged, not text, or in an encoding that "
                "Duologue does not read. Save the file as UTF-8."
            ) from None
    # A crash or a fixed-width export can leave a few zeros in text.
    if (text := text.rstrip("\0")).count("\0") * 20 > len(text):
        raise InputError(f"{source} is not a text file. Save it as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd")


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    return decode(read_bytes(path, limit), str(path))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only once it is whole."""
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise DuologueError(f"{path} cannot be written: {error.strerror or error}.") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")
