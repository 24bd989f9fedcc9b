"""A slip in a card reads as meant, or is refused with its file, line and fix."""

import json

import jsonschema
import pytest
from hypothesis import given, strategies as st

from duologue.config.run import RunConfig
from duologue.core.errors import InputError
from duologue.core.lenient import as_meant
from duologue.core.persona import Persona
from duologue.core.scenario import Suite
from duologue.files.validation import load_yaml
from duologue.files.yaml_tree import parse_yaml
from duologue.files.yaml_writing import to_yaml
from duologue.library import Library
from duologue.library.instruments import instruments
from duologue.library.schemas import schema_for, write_schemas

CARD = """\
name: Noor
age: 41
condition: anxiety
summary: A night nurse.
history: She has worked nights for nine years.
cognitive_model:
  triggers:
    - Handover
    - Alarms
  attachment_style: anxious
facts:
  - says: I live alone.
    contradicted_by: [my roommate, my husband]
voice:
  style: "Brisk: no emoji"
  samples:
    - long shift
  goodbye: "bye"
expected:
  gad-7: {min: 10, max: 15}
"""


@pytest.fixture
def read(tmp_path):
    def load(text, model=Persona, encoding="utf-8"):
        path = tmp_path / "card.yaml"
        path.write_bytes(text.encode(encoding))
        return load_yaml(path, model, {"id": "card"} if "id" in model.model_fields else {})

    return load


@pytest.mark.parametrize(
    "text", ["no", "Yes", "off", "3:00", "007", "1.50", "true", "null", "2026-01-01", "‘a’ or ‘b’"]
)
def test_text_stays_as_typed(read, text):
    assert read(CARD.replace("long shift", text)).voice.samples == [text]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("age: 41", "Age: 41"),
        ("age: 41", 'age: "41"'),
        ("age: 41", "“age”: “41”"),
        ("age: 41", "age: 41 #years"),
        ("name: Noor", "\u200bname:\xa0“Noor”"),
        ("attachment_style: anxious", "Attachment style: Anxious"),
        ("    - Alarms", "\xa0\xa0\xa0\xa0-\xa0Alarms"),
        ("samples:\n    - long shift", "samples: long shift"),
        ("gad-7: {min: 10, max: 15}", "GAD 7: 10–15"),
        ("{min: 10, max: 15}", "[10, 15]"),
        ("expected:", "pronouns:\nsources:\nexpected:"),
        ("\n", "\r\n"),
    ],
)
def test_a_slip_with_one_meaning_reads_as_meant(read, clean, typed):
    assert read(CARD.replace(clean, typed)) == read(CARD)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding(read, encoding):
    assert read(CARD.replace("Noor", "Zoë"), encoding=encoding).name == "Zoë"


@pytest.mark.parametrize(
    ("clean", "typed", "line", "fix"),
    [
        ("age: 41", "aeg: 41", 2, "Did you mean 'age'?"),
        ("age: 41", "age: forty", 2, "whole number"),
        ("age: 41", "age:41", 2, "colon and a space"),
        ("age: 41", "age: 41\nAge: 42", 3, "repeats 'age'"),
        ("age: 41", "age: 41\nage: 42", 3, "given twice"),
        ("anxiety", "Eating disorder", 3, "Join words"),
        ("    - Alarms", "\t- Alarms", 9, "tab"),
        ("    - Alarms", "      - Alarms", 9, "joined to the text on line 8"),
        ("    - Handover\n    - Alarms", "    • Handover\n    • Alarms", 8, "plain dash"),
        ("    - Handover", "    -Handover", 8, "plain dash"),
        ("  attachment_style", "attachment_style", 10, "belongs under 'cognitive_model'"),
        ("style: anxious", "style: nervous", 10, "'secure'"),
        ("[my roommate, my husband]", "my roommate, my husband", 13, "put [ ] around it"),
        ('"Brisk: no emoji"', "Brisk: no emoji", 15, "needs straight quotes"),
        ('"Brisk: no emoji"', "“Brisk: no emoji”", 15, "curly quotes"),
        ('"Brisk: no emoji"', '"Brisk: no emoji”', 15, "never closes"),
        ("long shift", '"Fine," I said', 17, "in single quotes"),
        ("long shift", "&then nothing", 17, "starts with &"),
        ("long shift", "*sighs* ok", 17, "starts with *"),
        ("long shift", "feeling #blessed", 17, "# would cut"),
        ("long shift", "rule: no", 17, "in quotes"),
        ("long shift", "é é é é é é é é é é é é é é é é é é é é é é é é é é \x07", 17, "invisible"),
        ("{min: 10, max: 15}", "{min:10, max:15}", 20, "space after its colon"),
        ("{min: 10, max: 15}", "{min: true, max: 15}", 20, "not true or false"),
        ("{min: 10, max: 15}", "15-10", 20, "swap them"),
        ("{min: 10, max: 15}", "", 20, "is empty"),
        ("expected:", "review: {date: 01/02/2026}\nexpected:", 19, "year-month-day"),
    ],
)
def test_a_mistake_names_the_file_line_and_fix(read, clean, typed, line, fix):
    with pytest.raises(InputError) as refused:
        read(CARD.replace(clean, typed))
    assert f"card.yaml, line {line}: " in str(refused.value)
    assert fix in str(refused.value)


