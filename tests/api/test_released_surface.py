"""A program written for release 0.1.0 keeps working. The fixture was taken from that release.

Additions pass. To remove or change an entry, give its upgrade step in CHANGELOG.md.
"""

import csv
import io
import json

import pytest

import duologue
from support import surface
from support.paths import FIXTURES

RELEASED = json.loads((FIXTURES / "surface-0.1.0.json").read_text("utf-8"))
NEW_DEFAULTS = {("compare", "labels"): "None"}
BY_POSITION = ("positional_only", "positional_or_keyword", "var_positional")


@pytest.fixture(scope="module")
def run():
    return duologue.load_run(FIXTURES / "format-1")


def test_functions_take_the_same_arguments():
    today = surface.functions()
    for name, released in RELEASED["functions"].items():
        parameters = [[p, kind, NEW_DEFAULTS.get((name, p), old)] for p, kind, old in released]
        by_position = [each for each in parameters if each[1] in BY_POSITION]
        assert today[name][: len(by_position)] == by_position, name
        assert [each for each in parameters if each not in today[name]] == [], name
        added = [each for each in today[name] if each not in parameters]
        assert [each for each in added if each[2] == "required"] == [], name


def test_commands_take_the_same_flags():
    today = surface.commands()
    for command, flags in RELEASED["commands"].items():
        for flag, (takes, choices) in flags.items():
            assert today[command][flag][0] == takes, (command, flag)
            assert set(choices) <= set(today[command][flag][1]), (command, flag)
        added = {flag: each for flag, each in today[command].items() if flag not in flags}
        assert [flag for flag, (takes, _) in added.items() if takes[-1]] == [], command


def test_files_take_the_same_keys():
    assert set(RELEASED["config_keys"]) - set(surface.config_keys()) == set()


def test_results_have_the_same_attributes(run):
    today = surface.result_fields(run)
    for name, attributes in RELEASED["result_fields"].items():
        assert set(attributes) - set(today[name]) == set(), name


def test_frames_and_exports_have_the_same_columns(run):
    today, sheet = surface.frame_columns(run), io.StringIO()
    duologue.export(run, sheet, format="csv")
    today["csv"] = next(csv.reader(io.StringIO(sheet.getvalue())))
    for name, columns in RELEASED["columns"].items():
        assert [column for column in today[name] if column in columns] == columns, name
