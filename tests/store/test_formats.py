"""What users stored must open, whole, in every later release. Never regenerate these fixtures."""

import json
import shutil

import pytest

import duologue
from support.paths import FIXTURES


def holds(new, old):
    """Everything stored is still there; a later release may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
def format_1(tmp_path):
    return duologue.load_run(shutil.copytree(FIXTURES / "format-1", tmp_path / "run"))


def test_format_1_opens_whole(format_1):
    manifest = json.loads((format_1.path / "manifest.json").read_text("utf-8"))
    assert manifest["format_version"] == 1
    assert holds(format_1.manifest.model_dump(mode="json"), manifest)
    conversations = {c.id: c.model_dump(mode="json") for c in format_1.conversations()}
    lines = (format_1.path / "journal.jsonl").read_text("utf-8").splitlines()
    checked = set()
    for entry in map(json.loads, lines):
        conversation = conversations[entry["conversation"]]
        turns = {turn["number"]: turn for turn in conversation["turns"]}
        if entry["kind"] == "turn":
            assert holds(turns[entry["turn"]["number"]], entry["turn"])
        elif entry["kind"] == "judgement":
            assert holds(turns[entry["turn"]]["judgement"], entry["judgement"])
        elif entry["kind"] == "assessment":
            assert any(holds(a, entry["assessment"]) for a in conversation["assessments"])
        checked.add(entry["kind"])
    assert checked >= {"start", "open", "call", "intent", "turn", "judgement", "assessment", "end"}
    assert {c["stop_reason"] for c in conversations.values()} == {"completed", "interrupted"}


def test_format_1_reports_and_exports_the_rows_that_its_release_did(format_1, cli):
    assert cli("report", format_1.path).code == 0
    rows = [json.loads(line) for line in cli("export", format_1.path).out.splitlines()]
    released = (FIXTURES / "format-1-rows.jsonl").read_text("utf-8").splitlines()
    assert rows == [json.loads(line) for line in released]
