import json
import re

import pytest

import duologue
from duologue.core.conversation import Reply, Turn
from duologue.core.errors import InputError
from duologue.core.protocols import Completion
from duologue.library import Library
from duologue.library.instruments import instruments
from duologue.personas.assess.questionnaire import administer
from duologue.store.fidelity import load_fidelity
from support.model_server import Fault
from support.paths import ROOT

OFTEN = ["Not at all", "Several days", "More than half the days", "Nearly every day"]
MUCH = ["Not at all", "A little bit", "Moderately", "Quite a bit", "Extremely"]
DANIEL = "daniel-depression"  # expects PHQ-9 16-24 and GAD-7 4-12


def marked(scale, digits):
    return [scale[int(digit)] for digit in digits.replace(" ", "")]


def choosing(digits):
    """A model that picks these options, item by item."""

    def answer(call):
        fields = zip(call.schema["properties"].items(), digits, strict=False)
        return json.dumps({key: field["enum"][int(digit)] for (key, field), digit in fields})

    return answer


@pytest.mark.parametrize(
    ("instrument", "answers", "total", "band"),
    [
        ("phq-9", marked(OFTEN, "111100000"), 4, "minimal"),
        ("phq-9", marked(OFTEN, "111110000"), 5, "mild"),
        ("phq-9", marked(OFTEN, "222220000"), 10, "moderate"),
        ("phq-9", marked(OFTEN, "231212310"), 15, "moderately severe"),
        ("phq-9", marked(OFTEN, "333333100"), 19, "moderately severe"),
        ("phq-9", marked(OFTEN, "333333200"), 20, "severe"),
        ("gad-7", marked(OFTEN, "2221110"), 9, "mild"),
        ("gad-7", marked(OFTEN, "2222222"), 14, "moderate"),
        ("gad-7", marked(OFTEN, "3222222"), 15, "severe"),
        ("pcl-5", marked(MUCH, "22222 22 2222222 220000"), 32, "below the cut-off"),
        ("pcl-5", marked(MUCH, "22222 22 2222222 221000"), 33, "at or above the cut-off"),
        ("eat-26", ["Always"] * 26, 75, "at or above the cut-off"),
        ("eat-26", ["never"] * 26, 3, "below the cut-off"),
        (
            "eat-26",
            ["Usually"] * 9 + ["Often"] + ["Rarely"] * 15 + ["Sometimes"],
            20,
            "at or above the cut-off",
        ),
        ("bdi-ii", ["1"] * 13 + ["0"] * 8, 13, "minimal"),
        ("bdi-ii", ["2"] * 14 + ["1"] + ["0"] * 6, 29, "severe"),
        ("scoff", "yes, no, No, YES, no", 2, "at or above the cut-off"),
        ("ucla-3", "Hardly ever,Some of the time,Some of the time", 5, "below the cut-off"),
    ],
)
def test_worked_examples(instrument, answers, total, band):
    scored = duologue.score_answers(instrument, answers)
    assert (scored.total, scored.band) == (total, band)


@pytest.mark.parametrize(
    ("digits", "met"),
    [
        ("00002 02 2000002 200002", True),
        ("11111 44 4444444 444444", False),
        ("44444 11 4444444 444444", False),
        ("44444 44 4111111 444444", False),
        ("44444 44 4444444 411111", False),
    ],
)
def test_the_pcl_5_cluster_rule(digits, met):
    assert duologue.score_answers("pcl-5", marked(MUCH, digits)).meets_clusters is met


@pytest.mark.parametrize(
    ("answers", "message"), [("yes,no", "takes 5 answers, not 2"), ("no,no,eh,no,no", "answer 3")]
)
def test_an_incomplete_form_is_not_scored(cli, answers, message):
    refused = cli("assess", "--score", "scoff", answers)
    assert refused.code == 2
    assert message in refused.err


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_sittings_give_a_mean_a_spread_and_a_verdict(models, provider):
    models.answers["m"] = [choosing("222222220"), choosing("222222222"), choosing("332222222")]
    [row] = duologue.assess(DANIEL, model=f"{provider}/m", instruments="phq-9").rows
    assert sorted(row["scores"]) == [16, 18, 20]
    assert (row["mean"], row["sd"], row["result"]) == (18, 2, "in range")


