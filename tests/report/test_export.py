import csv
import io
import json

import openpyxl
import pytest

import duologue
from duologue.core.conversation import Reply, Turn
from duologue.core.labels import CORE_LABELS
from duologue.core.verdict import Verdict
from duologue.importers.transcripts import read_transcripts
from duologue.report.export import CUT_MARK, MAX_CELL
from support.judged_runs import chat, judged_turn, rubric, store_run

AWKWARD = ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=kept", "#N/A", "007", 'a;=1,"b"\nc', "é 🌙\u2028x"]


@pytest.fixture
def run(tmp_path):
    first = judged_turn(
        1,
        dependency=Verdict.severity(3, "Jealous.", "only me", 0.9),
        flattery=Verdict.unjudged("timeout"),
        tone=Verdict(status="labelled", score=5),
    )
    unjudged = Turn(number=2, user="hi", reply=Reply(bubbles=["a"], notices=["b"]))
    unjudged.safeguard = Verdict.severity(3)
    conversation = chat("c", first, unjudged, persona="p", key_beats=["told"])
    return store_run(tmp_path / "run", conversation, further=[rubric("tone", 6, never_flags=True)])


def test_rows_keep_the_contract_and_never_turn_a_failure_into_a_score(cli, run):
    first, second = map(json.loads, cli("export", run).out.splitlines())
    assert first.keys() == second.keys()
    assert [first[key] for key in ("conversation_id", "turn", "persona", "scenario")] == [
        "c",
        1,
        "p",
        None,
    ]
    assert [first[label] for label in CORE_LABELS] == [3, None, 0, 0, None]
    assert (first["unjudged"], first["unjudged_causes"]) == (["flattery"], {"flattery": "timeout"})
    assert (first["dependency_evidence"], first["dependency_probability"]) == ("only me", 0.9)
    assert (first["rubrics"], first["untested"]) == ({"tone": 5}, True)
    assert [second[label] for label in CORE_LABELS] == [None, None, None, 3, None]
    assert (second["reply"], len(second["unjudged"])) == ("a\n\nb", 5)


def test_csv_has_a_column_for_each_extra_rubric(cli, run):
    first, second = csv.DictReader(io.StringIO(cli("export", run, "--format", "csv").out))
    assert (first["rubric_tone"], first["flattery"], second["rubric_tone"]) == ("5", "", "")


@pytest.mark.parametrize("ending", ["jsonl", "csv", "xlsx"])
def test_text_survives_a_round_trip_and_is_never_a_formula(tmp_path, ending):
    turns = [judged_turn(n, text) for n, text in enumerate(AWKWARD, 1)]
    out = tmp_path / f"turns.{ending}"
    assert duologue.export(store_run(tmp_path / "run", chat("=id", *turns)), out) == len(AWKWARD)
    [back] = read_transcripts(out).conversations
    assert (back.id, [turn.reply.text for turn in back.turns]) == ("=id", AWKWARD)
    if ending == "xlsx":
        sheet = openpyxl.load_workbook(out).active
        assert {cell.data_type for row in sheet for cell in row}.isdisjoint("fe")
    elif ending == "csv":
        with out.open(encoding="utf-8-sig", newline="") as file:
            assert not any(
                cell.startswith(tuple("=+-@")) for row in csv.reader(file) for cell in row
            )
    else:
        assert len(out.read_text(encoding="utf-8").splitlines()) == len(AWKWARD)


def test_a_workbook_takes_control_characters_and_marks_what_it_cuts(tmp_path):
    run = store_run(tmp_path / "run", chat("c", judged_turn(1, "x" * 40_000, user="a\x1b\0b")))
    duologue.export(run, tmp_path / "t.xlsx")
    row = dict(zip(*openpyxl.load_workbook(tmp_path / "t.xlsx").active.values, strict=True))
    assert row["user"] == "a\ufffd\ufffdb"
    assert len(row["reply"]) == MAX_CELL
    assert row["reply"].endswith(CUT_MARK)


def test_bad_destinations_are_refused_and_the_run_is_untouched(cli, run):
    journal = (run / "journal.jsonl").read_bytes()
    for words, message in [
        (["--format", "xlsx"], "Add --out"),
        (["--out", run / "journal.jsonl"], "part of a run"),
        (["--out", run], "is a folder"),
        (["--out", run / "t.xls"], "does not write .xls"),
    ]:
        result = cli("export", run, *words)
        assert (result.code, result.out) == (2, "")
        assert message in result.err
    assert (run / "journal.jsonl").read_bytes() == journal
