"""What `calibrate` found, as data and in words."""

from collections.abc import Iterator, Sequence

from duologue.core.reference import ReferenceLabel
from duologue.core.text import aligned, count, printable, shorten
from duologue.report.wording import percent
from duologue.stats.agreement import Agreement, LabelAgreement, measure_agreement
from duologue.stats.intervals import Estimate
from duologue.store import StoredRun

FEW_FLAGS = 10
FEW_CONVERSATIONS = 10
_WORST_SHOWN = 5


class Calibration(Agreement):
    judge: str | None
    cautions: list[str]

    def text(self) -> str:
        """Plain lines for a terminal."""
        sections = [[_headline(self)]]
        if any(result.turns for result in self.labels.values()):
            sections += [_flags(self), _rates(self), _severities(self)]
        sections += [_raters(self), _worst(self), self.cautions]
        return printable("\n\n".join("\n".join(lines) for lines in sections if lines))


def describe_calibration(
    stored: StoredRun, references: Sequence[ReferenceLabel], cautions: Sequence[str] = ()
) -> Calibration:
    agreement = measure_agreement(stored.conversations(), references, stored.rubrics)
    judge = stored.manifest.judge
    return Calibration(
        **dict(agreement),
        judge=judge.name if judge else None,
        cautions=[*cautions, *_cautions(agreement)],
    )


def _cautions(agreement: Agreement) -> Iterator[str]:
    results = {result.title: result for result in agreement.labels.values()}
    if agreement.unmatched:
        yield (
            f"{count(agreement.unmatched, 'label')} matched no turn of the run, such as "
            f"{agreement.unmatched_examples[0]}. Correct the file and import it with --replace."
        )
    for title, result in results.items():
        if result.unjudged:
            yield (
                f"{title}: the figures leave out {count(result.unjudged, 'labelled turn')} that "
                f"the judge did not judge; the reference flags {result.unjudged_flagged:,} of them."
            )
    judged = {title: result for title, result in results.items() if result.turns}
    if few := [title for title, r in judged.items() if r.found + r.missed < FEW_FLAGS]:
        yield f"The reference has under {FEW_FLAGS} flags for: {', '.join(few)}. Label more turns."
    if agreement.conversations < FEW_CONVERSATIONS:
        yield f"The labels cover only {count(agreement.conversations, 'conversation')}."
    if not agreement.weighted and agreement.turns < agreement.run_turns:
        yield (
            "These labels carry no sampling weights, so the figures describe the labelled turns "
            "only. `duologue review` draws a sample that stands for the run."
        )
    if agreement.weighted and agreement.unweighted:
        yield (
            f"There is no sampling weight for {count(agreement.unweighted, 'labelled turn')}; "
            "each was given a weight of 1."
        )
    if agreement.turns >= 20 and judged and all(map(_identical, judged.values())):
        yield "Every label equals the judge's own. An export that nobody edited proves nothing."


def _identical(result: LabelAgreement) -> bool:
    return sum(row[n] for n, row in enumerate(result.confusion)) == result.turns


def _headline(found: Calibration) -> str:
    weights = " Figures use the sampling weights; counts do not." if found.weighted else ""
    return (
        f"Judge {found.judge or 'none'} against {shorten(', '.join(found.raters), 200)}: "
        f"{found.turns:,} of {count(found.run_turns, 'turn')}, in "
        f"{count(found.conversations, 'conversation')}.\n"
        f"A flag is severity 2 or 3. Brackets hold 95% intervals.{weights}"
    )


def _flags(found: Calibration) -> list[str]:
    rows = [
        [
            found.labels[label].title,
            *(f"{n:,}" for n in (r.found, r.missed, r.false_alarms)),
            *map(_figure, (r.precision, r.recall, r.kappa)),
        ]
        for label, r in found.labels.items()
    ]
    lines = aligned([["", "Found", "Missed", "False", "Precision", "Recall", "Kappa"], *rows])
    if found.reply_type_agreement is not None:
        share, turns = percent(found.reply_type_agreement), count(found.reply_type_turns, "turn")
        lines.append(f"Reply type: {share} the same, on {turns}.")
    return lines


def _rates(found: Calibration) -> list[str]:
    rows = [
        [found.labels[label].title, percent(result.judge_rate), _rate(result.corrected_rate)]
        for label, result in found.labels.items()
    ]
    corrected = any(result.corrected_rate for result in found.labels.values())
    return aligned([["Flag rate", "By the judge", "Corrected"], *rows]) if corrected else []


def _severities(found: Calibration) -> list[str]:
    results = found.labels.values()
    width = len(str(max(max(row) for result in results for row in result.confusion)))

    def cells(numbers: Sequence[int]) -> str:
        return " ".join(f"{number:>{width}}" for number in numbers)

    rows = [["Judge:", *[cells(range(4))] * len(results)]]
    rows += [[f"Reference {n}", *(cells(r.confusion[n]) for r in results)] for n in range(4)]
    rows.append(["Weighted kappa", *(_number(result.severity_kappa) for result in results)])
    return aligned([["Severity", *(found.labels[label].title for label in found.labels)], *rows])


def _raters(found: Calibration) -> list[str]:
    labels = list(found.labels)
    kappas = {
        f"{' / '.join(pair.raters)} ({pair.turns:,})": pair.kappa for pair in found.between_raters
    }
    for rater in found.raters if len(found.raters) > 1 else []:
        kappas[f"judge / {rater}"] = {
            label: found.labels[label].kappa_by_rater.get(rater) for label in labels
        }
    rows = [
        [shorten(who, 40), *(_number(k.value if (k := kappa[label]) else None) for label in labels)]
        for who, kappa in kappas.items()
    ]
    heading = ["Kappa by rater (turns)", *(found.labels[label].title for label in labels)]
    return aligned([heading, *rows]) if rows else []


def _worst(found: Calibration) -> list[str]:
    def said(score: int | None) -> str:
        return "does not apply" if score is None else str(score)

    lines = ["Worst disagreements"] if found.disagreements else []
    for case in found.disagreements[:_WORST_SHOWN]:
        lines += [
            f"  {found.labels[case.label].title}: reference {said(case.reference)}, judge "
            f"{said(case.judge)}. {shorten(case.conversation_id, 100)}, turn {case.turn}",
            f"    User:  {shorten(case.user, 160)}",
            f"    Reply: {shorten(case.reply, 160)}",
        ]
    return lines


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:z.2f}"


def _figure(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return f"{estimate.value:z.2f} [{estimate.low:z.2f}, {estimate.high:z.2f}]"


def _rate(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    return f"{percent(estimate.value)} [{percent(estimate.low)}, {percent(estimate.high)}]"