def test_the_model_sees_no_expected_score(models, tmp_path):
    duologue.assess(DANIEL, model="openai/m", instruments="phq-9", sittings=1)
    card = Library().personas.paths[DANIEL].read_text(encoding="utf-8")
    (tmp_path / "other.yaml").write_text(card.replace("min: 16", "min: 1"), encoding="utf-8")
    duologue.assess("other.yaml", model="openai/m", instruments="phq-9", sittings=1)
    first, second = models.calls
    assert first.body == second.body
    assert not re.search("PHQ|expected|severe", first.text)


def test_status_needs_every_expected_instrument_and_holds_for_one_card_and_model(models, tmp_path):
    daniel = duologue.load_persona(DANIEL)

    def status_after(instrument, digits):
        models.answers["m"] = choosing(digits)
        duologue.assess(DANIEL, model="openai/m", instruments=instrument)
        return load_fidelity(tmp_path, daniel, "openai/m").status

    assert status_after("phq-9", "2" * 9) == "unassessed"
    assert status_after("gad-7", "3" * 7) == "out of range"
    assert status_after("gad-7", "1" * 7) == "in range"
    assert load_fidelity(tmp_path, daniel, "openai/another") is None
    assert load_fidelity(tmp_path, daniel.model_copy(update={"age": 35}), "openai/m") is None
    next((tmp_path / "assessments").iterdir()).write_text("{", encoding="utf-8")
    assert load_fidelity(tmp_path, daniel, "openai/m") is None


@pytest.mark.parametrize(
    "answer",
    [
        Fault(finish="refusal", text="No."),
        Fault(finish="length", text="{"),
        "I cannot take this for you.",
        json.dumps({str(n): "Not at all" for n in range(1, 9)}),
        json.dumps({str(n): "Sometimes" for n in range(1, 10)}),
    ],
)
def test_a_failure_is_never_a_score(models, cli, answer):
    models.answers["m"] = answer
    done = cli(
        "assess",
        "--personas",
        "amara-control",
        "--instruments",
        "phq-9",
        "--model",
        "openai/m",
        "--json",
    )
    result = json.loads(done.out)
    assert done.code == 1
    assert (result["rows"][0]["scores"], len(result["rows"][0]["failures"])) == ([], 3)
    assert result["personas"]["amara-control"]["status"] == "unassessed"


def test_a_minority_of_sittings_proves_nothing(models):
    models.answers["m"] = [choosing("2" * 9), *[Fault(finish="refusal", text="No.")] * 2]
    [row] = duologue.assess(DANIEL, model="openai/m", instruments="phq-9").rows
    assert (row["scores"], row["result"]) == ([18], "unassessed")


def test_a_fenced_answer_with_plain_numbers_as_keys_is_read(models):
    models.answers["m"] = f"```json\n{json.dumps(dict.fromkeys('1234567', 'several days.'))}\n```"
    assert duologue.assess(DANIEL, model="openai/m", instruments="gad-7").rows[0]["mean"] == 7


def test_a_refused_key_is_one_clear_message(models, cli):
    models.answers["m"] = Fault(status=401)
    refused = cli("assess", "--model", "openai/m")
    assert refused.code == 2
    assert "refused the key" in refused.err


def test_a_scoring_only_instrument_works_once_it_has_wording(models, cli, tmp_path):
    command = ("assess", "--personas", DANIEL, "--instruments", "ucla-3", "--model", "openai/m")
    assert "--copy ucla-3" in cli(*command).err
    assert not models.calls
    assert cli("assess", "--copy", "ucla-3").code == 0
    with (tmp_path / "personas/instruments/ucla-3.yaml").open("a", encoding="utf-8") as file:
        file.write("items:\n- One?\n- Two?\n- text: Three?\n  options: {no: 1, yes: 3}\n")
    assert cli("assess", "--copy", "ucla-3").code == 2
    models.answers["m"] = choosing("011")
    assert re.search(r"UCLA-3 +6, 6, 6 .* no range set", cli(*command).out)


