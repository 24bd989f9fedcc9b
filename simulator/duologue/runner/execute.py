"""What every command that fills a run folder does around the work."""

from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from duologue.analysis.run import Run
from duologue.core.errors import InputError, Outage
from duologue.gates.limits import discard_gate
from duologue.report.page import write_report
from duologue.runner import Controls
from duologue.runner.blocking import block_on
from duologue.store import StoredRun
from duologue.store.journal import discard_if_unused
from duologue.store.manifest import MANIFEST_NAME
from duologue.store.reader import JOURNAL_NAME


def execute(work: Coroutine[Any, Any, None], out: Path, controls: Controls) -> Run:
    """Do the work, then write the report, also of a run that was stopped midway."""
    fresh, journal = not (out / MANIFEST_NAME).exists(), out / JOURNAL_NAME
    size_before = journal.stat().st_size if journal.exists() else 0
    try:
        block_on(work, controls.stop)
    except InputError:
        if fresh:
            discard_if_unused(out)  # so that the corrected command can use the same folder
        raise
    except (Outage, KeyboardInterrupt) as cause:
        if (out / MANIFEST_NAME).exists():
            write_report(StoredRun(out))
        if isinstance(cause, Outage):
            raise Outage(f"{cause} What finished is saved: add --retry-errors.") from None
        raise
    finally:
        if journal.exists() and journal.stat().st_size != size_before:
            discard_gate(out)
    run = Run(StoredRun(out))
    run.write_report()
    return run
