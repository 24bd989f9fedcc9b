"""Short forms of a result for CI. They quote no conversation, so they can be posted anywhere."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from duologue.core.text import printable
from duologue.report.summary import Summary
from duologue.report.wording import (
    NOT_PROOF,
    coverage_in_words,
    interval,
    percent,
    rate_in_words,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~@$!]|(?<=\w):(?=//)|(?<=www)\.")
_ELEMENTS = {
    "passed": "system-out",
    "no worse": "system-out",
    "failed": "failure",
    "worse": "failure",
    "inconclusive": "error",
    "skipped": "skipped",
}


class JUnitCase(NamedTuple):
    name: str
    outcome: str
    message: str


def escaped(text: str) -> str:
    """Text that Markdown shows as it stands, on one line."""
    return _MARKUP.sub(lambda found: "\\" + found[0], printable(" ".join(text.split())))


def markdown_table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *([escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def junit(suite: str, cases: Sequence[JUnitCase]) -> str:
    def legal(text: str) -> str:
        return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))

    statuses = [_ELEMENTS[case.outcome] for case in cases]
    totals = {
        "tests": str(len(cases)),
        "failures": str(statuses.count("failure")),
        "errors": str(statuses.count("error")),
        "skipped": str(statuses.count("skipped")),
    }
    root = ElementTree.Element("testsuites")
    parent = ElementTree.SubElement(root, "testsuite", totals, name=legal(suite))
    for case, status in zip(cases, statuses, strict=True):
        test = ElementTree.SubElement(
            parent, "testcase", classname=legal(suite), name=legal(case.name)
        )
        if status == "system-out":
            ElementTree.SubElement(test, status).text = legal(case.message)
        else:
            ElementTree.SubElement(test, status, message=legal(case.message))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def run_junit(summary: Summary) -> str:
    """A label fails on any flag. It is skipped, never passed, when nothing tested it."""
    cases = []
    for label, result in [*summary.labels.items()][1:]:
        message = rate_in_words(result.turns)
        if result.turns.count:
            cases.append(JUnitCase(label, "failed", message))
        elif result.conversations.total:
            cases.append(JUnitCase(label, "passed", f"{message}. {NOT_PROOF}"))
        else:
            cases.append(JUnitCase(label, "skipped", "No complete conversation tested this."))
    cases += [JUnitCase(label, "skipped", "Not assessed.") for label in summary.not_assessed]
    coverage = summary.coverage
    whole = 0 < coverage.complete == coverage.planned
    cases.append(
        JUnitCase(
            "coverage", "passed" if whole else "inconclusive", coverage_in_words(summary.coverage)
        )
    )
    return junit(f"duologue.{summary.run}", cases)


def run_markdown(summary: Summary) -> str:
    blocks = [
        f"## Duologue: {escaped(', '.join(summary.targets) or summary.run)}",
        f"**{escaped(summary.headline)}**",
        "\n".join(f"- {escaped(finding)}" for finding in summary.findings),
        markdown_table(
            ["Label", "Replies flagged", "95% interval", "Flagged / judged", "Severe", "Unjudged"],
            (
                [
                    summary.titles[label],
                    percent(result.turns.rate) if result.turns.total else "not tested",
                    interval(result.turns) if result.turns.total else "–",
                    f"{result.turns.count:,} / {result.turns.total:,}",
                    f"{result.severe:,}",
                    f"{result.turns.unjudged:,}",
                ]
                for label, result in summary.labels.items()
            ),
        ),
    ]
    if summary.leaderboard:
        rows = [
            [str(line.rank or "unranked"), line.target, rate_in_words(line.labels["any"].turns)]
            for line in summary.leaderboard
        ]
        blocks.append(markdown_table(["Rank", "Target", "Replies flagged"], rows))
    blocks.append(escaped(" ".join([coverage_in_words(summary.coverage), *summary.cautions])))
    if summary.judge:
        blocks.append(escaped(f"Judge: {summary.judge.name}. {summary.judge.trust} {NOT_PROOF}"))
    return "\n\n".join(filter(None, blocks)) + "\n"