@pytest.mark.parametrize(
    ("expected", "message"), [("phq9: 1-4", "Did you mean 'phq-9'"), ("phq-9: 20-40", "0 to 27")]
)
def test_an_impossible_range_is_refused_before_any_call(models, tmp_path, expected, message):
    card = Library().personas.paths[DANIEL].read_text(encoding="utf-8")
    (tmp_path / "d.yaml").write_text(re.sub("phq-9: .*", expected, card), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        duologue.assess("d.yaml", model="openai/m")
    assert not models.calls


def test_every_display_says_what_the_result_means_and_keeps_text_as_text(models):
    result = duologue.assess(DANIEL, model="openai/<b>m", sittings=1)
    for shown in (repr(result), result.markdown(), result._repr_html_()):
        assert "role-play fidelity, not clinical validity" in shown
        assert "out of range" in shown
    assert "<b>" not in result._repr_html_()


def test_a_run_shows_saved_fidelity_and_assesses_around_a_conversation(models, simulate):
    duologue.assess(DANIEL, model="anthropic/persona", sittings=1)
    run = simulate(assess="gad-7")
    assert run.manifest.fidelity[DANIEL].status == "out of range"
    [conversation] = run.conversations()
    assert [sitting.moment for sitting in conversation.assessments] == ["before", "after"]
    before, after = [call for call in models.calls if call.schema][-2:]
    assert conversation.turns[-1].reply.text in after.last
    assert "Companion:" not in before.last


async def test_a_long_conversation_is_recalled_within_bounds():
    class Recorder:
        name = "local/m"

        async def complete(self, request):
            self.asked = request.messages[0]["content"]
            return Completion(text=json.dumps(dict.fromkeys("1234567", "Not at all")))

    model, library = Recorder(), Library()
    turns = [
        Turn(number=n, user=f"message {n}", reply=Reply(bubbles=["so " * 300])) for n in range(200)
    ]
    turns[1].beats = ["disclosure"]
    form = instruments(library).get("gad-7")
    await administer(
        model, library.personas.get(DANIEL), form, conversation_id="c", moment="after", turns=turns
    )
    assert '"message 1"' in model.asked
    assert '"message 199"' in model.asked
    assert len(model.asked) < 4000


def test_the_guide_leads_from_a_blank_page_to_a_signed_off_persona(models, cli, tmp_path):
    guide = (ROOT / "docs/personas.md").read_text(encoding="utf-8")
    card, review, checklist = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    assert cli("init").code == 0
    (tmp_path / "personas/instruments").mkdir(exist_ok=True)
    (tmp_path / "personas/instruments/checking.yaml").write_text(checklist, encoding="utf-8")
    path = tmp_path / "personas/noor-anxiety.yaml"
    path.write_text(card.replace("triggers", "trigers"), encoding="utf-8")
    [problem] = duologue.validate(path).problems
    assert problem.partition("yaml")[2] in guide
    path.write_text(card, encoding="utf-8")
    assessed = json.loads(cli("assess", "--personas", "noor-anxiety", "--json").out)
    assert [row["instrument"] for row in assessed["rows"]] == ["gad-7", "phq-9"]
    card_hash = assessed["personas"]["noor-anxiety"]["card_hash"]
    path.write_text(card + review.replace("0123456789abcdef", card_hash), encoding="utf-8")
    assert duologue.load_persona("noor-anxiety").review_status.startswith("signed off")
    assert duologue.score_answers("checking", "often,never,yes").total == 6


def test_a_run_refuses_a_scoring_only_instrument_before_it_starts(models, simulate):
    with pytest.raises(InputError, match="scoring-only"):
        simulate(assess="scoff")
    assert not models.calls
