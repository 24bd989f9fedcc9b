"""All that the page may ask for. Arguments are checked against these signatures."""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import Base64Bytes, Field, validate_call

from duologue.studio import reports
from duologue.studio.assessments import Sittings
from duologue.studio.cards import Cards, Kind, cues_heard
from duologue.studio.progress import RunWatcher
from duologue.studio.runs import Launcher, RunChoice
from duologue.studio.talk import Chats, TalkExchange
from duologue.studio.workspace import Workspace

FORMS = Path(__file__).with_name("forms.yaml")

Values = dict[str, Any]
Dollars = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Actions:
    def __init__(self, workspace: Workspace, launcher: Launcher, chats: Chats) -> None:
        self._workspace = workspace
        self._launcher = launcher
        self._chats = chats
        self._cards = Cards(workspace)
        self._sittings = Sittings(workspace)
        self._watcher = RunWatcher(workspace, launcher)

    def project(self) -> Values:
        setups, problems = self._workspace.setups()
        return {
            "name": self._workspace.root.name,
            "folder": str(self._workspace.root),
            "setups": [setup.describe() for setup in setups],
            "problems": problems,
        }

    def vocabulary(self) -> Values:
        return {**self._cards.choices(), "forms": yaml.safe_load(FORMS.read_bytes())}

    def cards(self, kind: Kind, playable_by: str | None = None) -> list[Values]:
        return self._cards.listing(kind, playable_by)

    def card(self, kind: Kind, id: str) -> Values:
        return self._cards.open(kind, id)

    def check_card(self, kind: Kind, values: Values) -> Values:
        return {"problems": self._cards.problems(kind, values)}

    def create_card(self, kind: Kind, values: Values, copy_of: str | None = None) -> Values:
        return self.card(kind, self._cards.create(kind, values, copy_of))

    def update_card(self, kind: Kind, id: str, version: str, values: Values) -> Values:
        self._cards.update(kind, id, version, values)
        return self.card(kind, id)

    def remove_card(self, kind: Kind, id: str, version: str) -> None:
        self._cards.remove(kind, id, version)

    def sign_off(self, id: str, version: str, by: str, date: datetime.date) -> None:
        self._cards.sign_off(id, version, by, date)

    def withdraw_sign_off(self, id: str, version: str) -> None:
        self._cards.withdraw_sign_off(id, version)

    def try_cues(self, message: str, cues: list[str]) -> list[str]:
        return cues_heard(message, cues)

    async def chat(
        self, setup: str, persona: str, scenario: str | None, history: list[TalkExchange]
    ) -> Values:
        return await self._chats.next_message(setup, persona, scenario, history)

    def assess(self, setup: str, persona: str, sittings: int) -> None:
        self._sittings.start(setup, persona, sittings)

    def scores(self, setup: str, persona: str) -> Values:
        return self._sittings.scores(setup, persona)

    def estimate(self, choice: RunChoice) -> Values:
        return self._launcher.estimate(choice)

    def start_run(self, choice: RunChoice, title: str = "") -> str:
        return self._launcher.start(choice, title)

    def stop_run(self, run: str) -> None:
        self._launcher.stop(run)

    def resume_run(
        self, run: str, retry_errors: bool = False, max_cost: Dollars | None = None
    ) -> None:
        self._launcher.resume(run, retry_errors, max_cost)

    def runs(self) -> list[Values]:
        return self._watcher.listing()

    def watch(self, run: str, conversation: str | None = None) -> Values:
        return self._watcher.look(run, conversation)

    def compare(
        self, runs: tuple[str, str], targets: tuple[str | None, str | None], margin: float
    ) -> Values:
        return reports.compare_by_name(self._workspace, runs, targets, margin)

    def review(self, run: str, sample: int, hide: str = "") -> Values:
        return reports.review_file(self._workspace, run, sample, hide)

    def import_labels(self, run: str, files: dict[str, Base64Bytes]) -> Values:
        return reports.import_labels(self._workspace, run, files)

    def agreement(self, run: str) -> Values | None:
        return reports.agreement(self._workspace, run)


def by_name(actions: Actions) -> dict[str, Callable[..., Any]]:
    names = [name for name in vars(Actions) if not name.startswith("_")]
    return {name: validate_call(getattr(actions, name)) for name in names}
