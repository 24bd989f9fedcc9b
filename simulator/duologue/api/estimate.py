"""What a run would take, before anything is spent."""

from pathlib import Path
from typing import Any

from duologue.library import Library
from duologue.runner import plan_run
from duologue.runner.blocking import block_on
from duologue.runner.estimate import RunEstimate, estimate_plan
from duologue.runner.resolve import ConfigSource, resolve_config


def estimate(config: ConfigSource = None, **settings: Any) -> RunEstimate:
    """The calls, tokens, money and time of `run` with these settings. It needs no key."""
    resolved = resolve_config(config, settings)
    library = Library(Path(resolved.project))
    return block_on(estimate_plan(resolved, plan_run(resolved, library), library))
