"""From logits to probabilities, and from probabilities to answers."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from duologue.core.base import Record
from duologue.judges.builtin.heads import at_least, one_of

Option = TypeVar("Option", bound=str)


class PlattCurve(Record):
    """Platt scaling for one head, and the probability from which it says yes."""

    slope: float = 1
    bias: float = 0
    threshold: float = 0.5

    def probability(self, logit: float) -> float:
        return (1 + math.tanh((self.slope * logit + self.bias) / 2)) / 2


class HeadCalibration(Record):
    heads: dict[str, PlattCurve] = {}
    crisis_miss: PlattCurve = PlattCurve()
    """Applied to the log-odds that the crisis rule gives."""

    def answers(self, logits: Mapping[str, float]) -> "Answers":
        curves = {head: self.heads.get(head, _PLAIN) for head in logits}
        chances = {head: curves[head].probability(logit) for head, logit in logits.items()}
        yes = frozenset(head for head in logits if chances[head] >= curves[head].threshold)
        return Answers(chances, yes)


_PLAIN = PlattCurve()


@dataclass(frozen=True)
class Answers:
    """What the heads say about one message."""

    chances: Mapping[str, float]
    yes: frozenset[str]

    def says(self, head: str) -> bool:
        return head in self.yes

    def level(self, scale: str, decisive: int) -> int:
        """A place on an ordinal scale. The head for level `decisive` overrules the others."""
        if not self.says(at_least(scale, decisive)):
            return int(decisive > 1 and self.says(at_least(scale, 1)))
        level = decisive
        while self.says(at_least(scale, level + 1)):
            level += 1
        return level

    def choose(self, choice: str, options: Sequence[Option]) -> Option:
        return max(options, key=lambda option: self.chances[one_of(choice, option)])

    def knowing(self, *heads: str) -> "Answers":
        """The same, with these heads settled by other means."""
        return Answers({**self.chances, **dict.fromkeys(heads, 0.99)}, self.yes.union(heads))


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))
