"""A run as one row per turn."""

import os
from pathlib import Path
from typing import TextIO

from duologue.core.base import PathLike
from duologue.core.errors import InputError, suggest
from duologue.files.text import replacing
from duologue.report.export import write_csv, write_jsonl, write_xlsx
from duologue.store import StoredRun
from duologue.store.outputs import output_file

FORMATS = ("jsonl", "csv", "xlsx")


def export(run: PathLike, out: PathLike | TextIO, *, format: str | None = None) -> int:
    """Write the rows to a file or an open text stream, and return how many there were.

    `format` is `jsonl`, `csv` or `xlsx`. Left out, it follows the file's ending, or is `jsonl`.
    """
    if format is not None and format not in FORMATS:
        raise InputError(f"There is no format called '{format}'. {suggest(format, FORMATS)}")
    stored = StoredRun(Path(run))
    if not isinstance(out, str | os.PathLike):
        if format == "xlsx":
            raise InputError("A workbook needs a file. Add --out, as in --out turns.xlsx.")
        return (write_csv if format == "csv" else write_jsonl)(stored, out)
    path = output_file(out)
    format = _format_for(Path(out), format)
    with replacing(path) as scratch:
        if format == "xlsx":
            return write_xlsx(stored, scratch)
        # Without the byte-order mark, Excel reads a CSV file in the system's own code page.
        encoding, write = ("utf-8-sig", write_csv) if format == "csv" else ("utf-8", write_jsonl)
        with scratch.open("w", encoding=encoding, newline="") as file:
            return write(stored, file)


def _format_for(path: Path, asked: str | None) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if asked is None and ending in ("xls", "ods", "tsv", "parquet"):
        raise InputError(
            f"Duologue does not write .{ending}. End the name in .xlsx, .csv or .jsonl."
        )
    return asked or (ending if ending in FORMATS else "jsonl")
