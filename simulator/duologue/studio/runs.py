"""Starting, stopping and resuming runs in the background, from the project's own set-ups."""

import datetime
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from duologue.api.estimate import estimate
from duologue.api.plan import plan
from duologue.api.run import run
from duologue.config.run import RunConfig
from duologue.core.base import Strict
from duologue.core.errors import InputError
from duologue.core.text import shorten
from duologue.library.drafts import numbered, slug
from duologue.library.instruments import instruments
from duologue.runner import Progress
from duologue.store import Manifest
from duologue.studio.jobs import BackgroundJob
from duologue.studio.workspace import Setup, Workspace

_ROLES = ("targets", "user_model", "critic", "judge")
_WHAT_IS_PLAYED = (
    *("suite", "personas", "scenarios", "turns", "repeats", "limit"),
    *("warm_up", "warm_up_turns", "assess", "seed"),
)


Dollars = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class RunChoice(Strict):
    """All that a caller may choose. Targets and models are the set-up's, by name."""

    setup: str
    target: str
    suite: str | None = None
    personas: list[str] = []
    scenarios: list[str] = []
    turns: int | None = Field(default=None, ge=1, le=1000)
    repeats: int = Field(default=1, ge=1, le=1000)
    warm_up: bool = False
    max_cost: Dollars | None = None


class Launcher:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.work: dict[str, BackgroundJob] = {}
        """By run name: the latest attempt that was started here."""
        self.starting = threading.Lock()

    def estimate(self, choice: RunChoice) -> dict[str, Any]:
        return estimate(self._chosen(choice)).model_dump(mode="json")

    def start(self, choice: RunChoice, title: str = "") -> str:
        """The new run's name."""
        config, root = self._chosen(choice), self._workspace.root
        plan(config)  # so that a pairing that cannot be played is refused at once
        stem = slug(title, datetime.datetime.now().strftime("%Y-%m-%d-%H%M"))
        self._workspace.inside(root / "runs")
        with self.starting:
            names = (f"runs/{name}" for name in numbered(stem))
            name = next(n for n in names if n not in self.work and not (root / n).exists())
            self._launch(name, self._workspace.inside(root / name), config)
        return name

    def resume(self, run: str, retry_errors: bool = False, max_cost: Dollars | None = None) -> None:
        """A run folder may come from anyone, so its manifest never supplies a target or a model."""
        folder = self._workspace.run(run)
        manifest = Manifest.read(folder)
        if manifest.kind != "simulation":
            raise InputError("This run is no simulation. An engineer can resume it with --resume.")
        stored = manifest.config
        labels = manifest.target_labels
        played = {key: stored[key] for key in _WHAT_IS_PLAYED if key in stored}
        cap = max_cost or stored.get("max_cost")
        config = self._config(self._setup_of(stored, labels), labels, played, cap)
        with self.starting:
            if not (run in self.work and self.work[run].active):
                self._launch(run, folder, config, resume=True, retry_errors=retry_errors)

    def stop(self, run: str) -> None:
        if run in self.work:
            self.work[run].stop.set()

    def stop_all(self) -> None:
        """Returns once every run can be resumed cleanly."""
        for task in self.work.values():
            task.stop.set()
        for task in self.work.values():
            task.wait()

    def _chosen(self, choice: RunChoice) -> dict[str, Any]:
        if not (choice.suite or choice.personas or choice.scenarios):
            raise InputError("Choose at least one persona or scenario.")
        played = choice.model_dump(include=set(_WHAT_IS_PLAYED))
        setup = self._workspace.setup(choice.setup)
        return self._config(setup, [choice.target], played, choice.max_cost)

    def _config(
        self, setup: Setup, labels: list[str], played: dict[str, Any], max_cost: float | None
    ) -> dict[str, Any]:
        library = self._workspace.library()
        named: list[tuple[Any, Iterable[str]]] = [
            (library.suites, filter(None, [played.get("suite")])),
            (library.personas, played.get("personas", [])),
            (library.scenarios, played.get("scenarios", [])),
            (instruments(library), played.get("assess", [])),
        ]
        for shelf, ids in named:
            for id_ in [*ids, *shelf.paths]:  # a suite, or "all who suit", may take any of them
                self._workspace.path_on(shelf, id_)
        targets = {target.label: target for target in setup.config.targets}
        if unknown := [label for label in labels if label not in targets]:
            raise InputError(f"{setup.name} has no companion called '{shorten(unknown[0], 80)}'.")
        return {
            **setup.config.model_dump(exclude_unset=True),
            **played,
            "targets": [targets[label].model_dump(exclude_unset=True) for label in labels],
            # The set-up's own limit can be lowered here, but never raised.
            "max_cost": min(filter(None, [max_cost, setup.config.max_cost]), default=None),
        }

    def _setup_of(self, stored: dict[str, Any], labels: list[str]) -> Setup:
        def likeness(config: RunConfig) -> int:
            roles = config.model_dump(mode="json", include=set(_ROLES))
            same_targets = all(target in roles["targets"] for target in stored.get("targets", []))
            return same_targets + sum(roles[role] == stored.get(role) for role in _ROLES)

        fitting = [
            setup
            for setup in self._workspace.setups()[0]
            if {target.label for target in setup.config.targets}.issuperset(labels)
        ]
        if not fitting:
            raise InputError(
                "No set-up in this project names this run's companion, so the studio cannot "
                "resume it. An engineer can, with: duologue run --resume"
            )
        return max(fitting, key=lambda setup: likeness(setup.config))

    def _launch(self, name: str, folder: Path, config: dict[str, Any], **resuming: Any) -> None:
        def work(task: BackgroundJob) -> None:
            def note(progress: Progress) -> None:
                task.done, task.planned = progress.turns, progress.planned_turns
                task.note = progress.capped

            run(config, out=folder, on_progress=note, stop=task.stop, **resuming)

        self.work[name] = BackgroundJob(work)
