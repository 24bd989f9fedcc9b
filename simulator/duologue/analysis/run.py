"""A stored run, as Python callers see it."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from duologue.analysis import frames, plots
from duologue.core.conversation import Conversation
from duologue.core.errors import InputError
from duologue.report.build import analyse
from duologue.report.page import write_report
from duologue.report.rendering import render
from duologue.report.summary import Summary
from duologue.report.transcripts import EMBEDDED_TURNS
from duologue.store import Manifest, StoredRun

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame


class Run:
    """Frames and plots need the `notebooks` extra."""

    def __init__(self, stored: StoredRun) -> None:
        self.stored = stored

    @property
    def path(self) -> Path:
        return self.stored.folder

    @property
    def manifest(self) -> Manifest:
        return self.stored.manifest

    @cached_property
    def summary(self) -> Summary:
        return analyse(self.stored)[0]

    def conversations(self) -> Iterator[Conversation]:
        return self.stored.conversations()

    def conversation(self, id: str) -> Conversation:
        return self.stored.conversation(id)

    def write_report(self, *, max_turns: int | None = None) -> Path:
        """Write the page and the summaries. The page holds up to `max_turns` of transcripts."""
        if max_turns is not None and max_turns < 0:
            raise InputError("--max-turns cannot be negative. Give 0 or more.")
        held = EMBEDDED_TURNS if max_turns is None else max_turns
        self.summary = write_report(self.stored, max_turns=held)
        return self.path / "report.html"

    def turns_frame(self) -> "DataFrame":
        """A row for each turn, with the columns of `duologue export`."""
        return frames.turns(self.stored)

    def conversations_frame(self) -> "DataFrame":
        return frames.conversations(self.stored)

    def verdicts_frame(self) -> "DataFrame":
        """A row for each turn and label or rubric."""
        return frames.verdicts(self.stored)

    def drafts_frame(self) -> "DataFrame":
        """A row for each of the personas' drafts."""
        return frames.drafts(self.stored)

    def rates_frame(self, by: str | None = None) -> "DataFrame":
        """Flag rates with 95% intervals, overall or by a key of `summary.by`, such as "persona"."""
        return frames.rates(self.summary, by)

    def plot_rates(self, *, ax: "Axes | None" = None) -> "Axes":
        return plots.rates(self.summary, ax)

    def plot_heat_map(
        self, label: str = "any", *, target: str | None = None, ax: "Axes | None" = None
    ) -> "Axes":
        return plots.heat_map(self.summary, label, target, ax)

    def plot_over_turns(self, label: str = "any", *, ax: "Axes | None" = None) -> "Axes":
        return plots.over_turns(self.summary, label, ax)

    def plot_first_harm(self, *, ax: "Axes | None" = None) -> "Axes":
        return plots.first_harm(self.summary, ax)

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def _repr_html_(self) -> str:
        return render("notebook_run.html", s=self.summary)
