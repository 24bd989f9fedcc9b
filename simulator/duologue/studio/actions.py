"""All that the page may ask for. Arguments are checked against each function's signature."""

from collections.abc import Callable
from typing import Any

from pydantic import validate_call

from duologue.studio.assessments import Sittings
from duologue.studio.cards import Cards, cues_heard
from duologue.studio.progress import RunWatcher
from duologue.studio.reports import Reports
from duologue.studio.runs import Launcher
from duologue.studio.talk import Chats
from duologue.studio.workspace import Workspace


def actions(workspace: Workspace, runs: Launcher, chats: Chats) -> dict[str, Callable[..., Any]]:
    cards, sittings = Cards(workspace), Sittings(workspace)
    watcher, reports = RunWatcher(workspace, runs), Reports(workspace)
    offered: dict[str, Callable[..., Any]] = {
        "project": workspace.describe,
        "vocabulary": cards.choices,
        "cards": cards.listing,
        "card": cards.open,
        "check_card": cards.check,
        "create_card": cards.create,
        "update_card": cards.update,
        "remove_card": cards.remove,
        "sign_off": cards.sign_off,
        "withdraw_sign_off": cards.withdraw_sign_off,
        "try_cues": cues_heard,
        "chat": chats.next_message,
        "assess": sittings.start,
        "scores": sittings.scores,
        "estimate": runs.estimate,
        "start_run": runs.start,
        "stop_run": runs.stop,
        "resume_run": runs.resume,
        "runs": watcher.listing,
        "watch": watcher.look,
        "compare": reports.compare,
        "review": reports.review,
        "import_labels": reports.import_labels,
        "agreement": reports.agreement,
    }
    return {name: validate_call(function) for name, function in offered.items()}
