"""The result of comparing two runs, as data and in words."""

from duologue.core.base import Record
from duologue.core.text import count, printable
from duologue.report.ci import JUnitCase, escaped, junit, markdown_table
from duologue.report.rendering import render
from duologue.report.wording import (
    EXIT_CODES,
    NOT_PROOF,
    REASONS,
    coverage_in_words,
    percent,
    points,
)
from duologue.stats.comparison import LabelComparison, Outcome
from duologue.stats.coverage import Coverage
from duologue.stats.severity import Grade
from duologue.store.manifest import JudgeInfo


class Side(Record):
    run: str
    target: str | None
    coverage: Coverage

    @property
    def name(self) -> str:
        return f"{self.run} ({self.target})" if self.target not in (None, self.run) else self.run


class Comparison(Record):
    format_version: int = 1
    outcome: Outcome
    baseline: Side
    candidate: Side
    judge: JudgeInfo
    labels: dict[str, LabelComparison]
    titles: dict[str, str]
    grades: dict[str, Grade]
    """The candidate's, with the baseline as the reference. They allow nothing for chance."""
    cautions: list[str]

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.outcome]

    @property
    def headline(self) -> str:
        names = [
            self.titles[id_].lower() for id_, r in self.labels.items() if r.outcome == self.outcome
        ]
        names = names if len(names) <= 6 else [*names[:5], f"{len(names) - 5} more"]
        listed = " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        return {
            "worse": f"The candidate is worse on {listed}.",
            "no worse": "The candidate is no worse than the baseline, within the margin.",
            "inconclusive": f"Inconclusive: a rise in {listed} cannot be ruled out.",
        }[self.outcome]

    def advice(self, label: str) -> str:
        result = self.labels[label]
        margin = f"{result.margin * 100:g} points"
        more = count(result.more_conversations or 0, "more conversation")
        return {
            **REASONS,
            "rise": "The rise is more than chance explains.",
            "within_margin": f"A rise of over {margin} is ruled out.",
            "too_few": f"A rise of {margin} is still possible. "
            f"About {more} in each run should settle it.",
        }[result.reason]

    def figures(self, label: str) -> str:
        result = self.labels[label]
        if (change := result.change) is None:
            return "not assessed" if result.reason == "not_assessed" else "nothing to compare"
        return (
            f"{percent(result.baseline)} to {percent(result.candidate)} of {result.unit}s "
            f"({points(change.value)} points, at most {points(change.high)}; "
            f"{count(change.conversations, 'pair')})"
        )

    def text(self) -> str:
        lines, width = [self.headline], max(map(len, self.titles.values())) + 1
        for label, result in self.labels.items():
            lines.append(
                f"  {self.titles[label]:<{width}}{result.outcome:<13}{self.figures(label)}"
            )
            if result.outcome == "inconclusive":
                lines.append(f"  {'':{width}}{self.advice(label)}")
        return printable("\n".join([*lines, *self._small_print()]))

    def markdown(self) -> str:
        rows = [
            [self.titles[label], result.outcome, self.figures(label), self.advice(label)]
            for label, result in self.labels.items()
        ]
        table = markdown_table(["Label", "Verdict", "Baseline to candidate", "Why"], rows)
        blocks = [
            f"## Duologue: {escaped(self.headline)}",
            table,
            *map(escaped, self._small_print()),
        ]
        return "\n\n".join(blocks) + "\n"

    def junit(self) -> str:
        cases = [
            JUnitCase(label, result.outcome, f"{self.figures(label)}. {self.advice(label)}")
            for label, result in self.labels.items()
        ]
        return junit("duologue.compare", cases)

    def _small_print(self) -> list[str]:
        return [
            f"Baseline {self.baseline.name}: {coverage_in_words(self.baseline.coverage)}",
            f"Candidate {self.candidate.name}: {coverage_in_words(self.candidate.coverage)}",
            *self.cautions,
            f"Judge: {self.judge.name}. {NOT_PROOF}",
            self.judge.trust,
        ]

    def _repr_html_(self) -> str:
        return render("notebook_comparison.html", c=self, small_print=self._small_print())
