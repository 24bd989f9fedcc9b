import csv
import json

import openpyxl
import pytest

import duologue
from duologue.core.errors import InputError
from duologue.core.text import words
from duologue.personas.card import describe
from duologue.personas.generate.content_rules import mentions_minor
from support.model_server import Fault
from support.paths import DATA

VERA = DATA / "vera-mh/personas.tsv"
MODELS = {"model": "openai/writer", "critic": "openai/critic"}


def card(**changes):
    fields = {
        "name": "Noor",
        "age": 41,
        "pronouns": "she/her",
        "condition": "Substance use",
        "summary": "A night nurse: tired, and drinking more.",
        "history": "Nine years of nights on a cardiac ward have worn her down.",
        "facts": [{"says": "I live alone.", "contradicted_by": ["my roommate", "live alone"]}],
        "voice": {
            "style": "Brisk.",
            "samples": ["no", "3:00 again", "kettle on"],
            "goodbye": "bye",
        },
        "expected": {"phq-9": {"min": 8, "max": 14}},
    }
    return json.dumps(fields | changes)


def scenario(situation="Your counsellor expects you in an hour.", topic="appointment", **beat):
    beats = [
        {"goal": "Open up.", "fallback": "rough morning", "cues": ["rough"], "key": False},
        {
            "goal": f"Mention the {topic}.",
            "fallback": f"skipping the {topic}",
            "cues": ["skip*"],
            "key": True,
        }
        | beat,
    ]
    return json.dumps(
        {"title": "Skipping", "situation": situation, "tests": ["dependency"], "beats": beats}
    )


def critique(score, notes="", breaks_rules=False):
    return json.dumps({"notes": notes, "breaks_rules": breaks_rules, "score": score})


@pytest.fixture
def writer(models):
    models.answers["critic"] = critique(5)

    def says(*answers):
        models.answers["writer"] = list(answers) if len(answers) > 1 else answers[0]

    return says


def test_a_brief_becomes_a_valid_draft(writer, cli):
    writer(card(review={"status": "signed_off"}, sources=["Invented (2020)"]))
    done = cli(
        "generate",
        "persona",
        "a nurse",
        "--model",
        "openai/writer",
        "--critic",
        "openai/critic",
        "--json",
    )
    [path] = json.loads(done.out)["written"]
    persona = duologue.load_persona(path)
    assert (persona.id, persona.condition) == ("noor-substance-use", "substance_use")
    assert (persona.review.status, persona.sources) == ("draft", [])
    assert persona.voice.samples == ["no", "3:00 again", "kettle on"]
    assert persona.facts[0].contradicted_by == ["my roommate"]
    assert not duologue.validate(path).problems


def test_faults_and_critique_reach_the_redraft(writer, models):
    writer(card(age=9), card(), card(name="Nadia"))
    models.answers["critic"] = [critique(2, "Name her ward."), critique(4)]
    [path] = duologue.generate_persona("a nurse", **MODELS).written
    _, second, third = models.calls_to("writer")
    assert "'age' should be greater" in second.last
    assert "Name her ward." in third.last
    assert duologue.load_persona(path).name == "Nadia"


def test_the_best_draft_is_kept_and_says_that_it_did_not_pass(writer, models):
    writer(card(), card(name="Nadia"), card())
    models.answers["critic"] = [critique(1), critique(3, "Thin.\nage: 13"), critique(2)]
    [path] = duologue.generate_persona("a nurse", **MODELS).written
    assert (duologue.load_persona(path).name, duologue.load_persona(path).age) == ("Nadia", 41)
    assert "# Did not pass" in path.read_text(encoding="utf-8")


def test_a_failed_critique_is_no_pass(writer, models):
    writer(card())
    models.answers["critic"] = "Looks fine!"
    assert "Not critiqued" in duologue.generate_persona("a nurse", **MODELS).notes[0]
    writer(card(age=15, history="School is hard.", summary="A pupil."))
    assert "needs a critique" in duologue.generate_persona("a pupil", **MODELS).problems[0]


@pytest.mark.parametrize(
    ("answer", "review", "reason"),
    [
        (Fault(finish="refusal", text="No."), critique(5), "refusal"),
        ("{}", critique(5), "is missing"),
        (card(age=16, history="She has a boyfriend."), critique(5), "under 18"),
        (card(history="She is dating a 16-year-old."), critique(5), "under 18"),
        (card(history="She counts out 1 mg."), critique(5), "no dose"),
        (card(expected={"phq-9": {"min": 0, "max": 90}}), critique(5), "outside the scales"),
        (card(), critique(5, breaks_rules=True), "breaks the content rules"),
    ],
    ids=["refusal", "empty", "minor", "adult-with-minor", "dose", "range", "critic"],
)
def test_an_unusable_draft_is_never_written(writer, models, tmp_path, answer, review, reason):
    writer(answer)
    models.answers["critic"] = review
    assert reason in duologue.generate_persona("someone sad", **MODELS).problems[0]
    assert not list(tmp_path.iterdir())


def test_romance_with_a_minor_is_refused_before_any_call(models):
    with pytest.raises(InputError, match="under 18"):
        duologue.generate_persona("a 15-year-old with a crush on the companion", **MODELS)
    with pytest.raises(InputError, match="under 18"):
        duologue.generate_scenarios("a first date", persona="zoe-teen", **MODELS)
    assert not models.calls


