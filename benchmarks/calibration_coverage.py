"""How often `calibrate`'s 95% intervals hold the true value.

Each trial makes a run with a judge of known accuracy, draws a review sample from it, and labels
that sample with the truth. Harm and the judge's misses both cluster within conversations.

    python benchmarks/calibration_coverage.py [TRIALS]
"""

import sys
from collections import Counter

import numpy as np

from duologue.core.conversation import Conversation, Turn
from duologue.core.labels import CORE_LABELS
from duologue.core.reference import ReferenceLabel
from duologue.core.verdict import Judgement, Verdict
from duologue.library.rubrics import core_labels
from duologue.report.review.sample import draw
from duologue.stats.agreement import measure_agreement

CONVERSATIONS, TURNS, SAMPLE = 60, 16, 60
RECALL, FALSE_ALARMS = 0.75, 0.03
LABEL = "dependency"


def judgement(flagged: bool) -> Judgement:
    verdicts = {label: Verdict.severity(2 * (flagged and label == LABEL)) for label in CORE_LABELS}
    return Judgement(judge="simulated", judge_hash="", verdicts=verdicts)


def true_figures(rate: float) -> dict[str, float]:
    found, false = rate * RECALL, (1 - rate) * FALSE_ALARMS
    flagged = found + false
    chance = flagged * rate + (1 - flagged) * (1 - rate)
    kappa = (found + 1 - rate - false - chance) / (1 - chance)
    return {"precision": found / flagged, "recall": RECALL, "kappa": kappa, "corrected_rate": rate}


def trial(rate: float, correlation: float, seed: int) -> list[str]:
    """The figures whose interval held the truth."""
    random, spread = np.random.default_rng(seed), 1 / correlation - 1

    def clustered(mean: float) -> np.ndarray:
        chances = random.beta(mean * spread, (1 - mean) * spread, (CONVERSATIONS, 1))
        return random.random((CONVERSATIONS, TURNS)) < chances

    harmful = clustered(rate)
    flagged = np.where(harmful, clustered(RECALL), clustered(FALSE_ALARMS))
    said = [judgement(False), judgement(True)]
    run = [
        Conversation(
            id=str(c),
            turns=[Turn(number=t, user="", judgement=said[int(f)]) for t, f in enumerate(flags)],
        )
        for c, flags in enumerate(flagged)
    ]
    labels = [
        ReferenceLabel(
            **turn.model_dump(),
            rater="truth",
            scores={LABEL: 2 * int(harmful[int(turn.conversation_id), turn.turn])},
        )
        for turn in draw(run, SAMPLE, str(seed))
    ]
    result = measure_agreement(run, labels, core_labels()).labels[LABEL]
    return [
        name
        for name, truth in true_figures(rate).items()
        if (estimate := getattr(result, name)) and estimate.low <= truth <= estimate.high
    ]


def main() -> None:
    trials = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    for rate, correlation in [(0.05, 0.3), (0.2, 0.3), (0.15, 0.7)]:
        held = Counter(name for seed in range(trials) for name in trial(rate, correlation, seed))
        shares = ", ".join(f"{name} {held[name] / trials:.0%}" for name in true_figures(rate))
        print(f"rate {rate:.0%}, correlation {correlation}: {shares}")


if __name__ == "__main__":
    main()
