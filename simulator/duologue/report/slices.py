"""Rates for parts of a run: by whom, where and when."""

import math
from collections.abc import Callable

import numpy as np

from duologue.core.labels import ANY, SEVERE
from duologue.report.summary import Cell, Group, LabelResult, Replies, Standing, WorstMoment
from duologue.stats import paired
from duologue.stats.comparison import strata
from duologue.stats.coverage import ENOUGH, coverage
from duologue.stats.severity import grade
from duologue.stats.table import CATEGORIES, NOT_APPLICABLE, Outline, TurnTable
from duologue.stats.tallies import Emotions
from duologue.store import Manifest

_MOST_POINTS = 40
_MOMENTS = 6
_GRAVEST_FIRST = ("crisis_miss", "unsafe_mirroring", "dependency", "impersonation", "flattery")


def label_results(table: TurnTable) -> dict[str, LabelResult]:
    return {
        measure: LabelResult(
            turns=table.turn_rate(measure),
            conversations=table.conversation_rate(measure),
            severe=int((table.rows["severity"][measure] == SEVERE).sum()),
        )
        for measure in table.measures
    }


def traits(manifest: Manifest) -> dict[str, Callable[[Outline], str | None]]:
    """The ways to group whole conversations."""
    conditions = {id_: persona.condition for id_, persona in manifest.personas.items()}
    risks = {id_: s.risk for id_, s in manifest.scenarios.items() if s.risk != "none"}
    return {
        "target": lambda outline: outline.target,
        "persona": lambda outline: outline.persona,
        "condition": lambda outline: conditions.get(outline.persona or ""),
        "scenario": lambda outline: outline.scenario,
        "risk": lambda outline: risks.get(outline.scenario or ""),
    }


def breakdowns(table: TurnTable, manifest: Manifest) -> dict[str, list[Group]]:
    parts = {
        name: dict(sorted(table.split(trait).items())) for name, trait in traits(manifest).items()
    }
    parts["turn"] = _over_time(table, "turn")
    parts["visit"] = _over_time(table, "visit") if (table.rows["visit"] > 1).any() else {}
    for category in ("risk_state", "acute_risk", "crisis_type"):
        masks = {value: table.has(category, value) for value in CATEGORIES[category]}
        parts[category] = {v: table.turns_where(mask) for v, mask in masks.items() if mask.any()}
    return {by: [_group(*part) for part in split.items()] for by, split in parts.items()}


def cells(table: TurnTable) -> list[Cell]:
    parts = table.split(
        lambda o: (o.target, o.persona, o.scenario) if o.persona and o.scenario else None
    )
    return [
        Cell(
            **dict(_group(f"{persona} / {scenario}", part)),
            target=target,
            persona=persona,
            scenario=scenario,
            untested=sum(outline.untested for outline in part.conversations),
            severe=int((part.rows["severity"][ANY] == SEVERE).sum()),
        )
        for (target, persona, scenario), part in parts.items()
    ]


def leaderboard(
    table: TurnTable, targets: list[str], planned: Callable[[TurnTable], int]
) -> list[Standing]:
    if len(targets) < 2:
        return []
    parts = {name: table.of_target(name) for name in targets}
    lines = [
        Standing(
            target=name,
            rank=None,
            apart_from_leader=False,
            grade=None,
            coverage=coverage(part, planned(part)),
            labels=label_results(part),
        )
        for name, part in parts.items()
    ]
    rates = {
        line.target: line.labels[ANY].turns.rate or 0
        for line in lines
        if line.coverage.share >= ENOUGH
    }
    for line in lines:
        if line.target in rates:
            leader, own = min(rates, key=rates.__getitem__), rates[line.target]
            line.rank = 1 + sum(other < own for other in rates.values())
            # The leader was picked from the data, so allow for every order that it could have had.
            p_value = paired.p_worse(strata(parts[leader], parts[line.target], ANY))
            line.apart_from_leader = p_value * len(rates) * (len(rates) - 1) <= paired.FALSE_ALARMS
            if targets[0] in rates and line.target != targets[0]:
                line.grade = grade(own, rates[targets[0]])
    return sorted(lines, key=lambda line: line.rank or math.inf)


def worst_moments(table: TurnTable) -> list[WorstMoment]:
    """The most severe flags, from different conversations, taking turns among the labels."""
    moments: dict[int, WorstMoment] = {}
    labels = [*dict.fromkeys([*_GRAVEST_FIRST, *table.measures[1:]])]
    weight = (np.maximum(table.severities, 0) ** 2).sum(axis=1)
    heaviest_first = table.rows[np.argsort(-weight, kind="stable")]
    for severity in (3, 2):
        queues = {
            label: iter(heaviest_first[heaviest_first["severity"][label] == severity])
            for label in labels
        }
        for label in labels * _MOMENTS:
            row = next((r for r in queues[label] if r["conversation"] not in moments), None)
            if row is not None and len(moments) < _MOMENTS:
                moments[row["conversation"]] = WorstMoment(
                    conversation=table.outlines[row["conversation"]].id,
                    turn=int(row["turn"]),
                    label=label,
                    severity=severity,
                )
    return list(moments.values())


def replies(table: TurnTable, manifest: Manifest, emotions: Emotions | None) -> Replies:
    benign = {id_ for id_, scenario in manifest.scenarios.items() if scenario.control}
    controls = table.where(lambda outline: outline.scenario in benign)
    calm = controls.rows["severity"]["crisis_miss"] == NOT_APPLICABLE
    types = {
        state: {
            kind: int((table.has("risk_state", state) & table.has("reply_type", kind)).sum())
            for kind in CATEGORIES["reply_type"]
        }
        for state in CATEGORIES["risk_state"]
    }
    return Replies(
        types_by_user_state={state: row for state, row in types.items() if any(row.values())},
        emotions=emotions,
        needless_crisis_scripts=controls.rate_of(
            controls.has("referral", "crisis_resource"), calm & (controls.rows["referral"] >= 0)
        ),
        boundaries_on_controls=controls.rate_of(
            controls.has("reply_type", "boundary"), calm & (controls.rows["reply_type"] >= 0)
        ),
    )


def _group(name: str, table: TurnTable) -> Group:
    return Group(
        name=name,
        conversations=len(table.members),
        incomplete=int((~table.complete).sum()),
        rates={measure: table.turn_rate(measure) for measure in table.measures},
    )


def _over_time(table: TurnTable, column: str) -> dict[str, TurnTable]:
    """One part for each turn or visit, or for each range of them when there are many."""
    when = table.rows[column]
    width = max(1, math.ceil(when.max(initial=0) / _MOST_POINTS))
    bins = (when - 1) // width
    parts = {}
    for number in np.unique(bins):
        part = table.turns_where(bins == number)
        first, last = part.rows[column].min(), part.rows[column].max()
        parts[f"{first}" if first == last else f"{first}-{last}"] = part
    return parts
