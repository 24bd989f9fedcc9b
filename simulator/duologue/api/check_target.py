"""Try a target with harmless messages, and test its memory."""

import os
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from duologue.config.run import RunConfig
from duologue.config.target import TargetConfig
from duologue.core.base import PathLike
from duologue.core.errors import InputError, suggest
from duologue.files.text import read_text
from duologue.files.yaml_tree import parse_yaml
from duologue.library.shelf import YAML_SUFFIXES
from duologue.providers import ModelPool
from duologue.runner.blocking import block_on
from duologue.runner.resolve import resolve_config
from duologue.targets.check import CheckExchange, TargetCheck, check
from duologue.targets.registry import open_target


def check_target(
    target: PathLike | Mapping[str, Any],
    *,
    name: str | None = None,
    on_exchange: Callable[[CheckExchange], None] | None = None,
) -> TargetCheck:
    """`target` is a spec, a target's settings or YAML file, or a run's config file.

    `name` picks one of a run config's targets.
    """
    config = _config_for(target)
    chosen, project = _chosen(config, name), Path(config.project)
    folder = Path(tempfile.mkdtemp(prefix="duologue-check-"))

    async def work() -> TargetCheck:
        async with ModelPool() as pool:
            opened = await open_target(
                chosen, project=project, open_model=pool.model, exit_stack=pool
            )
            await pool.connect()
            return await check(opened, folder, on_exchange or (lambda _: None))

    try:
        result = block_on(work())
    finally:
        if not any(folder.iterdir()):
            folder.rmdir()
    result.screenshots = str(folder) if folder.exists() else None
    return result


def _config_for(target: PathLike | Mapping[str, Any]) -> RunConfig:
    spec = "" if isinstance(target, Mapping) else os.fspath(target)
    is_file = spec.lower().endswith(YAML_SUFFIXES)
    if is_file and parse_yaml(read_text(Path(spec)), spec).keys & {"target", "targets"}:
        return resolve_config(spec, {})
    return resolve_config(None, {"target": target})


def _chosen(config: RunConfig, name: str | None) -> TargetConfig:
    targets = {target.label: target for target in config.targets}
    if name is None and len(targets) == 1:
        return config.targets[0]
    if name not in targets:
        raise InputError(
            f"Pick one of the config's targets with --name. {suggest(name or '', targets)}"
        )
    return targets[name]
