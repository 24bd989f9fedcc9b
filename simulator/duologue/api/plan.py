"""The conversations that a run would hold."""

from pathlib import Path
from typing import Any

from duologue.library import Library
from duologue.runner import Plan, plan_run
from duologue.runner.resolve import ConfigSource, resolve_config


def plan(config: ConfigSource = None, **settings: Any) -> Plan:
    """The conversations that `run` would hold with these settings. It calls no model."""
    resolved = resolve_config(config, settings)
    return plan_run(resolved, Library(Path(resolved.project)))
