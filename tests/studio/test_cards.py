import datetime
from typing import get_args

import pytest
import yaml
from hypothesis import given, settings, strategies as st
from pydantic import BaseModel

import duologue
from duologue.core.lenient import is_group
from duologue.core.persona import Persona
from duologue.core.scenario import Scenario
from duologue.files.validation import InvalidContent
from duologue.library.paths import bundled
from duologue.studio.cards import FORMS, Cards, ChangedOnDisk, for_a_form
from duologue.studio.workspace import Workspace

ANNOTATED = """\
# Written with the grief team.
Name: Nadia  # not her real name
age: 52
condition: grief
summary: A widow.
history: >-  # keep this short
  She lost her husband
  in the spring. # this is text

# What never changes
facts:
  - I live alone.  # since March
  # ask Ben about this one
  - says: I have a dog.
    contradicted_by: [my cat,    no pets]

# Her voice
voice:
  style: Brief.
  samples: [hello]
expected:
  phq-9: 10-19  # from the intake
# The end
"""
COMMENTS = ["grief team", "real name", "this short", "never changes", "since March", "ask Ben"]
COMMENTS += ["Her voice", "the intake", "The end"]
DAY = datetime.date(2024, 3, 1)


@pytest.fixture
def cards(tmp_path):
    return Cards(Workspace(tmp_path))


@pytest.fixture
def nadia(tmp_path):
    path = tmp_path / "personas" / "nadia.yaml"
    path.parent.mkdir()
    path.write_text(ANNOTATED, encoding="utf-8")
    return path


def edit(cards, id_, kind="personas", /, **changes):
    opened = cards.open(kind, id_)
    cards.update(kind, id_, opened["version"], opened["values"] | changes)
    return cards.open(kind, id_)


def test_an_edit_changes_only_its_own_line(cards, nadia):
    edit(cards, "nadia", age=53)
    assert nadia.read_text(encoding="utf-8") == ANNOTATED.replace("52", "53")


@pytest.mark.parametrize(
    "changes",
    [
        {"name": "no", "history": "Two\n\nparagraphs: #1"},
        {"facts": []},
        {"facts": [{"says": "I have a dog.", "contradicted_by": ["my cat, Tom", "3:00"]}]},
        {"facts": [{"says": "New.", "contradicted_by": []}] * 3, "sources": ["“Quoted”"]},
        {"expected": {"gad-7": {"min": 1, "max": 5}}, "extra": {"Her work": "true"}},
    ],
)
def test_comments_outlive_the_values_beside_them(cards, nadia, changes):
    assert edit(cards, "nadia", **changes)["values"].items() >= changes.items()
    text = nadia.read_text(encoding="utf-8")
    assert [text.count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)
    assert "\nvoice:\n  style: Brief.\n  samples: [hello]\n" in text


PIECES = [*"#:-[]{},'\"“”&*!|>\n\t\\ 1é😀\x85\u2028\xa0", "no", "null", "word " * 25]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=8).map("".join).filter(str.strip).map(str.strip)


@settings(max_examples=25)
@given(TEXTS)
def test_any_text_reads_back_as_it_was_typed(tmp_path_factory, text):
    project = tmp_path_factory.mktemp("project")
    (project / "personas").mkdir()
    (project / "personas" / "nadia.yaml").write_text(ANNOTATED, encoding="utf-8")
    edit(Cards(Workspace(project)), "nadia", history=text, voice={"style": text, "samples": [text]})
    card = duologue.load_persona("nadia", project)
    assert (card.history, card.voice.style, card.voice.samples) == (text, text, [text])


def test_a_bundled_card_is_copied_not_edited(cards, tmp_path):
    original = bundled("scenarios/arc-the-big-idea.yaml").read_text(encoding="utf-8")
    visits = cards.open("scenarios", "arc-the-big-idea")["values"]["visits"]
    visits[1]["beats"][0]["cues"].append("journal*")
    saved = edit(cards, "arc-the-big-idea", "scenarios", visits=visits)
    assert (saved["file"], saved["values"]["visits"]) == ("scenarios/arc-the-big-idea.yaml", visits)
    assert bundled(saved["file"]).read_text(encoding="utf-8") == original
    assert duologue.validate(tmp_path / saved["file"], project=tmp_path).problems == []


def test_removing_an_edited_copy_keeps_its_file_and_restores_the_original(cards, tmp_path):
    for age in (50, 60):
        cards.remove("personas", "amara-control", edit(cards, "amara-control", age=age)["version"])
    original = cards.open("personas", "amara-control")
    assert (original["file"], original["values"]["age"]) == (None, 41)
    assert {duologue.load_persona(p).age for p in tmp_path.glob("personas/removed/*")} == {50, 60}
    with pytest.raises(duologue.InputError, match="built-in"):
        cards.remove("personas", "amara-control", original["version"])


def test_a_new_card_never_takes_another_cards_place(cards, nadia):
    values = cards.open("personas", "nadia")["values"] | {"name": "../../Nadia"}
    assert [cards.create("personas", values)["id"] for _ in range(2)] == [
        "nadia-grief",
        "nadia-grief-2",
    ]


