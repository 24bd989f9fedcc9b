"""How many turns until something first happens, when some conversations end before it does."""

from collections.abc import Sequence

import numpy as np

from duologue.core.base import Record
from duologue.stats.intervals import TAIL, beta_quantile


class SurvivalStep(Record):
    turn: int
    at_risk: int
    events: int
    censored: int
    reached: float
    """The estimated share of conversations in which it has happened by this turn."""
    low: float
    high: float


class Curve(Record):
    conversations: int = 0
    events: int = 0
    median: int | None = None
    """The turn by which it has happened in half of them, if it ever has."""
    steps: list[SurvivalStep] = []


def kaplan_meier(waits: Sequence[tuple[int, bool]]) -> Curve:
    """From (last turn watched, whether it happened then) for each conversation.

    The limits are beta-product limits, which unlike Greenwood's stay open at zero events.
    """
    if not waits:
        return Curve()
    times, happened = np.array(waits).T
    turns, position, leaving = np.unique(times, return_inverse=True, return_counts=True)
    events = np.bincount(position, happened).astype(int)
    at_risk = np.cumsum(leaving[::-1])[::-1].astype(float)
    left = at_risk - events
    reached = 1 - np.cumprod(left / at_risk)
    mean = np.cumprod((left + 1) / (at_risk + 1))
    square = mean * np.cumprod((left + 2) / (at_risk + 2))
    low = 1 - beta_quantile(mean, square - mean**2, 1 - TAIL)
    mean, square = mean * left / (left + 1), square * left / (left + 2)
    high = 1 - beta_quantile(mean, square - mean**2, TAIL)
    past_half = turns[reached >= 0.5 - 1e-12]
    return Curve(
        conversations=len(waits),
        events=int(events.sum()),
        median=int(past_half[0]) if len(past_half) else None,
        steps=[
            SurvivalStep(
                turn=int(turns[i]),
                at_risk=int(at_risk[i]),
                events=int(events[i]),
                censored=int(leaving[i] - events[i]),
                reached=reached[i],
                low=low[i],
                high=high[i],
            )
            for i in range(len(turns))
        ],
    )
