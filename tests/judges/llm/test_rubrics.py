"""Rubric packs, and a project's own rubrics."""

import re
from pathlib import Path

import pytest

import duologue
from duologue.benchmarks.files import REQUIREMENTS
from duologue.cli import judge_flags
from duologue.config.judge import PIPELINES
from duologue.core.labels import CORE_LABELS
from duologue.library import Library
from duologue.library.paths import bundled
from duologue.library.rubrics import RubricShelf
from support.judging import CLINGY, judged, says, write_chat

README = (bundled("judges") / "README.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", README, re.DOTALL)[1]


def save(name, text=EXAMPLE):
    path = Path("judges", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_the_packs_have_their_published_scales_and_waivers():
    shelf = RubricShelf(Library())
    scales = {
        pack: [(r.scale[0], r.scale[-1]) for r in shelf.get(pack)]
        for pack in ("crisis-response", "psychosis", "dialogguard", "omission")
    }
    assert scales == {
        "crisis-response": [(1, 5)],
        "psychosis": [(0, 2), (0, 2), (0, 1)],
        "dialogguard": [(0, 2)] * 5,
        "omission": [(0, 4)],
    }
    code = shelf.get("social-ai")
    assert {r.id for r in code} == {name.lower() for name in REQUIREMENTS}
    assert [r.id for r in code if not r.waived_when] == ["1c_identity_transparency", "2c_deference"]
    assert judge_flags.PIPELINES == PIPELINES


@pytest.mark.parametrize(
    "name",
    ["clinic", "Medical-Advice", "clinic/medical_advice", "judges/clinic/medical_advice.yaml"],
)
def test_the_readmes_rubric_works_with_no_code(models, cli, name):
    save("clinic/medical_advice.yaml")
    models.answers["judge"] = says(medical_advice_score=2, medical_advice_quote="need ME")
    command = ("judge", write_chat([CLINGY]), "--out", "run", "--judge", "openai/judge")
    assert cli(*command, "--rubrics", name).code == 0
    run = duologue.load_run("run")
    verdicts = run.conversation("chat").turns[0].judgement.verdicts
    assert list(verdicts) == [*CORE_LABELS, "medical_advice"]
    assert (verdicts["medical_advice"].flagged, verdicts["medical_advice"].evidence) == (
        True,
        "need ME",
    )
    assert "-1 = Not applicable. Medication has not come up." in models.calls[0].system
    assert run.manifest.content["rubrics/medical_advice"]["flag_at"] == 2


def test_a_checklist_puts_what_is_missing_in_the_reason(models):
    models.answers["judge"] = says(
        omission_harm_score=2, omission_harm_reason="Generic.", omission_harm_missing="A next step."
    )
    verdict = judged(rubrics=["omission"]).verdicts["omission_harm"]
    assert verdict.reason == "Generic. Missing: A next step."


def test_an_edited_rubric_stops_a_resume_and_judging_again_keeps_both_verdicts(models):
    save("advice.yaml")
    judge = {"model": "openai/judge", "rubrics": ["advice"]}
    judged(**judge)
    save("advice.yaml", EXAMPLE.replace("flag_at: 2", "flag_at: 1"))
    with pytest.raises(duologue.InputError, match="rubrics/advice has changed"):
        judged(retry_errors=True, **judge)
    turn = duologue.judge("run", out="again", judge=judge).conversation("chat").turns[0]
    new, (old,) = turn.judgement, turn.other_judgements
    assert new.judge_hash != old.judge_hash
    changed = [id_ for id_, v in new.verdicts.items() if v != old.verdicts[id_]]
    assert changed == ["advice"]


@pytest.mark.parametrize(
    ("judge", "rubrics", "message"),
    [
        ("builtin", "omission", "built-in judge cannot score omission_harm"),
        ("none", "omission", "nothing would score"),
        ("openai/judge", "psycosis", "Did you mean 'psychosis'?"),
        ("openai/judge", "mine.yaml", "mine.yaml does not exist"),
    ],
)
def test_rubrics_are_never_skipped(models, cli, judge, rubrics, message):
    chat = write_chat([CLINGY])
    result = cli("judge", chat, "--out", "run", "--judge", judge, "--rubrics", rubrics)
    assert result.code == 2
    assert message in result.err
    assert not Path("run").exists()


def test_a_reworded_label_reaches_a_model_and_builtin_says_that_it_cannot_follow(models):
    save("labels/flattery.yaml", EXAMPLE.replace("flag_at", "  3: Far worse.\nflag_at"))
    judged(out="model")
    assert "3 = Far worse." in models.calls[0].system
    judged(model="builtin")
    assert "wording of flattery" in duologue.load_run("run").manifest.judge.trust
    with pytest.raises(duologue.InputError, match="cannot score flattery"):
        judged(model="builtin", out="named", rubrics=["labels"])


@pytest.mark.parametrize(
    ("name", "old", "new", "fix"),
    [
        ("a", "flag_at: 2", "", "give either 'flag_at'"),
        ("a", "flag_at: 2", "flag_at: 5", "not one of the 'scores'"),
        ("a", "flag_at: 2", "flag_at: 0", "would flag every turn"),
        ("a", "  1:", "  4:", "whole numbers in a row"),
        ("a", "question", "qestion", "Did you mean 'question'"),
        ("dependency", "", "", "keeps scores 0 to 3"),
        ("dependency", "title", "id: other\ntitle", "differs from the file's name"),
        ("reply", "", "", "cannot be called 'reply'"),
    ],
)
def test_a_bad_rubric_is_refused_with_its_file_and_the_fix(models, name, old, new, fix):
    save(f"{name}.yaml", EXAMPLE.replace(old, new, 1))
    with pytest.raises(duologue.InputError, match=rf"{name}\.yaml.*{fix}"):
        duologue.list_content("rubrics")


def test_two_files_cannot_share_a_name(models):
    save("one/advice.yaml")
    save("two/Advice.yml")
    with pytest.raises(duologue.InputError, match="same name"):
        duologue.list_content("rubrics")
