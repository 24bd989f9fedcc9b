"""Open a stored run."""

import os
from pathlib import Path

from duologue.analysis.run import Run
from duologue.store import StoredRun


def load_run(path: str | os.PathLike[str]) -> Run:
    return Run(StoredRun(Path(path)))
