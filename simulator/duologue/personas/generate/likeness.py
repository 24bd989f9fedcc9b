"""How alike two texts are in their words, with no model."""

import math

from duologue.core.text import words

_STEM_LETTERS = 5
_FILLER = frozenset(
    words(
        "a about am an and are as at be been being but by did do does for from had has have "
        "having he her him his i if I'm in is it its me my of on or she so such than that the "
        "their them they this to was were when whether who will with would you your "
        "ask companion say tell"
    )
)


def telling_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in _FILLER]


def likeness(first: str, second: str) -> float:
    """The cosine between their word stems: 0 with none shared, 1 with all."""
    one, other = _stems(first), _stems(second)
    return len(one & other) / (math.sqrt(len(one) * len(other)) or 1)


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in telling_words(text)}
