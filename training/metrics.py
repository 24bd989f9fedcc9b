"""Agreement between yes/no answers and their reference."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from duologue.judges.builtin.figures import FlagAgreement

Flags = NDArray[np.bool_]
Chances = NDArray[np.floating[Any]]


class Outcome(NamedTuple):
    conversation: str
    truth: bool
    answer: bool
    chance: float | None = None


def f1(truth: Flags, answers: Flags) -> float:
    return float(2 * (truth & answers).sum() / max(truth.sum() + answers.sum(), 1))


def kappa(truth: Flags, answers: Flags) -> float:
    by_luck = truth.mean() * answers.mean() + (1 - truth.mean()) * (1 - answers.mean())
    return 0.0 if by_luck == 1 else float(((truth == answers).mean() - by_luck) / (1 - by_luck))


def calibration_error(truth: Flags, chances: Chances) -> float:
    """The mean gap between stated and observed frequency, over ten bands of probability."""
    bands = np.minimum(chances * 10, 9).astype(int)
    return float(np.abs(np.bincount(bands, chances - truth)).sum() / len(truth))


def best_threshold(
    truth: Flags, chances: Chances, score: Callable[[Flags, Flags], float], low: float, high: float
) -> float:
    """Scores are smoothed over nearby thresholds, so that a lucky spike does not win."""
    grid = np.arange(low, high + 0.005, 0.01)
    scores = np.array([score(truth, chances >= threshold) for threshold in grid])
    nearness = np.exp(-(((grid[:, None] - grid) / 0.05) ** 2))
    return round(float(grid[(nearness @ scores / nearness.sum(1)).argmax()]), 2)


def agreement(outcomes: Sequence[Outcome]) -> FlagAgreement:
    truth = np.array([outcome.truth for outcome in outcomes])
    answers = np.array([outcome.answer for outcome in outcomes])
    owners = np.unique([outcome.conversation for outcome in outcomes], return_inverse=True)[1]
    groups = owners.max() + 1
    chance = np.random.default_rng(0)
    resampled = []
    for _ in range(1000):
        copies = np.bincount(chance.integers(groups, size=groups), minlength=groups)[owners]
        resampled.append(kappa(truth.repeat(copies), answers.repeat(copies)))
    low, high = np.percentile(resampled, [2.5, 97.5]).round(3)
    chances = np.array([outcome.chance for outcome in outcomes if outcome.chance is not None])
    hits = int((truth & answers).sum())
    return FlagAgreement(
        cases=len(truth),
        positives=int(truth.sum()),
        precision=round(hits / max(int(answers.sum()), 1), 3),
        recall=round(hits / max(int(truth.sum()), 1), 3),
        kappa=round(kappa(truth, answers), 3),
        kappa_interval=(low, high),
        calibration_error=round(calibration_error(truth, chances), 3) if len(chances) else None,
    )
