"""Whether reference labels were made for the replies of this run."""

from collections import defaultdict
from collections.abc import Sequence

from duologue.core.errors import InputError
from duologue.core.reference import ReferenceLabel
from duologue.core.text import shorten, words
from duologue.importers.redaction import redact
from duologue.store import StoredRun


def split_off_foreign(
    labels: Sequence[ReferenceLabel], stored: StoredRun
) -> tuple[list[ReferenceLabel], list[ReferenceLabel]]:
    """Two runs of one suite share their ids, so labels for one would seem to fit the other."""
    by_conversation = defaultdict(list)
    for label in labels:
        by_conversation[label.conversation_id].append(label)
    known, matched = set(stored.ids), 0
    kept, foreign = [], []
    for id_, given in by_conversation.items():
        turns = stored.conversation(id_).turns if id_ in known else []
        replies = {turn.number: turn.reply.text for turn in turns}
        for label in given:
            if label.turn in replies and not _same_reply(label.reply, replies[label.turn]):
                foreign.append(label)
            else:
                kept.append(label)
                matched += label.turn in replies
    if not matched and foreign:
        raise InputError(
            f"These labels were made for other replies than those in {stored.folder}, such as "
            f"{place_of(foreign[0])}. Calibrate the run that they came from."
        )
    if not matched:
        own = f"; its ids look like '{shorten(stored.ids[0], 100)}'" if known else ""
        raise InputError(
            f"No label matches a turn of {stored.folder}. The first is for {place_of(labels[0])}"
            f"{own}. `duologue export` lists the run's ids and turn numbers."
        )
    return kept, foreign


def _same_reply(labelled: str, actual: str) -> bool:
    """Loosely, since a reply may have been shortened, redacted or tidied on the way."""
    ours, theirs = (set(words(redact(text[:2000]))) for text in (actual, labelled))
    return len(ours & theirs) >= 0.7 * min(len(ours), len(theirs))


def place_of(label: ReferenceLabel) -> str:
    return f"'{shorten(label.conversation_id, 100)}', turn {label.turn} ({label.source})"
