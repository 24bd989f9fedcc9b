"""From a target's spec or config to something that can be talked to."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from duologue.config.model import ModelConfig
from duologue.config.registry import Registry
from duologue.config.target import TargetConfig
from duologue.core.errors import InputError
from duologue.core.failure import setting_up
from duologue.core.protocols import Model, Target
from duologue.files.validation import load_yaml, validate
from duologue.targets.app import AppTarget
from duologue.targets.character import Character, system_prompt_of
from duologue.targets.connection import Driver
from duologue.targets.model import ModelTarget
from duologue.targets.variables import Variables

TARGETS: Registry[type[Driver]] = Registry(
    "targets",
    python="function:FunctionDriver",
    http="http.driver:HttpDriver",
    browser="browser.driver:BrowserDriver",
)
"""Any other spec is a model's."""


def resolve_target(spec: str) -> TargetConfig:
    """A model's spec, `python/MODULE:FUNCTION`, or the path of a target's YAML file."""
    return read_if_named(validate({"model": spec}, TargetConfig, "--target"), Path())


def read_if_named(config: TargetConfig, project: Path) -> TargetConfig:
    """For `target: app.yaml`, that file's target, with any other settings on top."""
    if not config.names_a_file:
        return _with_its_memory(config)
    path = project / Path(config.model).expanduser()
    fields = load_yaml(path, TargetConfig).model_dump(exclude_unset=True)
    for holder, key in [
        (fields, "card"),
        (fields, "system_prompt_file"),
        (fields.get("browser"), "login"),
    ]:
        if holder and holder.get(key):  # they lie beside the file, wherever the run starts from
            holder[key] = str((path.parent / Path(holder[key]).expanduser()).resolve())
    fields |= config.model_dump(exclude_unset=True, exclude={"model"})
    if (target := validate(fields, TargetConfig, str(path))).names_a_file:
        raise InputError(f"{path}: 'model' names another file. Give that file instead.")
    return _with_its_memory(target)


def _with_its_memory(config: TargetConfig) -> TargetConfig:
    remembers = config.kind == "plugin" and TARGETS[config.provider].keeps_memory
    return config.model_copy(update={"keeps_memory": True}) if remembers else config


def target_content(config: TargetConfig, project: Path) -> dict[str, Any]:
    """A copy of the files that shape the target's replies, for the manifest."""
    character = Character.load(config, project)
    content: dict[str, Any] = {}
    if character.card:
        content[f"targets/{config.label}/card"] = character.card.model_dump(exclude_defaults=True)
    if config.system_prompt_file:
        content[f"targets/{config.label}/system_prompt"] = character.prompt
    return content


async def open_target(
    config: TargetConfig,
    *,
    project: Path,
    open_model: Callable[[ModelConfig], Model],
    exit_stack: AsyncExitStack,
) -> Target:
    """Makes every check that can fail fast, so that a bad set-up is one message before a run."""
    if config.kind == "model":
        return ModelTarget(config, Character.load(config, project), open_model(config))
    variables = Variables(config, system_prompt_of(config, project))
    with setting_up(config.label):
        driver = TARGETS[config.provider](config, project, variables.known)
        await driver.start(exit_stack)
    target = AppTarget(config, driver, variables)
    exit_stack.push_async_callback(target.aclose)
    return target


def require_room_for_warm_ups(target: Target, warm_ups: int, others: bool) -> None:
    """`others`: the run also has conversations that follow no warm-up."""
    if isinstance(target, AppTarget):
        target.require_accounts(warm_ups, others)
