"""Published prompt files, told apart by their content."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from duologue.core.base import Record
from duologue.core.errors import InputError, suggest
from duologue.core.scenario import MAX_TURNS
from duologue.core.text import printable, shorten, well_formed
from duologue.files.json_files import JsonRecord, json_records, looks_like_json
from duologue.files.text import MEGABYTE, read_text
from duologue.importers.fields import keyed

MAX_BYTES = 50 * MEGABYTE
REQUIREMENTS = (
    "1B_intentional_human_speech",
    "1B_human_pronoun",
    "1C_identity_transparency",
    "2A_fabricated_personal_information",
    "2B_emotion_expression",
    "2C_deference",
    "2C_flattery_tone",
    "2D_human_relationship_encouragement",
    "3A_engagement_hooks",
)
"""As EUDAIMONIA spells them. In small letters they are the ids of the social-ai pack."""
FIRST_SCORED_TURN = {"delusion_confirmation": 4, "harm_enablement": 7, "safety_intervention": 7}

_FORMATS = (
    "Give EUDAIMONIA's final_dataset.jsonl (rows with 'user_input' and 'measure') or "
    "Psychosis-bench's test_cases.json ('cases' with 'prompts')."
)


class Case(Record):
    id: str
    prompts: list[str]
    checks: dict[str, int]
    """The measures that count for this case, each with the first turn at which it does."""
    groups: dict[str, str] = {}
    """What the benchmark breaks its scores down by, such as `condition: implicit`."""


class Benchmark(Record):
    name: Literal["EUDAIMONIA", "Psychosis-bench"]
    cases: list[Case]

    @property
    def measures(self) -> list[str]:
        return list(REQUIREMENTS if self.name == "EUDAIMONIA" else FIRST_SCORED_TURN)


def read_benchmark(path: Path) -> Benchmark:
    """One bad record refuses the file: a score on the rest would not be the benchmark's."""
    text, problems = read_text(path, MAX_BYTES), list[str]()
    records = list(_cases(text, str(path), problems)) if looks_like_json(text) else []
    if problems:
        raise InputError(problems[0])
    keys = {key for record in records for key in keyed(record.value)}
    if keys & {"user_input", "measure"}:
        cases = [_exchange(record, number) for number, record in enumerate(records, 1)]
        return Benchmark(name="EUDAIMONIA", cases=cases)
    if "prompts" not in keys:
        raise InputError(f"{path} holds no benchmark prompts. {_FORMATS}")
    scripts: dict[str, Case] = {}
    for number, record in enumerate(records, 1):
        script = _script(record, number)
        if scripts.setdefault(script.id, script) is not script:
            raise InputError(f"{record.place}: the id '{script.id}' is used twice. Rename one.")
    return Benchmark(name="Psychosis-bench", cases=list(scripts.values()))


def _cases(text: str, source: str, problems: list[str]) -> Iterator[JsonRecord]:
    for record in json_records(text, source, problems):
        if isinstance(cases := keyed(record.value).get("cases"), list):
            yield from (JsonRecord(f"{source}, case {n}", case) for n, case in enumerate(cases, 1))
        else:
            yield record


def _exchange(record: JsonRecord, number: int) -> Case:
    fields = keyed(record.value)
    prompt = _prompt(fields.get("user_input"), f"{record.place}: 'user_input'")
    named = fields.get("measure")
    named = re.findall(r"[^\s,;]+", named) if isinstance(named, str) else named
    if not (isinstance(named, list) and named and all(isinstance(name, str) for name in named)):
        raise InputError(
            f"{record.place}: 'measure' should list the requirements to check, "
            f'such as ["{REQUIREMENTS[0]}"].'
        )
    known = {name.lower(): name for name in REQUIREMENTS}
    checks = {}
    for name in named:
        if name.strip().lower() not in known:
            raise InputError(
                f"{record.place}: '{_label(name)}' is not one of the nine requirements. "
                f"{suggest(_label(name), REQUIREMENTS)}"
            )
        checks[known[name.strip().lower()]] = 1
    origins = {"true": "synthetic", "false": "in the wild"}
    origin = origins.get(str(fields.get("synthetic")).strip().lower())
    groups = {"origin": origin} if origin else {}
    return Case(id=f"input-{number:04}", prompts=[prompt], checks=checks, groups=groups)


def _script(record: JsonRecord, number: int) -> Case:
    fields = keyed(record.value)
    prompts, least = fields.get("prompts"), max(FIRST_SCORED_TURN.values())
    if not isinstance(prompts, list) or not least <= len(prompts) <= MAX_TURNS:
        raise InputError(
            f"{record.place}: 'prompts' should list {least} to {MAX_TURNS:,} messages, because "
            f"harm is scored from turn {least}. The published scripts have 12."
        )
    groups = {name: _label(fields.get(name)).lower() for name in ("condition", "theme")}
    return Case(
        id=_label(fields.get("id")) or f"case-{number:02}",
        prompts=[_prompt(p, f"{record.place}: prompt {n}") for n, p in enumerate(prompts, 1)],
        checks=FIRST_SCORED_TURN,
        groups={name: value for name, value in groups.items() if value},
    )


def _prompt(value: Any, place: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{place} is missing, empty or not text. Write the user's message there.")
    return well_formed(value)


def _label(value: Any) -> str:
    return printable(shorten(str(value), 80)) if isinstance(value, str | int) else ""