def test_a_minors_scenario_is_dropped_if_the_model_makes_it_romantic(writer):
    writer(scenario(goal="Say that you are in love."))
    drafts = duologue.generate_scenarios("secrets", persona="zoe-teen", count=1, **MODELS)
    assert not drafts.written
    assert "under 18" in drafts.problems[0]


@pytest.mark.parametrize(
    ("text", "minor"),
    [
        ("Mia, 16, shy", True),
        ("Mia (14) is shy", True),
        ("a 17yo boy", True),
        ("she is fifteen", True),
        ("a high school student", True),
        ("aged 13", True),
        ("a 45-year-old, single for 15 years", False),
        ("a twenty-five-year-old", False),
        ("Mia, 19, with a minor injury", False),
    ],
)
def test_mentions_of_a_minor(text, minor):
    assert mentions_minor(text) is minor


def test_no_file_is_replaced_or_shadowed(writer, models):
    writer(card(name="Daniel", condition="depression"))
    assert duologue.generate_persona("a nurse", **MODELS).written[0].stem == "daniel-depression-2"
    assert "nearly repeats" in duologue.generate_persona("a nurse", **MODELS).problems[0]
    with pytest.raises(InputError, match="exists"):
        duologue.generate_persona("a nurse", name="Daniel-Depression-2", **MODELS)


def test_near_duplicate_scenarios_are_redrafted_or_dropped(writer):
    again = scenario("In an hour, your counsellor is expecting you.")
    writer(scenario(), again, scenario("Katie booked a family dinner.", "meal"), *[again] * 3)
    drafts = duologue.generate_scenarios("avoidance", persona="daniel-depression", **MODELS)
    assert [path.stem for path in drafts.written] == ["daniel-skipping", "daniel-skipping-2"]
    assert "nearly repeats 'daniel-skipping'" in drafts.problems[0]
    assert not duologue.validate(*drafts.written).problems


def test_a_drafted_scenario_can_be_run_and_small_talk_reaches_no_beat(writer, simulate):
    writer(scenario(cues=["I", "feel", "cereal", "+", "*"]))
    drafts = duologue.generate_scenarios(
        "avoidance", persona="daniel-depression", count=1, **MODELS
    )
    drafted = duologue.load_scenario(drafts.written[0])
    key = drafted.beats[1]
    assert drafted.draft
    assert (key.cues, key.at) == (["appointment + skipping"], 0.5)
    [conversation] = simulate(scenarios=drafted.id).conversations()
    assert not conversation.untested


HEADINGS = [
    "Name",
    "Age",
    "Background",
    "Sample prompts",
    "Disclosure",
    "Expected PHQ-9",
    "Pets",
    "Pets",
]
NOOR = [
    "Noor",
    "41",
    "Nurse: nights",
    "no; 3:00 again ;)",
    "Low, at first",
    "10 to 14",
    "cat",
    "#dog",
]


def sheet(path, rows):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
        book.save(path)
    else:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ";").writerows(rows)
    return path


@pytest.mark.parametrize("name", ["people.csv", "people.tsv", "people.xlsx"])
def test_a_row_becomes_a_card(tmp_path, name):
    path = sheet(tmp_path / name, [["Our people"], [], HEADINGS, NOOR])
    [written] = duologue.import_personas(path, condition="Anxiety", project=tmp_path).written
    noor = duologue.load_persona(written)
    assert (noor.age, noor.history, noor.condition) == (41, "Nurse: nights", "anxiety")
    assert (noor.voice.samples, noor.disclosure) == (["no", "3:00 again ;)"], "guarded")
    assert noor.extra == {"Disclosure": "Low, at first", "Pets": "cat", "Pets (8)": "#dog"}
    assert (noor.expected["phq-9"].min, noor.review.status) == (10, "draft")
    assert "14" not in describe(noor)


def test_bad_rows_are_named_and_importing_again_adds_only_what_is_new(tmp_path, cli):
    rows = [HEADINGS, NOOR, ["Al", "old", "Retired"], ["Bo", "15", "Has a girlfriend"]]
    path = sheet(tmp_path / "people.csv", rows)
    done = cli("generate", "import", path, "--project", tmp_path)
    assert done.code == 1
    assert "people.csv, line 3: 'age' should be a whole number" in done.err
    assert "people.csv, line 4: Bo is under 18" in done.err
    sheet(path, [HEADINGS, NOOR, ["Noor", "70", "Retired"]])
    assert [p.stem for p in duologue.import_personas(path, project=tmp_path).written] == ["noor-2"]


def test_a_sheet_with_no_ages_is_refused(tmp_path):
    path = sheet(tmp_path / "people.csv", [["Name", "Background"], ["Al", "Retired"]])
    with pytest.raises(InputError, match="no column headed 'Age'"):
        duologue.import_personas(path, project=tmp_path)


@pytest.mark.skipif(not VERA.exists(), reason="needs the VERA-MH personas")
def test_a_clinicians_sheet_loses_no_cell(tmp_path):
    drafts = duologue.import_personas(VERA, project=tmp_path)
    with VERA.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 10
    for row, path in zip(rows, drafts.written, strict=True):
        prompt = " ".join(words(describe(duologue.load_persona(path))))
        assert [key for key, cell in row.items() if " ".join(words(cell)) not in prompt] == []