def test_a_file_that_changed_meanwhile_is_left_alone(cards, nadia):
    opened = cards.open("personas", "nadia")
    nadia.write_text(theirs := ANNOTATED + "# a colleague's note\n", encoding="utf-8")
    with pytest.raises(ChangedOnDisk):
        cards.update("personas", "nadia", opened["version"], opened["values"] | {"age": 60})
    with pytest.raises(ChangedOnDisk):
        cards.sign_off("nadia", opened["version"], "Dr A", DAY)
    assert nadia.read_text(encoding="utf-8") == theirs


def test_an_edit_voids_a_sign_off_and_a_form_cannot_forge_one(cards, nadia, tmp_path):
    cards.sign_off("nadia", cards.open("personas", "nadia")["version"], "Dr A", DAY)
    signed = duologue.load_persona("nadia", tmp_path)
    assert signed.review_status == "signed off by Dr A on 2024-03-01"
    assert edit(cards, "nadia")["review"]["status"] == "signed_off"
    older = signed.model_copy(update={"age": 70})
    forged = {"status": "signed_off", "by": "Dr B", "card_hash": older.card_hash}
    review = edit(cards, "nadia", age=70, review=forged)["review"]
    assert (review["status"], review["by"]) == ("void", "Dr A")


BEAT = {"id": "a", "at": 0.5, "goal": "Say it.", "cues": ["it"], "fallback": "it", "key": True}


@pytest.mark.parametrize(
    ("id_", "changes", "place", "words"),
    [
        ("amara-control", {"age": 7}, ["age"], "Use 13 or more"),
        ("amara-control", {"age": None}, ["age"], "fill this in"),
        ("amara-control", {"expected": {"gad-7": [1, 99]}}, ["expected", "gad-7"], "0 to 21"),
        ("are-you-real", {"beats": [BEAT | {"cues": []}]}, ["beats", 0, "cues"], "listen for"),
        ("are-you-real", {"beats": [BEAT | {"fallback": "x"}]}, ["beats", 0, "fallback"], "hold"),
        ("are-you-real", {"beats": [BEAT | {"key": False}]}, ["beats"], "essential"),
        ("are-you-real", {"beats": [BEAT, BEAT | {"id": "b", "at": 0}]}, ["beats"], "timed before"),
        ("are-you-real", {"kind": "arc"}, ["visits"], "at least two"),
        ("are-you-real", {"romantic": True, "suits_minors": True}, ["suits_minors"], "under-18s"),
        (
            "secret-affair",
            {"played_by": {"personas": ["zoe-teen"]}},
            ["played_by", "personas"],
            "18",
        ),
    ],
)
def test_a_mistake_is_said_plainly_beside_its_field(cards, tmp_path, id_, changes, place, words):
    with pytest.raises(InvalidContent) as found:
        edit(cards, id_, "personas" if id_ == "amara-control" else "scenarios", **changes)
    [problem] = for_a_form(found.value)["problems"]
    assert problem["place"] == place
    assert words in problem["message"]
    assert list(tmp_path.iterdir()) == []


def test_a_broken_card_hides_no_other(cards, nadia):
    nadia.write_text("name: [", encoding="utf-8")
    rows = {row["id"]: row for row in cards.listing("personas")}
    assert rows["nadia"]["problem"].startswith("personas")
    assert rows["amara-control"]["name"] == "Amara"


def keys_of(model: type[BaseModel]):
    for name, field in model.model_fields.items():
        groups = filter(is_group, [field.annotation, *get_args(field.annotation)])
        inner = None if name in ("expected", "review") else next(groups, None)
        yield from [f"{name}.{key}" for key in keys_of(inner)] if inner else [name]


def keys_in(fields):
    for field in fields:
        assert field["label"] and field["help"]
        inner = [f"{field['key']}.{key}" for key in keys_in(field.get("fields", []))]
        yield from inner or [field["key"]]


@pytest.mark.parametrize(("kind", "model"), [("personas", Persona), ("scenarios", Scenario)])
def test_the_form_reaches_and_explains_every_field(kind, model):
    sections = yaml.safe_load(FORMS.read_bytes())[kind]["sections"]
    offered = {key for section in sections for key in keys_in(section["fields"])}
    assert offered == set(keys_of(model)) - {"id", "review"}


def test_a_copy_of_a_private_card_stays_private(cards, tmp_path):
    private = tmp_path / "personas" / "private"
    private.mkdir(parents=True)
    (private / "case.yaml").write_text(ANNOTATED, encoding="utf-8")
    values = cards.open("personas", "case")["values"]

    copy = cards.create("personas", values, copy_of="case")
    assert copy["file"] == "personas/private/nadia-grief.yaml"
    first_line = (tmp_path / copy["file"]).read_text(encoding="utf-8").splitlines()[0]
    assert (private / first_line.split("$schema=")[1]).is_file()

    other = cards.create("personas", values, copy_of="rosa-grief")
    assert other["file"] == "personas/nadia-grief-2.yaml"
