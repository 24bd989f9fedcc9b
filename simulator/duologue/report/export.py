"""A run's rows as JSON Lines, CSV or a workbook. What anyone said stays text in all three."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from duologue.core.errors import InputError
from duologue.core.labels import CORE_LABELS
from duologue.core.rubric import Rubric
from duologue.core.text import printable
from duologue.files.tables import guard_formula
from duologue.report.rows import row_keys, score_columns, turn_rows
from duologue.store import StoredRun

MAX_SHEET_ROWS = 1_048_575
MAX_CELL = 32_767
CUT_MARK = " [cut here: too long for a cell; export as jsonl or csv for all of it]"

# JSON allows these raw, but they break line-by-line readers or steer a terminal.
_UNRULY = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_WIDTHS = {"conversation_id": 32, "user": 55, "reply": 70}


def write_jsonl(stored: StoredRun, file: TextIO) -> int:
    rows = 0
    for row in turn_rows(stored):
        line = json.dumps(row, ensure_ascii=False)
        file.write(_UNRULY.sub(lambda found: f"\\u{ord(found[0]):04x}", line) + "\n")
        rows += 1
    return rows


def write_csv(stored: StoredRun, file: TextIO) -> int:
    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        text = value.replace("\0", "\ufffd")
        return guard_formula(printable(text) if on_terminal else text)

    on_terminal = file.isatty()
    columns, rows = _columns(stored), 0
    # Quoted throughout: where Excel splits at semicolons, a bare cell could start a formula.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for row in _flat_rows(stored, columns):
        writer.writerow(map(cell, row))
        rows += 1
    return rows


def write_xlsx(stored: StoredRun, path: Path) -> int:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    columns, rows = _columns(stored), sum(len(c.turns) for c in stored.conversations())
    if rows > MAX_SHEET_ROWS:
        raise InputError(f"A sheet cannot hold {rows:,} turns. Export as csv or jsonl.")
    path.touch()  # fail now, and not with a workbook half built
    book = Workbook(write_only=True)
    sheet = book.create_sheet("turns")
    letters = {column: get_column_letter(n) for n, column in enumerate(columns, 1)}
    for column, letter in letters.items():
        sheet.column_dimensions[letter].width = _WIDTHS.get(column, len(column) + 5)
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{letters[columns[-1]]}{rows + 1}"
    for id_ in score_columns(stored):
        _mark_flags(sheet, f"{letters[id_]}2:{letters[id_]}{rows + 2}", stored.rubrics[id_])
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)

    def cell(value: Any, **style: Any) -> Any:
        if not isinstance(value, str):
            return value
        made = WriteOnlyCell(sheet, _fit_for_cell(value))
        made.data_type = "s"
        if guard_formula(value) != value:
            made.quotePrefix = True  # so that it stays text when someone edits the cell
        for name, setting in style.items():
            setattr(made, name, setting)
        return made

    sheet.append([cell(column, font=bold) for column in columns])
    styles = [{"alignment": wrapped} if name in ("user", "reply") else {} for name in columns]
    for row in _flat_rows(stored, columns):
        sheet.append([cell(value, **style) for value, style in zip(row, styles, strict=True)])
    book.save(path)
    return rows


def _mark_flags(sheet: Any, cells: str, rubric: Rubric) -> None:
    from openpyxl.formatting.rule import CellIsRule
    from openpyxl.styles import PatternFill

    if scores := [str(score) for score in rubric.scale if rubric.flags(score)]:
        rule = CellIsRule("between", [scores[0], scores[-1]], fill=PatternFill(bgColor="FBD5C8"))
        sheet.conditional_formatting.add(cells, rule)


def _fit_for_cell(text: str) -> str:
    text = _LIKE_AN_ESCAPE.sub("_x005F_", _NOT_XML.sub("\ufffd", text))
    units = text.encode("utf-16-le")  # Excel counts an emoji as two
    if len(units) <= 2 * MAX_CELL:
        return text
    return units[: 2 * (MAX_CELL - len(CUT_MARK))].decode("utf-16-le", "ignore") + CUT_MARK


def _columns(stored: StoredRun) -> list[str]:
    extra = [f"rubric_{id_}" for id_ in stored.rubrics if id_ not in CORE_LABELS]
    return [key for key in row_keys(score_columns(stored)) if key != "rubrics"] + extra


def _flat_rows(stored: StoredRun, columns: list[str]) -> Iterator[list[Any]]:
    for row in turn_rows(stored):
        row |= {f"rubric_{id_}": score for id_, score in row["rubrics"].items()}
        yield [_flat(row.get(column)) for column in columns]


def _flat(value: Any) -> Any:
    if isinstance(value, list):
        return " ".join(value) or None
    if isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False) if value else None
    return value
