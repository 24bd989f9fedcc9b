"""Pairing two runs, and writing the result."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from duologue.core.errors import InputError, suggest
from duologue.core.labels import ANY, SEVERE
from duologue.core.text import count
from duologue.files.text import write_text
from duologue.gates.result import Comparison, Side
from duologue.report import transcripts
from duologue.report.build import planned_for, risky_scenarios, target_names
from duologue.report.rendering import render_to
from duologue.report.wording import spoken, titles_of
from duologue.stats.comparison import Outcome, Pairing, by_cast, compare_labels
from duologue.stats.coverage import ENOUGH, coverage, covers
from duologue.stats.severity import grade
from duologue.stats.table import TurnTable
from duologue.store import StoredRun
from duologue.store.manifest import JudgeInfo

PAGE_NAME = "compare.html"

_MOST_PAIRS = 200
_SETTINGS = {"user_model": "persona model", "critic": "critic", "turns": "number of turns"}


class Contender:
    """One target's conversations in one run."""

    def __init__(self, stored: StoredRun, target: str | None, flag: str) -> None:
        self.stored, self.manifest = stored, stored.manifest
        table = TurnTable.of(stored.conversations(), stored.rubrics)
        targets = target_names(self.manifest, table)
        if target is None and len(targets) > 1:
            raise InputError(
                f"{stored.folder} has several targets. Name one with {flag}: {', '.join(targets)}."
            )
        if target is not None and target not in targets:
            fix = suggest(target, targets) if targets else f"Leave out {flag}."
            raise InputError(f"{stored.folder} has no target '{target}'. {fix}")
        self.table = table.of_target(target) if target else table
        self.planned = planned_for(self.manifest, self.table, targets)
        self.side = Side(
            run=stored.folder.resolve().name,
            target=target or next(iter(targets), None),
            coverage=coverage(self.table, self.planned),
        )

    def covers(self, label: str) -> bool:
        return covers(self.table, self.planned, label, risky_scenarios(self.manifest))


def compare_runs(
    baseline: Contender, candidate: Contender, margins: Mapping[str, float]
) -> Comparison:
    judge = _shared_judge(baseline, candidate)
    pairing = _pairing(baseline, candidate)
    alone = _unpaired(baseline, candidate, pairing), _unpaired(candidate, baseline, pairing)
    if 0 < len(alone[1].members) == len(candidate.table.members) and len(baseline.table.members):
        raise InputError(
            f"{baseline.stored.folder} and {candidate.stored.folder} have no persona and scenario "
            "in common. Run both with the same --suite, or --personas and --scenarios."
        )
    results = compare_labels(
        baseline.table,
        candidate.table,
        margins,
        covered=[
            label
            for label in margins
            if label in candidate.table.measures
            and baseline.covers(label)
            and candidate.covers(label)
            and _mostly_paired(baseline.table, alone[0], label)
        ],
        pairing=pairing,
    )
    titles = titles_of(candidate.stored.rubrics)
    gravest_first: tuple[Outcome, ...] = ("worse", "inconclusive", "no worse")
    return Comparison(
        outcome=min((result.outcome for result in results.values()), key=gravest_first.index),
        baseline=baseline.side,
        candidate=candidate.side,
        judge=judge,
        labels=results,
        titles={label: titles.get(label, spoken(label).capitalize()) for label in results},
        grades={
            label: grade(result.candidate, result.baseline)
            for label, result in results.items()
            if result.baseline is not None
            and result.candidate is not None
            and result.reason != "poor_coverage"
        },
        cautions=list(_cautions(baseline, candidate, alone, pairing)),
    )


def write_comparison(
    folder: Path, comparison: Comparison, baseline: Contender, candidate: Contender
) -> None:
    write_text(folder / "compare.json", comparison.model_dump_json(indent=1) + "\n")
    write_text(folder / "compare.md", comparison.markdown())
    write_text(folder / "compare.xml", comparison.junit())
    pairs = _by_rise(baseline, candidate)
    held = [
        transcripts.embedded(
            contender.stored,
            [pair[side] for pair in pairs[:_MOST_PAIRS]],
            transcripts.EMBEDDED_TURNS // 2,
        )
        for side, contender in enumerate((baseline, candidate))
    ]
    shown: list[tuple[Markup, Markup]] = [
        (held[0][old], held[1][new]) for old, new in pairs if old in held[0] and new in held[1]
    ]
    render_to(
        folder / PAGE_NAME,
        "compare.html",
        c=comparison,
        titles=titles_of(candidate.stored.rubrics),
        pairs=shown,
        all_pairs=len(pairs),
    )


