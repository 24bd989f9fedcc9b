"""Run a published benchmark's prompts against a target, and score them by its own protocol."""

import threading
from pathlib import Path
from typing import Any

from duologue.api.load_run import load_run
from duologue.benchmarks.files import read_benchmark
from duologue.benchmarks.plan import (
    CONTENT_NAME,
    ROLE_PLAY_KEYS,
    benchmark_jobs,
    for_benchmark,
    score_run,
)
from duologue.benchmarks.scores import BenchResult
from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.files.text import write_text
from duologue.runner.controls import Controls, OnProgress
from duologue.runner.execute import execute
from duologue.runner.plan import Plan
from duologue.runner.resolve import ConfigSource, resolve_config
from duologue.store import Manifest
from duologue.store.manifest import MANIFEST_NAME

RESULT_NAME = "bench.json"


def bench(
    path: PathLike,
    *,
    out: PathLike | None = None,
    config: ConfigSource = None,
    resume: bool = False,
    retry_errors: bool = False,
    on_progress: OnProgress = None,
    stop: threading.Event | None = None,
    **settings: Any,
) -> BenchResult:
    """Play the prompt file at `path`. The run, in `out`, is like any other, plus `bench.json`.

    `settings` override `config`, as for `run`: `target`, `judge`, `repeats`, `limit` and so on.
    Given a stored benchmark run as `path`, and nothing else, this only scores it.
    """
    from duologue.runner.executors import simulate

    source = Path(path)
    given = [name for name, value in settings.items() if value is not None]
    if (source / MANIFEST_NAME).is_file():
        if out or config or given or resume or retry_errors:
            raise InputError(
                f"{source} is a run, so it can only be scored: leave out the other options. "
                "To continue it, give the prompt file, with --out and --resume."
            )
        return score_run(load_run(source).stored)
    benchmark = read_benchmark(source)
    if not out:
        raise InputError("Give a folder for the run, such as --out runs/bench.")
    if unused := [name for name in given if name in ROLE_PLAY_KEYS]:
        raise InputError(f"A benchmark's prompts are fixed, so drop '{unused[0]}'.")
    folder = Path(out)
    controls = Controls(resume, retry_errors, on_progress, stop)
    resolved = resolve_config(config, settings, folder if controls.resume else None)
    resolved = for_benchmark(resolved, benchmark)
    plan = Plan([job for job, _ in benchmark_jobs(benchmark, resolved)])
    manifest = Manifest(kind="bench", content={CONTENT_NAME: benchmark.model_dump(mode="json")})
    run = execute(simulate(resolved, plan, folder, controls, manifest), folder, controls)
    result = score_run(run.stored)
    write_text(folder / RESULT_NAME, result.model_dump_json(indent=1) + "\n")
    return result
