"""Assessing one persona in the background, and its scores against the expected ranges."""

import threading
from typing import Any

from duologue.api.assess import assess
from duologue.library.instruments import USUAL_INSTRUMENTS, instruments
from duologue.personas.assess.questionnaire import summarise
from duologue.personas.assess.table import table_row
from duologue.store.fidelity import FOLDER, load_fidelity
from duologue.studio.jobs import BackgroundJob
from duologue.studio.workspace import Workspace


class Sittings:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._work: dict[tuple[str, str], BackgroundJob] = {}
        self._starting = threading.Lock()

    def start(self, setup: str, persona: str, sittings: int) -> None:
        workspace = self._workspace
        workspace.path_on(workspace.library().personas, persona)
        workspace.inside(workspace.root / FOLDER)
        config = workspace.setup(setup).path

        def work(task: BackgroundJob) -> None:
            def note(done: int, planned: int) -> None:
                task.done, task.planned = done, planned

            root = workspace.root
            assess([persona], config=config, project=root, sittings=sittings, on_progress=note)

        with self._starting:
            if not ((earlier := self._work.get((setup, persona))) and earlier.active):
                self._work[setup, persona] = BackgroundJob(work)

    def scores(self, setup: str, persona: str) -> dict[str, Any]:
        """For this version of the card, as the set-up's model plays it."""
        workspace, library = self._workspace, self._workspace.library()
        task = self._work.get((setup, persona))
        active = bool(task and task.active)  # read first, so "over" never comes with old scores
        card, player = (
            workspace.load(library.personas, persona),
            workspace.setup(setup).config.user_model,
        )
        fidelity = load_fidelity(workspace.root, card, player.model) if player else None
        results = {name: summarise(card, name, []) for name in card.expected or USUAL_INSTRUMENTS}
        results |= {result.instrument: result for result in (fidelity.results if fidelity else [])}
        forms = {name: workspace.load(instruments(library), name) for name in results}
        return {
            "active": active,
            "done": task.done if task else 0,
            "planned": task.planned if task else 0,
            "error": workspace.plainly(task.error) if task and task.error else None,
            "rows": [
                {
                    **table_row(card, form, results[name]),
                    "measures": form.measures,
                    "span": form.span,
                    "can_be_asked": bool(form.items),
                }
                for name, form in forms.items()
            ],
        }
