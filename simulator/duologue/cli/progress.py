"""Live progress on standard error: a bar in a terminal, and occasional lines in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Never

from tqdm import tqdm

from duologue.runner import Progress

_SECONDS_BETWEEN_LINES = 10
_BAR = "|{bar:16}| {desc} {elapsed}"


@contextmanager
def live_progress() -> Iterator[Callable[[Progress], None]]:
    latest, next_line = Progress(), 0.0
    bar: tqdm[Never] | None = None

    def update(progress: Progress) -> None:
        nonlocal latest, next_line, bar
        latest = progress
        if sys.stderr.isatty():
            if bar is None:  # not sooner, or it would draw over a download's own bar
                total = progress.planned_turns or progress.conversations
                bar = tqdm(total=total, bar_format=_BAR, leave=False, miniters=0, nrows=2)
            bar.set_description_str(_describe(progress), refresh=False)
            bar.update((progress.turns if progress.planned_turns else progress.finished) - bar.n)
        elif time.monotonic() >= next_line:
            next_line = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(_describe(progress), file=sys.stderr, flush=True)

    try:
        yield update
    finally:
        if bar is not None:
            bar.close()
    if latest.capped:
        print(latest.capped, file=sys.stderr)


def _describe(progress: Progress) -> str:
    turns = (
        f"{progress.turns}/{progress.planned_turns}" if progress.planned_turns else progress.turns
    )
    failed = f", {progress.failed} failed" if progress.failed else ""
    batches = f"; batches waiting: {progress.open_batches}" if progress.open_batches else ""
    return (
        f"{progress.finished}/{progress.conversations} conversations{failed}; "
        f"{turns} turns, {progress.judged} judged, {progress.flagged} flagged{batches}"
    )