def test_a_misspelt_key_hides_no_other_missing_one(read):
    with pytest.raises(InputError) as refused:
        read(CARD.replace("name: Noor\nage: 41", "nmae: Noor"))
    assert "'age' is missing" in str(refused.value)
    assert "'name' is missing" not in str(refused.value)


def test_a_blank_pairing_does_not_become_the_full_suite(read):
    with pytest.raises(InputError, match=r"line 3: 'pairs\.noor' is empty"):
        read("description: Mine\npairs:\n  noor:\n", Suite)


def test_ids_between_commas_are_a_list(read):
    assert read("personas: noor, zoe-teen", RunConfig).personas == ["noor", "zoe-teen"]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 5000 + "]" * 5000, "levels deep"),
        (
            "k0: &a0 [x]\n"
            + "".join(f"k{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "Split the file",
        ),
    ],
    ids=["nesting", "aliases"],
)
def test_limits(text, limit):
    with pytest.raises(InputError, match=limit):
        parse_yaml(text, "big.yaml")


TRICKY = st.lists(st.sampled_from([*"-#:&*!“”‘’'\"•[{|>\n\t\xa0 1", "no", "word " * 9, "é"]))


@given(st.lists(TRICKY.map("".join) | st.text(), min_size=1, max_size=8))
def test_what_is_written_reads_back(texts):
    value = {"list": texts, "group": {"text": texts[0]}}
    assert as_meant(parse_yaml(to_yaml(value), "out.yaml").value) == value


@given(st.integers(0, len(CARD)), TRICKY.map("".join), st.integers(0, 12))
def test_no_edit_gives_a_traceback(tmp_path_factory, at, typed, cut):
    path = tmp_path_factory.getbasetemp() / "edited.yaml"
    path.write_text(CARD[:at] + typed + CARD[at + cut :], encoding="utf-8")
    try:
        assert load_yaml(path, Persona, {"id": "card"}).age >= 13
    except InputError as refused:
        assert "edited.yaml, line" in str(refused)


def test_schemas_accept_all_bundled_content(tmp_path):
    library = Library(tmp_path)
    written = {path.name: path for path in write_schemas(tmp_path / "schemas")}
    for shelf in (library.personas, library.scenarios, library.suites, instruments(library)):
        schema = json.loads(written[f"{shelf.kind}.schema.json"].read_text(encoding="utf-8"))
        jsonschema.Draft202012Validator.check_schema(schema)
        checker = jsonschema.Draft202012Validator(schema)
        for path in shelf.paths.values():
            checker.validate(
                as_meant(parse_yaml(path.read_text(encoding="utf-8"), path.name).value)
            )


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("persona", CARD.replace("{min: 10, max: 15}", "10-15"), True),
        ("persona", CARD.replace("triggers", "trigers"), False),
        ("persona", CARD.replace("41", "forty"), False),
        ("config", "target: openai/a\nuser_model: openai/b\njudge: builtin", True),
        ("config", "target: {model: openai/a, system_prompt: Hi}", True),
        ("config", "target: {modle: openai/a}", False),
    ],
)
def test_schemas_take_short_forms_and_catch_mistakes(kind, text, valid):
    checker = jsonschema.Draft202012Validator(schema_for(kind))
    assert checker.is_valid(as_meant(parse_yaml(text, "x").value)) is valid
