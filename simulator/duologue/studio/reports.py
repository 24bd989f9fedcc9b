"""A project's reports, comparisons and blind reviews, by the names of its runs."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import Base64Bytes

from duologue.api.calibrate import calibrate
from duologue.api.compare import compare
from duologue.api.load_run import load_run
from duologue.api.review import review
from duologue.core.errors import InputError
from duologue.gates.compare import PAGE_NAME
from duologue.report.calibration import describe_calibration
from duologue.store import StoredRun
from duologue.store.reader import JOURNAL_NAME
from duologue.store.references import REVIEWS_NAME, load_references
from duologue.studio.workspace import Workspace

COMPARISONS = "comparisons"


class Reports:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def report_page(self, run: str) -> Path:
        """Written again if the run has moved on since."""
        folder = self._workspace.run(run)
        page, journal = folder / "report.html", folder / JOURNAL_NAME
        if page.exists() and journal.exists() and page.stat().st_mtime > journal.stat().st_mtime:
            return page
        return load_run(folder).write_report()

    def compare(
        self, runs: tuple[str, str], targets: tuple[str | None, str | None], margin: float
    ) -> dict[str, Any]:
        result = compare(
            *map(self._workspace.run, runs),
            margin=margin,
            baseline_target=targets[0],
            candidate_target=targets[1],
            out=self.comparison_page(*runs).parent,
        )
        rows = [
            {
                "title": result.titles[id_],
                "outcome": r.outcome,
                "figures": result.figures(id_),
                "why": result.advice(id_),
            }
            for id_, r in result.labels.items()
        ]
        return {"headline": result.headline, "rows": rows, "cautions": result.cautions}

    def comparison_page(self, baseline: str, candidate: str) -> Path:
        """Apart from the candidate's own files, where a release gate may have left its verdict."""
        name = re.sub(
            r"\W+", "-", self._workspace.run(baseline).relative_to(self._workspace.root).as_posix()
        )
        return self._workspace.inside(
            self._workspace.run(candidate) / COMPARISONS / name / PAGE_NAME
        )

    def review(self, run: str, sample: int, hide: str = "") -> dict[str, Any]:
        folder = self._workspace.run(run)
        page = self._workspace.inside(folder / REVIEWS_NAME / "review.html")
        made = review(folder, page, sample=sample, hide=hide)
        html = page.read_text(encoding="utf-8")
        return {"name": f"review-{made.id}.html", "turns": made.turns, "html": html}

    def import_labels(self, run: str, files: dict[str, Base64Bytes]) -> dict[str, Any]:
        """`files` are contents by name. A name says a file's kind, never where it goes."""
        folder = self._workspace.run(run)
        with TemporaryDirectory(prefix=".labels-", dir=folder) as scratch:
            paths = []
            for number, (name, content) in enumerate(files.items()):
                plain = re.sub(r"[^\w. ()-]+", "-", name)[-60:].lstrip(". ") or "labels"
                paths.append(Path(scratch, str(number), plain))
                paths[-1].parent.mkdir()
                paths[-1].write_bytes(content)
            try:
                return calibrate(folder, *paths).model_dump(mode="json")
            except InputError as error:
                raise InputError(re.sub(rf"{re.escape(scratch)}.\d+.", "", str(error))) from None

    def agreement(self, run: str) -> dict[str, Any] | None:
        """None until labels have been imported."""
        folder = self._workspace.run(run)
        if references := load_references(folder):
            return describe_calibration(StoredRun(folder), references).model_dump(mode="json")
        return None
