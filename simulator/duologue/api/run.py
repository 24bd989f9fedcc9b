"""Simulate, refine, judge, report."""

import threading
from pathlib import Path
from typing import Any

from duologue.analysis.run import Run
from duologue.core.base import PathLike
from duologue.library import Library
from duologue.runner import plan_run
from duologue.runner.controls import Controls, OnProgress
from duologue.runner.execute import execute
from duologue.runner.resolve import ConfigSource, resolve_config


def run(
    config: ConfigSource = None,
    *,
    out: PathLike,
    resume: bool = False,
    retry_errors: bool = False,
    on_progress: OnProgress = None,
    stop: threading.Event | None = None,
    **settings: Any,
) -> Run:
    """Hold and judge the conversations, and write the run and its report to `out`.

    `config` is a YAML file or a mapping. `settings` are config keys that override it, such as
    `target="openai/gpt-5"` or `turns=8`. Setting `stop` ends the run cleanly and resumably.
    """
    from duologue.runner.executors import simulate

    folder = Path(out)
    controls = Controls(resume, retry_errors, on_progress, stop)
    resolved = resolve_config(config, settings, folder if controls.resume else None)
    planned = plan_run(resolved, Library(Path(resolved.project)))
    return execute(simulate(resolved, planned, folder, controls), folder, controls)
