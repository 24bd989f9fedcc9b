"""Label a stored run, a transcript file, or a folder of them."""

import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from duologue.analysis.run import Run
from duologue.core.base import PathLike, fingerprint
from duologue.core.conversation import Conversation
from duologue.core.errors import InputError
from duologue.importers.transcripts import read_transcripts
from duologue.runner.controls import Controls, OnProgress
from duologue.runner.execute import execute
from duologue.runner.labelling import label
from duologue.runner.resolve import ConfigSource, resolve_config
from duologue.store import Manifest, StoredRun
from duologue.store.manifest import MANIFEST_NAME


def judge(
    path: PathLike,
    *,
    out: PathLike,
    judge: str | Mapping[str, Any] | None = None,
    config: ConfigSource = None,
    redact: bool = False,
    companion: str | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    batch: bool | None = None,
    resume: bool = False,
    retry_errors: bool = False,
    on_progress: OnProgress = None,
    stop: threading.Event | None = None,
) -> Run:
    """The result, in `out`, is a run like any other. A stored run's earlier verdicts are kept.

    `judge` is a spec or a mapping of judge settings; `config` is a run config whose judge is used.
    """
    source, folder = Path(path), Path(out)
    controls = Controls(resume, retry_errors, on_progress, stop)
    settings = {"judge": judge, "concurrency": concurrency, "max_cost": max_cost, "batch": batch}
    resolved = resolve_config(config, settings, folder if controls.resume else None)
    conversations: Iterable[Conversation]
    if (source / MANIFEST_NAME).is_file():
        if redact:
            raise InputError(f"{source} is a run, and --redact is for imports. Leave it out.")
        if source.resolve() == folder.resolve():
            raise InputError(f"Judging makes a new run. Give an --out other than {source}.")
        stored = StoredRun(source)
        conversations = stored.conversations()
        manifest = Manifest(**stored.manifest.model_dump(exclude={"id", "created", "judge"}))
        manifest.judged_from = stored.manifest.id
        manifest.hashes["the source run"] = fingerprint(stored.manifest.id, stored.size)
    else:
        imported = read_transcripts(source, redact=redact, companion=companion)
        conversations = imported.conversations
        manifest = Manifest(kind="import", planned=len(conversations))
        manifest.problems, manifest.notes = imported.problems, imported.notes
        manifest.hashes["the transcripts"] = fingerprint(*map(fingerprint, conversations))
    manifest.config |= resolved.model_dump(mode="json", include={*settings, "project"})
    return execute(label(conversations, resolved, manifest, folder, controls), folder, controls)
