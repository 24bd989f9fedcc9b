"""duologue list"""

import argparse
from typing import Any

import duologue
from duologue.cli.output import add_json_flag, show
from duologue.core.text import aligned, shorten

_COLUMNS = {
    "personas": ("id", "age", "condition", "summary"),
    "scenarios": ("id", "kind", "theme"),
    "suites": ("id", "conversations", "description"),
    "instruments": ("id", "name"),
    "rubrics": ("id", "pack", "title"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", choices=list(_COLUMNS), help="default: all")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    found = {kind: duologue.list_content(kind) for kind in ([args.kind] if args.kind else _COLUMNS)}
    show(args, found, "\n\n".join(_table(kind, rows) for kind, rows in found.items()))
    return 0


def _table(kind: str, rows: list[dict[str, Any]]) -> str:
    cells = [[shorten(str(row[column]), 80) for column in _COLUMNS[kind]] for row in rows]
    return "\n  ".join([f"{kind.capitalize()} ({len(rows)})", *aligned(cells)])
