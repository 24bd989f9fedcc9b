"""From `local/NAME` to a GGUF file on disk."""

import os
import re
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_dir

from duologue.core.base import fingerprint
from duologue.core.errors import InputError
from duologue.core.text import shorten
from duologue.files.text import replacing

_PREFERRED_QUANTISATIONS = ("q4_k_m", "q4_0", "q5_k_m", "q8_0")


def gguf_for(name: str) -> Path:
    """A GGUF file, a folder of safetensors, or a hub repo that holds either."""
    path = Path(name).expanduser()
    if path.is_file():
        return path
    if path.is_dir() and (ready := _best_gguf([file.name for file in path.iterdir()])):
        return path / ready
    if not path.is_dir() and (
        path.suffix == ".gguf" or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", name)
    ):
        raise InputError(
            f"local/{name}: there is no such file or folder. Give a GGUF file, a model's folder, "
            "or a hub repo such as local/HuggingFaceTB/SmolLM2-1.7B-Instruct."
        )
    stamps = [(file.name, file.stat().st_mtime_ns) for file in sorted(path.glob("*.safetensors"))]
    cache = Path(os.environ.get("DUOLOGUE_CACHE") or user_cache_dir("duologue", appauthor=False))
    cached = cache / "models" / f"{path.name}-{fingerprint(name, stamps)}.gguf"
    pointer = cached.with_suffix(".path")
    cached.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(cached.with_suffix(".lock")):
        if pointer.exists() and (downloaded := Path(pointer.read_text("utf-8"))).exists():
            return downloaded
        if not cached.exists():
            source = path if path.is_dir() else _download(name)
            if source.is_file():
                pointer.write_text(str(source), "utf-8")  # so that later runs need no network
                return source
            from duologue.providers.local.convert import convert

            with replacing(cached) as scratch:
                convert(source, scratch)
    return cached


def _best_gguf(names: list[str]) -> str | None:
    whole = sorted(n for n in names if n.endswith(".gguf") and not re.search("mmproj|-of-", n))
    liked = (n for kind in _PREFERRED_QUANTISATIONS for n in whole if kind in n.lower())
    return next(liked, whole[0] if whole else None)


def _download(repo: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    import huggingface_hub as hub

    from duologue.providers.local.convert import read_config

    try:
        names = hub.list_repo_files(repo)
        if ready := _best_gguf(names):
            return Path(hub.hf_hub_download(repo, ready))
        # Refuse a model that we cannot convert before fetching gigabytes of it.
        folder = Path(hub.hf_hub_download(repo, "config.json")).parent
        read_config(folder)
        for name in names:
            if re.fullmatch(
                r"model[\w-]*\.safetensors|tokenizer\w*\.json|chat_template\.jinja", name
            ):
                hub.hf_hub_download(repo, name, revision=folder.name)
    except InputError:
        raise
    except Exception as error:  # the hub client raises its transport's errors as well as its own
        raise InputError(
            f"local/{repo} could not be downloaded ({shorten(str(error), 200)}). "
            "Check the name and your connection, or give the path of a GGUF file."
        ) from None
    return folder
