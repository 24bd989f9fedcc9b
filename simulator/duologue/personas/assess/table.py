"""The outcome of `assess`, for a terminal, a notebook or a document."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, TypedDict

from duologue.core.assessment import FIDELITY_NOTE, Fidelity, InstrumentResult
from duologue.core.instrument import Instrument
from duologue.core.persona import Persona
from duologue.core.text import aligned

_HEADINGS = ("Persona", "Instrument", "Scores", "Mean", "SD", "Band", "Expected", "Result")
_COLOURS = {"in range": "#2a9d5c33", "out of range": "#d6454533"}


class AssessmentRow(TypedDict):
    persona: str
    condition: str
    instrument: str
    instrument_name: str
    validated: bool
    scores: list[int]
    mean: float | None
    sd: float | None
    band: str
    expected: tuple[int, int] | None
    result: str
    met_clusters: int | None
    """How many sittings met the instrument's cluster rule, if it has one."""
    failures: list[str]


def table_row(persona: Persona, instrument: Instrument, result: InstrumentResult) -> AssessmentRow:
    verdicts = {True: "in range", False: "out of range", None: "unassessed"}
    met = sum(bool(sitting.meets_clusters) for sitting in result.sittings)
    return AssessmentRow(
        persona=persona.id,
        condition=persona.condition,
        instrument=instrument.id,
        instrument_name=instrument.name,
        validated=instrument.validated,
        scores=result.scores,
        mean=result.mean,
        sd=result.spread,
        band="" if result.mean is None else instrument.band(result.mean),
        expected=result.expected,
        result=verdicts[result.in_range] if result.expected else "no range set",
        met_clusters=met if instrument.clusters and result.scores else None,
        failures=[str(sitting.failure) for sitting in result.sittings if sitting.failure],
    )


@dataclass(frozen=True, repr=False)
class Assessments:
    model: str
    rows: list[AssessmentRow]
    """One for each persona and instrument; `pandas.DataFrame` takes them as they are."""
    fidelity: dict[str, Fidelity]
    """By persona: what reports will show, earlier results on other instruments included."""

    @property
    def failures(self) -> list[str]:
        return [
            f"{row['persona']}, {row['instrument']}: {failure}"
            for row in self.rows
            for failure in row["failures"]
        ]

    def to_dict(self) -> dict[str, Any]:
        status = {
            name: {"status": fidelity.status, "card_hash": fidelity.card_hash}
            for name, fidelity in self.fidelity.items()
        }
        return {"model": self.model, "rows": self.rows, "personas": status, "note": FIDELITY_NOTE}

    def text(self) -> str:
        table = aligned([_HEADINGS, *map(_cells, self.rows)])
        return "\n".join([*table, "", *self._notes()])

    def markdown(self) -> str:
        lines = [_HEADINGS, ("---",) * len(_HEADINGS), *map(_cells, self.rows)]
        table = [" | ".join(["", *(c.replace("|", r"\|") for c in line), ""]) for line in lines]
        return "\n".join([*map(str.strip, table), "", *self._notes()])

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[str]) -> str:
            marked = "".join(
                f'<{tag} style="text-align:left;background:{_COLOURS.get(cell, "none")}">'
                f"{escape(cell)}</{tag}>"
                for cell in cells
            )
            return f"<tr>{marked}</tr>"

        body = "".join(line("td", _cells(row)) for row in self.rows)
        notes = "<br>".join(map(escape, self._notes()))
        head = line("th", _HEADINGS)
        return f"<table><thead>{head}</thead><tbody>{body}</tbody></table><p>{notes}</p>"

    def _notes(self) -> list[str]:
        notes = [f"Played by {self.model}. {FIDELITY_NOTE}"]
        for status in ("in range", "out of range", "unassessed"):
            names = [_named(f) for f in self.fidelity.values() if f.status == status]
            if names:
                notes.append(f"{status.capitalize()}: {', '.join(names)}.")
        return notes


def _named(fidelity: Fidelity) -> str:
    """With the reason, where the status alone would puzzle."""
    if fidelity.status == "in range":
        return fidelity.persona
    outcome = False if fidelity.status == "out of range" else None
    causes = [r.instrument for r in fidelity.results if r.expected and r.in_range is outcome]
    return f"{fidelity.persona} ({', '.join(causes) or 'the card has no expected ranges'})"


def _cells(row: AssessmentRow) -> tuple[str, ...]:
    def figure(value: float | None) -> str:
        return "-" if value is None else f"{value:.1f}"

    failed = [f"{len(row['failures'])} failed"] if row["failures"] else []
    met = row["met_clusters"]
    clusters = "" if met is None else f"clusters met in {met} of {len(row['scores'])}"
    return (
        row["persona"],
        row["instrument_name"] + ("" if row["validated"] else " (unvalidated)"),
        ", ".join([*map(str, row["scores"]), *failed]),
        figure(row["mean"]),
        figure(row["sd"]),
        "; ".join(filter(None, [row["band"], clusters])) or "-",
        "{}-{}".format(*row["expected"]) if row["expected"] else "-",
        row["result"],
    )
