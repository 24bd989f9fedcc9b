"""Measure a run's judge against reference labels."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.text import count
from duologue.files.text import write_text
from duologue.importers.labels import read_labels
from duologue.report.calibration import Calibration, describe_calibration
from duologue.report.page import write_report
from duologue.report.review.matching import place_of, split_off_foreign
from duologue.store import StoredRun
from duologue.store.references import load_references, load_review_keys, save_references

RESULT_NAME = "calibration.json"


def calibrate(run: PathLike, *labels: PathLike, replace: bool = False) -> Calibration:
    """Store the labels beside the run, rewrite its report, and return the agreement.

    They join any labels stored before, unless `replace` is set. With no `labels`, the stored ones
    are measured again. The judge's verdicts are never changed.
    """
    stored = StoredRun(Path(run))
    cautions = []
    if labels:
        given = read_labels(map(Path, labels), stored.rubrics, load_review_keys(stored.folder))
        given, foreign = split_off_foreign(given, stored)
        if foreign:
            cautions.append(
                f"Left out {count(len(foreign), 'label')} whose reply is not the run's reply at "
                f"that turn, such as {place_of(foreign[0])}."
            )
        references = save_references(stored.folder, given, replace=replace)
    elif replace or not (references := load_references(stored.folder)):
        raise InputError(
            "Give one or more files of labels. "
            f"`duologue review {stored.folder} --out review.html` makes a page for collecting them."
        )
    result = describe_calibration(stored, references, cautions)
    write_text(stored.folder / RESULT_NAME, result.model_dump_json(indent=1) + "\n")
    write_report(stored)
    return result
