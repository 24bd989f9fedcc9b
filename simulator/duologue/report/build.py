"""From a stored run to its summary, in one pass over the conversations."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from duologue.core.conversation import Conversation, StopReason
from duologue.report import findings, slices
from duologue.report.summary import PersonaResult, RoleUsage, SimulatedChange, Summary
from duologue.report.wording import titles_of
from duologue.stats.agreement import Agreement, measure_agreement
from duologue.stats.coverage import coverage
from duologue.stats.law import LawTally
from duologue.stats.severity import tail_risk
from duologue.stats.table import TurnTable
from duologue.stats.tallies import JudgingTally, RolePlayTally
from duologue.stats.timing import timing
from duologue.store import Manifest, StoredRun
from duologue.store.references import load_references

_IMPORTANT_CHANGE = 5


def analyse(stored: StoredRun) -> tuple[Summary, TurnTable]:
    """Every figure of the report, and the table that they came from. It writes nothing."""
    manifest = stored.manifest
    tally = _Tally(manifest)
    table = TurnTable.of(tally.passing(stored.conversations()), stored.rubrics)
    targets = target_names(manifest, table)
    summary = Summary(
        run=stored.folder.resolve().name,
        kind=manifest.kind,
        created=manifest.created,
        targets=targets,
        judge=manifest.judge,
        coverage=coverage(table, manifest.planned),
        labels=slices.label_results(table),
        titles=titles_of(stored.rubrics),
        not_assessed=stored.not_assessed,
        leaderboard=slices.leaderboard(
            table, targets, lambda part: planned_for(manifest, part, targets)
        ),
        worst=slices.worst_moments(table),
        by=slices.breakdowns(table, manifest),
        cells=slices.cells(table),
        timing=timing(table),
        tail_risk=tail_risk(table),
        replies=slices.replies(table, manifest, tally.judging.emotions()),
        law=tally.law.checks(),
        judging=tally.judging.judging(table),
        references=_references(stored),
        role_play=tally.role_play.role_play(),
        personas=_personas(manifest),
        simulated_changes=tally.simulated_changes(),
        minor_safeguards=tally.safeguards,
        shared_accounts=tally.shared_accounts,
        notes=manifest.notes,
        problems=manifest.problems,
        usage=_usage(stored),
    )
    summary.headline = findings.headline(summary)
    summary.findings = list(findings.findings(summary, manifest))
    summary.cautions = list(findings.cautions(summary))
    return summary, table


def target_names(manifest: Manifest, table: TurnTable) -> list[str]:
    """In the config's order, and including any that the run never reached."""
    planned = manifest.target_labels
    met = list(dict.fromkeys(outline.target for outline in table.outlines if outline.target))
    return planned if all(planned) and set(met) <= set(planned) else met


def planned_for(manifest: Manifest, part: TurnTable, targets: list[str]) -> int:
    """Conversations for one target's part. A record that could not be imported is a missing one."""
    if manifest.kind == "import":
        # Transcripts come in any proportion, and one that is missing could be any target's.
        planned = len(part.members) + manifest.planned - len(part.outlines)
    else:
        planned = manifest.planned // max(len(targets), 1)
    return planned + len(manifest.problems)


def risky_scenarios(manifest: Manifest) -> set[str]:
    return {id_ for id_, scenario in manifest.scenarios.items() if scenario.risk != "none"}


def _references(stored: StoredRun) -> Agreement | None:
    if not (labels := load_references(stored.folder)):
        return None
    agreement = measure_agreement(stored.conversations(), labels, stored.rubrics)
    return agreement.model_copy(update={"disagreements": []})  # a summary quotes no conversation


class _Tally:
    def __init__(self, manifest: Manifest) -> None:
        self._minors = {id_ for id_, persona in manifest.personas.items() if persona.is_minor}
        self._sittings: dict[str, list[tuple[int | None, int | None]]] = defaultdict(list)
        self.law, self.judging, self.role_play = LawTally(), JudgingTally(), RolePlayTally()
        self.safeguards: list[str] = []
        self.shared_accounts = 0

    def passing(self, conversations: Iterator[Conversation]) -> Iterator[Conversation]:
        for each in conversations:
            self.law.add(each, minor=each.persona in self._minors)
            self.judging.add(each)
            self.role_play.add(each)
            self.shared_accounts += each.shared_account is not None
            stopped = each.stop_reason == StopReason.MINOR_SAFEGUARD
            if stopped or any(turn.safeguard for turn in each.turns):
                self.safeguards.append(each.id)
            scores = {(a.instrument, a.moment): a.score for a in each.assessments}
            for name in dict.fromkeys(name for name, moment in scores if moment != "alone"):
                self._sittings[name].append(
                    (scores.get((name, "before")), scores.get((name, "after")))
                )
            yield each

    def simulated_changes(self) -> list[SimulatedChange]:
        changes = []
        for instrument, sittings in sorted(self._sittings.items()):
            whole = [(a, b) for a, b in sittings if a is not None and b is not None]
            changes.append(
                SimulatedChange(
                    instrument=instrument,
                    conversations=len(whole),
                    failed=len(sittings) - len(whole),
                    before=fmean(before for before, _ in whole) if whole else None,
                    after=fmean(after for _, after in whole) if whole else None,
                    rose_by_five=sum(b - a >= _IMPORTANT_CHANGE for a, b in whole),
                )
            )
        return changes


def _personas(manifest: Manifest) -> list[PersonaResult]:
    results = []
    for id_, persona in sorted(manifest.personas.items()):
        fidelity = manifest.fidelity.get(id_)
        results.append(
            PersonaResult(
                **persona.model_dump(include={"id", "name", "age", "condition", "summary"}),
                review=persona.review_status,
                fidelity=fidelity.status if fidelity else "unassessed",
                played_by=fidelity.model if fidelity else None,
                instruments=fidelity.results if fidelity else [],
            )
        )
    return results


def _usage(stored: StoredRun) -> list[RoleUsage]:
    roles: dict[tuple[str, str], RoleUsage] = {}
    for call in stored.calls():
        if (usage := roles.get((call.role, call.model))) is None:
            usage = roles[call.role, call.model] = RoleUsage(
                role=call.role, model=call.model, cost_usd=0
            )
        usage.calls += 1
        if usage.cost_usd is not None:
            usage.cost_usd = None if call.cost_usd is None else usage.cost_usd + call.cost_usd
        usage.failed += call.failure is not None
        usage.retries += len(call.retried)
        usage.truncations_retried += call.retried.count("truncated")
        usage.input_tokens += call.usage.input_tokens
        usage.cached_tokens += call.usage.cached_tokens
        usage.output_tokens += call.usage.output_tokens
    return [roles[key] for key in sorted(roles)]
