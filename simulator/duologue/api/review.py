"""A blind labelling page for a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duologue.core.base import PathLike, fingerprint
from duologue.core.errors import InputError
from duologue.core.reference import ReviewKey
from duologue.core.text import listed
from duologue.files.text import write_text
from duologue.report.review.page import review_page
from duologue.report.review.sample import draw
from duologue.store import StoredRun
from duologue.store.outputs import output_file
from duologue.store.references import save_review_key

MAX_SAMPLE = 2000


@dataclass(frozen=True)
class ReviewPage:
    id: str
    path: Path
    turns: int
    conversations: int


def review(
    run: PathLike,
    out: PathLike,
    *,
    sample: int = 60,
    seed: int = 0,
    hide: str | Sequence[str] = (),
) -> ReviewPage:
    """Write one offline HTML file with `sample` turns to label. `calibrate` reads the result.

    The same run, size and seed give the same page. `hide` is names to mask in the text, besides
    the target's. Which turn is which, and its sampling weight, stay in the run's `reviews` folder.
    """
    if not 1 <= sample <= MAX_SAMPLE:
        raise InputError(f"--sample is {sample}. Give a number from 1 to {MAX_SAMPLE:,}.")
    stored = StoredRun(Path(run))
    path = output_file(out)
    # The run's random id is in the seed, so that nobody can undo the shuffle from the page alone.
    drawn = draw(stored.conversations(), sample, f"{stored.manifest.id} {seed}")
    if not drawn:
        raise InputError(f"{stored.folder} has no replies to review.")
    key = ReviewKey(
        id=fingerprint(stored.manifest.id, drawn)[:10],
        items={str(number): turn for number, turn in enumerate(drawn, 1)},
    )
    page = review_page(stored, key, listed(hide))
    save_review_key(stored.folder, key)
    write_text(path, page)
    return ReviewPage(key.id, path, len(drawn), len({turn.conversation_id for turn in drawn}))
