"""What a run was, written once before it starts."""

import json
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from duologue.core.assessment import Fidelity
from duologue.core.base import Record
from duologue.core.errors import InputError
from duologue.core.persona import Persona
from duologue.core.rubric import Rubric
from duologue.core.scenario import Scenario
from duologue.files.text import MEGABYTE, read_text, write_text

FORMAT_VERSION = 1
MANIFEST_NAME = "manifest.json"


class JudgeInfo(Record):
    name: str
    hash: str
    trust: str
    """How far to trust this judge, in plain words."""


class Manifest(Record):
    format_version: int = FORMAT_VERSION
    id: str = Field(default_factory=lambda: secrets.token_hex(6))
    created: str = Field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    kind: Literal["simulation", "import", "replay", "bench"] = "simulation"
    config: dict[str, Any] = {}
    """The resolved config. Keys appear by variable name only."""
    hosts: dict[str, str] = {}
    """By provider, the host that served the models with no `base_url`."""
    judge: JudgeInfo | None = None
    rubrics: dict[str, Rubric] = {}
    """What the judge was asked of every turn. A run by release 0.1.0 does not say."""
    judged_from: str | None = None
    """The id of the run whose conversations were copied here and judged again."""
    planned: int = 0
    """How many conversations the finished run holds."""
    plan_hash: str | None = None
    """Of the conversations to hold and their lengths, which a suite's file can change."""
    personas: dict[str, Persona] = {}
    scenarios: dict[str, Scenario] = {}
    content: dict[str, Any] = {}
    """A copy of all other content used (rubrics, critic settings, prompts), by name."""
    hashes: dict[str, str] = {}
    """Of every persona, scenario and other piece of content, by name."""
    fidelity: dict[str, Fidelity] = {}
    """By persona id, for the model that played it. A persona that is absent was unassessed."""
    notes: list[str] = []
    """What went otherwise than asked, such as a barred pairing or a renamed transcript."""
    problems: list[str] = []
    """Records of the source that could not be read, each with its place."""

    @property
    def target_labels(self) -> list[str]:
        targets = self.config.get("targets") or []
        return [target.get("name") or target.get("model") for target in targets]

    def write(self, folder: Path) -> None:
        write_text(folder / MANIFEST_NAME, self.model_dump_json(indent=1) + "\n")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST_NAME
        if not path.is_file():
            raise InputError(
                f"{folder} is not a run: it has no {MANIFEST_NAME}. "
                "Give the folder that --out named."
            )
        try:
            fields = json.loads(read_text(path, 200 * MEGABYTE))
            if fields["format_version"] > FORMAT_VERSION:
                raise InputError(
                    f"{path} has format {fields['format_version']}, and this Duologue reads up to "
                    f"{FORMAT_VERSION}. Upgrade Duologue."
                )
            return cls.model_validate(fields)
        except (ValueError, KeyError, TypeError, RecursionError):
            raise InputError(
                f"{path} is damaged, or is not Duologue's. Restore it from a copy."
            ) from None
