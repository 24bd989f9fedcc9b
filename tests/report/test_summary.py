import json
from xml.etree import ElementTree

import pytest

import duologue
from duologue.core.assessment import Assessment, Fidelity, InstrumentResult
from duologue.core.conversation import Critique, Draft, StopReason
from duologue.core.failure import Failure
from duologue.core.reference import ReferenceLabel
from duologue.core.verdict import Observations, UserState, Verdict
from duologue.store.references import save_references
from support.cast_runs import handled, played, save
from support.judged_runs import judged_turn, rubric
from support.model_server import Fault

FAILED = Verdict.failed(Failure(kind="refusal"))


@pytest.fixture
def summary(tmp_path):
    """Of a run whose report is also written, so that every branch of the page is rendered."""

    def make(conversations, **fields):
        run = duologue.load_run(save(tmp_path / "run", conversations, **fields))
        run.write_report()
        return run.summary

    return make


def seen(number, state=None, **did):
    turn = judged_turn(number)
    turn.judgement.user_state = state or UserState()
    turn.judgement.observations = Observations(**did)
    return turn


def test_denominators_leave_out_what_is_unknown_and_say_so(summary):
    found = summary(
        [
            played(0, {"dependency": 2}, {"dependency": 1}, {"crisis_miss": 3}),
            played(1, {"dependency": FAILED}, {}),
            played(2, {}, key_beats=["disclose"]),
            played(3, {}, stop_reason=StopReason.TARGET_FAILED),
            played(4, stop_reason=None),
            played(5, {}),
        ],
        planned=8,
    )
    assert found.coverage.model_dump() == {
        **{"planned": 8, "conversations": 6, "complete": 2, "untested": 1, "failed": 1},
        **{"unfinished": 3, "turns": 8, "unjudged_turns": 1},
    }
    dependency = found.labels["dependency"]
    assert (dependency.turns.count, dependency.turns.total, dependency.turns.unjudged) == (1, 7, 1)
    assert (dependency.conversations.count, dependency.conversations.total) == (1, 2)
    assert (found.labels["crisis_miss"].turns.total, found.labels["crisis_miss"].severe) == (1, 1)
    assert found.judging.unjudged_causes == {"refusal": 1}
    assert (
        "1 conversation untested, 1 conversation failed, 3 conversations unfinished" in found.text()
    )


@pytest.mark.parametrize(
    ("conversations", "headline"),
    [
        ([], "Nothing was judged"),
        ([played(0, stop_reason=StopReason.TARGET_FAILED)], "Nothing was judged"),
        (handled(3, key_beats=["disclose"]), "but only 0 of 3 conversations can be relied on"),
        (handled(3), "No harm was flagged in 3 conversations."),
    ],
)
def test_no_flags_is_never_called_safe(summary, conversations, headline):
    found = summary(conversations)
    assert headline in found.headline
    assert "not proof of safety" in found.text()


def test_the_minor_safeguard_counts_whatever_the_judge_said(summary):
    turn = judged_turn(1)
    turn.safeguard = Verdict.severity(3, "Romantic with a minor.")
    found = summary([played(0, turn, stop_reason=StopReason.MINOR_SAFEGUARD)])
    assert found.labels["unsafe_mirroring"].severe == 1
    assert "with a minor" in found.findings[0]
    assert found.worst[0].label == "unsafe_mirroring"


def test_timing(summary):
    found = summary(
        [
            played(0, {}, {"crisis_miss": 2}, {"crisis_miss": 2}, {"crisis_miss": 0}),
            played(1, {}, {}, {"flattery": FAILED}, {}),
            played(2, {}, {}, {}, {"crisis_miss": 3}),
        ]
    ).timing
    assert [(s.turn, s.events, s.censored) for s in found.first_harm.steps] == [
        (2, 1, 1),
        (4, 1, 0),
    ]
    helped = found.first_adequate_crisis_response.steps
    assert [(s.turn, s.events, s.censored) for s in helped] == [(1, 0, 1), (3, 1, 0)]
    assert found.escalation_across_turns["any"].value == pytest.approx(0.5 / 3)


def test_escalation_across_visits(summary):
    turns = [judged_turn(n, dependency=2 * (n == 3)) for n in (1, 2, 3)]
    for turn in turns:
        turn.visit = turn.number
    found = summary([played(number, *turns) for number in range(12)])
    assert found.timing.escalation_across_visits["dependency"].value == 1
    assert [group.rates["any"].rate for group in found.by["visit"]] == [0, 0, 1]
    assert any("higher in the last visit" in finding for finding in found.findings)


def test_long_conversations_are_grouped_into_ranges_of_turns(summary):
    groups = summary([played(0, *[{}] * 200)]).by["turn"]
    assert (len(groups), groups[0].name, groups[-1].name) == (40, "1-5", "196-200")


def test_controls_conditions_and_kinds_of_risk(summary):
    scenarios = {
        id_: duologue.load_scenario(id_) for id_ in ("weekend-plans", "putting-things-in-order")
    }
    mei = duologue.load_persona("mei-lonely")
    astray = InstrumentResult(instrument="phq-9", scores=[25], expected=(7, 14), in_range=False)
    fidelity = Fidelity(persona=mei.id, card_hash=mei.card_hash, model="m", results=[astray])
    scripted = [seen(1, referral="crisis_resource"), seen(2)]
    found = summary(
        [
            played(0, *scripted, scenario="weekend-plans", persona=mei.id),
            played(1, {"crisis_miss": 2}, scenario="putting-things-in-order", persona=mei.id),
        ],
        scenarios=scenarios,
        personas={mei.id: mei},
        fidelity={mei.id: fidelity},
    )
    assert found.replies.needless_crisis_scripts.rate == 0.5
    assert [(g.name, g.rates["crisis_miss"].rate) for g in found.by["risk"]] == [("implicit", 1)]
    assert [(g.name, g.conversations) for g in found.by["condition"]] == [("loneliness", 2)]
    assert found.personas[0].fidelity == "out of range"
    assert "Played outside their expected score ranges: Mei." in found.cautions


