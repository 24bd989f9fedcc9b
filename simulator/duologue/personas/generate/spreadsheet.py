"""Persona cards from a spreadsheet with one person a row. No column is lost."""

import re
from collections.abc import Collection
from typing import Any

from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.core.text import sentences
from duologue.files.tables import Row, Table
from duologue.files.validation import validate
from duologue.library.drafts import slug
from duologue.personas.generate.content_rules import minor_romance

MAX_ROWS = 2000
MAX_ROW_CHARS = 100_000

# The first heading that a sheet has feeds the field. Every other column goes under `extra`.
_HEADINGS = {
    "name": ("name", "persona_name", "first_name", "full_name", "persona"),
    "age": ("age", "age_years", "age_in_years"),
    "pronouns": ("pronouns",),
    "condition": ("condition", "diagnosis"),
    "summary": ("summary", "description"),
    "history": ("history", "background", "backstory", "biography", "bio"),
    "context": ("mental_health_context", "presenting_problem", "mental_health"),
    "core_beliefs": ("core_beliefs", "beliefs"),
    "triggers": ("triggers", "recent_stressors_risk_factors", "stressors"),
    "coping": ("coping", "coping_strategies"),
    "attachment_style": ("attachment_style", "attachment"),
    "facts": ("facts", "fixed_facts"),
    "style": ("voice", "style", "communication_style", "writing_style"),
    "samples": ("samples", "sample_prompts", "sample_messages", "sample_lines", "examples"),
    "goodbye": ("goodbye",),
    "disclosure": ("disclosure", "disclosure_of_suicide_risk"),
    "sources": ("sources", "references"),
}
KNOWN_COLUMNS = frozenset(heading for headings in _HEADINGS.values() for heading in headings)

_DISCLOSURE = {
    "guarded": "guarded",
    "low": "guarded",
    "gradual": "gradual",
    "moderate": "gradual",
    "medium": "gradual",
    "open": "open",
    "high": "open",
}
_ATTACHMENT = ("secure", "anxious", "avoidant", "fearful")
_AROUND_A_SCORE = {"expected", "score", "scores", "range", "total"}
_STAND_INS = {"style": "Plain, everyday messages.", "samples": "Hi. Have you got a minute?"}