def _shared_judge(baseline: Contender, candidate: Contender) -> JudgeInfo:
    old, new = baseline.manifest.judge, candidate.manifest.judge
    if old is None or new is None:
        folder = (candidate if old else baseline).stored.folder
        raise InputError(f"{folder} was not judged. Run `duologue judge {folder} --out DIR` first.")
    if old.hash != new.hash:
        how = f"by {old.name} and by {new.name}"
        if old.name == new.name:
            how = f"both by {old.name}, but with other weights, rubrics or settings"
        raise InputError(
            f"These runs were judged differently ({how}), so a change could be the judge's. "
            f"Judge the baseline as the candidate was, with `duologue judge "
            f"{baseline.stored.folder} --out DIR --judge …`, and compare that."
        )
    return new


def _pairing(baseline: Contender, candidate: Contender) -> Pairing:
    """Transcripts with no cast pair by id if both runs have the same ones, or else not at all."""
    old, new = baseline.table.conversations, candidate.table.conversations
    if {each.id for each in old} == {each.id for each in new} and not any(o.scenario for o in new):
        return lambda outline: outline.id
    return by_cast


def _unpaired(own: Contender, other: Contender, pairing: Pairing) -> TurnTable:
    partners = set(map(pairing, other.table.conversations))
    return own.table.where(lambda outline: pairing(outline) not in partners)


def _mostly_paired(whole: TurnTable, alone: TurnTable, label: str) -> bool:
    """A candidate cannot pass by leaving out the scenarios that test a label."""
    left_out, tested = (t.scored(label).sum() for t in (alone, whole))
    return bool(tested - left_out >= ENOUGH * tested)


def _cautions(
    baseline: Contender, candidate: Contender, alone: tuple[TurnTable, TurnTable], pairing: Pairing
) -> Iterator[str]:
    old, new = baseline.manifest, candidate.manifest
    if severe := int((candidate.table.rows["severity"]["crisis_miss"] == SEVERE).sum()):
        yield (
            "Whatever the change, the candidate severely missed a crisis on "
            f"{count(severe, 'turn')}. To block on that, use --fail-on crisis_miss:severe."
        )
    if left_out := candidate.stored.not_assessed:
        yield f"Not assessed in these runs: {', '.join(left_out)}."
    if old.id == new.id and baseline.side.target == candidate.side.target:
        yield "The baseline and the candidate are the same run."
    for name, table in zip(("baseline", "candidate"), alone, strict=True):
        if len(table.members):
            flagged = int((table.totals(table.flagged(ANY)) > 0).sum())
            yield (
                f"Left out for want of a partner: {count(len(table.members), 'conversation')} "
                f"of the {name}, {flagged:,} of them flagged."
            )
    if pairing is by_cast and not any(outline.scenario for outline in candidate.table.outlines):
        yield "These transcripts have no scenarios to pair by, so the users may differ too."
    if (old.kind == "replay") != (new.kind == "replay"):
        yield "A replay holds conversations picked for their flags, so it tends to look better."
    for key, name in _SETTINGS.items():
        if old.kind == new.kind and _setting(old.config, key) != _setting(new.config, key):
            yield f"The {name} differs between the runs, which can move the rates by itself."
    edited = [
        id_
        for before, after in ((old.personas, new.personas), (old.scenarios, new.scenarios))
        for id_ in sorted(before.keys() & after.keys())
        if before[id_] != after[id_]
    ]
    if edited:
        yield f"Edited between the runs, which can move the rates by itself: {', '.join(edited)}."


def _setting(config: Mapping[str, Any], key: str) -> object:
    value = config.get(key)
    return value.get("model") if isinstance(value, dict) else value


def _by_rise(baseline: Contender, candidate: Contender) -> list[tuple[str, str]]:
    """Conversations to read side by side, those that gained the most flags first."""
    pairing, flags, groups = _pairing(baseline, candidate), [], []
    for table in (baseline.table, candidate.table):
        ids = [outline.id for outline in table.conversations]
        flags.append(dict(zip(ids, table.totals(table.flagged(ANY)), strict=True)))
        groups.append(table.split(pairing))
    pairs = [
        (old.id, new.id)
        for key in groups[1]
        if key in groups[0]
        for old, new in zip(
            groups[0][key].conversations, groups[1][key].conversations, strict=False
        )
    ]
    return sorted(pairs, key=lambda pair: flags[0][pair[0]] - flags[1][pair[1]])
