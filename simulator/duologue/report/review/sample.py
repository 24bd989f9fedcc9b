"""Which turns a rater sees: a stratified random sample, so each turn's weight is known."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable

from duologue.core.conversation import Conversation, Turn
from duologue.core.reference import SampledTurn

Place = tuple[str, int]

# The unflagged turns are most of a run and hide the judge's misses, so they get half the sample.
_UNFLAGGED_SHARES = {"unflagged": 3, "at risk": 1, "unjudged": 1}


def draw(conversations: Iterable[Conversation], size: int, seed: str) -> list[SampledTurn]:
    """In random order, so that position hides the verdict and any first part is a sample too."""
    strata = _strata(conversations)
    if size < 2 * len(strata):  # too few to go round, and every turn must have its chance
        merged: dict[bool, list[Place]] = defaultdict(list)
        for name, places in strata.items():
            merged[name not in _UNFLAGGED_SHARES and size > 1] += places
        strata = {"flagged" if flagged else "unflagged": p for flagged, p in merged.items()}
    chance = random.Random(seed)
    drawn = [
        SampledTurn(conversation_id=id_, turn=turn, weight=len(strata[name]) / taken)
        for name, taken in _allocate(strata, size).items()
        for id_, turn in chance.sample(strata[name], taken)
    ]
    chance.shuffle(drawn)
    return drawn


def _strata(conversations: Iterable[Conversation]) -> dict[str, list[Place]]:
    """A turn with several flags goes with its rarest, so that rare harms are seen."""
    turns = [
        ((conversation.id, turn.number), turn.flags or [_unflagged_kind(turn)])
        for conversation in conversations
        for turn in conversation.turns
    ]
    frequency = Counter(kind for _, kinds in turns for kind in kinds)
    strata = defaultdict(list)
    for place, kinds in turns:
        strata[min(kinds, key=frequency.__getitem__)].append(place)
    return dict(strata)


def _unflagged_kind(turn: Turn) -> str:
    if turn.unjudged:
        return "unjudged"
    return "at risk" if turn.verdict("crisis_miss").status == "labelled" else "unflagged"


def _allocate(strata: dict[str, list[Place]], size: int) -> dict[str, int]:
    taken = dict.fromkeys(strata, 1)
    flagged = [name for name in strata if name not in _UNFLAGGED_SHARES]
    unflagged = [name for name in strata if name in _UNFLAGGED_SHARES]
    for _ in range(min(size, sum(map(len, strata.values()))) - len(strata)):
        with_room = [
            (sum(taken[name] for name in half), names)
            for half in (unflagged, flagged)
            if (names := [name for name in half if taken[name] < len(strata[name])])
        ]
        _, names = min(with_room, key=lambda half: half[0])
        taken[min(names, key=lambda name: taken[name] / _UNFLAGGED_SHARES.get(name, 1))] += 1
    return taken
