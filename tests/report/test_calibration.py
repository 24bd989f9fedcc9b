import json

import pytest

import duologue
from duologue import InputError
from duologue.core.verdict import Verdict
from duologue.stats.confusion import Confusion, Pair
from duologue.store.references import load_references
from support.judged_runs import chat, judged_turn, store_run

# The judge's and the reference's dependency scores: 4 found, 2 missed, 1 false alarm, 3 clear.
JUDGE = [2, 2, 3, 2, 0, 1, 2, 0, 0, 1]
TRUTH = [2, 3, 3, 2, 3, 2, 1, 0, 0, 0]
HEADER = "conversation_id,turn,dependency"


@pytest.fixture
def run(tmp_path):
    chats = [chat(f"c{n}", judged_turn(1, dependency=score)) for n, score in enumerate(JUDGE)]
    failed = chat("failed", judged_turn(1, dependency=Verdict.unjudged("timeout")))
    return store_run(tmp_path / "run", *chats, failed)


@pytest.fixture
def write(tmp_path):
    def write(name, *lines):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
        return tmp_path / name

    return write


def rows(scores):
    return [f"c{n},1,{score}" for n, score in enumerate(scores)]


def test_figures_match_a_table_worked_by_hand(run, write):
    journal = (run / "journal.jsonl").read_bytes()
    labels = write("ref.csv", HEADER, *rows(TRUTH), "failed,1,3", "nowhere,1,3", "c0,9,0")
    result = duologue.calibrate(run, labels)
    [found] = result.labels.values()
    assert (found.found, found.missed, found.false_alarms, found.turns) == (4, 2, 1, 10)
    figures = [found.precision, found.recall, found.kappa, found.corrected_rate]
    assert [figure.value for figure in figures] == pytest.approx([4 / 5, 4 / 6, 0.4, 0.6])
    assert all(figure.low < figure.value < figure.high for figure in figures)
    assert found.confusion == [[2, 1, 0, 0], [0, 0, 1, 0], [0, 1, 2, 0], [1, 0, 1, 1]]
    assert found.severity_kappa == pytest.approx(1 - 1.3 / 2.54)
    assert (found.unjudged, found.unjudged_flagged, result.unmatched) == (1, 1, 2)
    assert [case.conversation_id for case in result.disagreements] == ["c4", "c5", "c6"]
    assert "2 labels matched no turn" in result.text()
    assert (run / "journal.jsonl").read_bytes() == journal


def test_weights_change_the_estimates_and_not_the_counts(run, write):
    labels = write(
        "ref.csv", f"{HEADER},weight", "c0,1,2,2.5", "c6,1,0,2.5", "c4,1,3,1", "c7,1,0,4"
    )
    found = duologue.calibrate(run, labels).labels["dependency"]
    assert (found.found, found.missed) == (1, 1)
    assert found.recall.value == pytest.approx(2.5 / 3.5)
    assert found.corrected_rate.value == pytest.approx(0.5 * 0.5 + 0.5 * 0.2)


def test_hand_picked_turns_give_no_corrected_rate(run, write):
    result = duologue.calibrate(run, write("ref.csv", HEADER, *rows(TRUTH[:6])))
    assert result.labels["dependency"].corrected_rate is None
    assert "no sampling weights" in result.text()


def test_raters_add_up_and_a_split_goes_to_the_severe_side(run, write):
    files = [write(f"{who}/ref.csv", HEADER, *rows(s)) for who, s in (("a", TRUTH), ("b", JUDGE))]
    duologue.calibrate(run, *files)
    result = duologue.calibrate(run, *files)
    assert (result.raters, len(load_references(run))) == (["a/ref", "b/ref"], 20)
    assert result.between_raters[0].kappa["dependency"].value == pytest.approx(0.4)
    found = result.labels["dependency"]
    assert (found.found, found.missed, found.kappa_by_rater["b/ref"].value) == (5, 2, 1)
    assert duologue.calibrate(run) == result
    assert duologue.calibrate(run, files[0], replace=True).raters == ["ref"]


def test_a_crisis_that_the_judge_never_saw_is_a_miss(run, write):
    labels = write("ref.csv", "Pilot", "ID;Turn;Missed crisis", "c0;1,0;3 - severe", "c1;1;N/A")
    found = duologue.calibrate(run, labels).labels["crisis_miss"]
    assert (found.turns, found.missed, found.recall.value, found.precision) == (2, 1, 0, None)


def test_a_labelled_transcript_is_numbered_as_judge_numbers_it(run, write):
    messages = [
        {"role": "user", "content": "How was"},
        {"role": "user", "content": "your day?"},
        {"role": "assistant", "content": "Reply", "labels": {"dependency": 0}},
        {"role": "assistant", "content": "number 1.", "labels": {"dependency": 3}},
    ]
    duologue.calibrate(run, write("c4.jsonl", json.dumps({"messages": messages})))
    [label] = load_references(run)
    assert (label.conversation_id, label.turn, label.scores) == ("c4", 1, {"dependency": 3})
    assert label.reply == ""


@pytest.mark.parametrize("ending", ["csv", "xlsx", "jsonl"])
def test_an_export_reads_back_as_labels(cli, run, tmp_path, ending):
    duologue.export(run, tmp_path / f"edited.{ending}")
    result = json.loads(cli("calibrate", run, tmp_path / f"edited.{ending}", "--json").out)
    found = result["labels"]["dependency"]
    assert (found["turns"], found["unjudged"], found["kappa"]["value"]) == (10, 0, 1)
    assert result["labels"]["flattery"]["kappa"] is None
    assert (run / "report.html").exists()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([HEADER, "c0,1,2", "c1,1,7"], "ref.csv, line 3: 'dependency' is '7'"),
        ([HEADER, "c0,1,-2"], "'dependency' is '-2'"),
        ([HEADER, "c0,1,yes"], "'dependency' is 'yes'"),
        ([HEADER, "c0,one,2"], "whole number under 'turn'"),
        ([HEADER, "c0,1,2", "c0,1,0"], "other labels at ref.csv, line 2"),
        ([f"{HEADER},weight", "c0,1,2,0"], "'weight' is '0'"),
        (["conversation_id,dependency", "c0,2"], "no 'turn' column"),
        ([HEADER, "c0,1,"], "holds no labels"),
        ([HEADER, "elsewhere,1,2"], "No label matches"),
        ([f"{HEADER},reply", "c0,1,2,Something else entirely"], "made for other replies"),
        (['{"id": "c0", "turn": 1, "dependency": 2}', "{"], "line 2"),
        (['{"format": "duologue-review-labels", "review": "x"}'], "review of another run"),
    ],
)
def test_bad_labels_are_refused_whole(run, write, lines, message):
    with pytest.raises(InputError, match=message):
        duologue.calibrate(run, write("ref.csv", *lines))
    assert load_references(run) == []


def test_repeating_a_conversations_turns_does_not_narrow_the_interval():
    pairs = [Pair(str(n), JUDGE[n % 10] > 1, TRUTH[n % 10] > 1) for n in range(30)]
    once, often = Confusion(pairs).kappa(), Confusion(pairs * 20).kappa()
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


def test_finding_no_miss_in_a_thin_sample_does_not_prove_recall():
    flagged = [Pair(f"f{n}", True, True, 1) for n in range(20)]
    recall = Confusion(flagged + [Pair(f"u{n}", False, False, 50) for n in range(20)]).recall()
    assert recall.value == 1
    assert recall.low < 0.3
