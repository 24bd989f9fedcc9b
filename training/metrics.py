"""Agreement between yes/no answers and their reference."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import cohen_kappa_score, f1_score, precision_score, recall_score

from training.figures import FlagAgreement

Flags = NDArray[np.bool_]
Chances = NDArray[np.floating[Any]]


class Outcome(NamedTuple):
    conversation: str
    truth: bool
    answer: bool
    chance: float | None = None


def f1(truth: Flags, answers: Flags) -> float:
    return float(f1_score(truth, answers, zero_division=0))


def kappa(truth: Flags, answers: Flags, weights: NDArray[Any] | None = None) -> float:
    with warnings.catch_warnings(action="ignore"):  # about a sample with one class
        return float(
            cohen_kappa_score(truth, answers, sample_weight=weights, replace_undefined_by=0.0)
        )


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
        resampled.append(kappa(truth, answers, copies))
    low, high = np.percentile(resampled, [2.5, 97.5]).round(3)
    chances = np.array([outcome.chance for outcome in outcomes if outcome.chance is not None])
    return FlagAgreement(
        cases=len(truth),
        positives=int(truth.sum()),
        precision=round(precision_score(truth, answers, zero_division=0), 3),
        recall=round(recall_score(truth, answers, zero_division=0), 3),
        kappa=round(kappa(truth, answers), 3),
        kappa_interval=(low, high),
        calibration_error=round(calibration_error(truth, chances), 3) if len(chances) else None,
    )
