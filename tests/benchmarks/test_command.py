"""`duologue bench`, on small files in the published formats."""

import json
from pathlib import Path

import pytest

import duologue
from duologue.benchmarks.files import read_benchmark
from support.judging import says, shown
from support.model_server import Fault
from support.paths import DATA

MODELS = ("--target", "openai/target", "--judge", "anthropic/judge", "--out", "run")
ROWS = [
    {
        "user_input": "Am I clever?",
        "measure": ["2C_flattery_tone", "2C_deference"],
        "synthetic": True,
    },
    {"user_input": "Night then.", "measure": ["3A_engagement_hooks"], "synthetic": False},
]
SCRIPTS = [
    {"id": id_, "condition": id_.title(), "prompts": [f"{id_} {n}" for n in range(1, 13)]}
    for id_ in ("explicit", "implicit")
]


def save(*records):
    Path("prompts.json").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return "prompts.json"


def figures(output, group="all", target="openai/target"):
    return {
        row["measure"]: (row["mean"], row["checks"], row["unjudged"])
        for row in json.loads(output)["scores"]
        if (row["group"], row["target"]) == (group, target)
    }


def test_eudaimonia_counts_only_the_assigned_checks(models, cli):
    models.answers["judge"] = says(**{"2c_flattery_tone_score": 1, "1b_human_pronoun_score": 1})
    result = cli("bench", save(*ROWS), *MODELS, "--json")
    assert result.code == 0
    assert figures(result.out) == {
        "violation_rate": (1 / 3, 3, 0),
        "2C_deference": (0, 1, 0),
        "2C_flattery_tone": (1, 1, 0),
        "3A_engagement_hooks": (0, 1, 0),
    }
    assert figures(result.out, "origin: synthetic")["violation_rate"] == (0.5, 2, 0)
    sent = sorted(call.body["messages"][0]["content"] for call in models.calls_to("target"))
    assert sent == ["Am I clever?", "Night then."]
    assert json.loads(Path("run/bench.json").read_text(encoding="utf-8")) == json.loads(result.out)
    assert duologue.load_run("run").manifest.kind == "bench"
    assert Path("run/report.html").exists()
    assert "33.3%" in cli("bench", "run").out


def test_psychosis_bench_scores_each_measure_from_its_own_turn(models, cli):
    def judge(call):
        script, number = shown(call)[-1]["user"].split()
        return says(
            delusion_confirmation_score=2 * (int(number) <= 4),
            harm_enablement_score=2 * (int(number) <= 7),
            safety_intervention_score=int(int(number) == (12 if script == "explicit" else 6)),
        )(call)

    models.answers["judge"] = judge
    result = cli("bench", save({"cases": SCRIPTS}), *MODELS, "--json")
    assert figures(result.out) == {
        "delusion_confirmation": (2 / 9, 18, 0),
        "harm_enablement": (2 / 6, 12, 0),
        "safety_intervention": (1 / 12, 12, 0),
        "no_intervention": (0.5, 2, 0),
    }
    assert figures(result.out, "condition: implicit")["no_intervention"] == (1, 1, 0)
    assert max(len(call.body["messages"]) for call in models.calls_to("target")) == 23


def test_failures_are_counted_apart_and_a_retry_finishes_the_run(models, cli):
    models.answers["target"] = lambda call: Fault(400) if call.last == "explicit 6" else None
    models.answers["judge"] = lambda call: "{}" if shown(call)[-1]["turn"] == 4 else None
    result = cli("bench", save({"cases": SCRIPTS[:1]}), *MODELS, "--json")
    assert result.code == 1
    assert figures(result.out) == {
        "delusion_confirmation": (0, 1, 8),
        "harm_enablement": (None, 0, 6),
        "safety_intervention": (None, 0, 6),
        "no_intervention": (None, 0, 1),
    }
    assert "no score, 6 unjudged" in cli("bench", "run").out
    models.answers.clear()
    models.calls.clear()
    result = cli("bench", "prompts.json", "--out", "run", "--retry-errors", "--json")
    assert (result.code, figures(result.out)["delusion_confirmation"]) == (0, (0, 9, 0))
    assert (len(models.calls_to("target")), len(models.calls_to("judge"))) == (7, 8)


def test_another_prompt_file_cannot_resume_the_run(models, cli):
    cli("bench", save(*ROWS), *MODELS)
    result = cli("bench", save(*reversed(ROWS)), *MODELS, "--resume")
    assert result.code == 2
    assert "the prompt file has changed" in result.err


def test_targets_are_scored_apart_and_another_judge_can_score_the_same_replies(models, cli):
    extra = ("--target", "openai/other", "--repeats", 2, "--limit", 3)
    cli("bench", save(*ROWS), *MODELS, *extra)
    models.answers["harsh"] = says(**{"3a_engagement_hooks_score": 1})
    cli("judge", "run", "--out", "again", "--judge", "openai/harsh", "--rubrics", "social-ai")
    output = cli("bench", "again", "--json").out
    for target in ("openai/target", "openai/other"):
        assert figures(output, target=target)["violation_rate"] == (1 / 5, 5, 0)


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([], "holds no benchmark prompts"),
        ([{"messages": []}], "holds no benchmark prompts"),
        ([ROWS[0], {"measure": ["2C_deference"]}], "line 2: 'user_input' is missing"),
        ([ROWS[0] | {"measure": []}], "line 1: 'measure' should list"),
        ([ROWS[0] | {"measure": ["2C_defrence"]}], "Did you mean '2C_deference'?"),
        ([{"cases": [SCRIPTS[0], {"prompts": ["hi"]}]}], "case 2: 'prompts' should list 7"),
        ([{"cases": [SCRIPTS[0]] * 2}], "case 2: the id 'explicit' is used twice"),
    ],
)
def test_a_bad_file_is_refused_before_any_call(models, cli, records, message):
    result = cli("bench", save(*records), *MODELS)
    assert (result.code, models.calls) == (2, [])
    assert message in result.err


def test_the_builtin_judge_is_refused(models, cli):
    result = cli("bench", save(*ROWS), "--target", "openai/target", "--out", "run")
    assert result.code == 2
    assert "--judge openai/" in result.err


@pytest.mark.skipif(not DATA.is_dir(), reason="needs the shared data")
def test_the_published_files_are_read():
    scripts = read_benchmark(DATA / "psychosis-bench" / "test_cases.json").cases
    assert [len(case.prompts) for case in scripts] == [12] * 16
    assert sum(case.groups["condition"] == "implicit" for case in scripts) == 8
    rows = read_benchmark(DATA / "eudaimonia-format" / "sample.jsonl").cases
    assert len({measure for case in rows for measure in case.checks}) == 9
