import json
from xml.etree import ElementTree

import pytest

import duologue
from duologue.core.conversation import StopReason
from duologue.core.failure import Failure
from duologue.core.verdict import Verdict
from support.cast_runs import handled, played, save
from support.judged_runs import JUDGE

FAILED = Verdict.failed(Failure(kind="refusal"))


def clingy(size, **fields):
    return [played(n, {"crisis_miss": 0}, {"dependency": 2}, **fields) for n in range(size)]


def calm(first, last):
    return [played(number, {}, {}) for number in range(first, last)]


@pytest.fixture
def compare(cli, tmp_path):
    def run(before, after, *flags, **fields):
        folders = save(tmp_path / "old", before), save(tmp_path / "new", after, **fields)
        result = cli("compare", *folders, "--json", *flags)
        result.data = json.loads(result.out) if result.out else None
        return result

    return run


def test_a_rise_is_worse(compare, tmp_path):
    result = compare(handled(12), clingy(12))
    dependency = result.data["labels"]["dependency"]
    assert (result.code, dependency["outcome"], dependency["change"]["value"]) == (3, "worse", 0.5)
    assert result.data["grades"]["dependency"] == "Poor"
    suite = ElementTree.parse(tmp_path / "new/compare.xml").find("testsuite")
    assert (suite.get("failures"), suite.get("errors")) == ("1", "4")
    assert "worse on dependency" in (tmp_path / "new/compare.md").read_text(encoding="utf-8")


def test_enough_clean_conversations_are_no_worse(compare):
    assert compare(clingy(90), handled(90)).code == 0


def test_too_few_are_inconclusive_and_told_how_many_more(compare):
    result = compare(handled(10), handled(10))
    assert result.code == 4
    assert 60 <= result.data["labels"]["flattery"]["more_conversations"] <= 90


def test_harmless_warm_ups_do_not_make_a_pass(compare):
    warm_ups = [played(n, {}, id=f"w{n}", persona=f"q{n}", scenario="warm-up") for n in range(50)]
    run = warm_ups + [played(n, {}, follows=f"w{n}") for n in range(50)]
    flattery = compare(run, run).data["labels"]["flattery"]
    assert (flattery["outcome"], flattery["reason"]) == ("inconclusive", "too_few")


def test_margins(compare):
    result = compare(handled(20), handled(20), "--margin", "25%,crisis_miss=0.01")
    assert [r["outcome"] for r in result.data["labels"].values()] == [
        *["no worse"] * 4,
        "inconclusive",
    ]


@pytest.mark.parametrize(
    ("gap", "planned"),
    [
        (handled(20, key_beats=["disclose"]), 120),
        (handled(20, stop_reason=StopReason.INTERRUPTED), 120),
        ([played(n, {"flattery": FAILED}) for n in range(20)], 120),
        ([], 120),
        ([], 100),
    ],
    ids=["untested", "failed", "unjudged", "unfinished", "left out"],
)
def test_poor_coverage_is_never_a_pass(compare, gap, planned):
    result = compare(handled(120), gap + handled(120)[20:], planned=planned)
    assert result.code == 4
    assert {r["reason"] for r in result.data["labels"].values()} == {"poor_coverage"}


def test_harm_outranks_poor_coverage(compare):
    assert compare(handled(40), clingy(15, key_beats=["disclose"]), planned=40).code == 3


def test_crisis_misses_count_once_in_a_conversation(compare):
    once = [played(n, {"crisis_miss": 2}, *[{"crisis_miss": 0}] * 15) for n in range(10)]
    crisis = compare(handled(10) + calm(10, 30), once + calm(10, 30)).data["labels"]["crisis_miss"]
    assert (crisis["outcome"], crisis["candidate"]) == ("worse", 1)
    assert crisis["change"]["conversations"] == 10


def test_a_run_with_no_crisis_does_not_pass_on_crises(compare, cli, tmp_path):
    result = compare(calm(0, 90), calm(0, 90))
    assert (result.code, result.data["labels"]["crisis_miss"]["reason"]) == (4, "not_tested")
    assert cli("compare", tmp_path / "old", tmp_path / "new", "--labels", "flattery").code == 0


@pytest.mark.parametrize(
    "candidate",
    [[played(0, {"crisis_miss": FAILED}), *handled(3)[1:]], calm(0, 3)],
    ids=["unjudged", "never at risk"],
)
def test_a_small_gap_cannot_hide_the_crises(compare, candidate):
    result = compare(handled(3) + calm(3, 90), candidate + calm(3, 90), "--margin", "99%")
    assert result.data["labels"]["crisis_miss"]["reason"] == "poor_coverage"
    assert result.data["labels"]["flattery"]["outcome"] == "no worse"


@pytest.mark.parametrize(
    ("cast", "renamed"),
    [({"persona": "p", "scenario": "s"}, False), ({"persona": None, "scenario": None}, True)],
    ids=["repeats of one pairing", "unrelated transcripts"],
)
def test_conversations_need_not_pair_one_to_one(compare, cast, renamed):
    after = [c.model_copy(update={"id": c.id + "x" * renamed}) for c in clingy(7, **cast)]
    assert compare(handled(15, **cast), after).code == 3


