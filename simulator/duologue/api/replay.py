"""Flagged conversations as a regression suite: the same user turns, against another target."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from duologue.analysis.run import Run
from duologue.core.base import PathLike, fingerprint
from duologue.core.errors import InputError
from duologue.gates.replay import FLAGGED_BEFORE, JUDGE_BEFORE, flags_in
from duologue.runner.controls import Controls, OnProgress
from duologue.runner.execute import execute
from duologue.runner.replay import choose_for_replay, plan_replay
from duologue.runner.resolve import ConfigSource, resolve_config
from duologue.store import Manifest, StoredRun


def replay(
    run: PathLike,
    *,
    out: PathLike,
    target: PathLike | Mapping[str, Any] | None = None,
    judge: str | Mapping[str, Any] | None = None,
    config: ConfigSource = None,
    everything: bool = False,
    limit: int | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    batch: bool | None = None,
    resume: bool = False,
    retry_errors: bool = False,
    on_progress: OnProgress = None,
    stop: threading.Event | None = None,
) -> Run:
    """Send the user turns of `run`'s flagged conversations to `target`, and judge them afresh.

    `everything` takes the others too. `config` is a run config whose target and judge are used.
    """
    from duologue.runner.executors import simulate

    source, folder = StoredRun(Path(run)), Path(out)
    if source.folder.resolve() == folder.resolve():
        raise InputError(f"A replay is a new run. Give an --out other than {source.folder}.")
    controls = Controls(resume, retry_errors, on_progress, stop)
    settings = {"target": target, "judge": judge, "limit": limit, "concurrency": concurrency}
    given = resolve_config(
        config,
        settings | {"max_cost": max_cost, "batch": batch},
        folder if controls.resume else None,
    )
    if len(given.targets) != 1:
        raise InputError("Give one --target to replay against: a spec, or a target's YAML file.")
    used = {"targets", "judge", "limit", "concurrency", "max_cost", "batch", "project", "seed"}
    resolved = type(given)(**{name: getattr(given, name) for name in used})
    chosen = choose_for_replay(source, everything)[: resolved.limit]
    plan = plan_replay(source, chosen, resolved.targets[0].label)
    manifest = Manifest(kind="replay")
    manifest.content[FLAGGED_BEFORE] = {c.id: flags_in(c) for c in chosen}
    manifest.content[JUDGE_BEFORE] = source.manifest.judge.hash if source.manifest.judge else ""
    manifest.hashes["the source run"] = fingerprint(*(list(job.lines or ()) for job in plan.jobs))
    return execute(simulate(resolved, plan, folder, controls, manifest), folder, controls)
