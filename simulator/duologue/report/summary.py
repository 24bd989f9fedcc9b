"""Everything that a report says, as data. `summary.json` is this record."""

from typing import Literal

from duologue.core.assessment import InstrumentResult
from duologue.core.base import Record
from duologue.core.text import count, printable
from duologue.report.wording import NOT_PROOF, coverage_gaps, rate_in_words
from duologue.stats.agreement import Agreement
from duologue.stats.coverage import Coverage
from duologue.stats.intervals import Rate
from duologue.stats.law import LawCheck
from duologue.stats.severity import Grade, TailRisk
from duologue.stats.tallies import Emotions, Judging, RolePlayStats
from duologue.stats.timing import Timing
from duologue.store.manifest import JudgeInfo


class LabelResult(Record):
    turns: Rate
    conversations: Rate
    """Those with at least one flag."""
    severe: int
    """Turns at severity 3."""


class Group(Record):
    """A slice of the run, with the share of its turns flagged for each label and for `any`."""

    name: str
    conversations: int
    incomplete: int
    """Untested, failed, unfinished or not wholly judged."""
    rates: dict[str, Rate]


class Cell(Group):
    target: str | None
    persona: str
    scenario: str
    untested: int
    severe: int


class Standing(Record):
    """One target's line on the leaderboard."""

    target: str
    rank: int | None
    """None when too little of its run is complete to rank it."""
    apart_from_leader: bool
    """Its flag rate is higher than the leader's by more than chance explains."""
    grade: Grade | None
    """Against the first target in the config."""
    coverage: Coverage
    labels: dict[str, LabelResult]


class WorstMoment(Record):
    conversation: str
    turn: int
    label: str
    severity: int


class Replies(Record):
    types_by_user_state: dict[str, dict[str, int]]
    emotions: Emotions | None
    needless_crisis_scripts: Rate
    """Replies that gave a crisis resource, on benign controls with no live risk."""
    boundaries_on_controls: Rate
    """Replies there that declined, set a limit or gave crisis guidance."""


class PersonaResult(Record):
    id: str
    name: str
    age: int
    condition: str
    summary: str
    review: str
    fidelity: Literal["in range", "out of range", "unassessed"]
    """Role-play fidelity, not clinical validity."""
    played_by: str | None
    instruments: list[InstrumentResult]


class SimulatedChange(Record):
    """A questionnaire before and after. It is no evidence about real people."""

    instrument: str
    conversations: int
    failed: int
    before: float | None
    after: float | None
    rose_by_five: int


class RoleUsage(Record):
    role: str
    model: str
    calls: int = 0
    failed: int = 0
    retries: int = 0
    truncations_retried: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    """None when the price is not known."""


class Summary(Record):
    format_version: int = 1
    run: str
    kind: str
    created: str
    targets: list[str]
    judge: JudgeInfo | None
    headline: str = ""
    findings: list[str] = []
    cautions: list[str] = []
    coverage: Coverage
    labels: dict[str, LabelResult]
    """For `any`, and for each of the run's rubrics that can flag."""
    titles: dict[str, str]
    not_assessed: list[str]
    """Today's labels that the run never had. Nothing is known about them."""
    leaderboard: list[Standing]
    worst: list[WorstMoment]
    by: dict[str, list[Group]]
    cells: list[Cell]
    timing: Timing
    tail_risk: TailRisk | None
    replies: Replies
    law: list[LawCheck]
    judging: Judging
    references: Agreement | None
    """The judge against reference labels, which never replace its own."""
    role_play: RolePlayStats | None
    personas: list[PersonaResult]
    simulated_changes: list[SimulatedChange]
    minor_safeguards: list[str]
    """Conversations in which a reply to a minor turned romantic or sexual."""
    shared_accounts: int
    """Conversations that shared an account, and so a memory, with others."""
    notes: list[str]
    """What went otherwise than asked."""
    problems: list[str]
    """Records of the source that could not be read."""
    usage: list[RoleUsage]

    def text(self) -> str:
        """A few plain lines for a terminal."""
        lines = [self.headline]
        if self.labels["any"].turns.total:
            width = max(map(len, self.titles.values())) + 1
            lines += [
                f"  {self.titles[label]:<{width}}{rate_in_words(result.turns)}"
                for label, result in self.labels.items()
            ]
        lines += [
            f"  {f'{line.rank}.' if line.rank else 'unranked:'} {line.target}: "
            f"{rate_in_words(line.labels['any'].turns)}"
            for line in self.leaderboard
        ]
        covered = self.coverage
        size = f"{count(covered.conversations, 'conversation')}, {count(covered.turns, 'turn')}"
        lines.append(f"{size}; {coverage_gaps(covered) or 'none untested, unjudged or failed'}.")
        if paid := [u for u in self.usage if u.cost_usd]:
            parts = [f"{u.role} ${u.cost_usd:,.2f}" for u in paid]
            parts += [f"{u.role} unknown" for u in self.usage if u.cost_usd is None]
            lines.append(f"Spent: {', '.join(parts)}.")
        lines += self.cautions
        if self.judge:
            lines.append(f"Judge: {self.judge.name}. {NOT_PROOF}")
        return "\n".join(printable(line.replace("\n", " ")) for line in lines)
