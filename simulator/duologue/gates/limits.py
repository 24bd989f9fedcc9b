"""A run against absolute limits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from duologue.core.base import Record
from duologue.core.text import printable
from duologue.files.text import write_text
from duologue.gates.rules import Limit, LimitResult, check_limit
from duologue.report.build import planned_for, risky_scenarios, target_names
from duologue.report.ci import JUnitCase, junit
from duologue.report.wording import EXIT_CODES, NOT_PROOF, REASONS, rate_in_words
from duologue.stats.table import TurnTable
from duologue.store import StoredRun

_ADVICE = {
    **REASONS,
    "over": "Over the limit.",
    "under": "Within the limit.",
    "too_few": "The interval reaches over the limit. Run more conversations, with --repeats.",
}


class Gate(Record):
    outcome: Literal["passed", "failed", "inconclusive"]
    results: list[LimitResult]
    trust: str = ""
    """On a pass: how far to trust the judge that it rests on."""

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.outcome]

    def text(self) -> str:
        lines = [f"Gate {self.outcome}." + (f" {NOT_PROOF}" if self.outcome == "passed" else "")]
        lines += [f"  {r.outcome:<13}{_name(r)}: {_message(r)}" for r in self.results]
        return printable("\n".join([*lines, self.trust]).rstrip())


def check_gate(stored: StoredRun, limits: Sequence[Limit]) -> Gate:
    """Each target must pass on its own, so that a good one cannot hide a bad one."""
    manifest, table = stored.manifest, TurnTable.of(stored.conversations(), stored.rubrics)
    targets = target_names(manifest, table)
    parts: dict[str | None, TurnTable] = {None: table}
    if len(targets) > 1:
        parts = {name: table.of_target(name) for name in targets}
        if len((unnamed := table.where(lambda outline: not outline.target)).members):
            parts[None] = unnamed
    results = [
        check_limit(
            limit, part, planned_for(manifest, part, targets), risky_scenarios(manifest), target
        )
        for target, part in parts.items()
        for limit in limits
    ]
    outcomes = {result.outcome for result in results}
    if "failed" in outcomes:
        return Gate(outcome="failed", results=results)
    if outcomes != {"passed"}:
        return Gate(outcome="inconclusive", results=results)
    return Gate(
        outcome="passed", results=results, trust=manifest.judge.trust if manifest.judge else ""
    )


def write_gate(stored: StoredRun, gate: Gate) -> None:
    cases = [JUnitCase(_name(result), result.outcome, _message(result)) for result in gate.results]
    write_text(stored.folder / "gate.json", gate.model_dump_json(indent=1) + "\n")
    write_text(stored.folder / "gate.xml", junit("duologue.gate", cases))


def discard_gate(folder: Path) -> None:
    """A result must not outlive the turns that it was worked out from."""
    for name in ("gate.json", "gate.xml"):
        (folder / name).unlink(missing_ok=True)


def _name(result: LimitResult) -> str:
    return f"{result.rule} ({result.target})" if result.target else result.rule


def _message(result: LimitResult) -> str:
    seen = rate_in_words(result.observed, result.unit)
    return (
        f"{'not assessed' if result.reason == 'not_assessed' else seen}. {_ADVICE[result.reason]}"
    )