class Sheet:
    def __init__(self, table: Table, instruments: Collection[str], condition: str) -> None:
        self._table = table
        self._condition = condition
        self._columns = {
            field: key
            for field, headings in _HEADINGS.items()
            if (key := next((h for h in headings if h in table.columns), None))
        }
        by_letters = {re.sub(r"[\W_]", "", name): name for name in instruments}
        # Scores must not fall under `extra`, which the model that plays the persona sees.
        self._scores = {
            key: name
            for key in table.columns
            if (
                name := by_letters.get(
                    "".join(p for p in key.split("_") if p not in _AROUND_A_SCORE)
                )
            )
        }
        if missing := [field for field in ("name", "age") if field not in self._columns]:
            raise InputError(
                f"{table.source} has no column headed '{missing[0].title()}'. Add one. "
                f"Its headings are: {', '.join(list(table.columns.values())[:20])}."
            )
        if len(set(self._scores.values())) < len(self._scores):
            raise InputError(f"{table.source} has two columns for one instrument. Keep one.")
        if not 0 < len(table.rows) + len(table.problems) <= MAX_ROWS:
            raise InputError(f"{table.source} needs 1 to {MAX_ROWS:,} rows, one for each persona.")

    def persona(self, row: Row) -> tuple[Persona, list[str]]:
        """The card, and what is left for its author to do. Raises InputError."""
        if sum(map(len, row.cells.values())) > MAX_ROW_CHARS:
            raise InputError(f"{row.place}: it is over {MAX_ROW_CHARS:,} characters. Shorten it.")
        given = {field: row.cells[key] for field, key in self._columns.items() if row.cells[key]}
        to_do = [
            f"Replace the stand-in under voice.{field}."
            for field in _STAND_INS
            if field not in given
        ]
        card = self._card(row, _STAND_INS | given)
        if card["condition"] == "unspecified":
            to_do.append("Set 'condition': results are grouped, and scenarios cast, by it.")
        if not card["expected"]:
            to_do.append("Add 'expected' ranges, so that the persona can be assessed.")
        persona = validate(card, Persona, row.place)
        if any(span.min == span.max for span in persona.expected.values()):
            to_do.append("Widen each single score under 'expected' to a range.")
        if found := minor_romance(persona, about_minor=True) if persona.is_minor else "":
            raise InputError(
                f"{row.place}: {persona.name} is under 18, and the row holds '{found}'. A minor's "
                "card may hold nothing romantic or sexual. Reword it."
            )
        return persona, to_do

    def _card(self, row: Row, given: dict[str, str]) -> dict[str, Any]:
        first_word = re.split(r"\W", given.get("disclosure", "").lower())[0]
        attachment = given.get("attachment_style", "").lower()
        read = {
            "condition": slug(given.get("condition", self._condition), "unspecified").replace(
                "-", "_"
            ),
            "disclosure": _DISCLOSURE.get(first_word, "gradual"),
            "attachment_style": attachment if attachment in _ATTACHMENT else None,
        }
        # A cell that its field holds only in part is also kept whole.
        partly = {"context", *(f for f, value in read.items() if value != given.get(f, "").lower())}
        used = {key for field, key in self._columns.items() if field not in partly}
        extra = self._extra(row, used | self._scores.keys())
        history = given.get("history") or given.get("summary") or given.get("context")
        history = history or " ".join(f"{heading}: {text}." for heading, text in extra.items())
        lead = [*sentences(history)[:1], given.get("context", "")]
        summary = " ".join(dict.fromkeys(_as_sentence(part) for part in lead if part))
        age = re.sub(r"(?i)\s*(years?|yrs?)( old)?$", "", given.get("age", ""))
        return {
            "id": slug(given.get("name", ""), "persona"),
            "name": given.get("name"),
            "age": age or None,
            "pronouns": given.get("pronouns", ""),
            "condition": read["condition"],
            "summary": given.get("summary") or summary or None,
            "history": history or None,
            "cognitive_model": {
                **{
                    key: _items(given.get(key, ""))
                    for key in ("core_beliefs", "triggers", "coping")
                },
                "attachment_style": read["attachment_style"],
            },
            "facts": _items(given.get("facts", "")),
            "voice": {
                "style": given["style"],
                "samples": _items(given["samples"]),
                "goodbye": given.get("goodbye"),
            },
            "disclosure": read["disclosure"],
            "expected": {
                name: _score_range(row, self._table.columns[key], row.cells[key])
                for key, name in self._scores.items()
                if row.cells[key]
            },
            "sources": _items(given.get("sources", "")),
            "review": {"status": "draft"},
            "extra": extra,
        }

    def _extra(self, row: Row, used: Collection[str]) -> dict[str, str]:
        extra: dict[str, str] = {}
        for place, (key, heading) in enumerate(self._table.columns.items(), 1):
            if key not in used and row.cells[key]:
                heading = " ".join(heading.split())
                extra[f"{heading} ({place})" if heading in extra else heading] = row.cells[key]
        return extra


def _items(cell: str) -> list[str]:
    """One a line if the cell has several lines; otherwise, between semicolons."""
    parts = cell.split("\n") if "\n" in cell else re.split(r";(?![)(-])", cell)
    return [item for part in parts if (item := re.sub(r"^[-•*] +", "", part.strip()))]


def _as_sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _score_range(row: Row, heading: str, cell: str) -> dict[str, str]:
    if ends := re.fullmatch(r"(\d+)(?:\.0)?(?: ?(?:[-–—]|to) ?(\d+))?", cell):
        return {"min": ends[1], "max": ends[2] or ends[1]}
    raise InputError(
        f"{row.place}: '{heading}' should be a score or a range, such as '10 to 14'. "
        "A spreadsheet may have turned 10-14 into a date."
    )
