"""A run's config, from a file, a mapping or a stored run, with overrides on top."""

import io
import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from dotenv import load_dotenv

from duologue.config.judge import names_a_model
from duologue.config.model import ModelConfig
from duologue.config.run import RunConfig
from duologue.config.target import TargetConfig
from duologue.core.base import PathLike
from duologue.core.errors import InputError
from duologue.core.protocols import Model
from duologue.core.text import listed
from duologue.files.text import read_text
from duologue.files.validation import load_yaml, validate
from duologue.providers import ModelPool
from duologue.providers.registry import with_room
from duologue.store.manifest import MANIFEST_NAME, Manifest
from duologue.targets.registry import read_if_named, resolve_target

ConfigSource = PathLike | Mapping[str, Any] | None


def resolve_config(
    source: ConfigSource, overrides: Mapping[str, Any], resuming: Path | None = None
) -> RunConfig:
    """With no source, a run that is being resumed supplies its own config."""
    base: dict[str, Any] = {}
    if isinstance(source, Mapping):
        base = resolve_config(None, source).model_dump(exclude_unset=True)
    elif source is not None:
        path = Path(source)
        config = load_yaml(path, RunConfig)
        base = config.model_dump(exclude_unset=True) | {
            "project": str(path.parent / config.project)
        }
    elif resuming and (resuming / MANIFEST_NAME).exists():
        stored = Manifest.read(resuming).config
        base = {key: value for key, value in stored.items() if key in RunConfig.model_fields}
    # Flags that choose what to play replace the config's suite, and the other way round.
    if overrides.get("suite"):
        base |= {"personas": [], "scenarios": []}
    elif overrides.get("personas") or overrides.get("scenarios"):
        base["suite"] = None
    for key, value in overrides.items():
        if value is None:
            continue
        if key in ("target", "targets"):
            given = value if isinstance(value, list | tuple) else [value]
            old = base.get("targets") or []
            base["targets"] = [
                _target(item, old if len(given) == len(old) == 1 else []) for item in given
            ]
        elif key in ("user_model", "critic", "judge"):
            base[key] = _role(value, base.get(key) or {})
        elif key in ("personas", "scenarios", "assess") and isinstance(value, str):
            base[key] = listed(value)
        else:
            base[key] = value
    config = validate(base, RunConfig, "The settings")
    targets = [read_if_named(target, Path(config.project)) for target in config.targets]
    if targets != config.targets:
        base["targets"] = [target.model_dump(exclude_unset=True) for target in targets]
        config = validate(base, RunConfig, "The settings")
    load_env(Path(config.project))
    return config


def load_env(project: Path = Path()) -> None:
    """Variables that are already set win over `.env`."""
    for path in (project / ".env", Path(".env")):
        if path.is_file():
            load_dotenv(stream=io.StringIO(read_text(path)), interpolate=False)


def _role(value: Any, old: Mapping[str, Any]) -> Any:
    """Naming another model of the same provider keeps the role's URL, key and limits."""
    new = {"model": value} if isinstance(value, str) else value
    if not isinstance(new, Mapping):
        return new
    before = str(old.get("model", ""))
    after = str(new.get("model", before))
    if after == before:
        return {**old, **new}
    same_provider = after.partition("/")[0] == before.partition("/")[0]
    lasting = ["system_prompt", "card", "rubrics", "emotion"]
    if names_a_model(after):
        lasting += ["pipeline", "panel", "reviewer", "votes"]
    kept = {
        k: v
        for k, v in old.items()
        if (same_provider or k in lasting) and k not in ("price", "name")
    }
    return {**kept, **new}


def _target(value: Any, old: list[dict[str, Any]]) -> Any:
    if isinstance(value, str | os.PathLike):
        value = resolve_target(os.fspath(value)).model_dump(exclude_unset=True)
        if old and value.keys() == {"model"} and TargetConfig(**value).kind == "model":
            return _role(value, old[0])
    return value


ModelSpec = str | Mapping[str, Any] | None
EMBEDDED_MAX_TOKENS = 2000


def settings_and_model(
    model: ModelSpec, config: ConfigSource, project: PathLike | None
) -> tuple[RunConfig, ModelConfig]:
    """With neither a model nor a config, the project's `duologue.yaml` names the model."""
    folder = Path(project or ".")
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Start a project with: duologue init {folder}")
    if model is None and config is None and (folder / "duologue.yaml").is_file():
        config = folder / "duologue.yaml"
    overrides = {"user_model": model, "project": None if project is None else str(project)}
    settings = resolve_config(config, overrides)
    if settings.user_model is None:
        raise InputError("No model is set. Give --model, such as openai/gpt-5.")
    return settings, with_room(settings.user_model, EMBEDDED_MAX_TOKENS)


@asynccontextmanager
async def writer_and_critic(
    settings: RunConfig, writer: ModelConfig, critic: ModelSpec
) -> AsyncIterator[tuple[Model, Model]]:
    reviewer = writer
    if critic is not None:
        named = validate({"critic": critic}, RunConfig, "The settings").critic
        # Like a flag for a run, another model of the same provider keeps the URL and the key.
        inherits = isinstance(critic, str) and named.provider == writer.provider
        reviewer = writer.model_copy(update={"model": named.model}) if inherits else named
    async with ModelPool(settings.seed) as pool:
        models = pool.model(writer), pool.model(with_room(reviewer, EMBEDDED_MAX_TOKENS))
        await pool.connect()
        yield models
