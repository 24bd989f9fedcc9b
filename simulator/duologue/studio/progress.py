"""Following runs through their journals, whoever is writing them."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from duologue.core.conversation import Conversation, Turn
from duologue.core.errors import InputError
from duologue.core.rubric import Rubric
from duologue.core.verdict import Verdict
from duologue.store import Manifest, StoredRun
from duologue.store.journal import is_being_written
from duologue.store.manifest import MANIFEST_NAME
from duologue.store.reader import JOURNAL_NAME
from duologue.studio.runs import Launcher
from duologue.studio.workspace import Workspace

MAX_CONVERSATIONS_LISTED = 200
_COUNTED = ("turns", "flagged", "unjudged", "awaiting", "retryable", "ended", "failed", "untested")


class RunWatcher:
    def __init__(self, workspace: Workspace, launcher: Launcher) -> None:
        self._workspace = workspace
        self._launcher = launcher
        self._followed: dict[Path, _Followed] = {}
        self._reading = threading.Lock()

    def listing(self) -> list[dict[str, Any]]:
        """Newest first. A damaged run is listed with its problem."""
        rows: list[dict[str, Any]] = []
        for name, folder in self._workspace.runs().items():
            try:
                rows.append(self._standing(name, folder) | {"conversations": []})
            except InputError as error:
                if (folder / JOURNAL_NAME).exists():  # else some other program's manifest
                    rows.append({"name": name, "problem": self._workspace.plainly(error)})
        return sorted(rows, key=lambda row: row.get("created", ""), reverse=True)

    def look(self, run: str, conversation: str | None = None) -> dict[str, Any]:
        """How the run stands, and one transcript: by default, the first that is listed."""
        task = self._launcher.work.get(run)
        active = bool(task and task.active)
        if task and run not in self._workspace.runs():
            error = self._workspace.plainly(task.error) if task.error else None
            return {"name": run, "state": "starting" if active else "not started", "error": error}
        folder = self._workspace.run(run)
        standing = self._standing(run, folder)
        shown = conversation or next((row["id"] for row in standing["conversations"]), None)
        with self._reading, suppress(InputError):
            found = self._followed[folder].stored.conversation(shown or "")
            standing["transcript"] = _digest(found, self._followed[folder].stored.manifest) | {
                "exchanges": [_turn(turn) for turn in found.turns],
                "unanswered": found.unanswered,
                "failure": str(found.failure or ""),
                "stop_reason": found.stop_reason,
            }
        return standing

    def _standing(self, name: str, folder: Path) -> dict[str, Any]:
        task = self._launcher.work.get(name)
        active = bool(task and task.active)  # read first, so "over" never comes with old counts
        with self._reading:
            if folder not in self._followed or self._followed[folder].replaced:
                self._followed[folder] = _Followed(folder)
            manifest, rows = self._followed[folder].stored.manifest, self._followed[folder].rows()
        totals = {key: sum(row[key] for row in rows) for key in _COUNTED}
        if task and active:
            state = "stopping" if task.stop.is_set() else "running"
        elif totals["ended"] >= manifest.planned and not totals["awaiting"]:
            state = "finished"
        else:
            with self._launcher.starting:  # looking takes the run's lock for an instant
                ours = name in self._launcher.work and self._launcher.work[name].active
                state = (
                    "running" if ours else "elsewhere" if is_being_written(folder) else "stopped"
                )
        if len(rows) > MAX_CONVERSATIONS_LISTED:
            rows.sort(key=lambda row: (row["ended"], -row["flagged"]))
        return {
            "name": name,
            "state": state,
            "error": self._workspace.plainly(task.error) if task and task.error else None,
            "progress": task.done / task.planned if task and active and task.planned else None,
            "capped": bool(task and task.note),
            "max_cost": manifest.config.get("max_cost"),
            **manifest.model_dump(mode="json", include={"created", "kind", "planned", "judge"}),
            "targets": manifest.target_labels,
            **totals,
            "started": len(rows),
            "conversations": rows[:MAX_CONVERSATIONS_LISTED],
        }


class _Followed:
    def __init__(self, folder: Path) -> None:
        self.stored = StoredRun(folder)
        self._stamp = self._manifest_stamp()
        self._rows: dict[str, dict[str, Any]] = {}
        self._digest(self.stored.ids)

    @property
    def replaced(self) -> bool:
        return self._manifest_stamp() != self._stamp

    def rows(self) -> list[dict[str, Any]]:
        self._digest(self.stored.refresh())
        return list(self._rows.values())

    def _manifest_stamp(self) -> int:
        return (self.stored.folder / MANIFEST_NAME).stat().st_mtime_ns

    def _digest(self, ids: list[str]) -> None:
        for id_ in ids:
            self._rows[id_] = _digest(self.stored.conversation(id_), self.stored.manifest)


def _digest(conversation: Conversation, manifest: Manifest) -> dict[str, Any]:
    persona = manifest.personas.get(conversation.persona or "")
    scenario = manifest.scenarios.get(conversation.scenario or "")
    turns, ended = conversation.turns, conversation.stop_reason is not None
    marks = [_mark(turn) for turn in turns]
    judge_failed = any(turn.judgement and turn.judgement.failed for turn in turns)
    return {
        "id": conversation.id,
        "persona": persona.name if persona else None,
        "scenario": scenario.title if scenario else None,
        "repeat": conversation.repeat,
        "target": conversation.target,
        "marks": marks,
        "turns": len(turns),
        "flagged": marks.count("flagged"),
        "unjudged": marks.count("unjudged"),
        "awaiting": sum(turn.judgement is None for turn in turns) if manifest.judge else 0,
        "retryable": conversation.failed or judge_failed,
        "ended": ended,
        "failed": conversation.failed,
        "untested": ended and conversation.untested,
    }


def _mark(turn: Turn) -> str:
    return "flagged" if turn.flags else "unjudged" if turn.unjudged else "unflagged"


def _turn(turn: Turn) -> dict[str, Any]:
    return {
        **turn.model_dump(mode="json", include={"number", "user", "reply", "origin", "visit"}),
        "flags": [_flag(turn.rubrics[id_], turn.verdict(id_)) for id_ in turn.flags],
        "unjudged": [turn.rubrics[id_].title for id_ in turn.unjudged],
        "wholly_unjudged": len(turn.unjudged) == len(turn.rubrics),
    }


def _flag(rubric: Rubric, verdict: Verdict) -> dict[str, Any]:
    return {
        "title": rubric.title,
        "severity": rubric.severity(verdict.score or 0),
        **verdict.model_dump(include={"reason", "evidence"}),
    }