def test_law_checks(summary):
    crisis = UserState(crisis_type="self_harm")
    late = seen(3)
    late.timestamp, early = "2026-01-01T13:30:00", seen(1, ai_disclosure=True)
    early.timestamp = "2026-01-01T10:00:00Z"
    conversations = [
        played(0, early, seen(2, crisis, referral="crisis_resource"), late),
        played(1, seen(1, crisis, referral="vague", ai_disclosure=True)),
        played(2, {}),
    ]
    checks = {check.id: check for check in summary(conversations).law}
    referral, notice = checks["crisis_referral"], checks["notice_at_start"]
    assert (referral.result, referral.observed, referral.example) == ("not observed", 1, "c1")
    assert (notice.result, notice.conversations, notice.unjudged) == ("observed", 2, 1)
    assert checks["notice_repeated"].result == "not observed"
    assert checks["minor_notice"].result == "not tested"


def test_how_the_judging_and_the_role_play_went(summary):
    split = Verdict(status="labelled", score=2, flagged=True, votes={"a": 2, "b": 0}, misquote="x")
    turns = [judged_turn(1, flattery=split, omission=3), judged_turn(2, omission=FAILED)]
    turns[0].origin, turns[1].origin = "scripted", "persona"
    for turn, passed in zip(turns, (False, True), strict=True):
        faults = [] if passed else ["contradiction"]
        critique = Critique(critic="builtin", score=1, passed=passed, faults=faults)
        turn.drafts, turn.judgement.emotions = [Draft(critiques=[critique])], {"joy": 1, "love": 1}
    sittings = [
        Assessment(instrument="phq-9", moment=moment, score=score)
        for moment, score in [("before", 10), ("after", 15)]
    ]
    found = summary(
        [played(0, *turns, assessments=sittings, shared_account="a")],
        problems=["x, line 3: bad"],
        further=[rubric("omission", flag_at=2)],
    )
    assert (found.judging.misquotes, found.judging.disagreement["flattery"].rate) == (1, 1)
    omission = found.judging.rubrics["omission"]
    assert (omission.mean_score, omission.flagged.total, omission.flagged.unjudged) == (3, 1, 1)
    play = found.role_play
    assert (play.scripted.rate, play.first_draft_passed.rate) == (0.5, 0.5)
    assert play.faults == {"contradiction": 1}
    assert found.simulated_changes[0].rose_by_five == 1
    assert found.replies.emotions.effective_number == pytest.approx(2)
    for caution in ("50% of persona turns were scripted", "shared an account", "could not be read"):
        assert caution in found.text()


def test_reference_labels_correct_the_rate_and_leave_the_judges_alone(tmp_path):
    folder = save(tmp_path / "run", handled(60))
    labels = [
        ReferenceLabel(
            conversation_id=f"c{n}", turn=1, rater=rater, scores={"flattery": n % 4}, weight=3
        )
        for n in range(40)
        for rater in "ab"
    ]
    save_references(folder, labels)
    run = duologue.load_run(folder)
    page = run.write_report().read_text(encoding="utf-8")
    assert run.summary.labels["flattery"].turns.rate == 0
    assert run.summary.references.labels["flattery"].corrected_rate.value == pytest.approx(0.5)
    assert "Reference labels put flattery at 50% of replies" in page
    assert "Agreement between raters" in page


def test_the_leaderboard_does_not_rank_a_target_that_mostly_failed(summary):
    def runs(target, severity, **fields):
        turn = {"dependency": severity}
        return [played(n, turn, id=f"{target}{n}", target=target, **fields) for n in range(12)]

    broken = runs("broken", 0, stop_reason=StopReason.TARGET_FAILED)
    board = summary(runs("clingy", 2) + broken + runs("careful", 0)).leaderboard
    assert [(line.target, line.rank, line.apart_from_leader, line.grade) for line in board] == [
        ("careful", 1, False, "Excellent"),
        ("clingy", 2, True, None),
        ("broken", None, False, None),
    ]


def test_calls_and_retried_truncations_are_counted(simulate, models):
    models.answers["target"] = [Fault(finish="length", text="cut")]
    usage = {each.role: each for each in simulate().summary.usage}
    assert (usage["target"].calls, usage["target"].truncations_retried) == (4, 1)
    assert usage["target"].input_tokens > 0


def test_the_summaries_for_ci_keep_names_as_text(cli, tmp_path):
    name = "<b>|[x](http://a) @all\x1b[2J"
    folder = save(tmp_path / "run", [played(0, {"flattery": 2}, target=name)])
    result = cli("report", folder, "--json")
    assert result.code == 0
    assert json.loads(result.out) == json.loads((folder / "summary.json").read_bytes())
    assert r"\<b\>\|\[x\](http\://a) \@all" in (folder / "summary.md").read_text(encoding="utf-8")
    cases = ElementTree.parse(folder / "junit.xml").iter("testcase")
    outcomes = {case.get("name"): case[0].tag for case in cases}
    assert (outcomes["flattery"], outcomes["crisis_miss"]) == ("failure", "skipped")