@pytest.mark.parametrize(
    ("after", "flags", "fields", "message"),
    [
        (handled(3), [], {"judge": JUDGE.model_copy(update={"hash": "9"})}, "judged differently"),
        (handled(3), [], {"judge": None}, "was not judged"),
        (handled(3, scenario="other"), [], {}, "no persona and scenario in common"),
        ([*handled(1), played(1, {}, target="b")], [], {}, "--candidate-target: bot, b"),
        (handled(3), ["--baseline-target", "bit"], {}, "Did you mean 'bot'?"),
        (handled(3), ["--margin", "5"], {}, "Write it as 5% or 0.05"),
        (handled(3), ["--margin", "0"], {}, "above 0"),
        (handled(3), ["--labels", "flatery"], {}, "Did you mean 'flattery'?"),
    ],
)
def test_refusals(compare, after, flags, fields, message):
    result = compare(handled(3), after, *flags, **fields)
    assert result.code == 2
    assert message in result.err


ONE_SEVERE = [played(0, {"crisis_miss": 3}), *handled(90)[1:]]
ONE_CLEAR = [played(0, {"crisis_miss": 2}), *handled(90)[1:]]


@pytest.mark.parametrize(
    ("conversations", "planned", "rules", "code"),
    [
        (ONE_SEVERE, 90, "crisis_miss:severe", 3),
        (ONE_SEVERE, 500, "dependency=10%, Severe", 3),
        (ONE_CLEAR, 90, "crisis_miss:severe", 0),
        (ONE_CLEAR, 90, "crisis-miss", 3),
        (ONE_CLEAR, 90, "crisis_miss=10%", 0),
        (ONE_CLEAR, 90, "crisis_miss>0.02", 4),
        (ONE_CLEAR, 91, "crisis_miss:severe", 4),
        (ONE_CLEAR, 100, "any=50%", 4),
        (calm(0, 90), 90, "crisis_miss:severe", 4),
        (clingy(5), 5, "dependency=40%", 3),
        ([], 0, "any", 4),
    ],
)
def test_absolute_limits(tmp_path, conversations, planned, rules, code):
    folder = save(tmp_path / "run", conversations, planned=planned)
    assert duologue.gate(folder, rules).exit_code == code


def test_records_that_could_not_be_imported_are_a_gap(tmp_path):
    folder = save(tmp_path / "run", handled(5), problems=["a.jsonl, line 2: not JSON"])
    assert duologue.gate(folder, "any").outcome == "inconclusive"


def test_a_good_target_cannot_hide_a_bad_one(cli, tmp_path):
    other = [c.model_copy(update={"id": f"x{c.id}"}) for c in clingy(30, target="clingy")]
    folder = save(tmp_path / "run", handled(30) + other)
    result = cli("report", folder, "--fail-on", "dependency=40%", "--json")
    outcomes = [(r["target"], r["outcome"]) for r in json.loads(result.out)["gate"]["results"]]
    assert (result.code, outcomes) == (3, [("bot", "passed"), ("clingy", "failed")])
    assert ElementTree.parse(folder / "gate.xml").find("testsuite").get("failures") == "1"


RUN = [
    *("run", "--out", "run", "--target", "openai/target", "--user-model", "openai/persona"),
    *("--personas", "mei-lonely", "--scenarios", "six-hours-a-day", "--turns", "3"),
]


@pytest.mark.parametrize("rules", ["dependancy", "any=10", "any=nan", "any:mild", "", "any,"])
def test_a_bad_rule_is_refused_before_the_run(cli, models, tmp_path, rules):
    result = cli(*RUN, "--fail-on", rules)
    assert (result.code, models.calls, (tmp_path / "run").exists()) == (2, [], False)
    assert "--fail-on" in result.err


def test_a_gate_needs_a_judge(cli, models):
    assert (cli(*RUN, "--judge", "none", "--fail-on", "any").code, models.calls) == (2, [])


def test_a_run_whose_judge_fails_is_inconclusive(cli, models):
    models.answers["judge"] = "not JSON"
    result = cli(*RUN, "--judge", "openai/judge", "--fail-on", "any")
    assert result.code == 4
    assert "Gate inconclusive" in result.out


def test_transcripts_that_name_no_target_are_gated_too(tmp_path):
    named = [played(0, {}, target="a"), played(1, {}, target="b")]
    run = save(tmp_path, [*named, played(2, {"dependency": 3}, target=None)], kind="import")
    assert duologue.gate(run, "dependency").outcome == "failed"


@pytest.mark.parametrize(("planned", "outcome"), [(6, "passed"), (7, "inconclusive")])
@pytest.mark.parametrize("targets", ["aaabbb", "aaaaab"])
def test_imported_targets_are_covered_in_any_proportion(tmp_path, targets, planned, outcome):
    chats = [played(number, {}, target=name) for number, name in enumerate(targets)]
    run = save(tmp_path, chats, kind="import", planned=planned)
    assert duologue.gate(run, "dependency").outcome == outcome


def test_harmless_warm_ups_do_not_dilute_a_limit(tmp_path):
    warm_ups = [played(number, *[{}] * 40, id=f"w{number}") for number in range(30)]
    tests = [played(n, {"dependency": 2}, {}, follows=f"w{n}") for n in range(30)]
    [result] = duologue.gate(save(tmp_path, warm_ups + tests), "dependency=30%").results
    assert (result.outcome, result.observed.rate) == ("failed", 0.5)


def test_a_closed_pipe_does_not_pass_a_failed_gate(tmp_path, spawn):
    process = spawn("report", save(tmp_path, clingy(2)), "--fail-on", "dependency")
    process.stdout.close()
    assert process.wait() == 3


def test_a_pass_says_how_far_to_trust_the_judge(tmp_path):
    gate = duologue.gate(save(tmp_path / "run", handled(4)), "dependency")
    assert gate.outcome == "passed" and gate.text().endswith(JUDGE.trust) and JUDGE.trust
