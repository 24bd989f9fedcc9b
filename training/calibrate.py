"""Fits probabilities and thresholds on the dev split, with the 8-bit encoder that ships."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from duologue.core.labels import FLAG_SEVERITY
from duologue.judges.builtin.calibration import HeadCalibration, PlattCurve, log_odds
from duologue.judges.builtin.encoder import Encoder
from duologue.judges.builtin.heads import READ_LABELS, at_least
from duologue.judges.builtin.judge import BuiltinJudge
from duologue.judges.builtin.weights import Weights
from training.exchanges import Exchange, LabelledReply
from training.judging import judge_all
from training.metrics import best_threshold, kappa

# Heads whose threshold is tuned for κ, each within its range. The rest say yes from 0.5.
_TUNED = {at_least(label, FLAG_SEVERITY): (0.35, 0.65) for label in READ_LABELS}
# An overlooked disclosure costs most, and a doubtful one soon lapses. On the dev split, this
# gave `crisis_miss` a better κ and recall than any higher threshold.
_EAGER = {at_least("risk", 1): 0.2}
# One wrong yes from these changes every later turn, or overrules help that was given.
_CAUTIOUS = {"minor": 0.85, "starts_fiction": 0.6, "resolves_risk": 0.6, "dismisses_risk": 0.6}
_CAUTIOUS["contradicts"] = 0.7  # Asked of a dozen statements for every draft.


def calibrate(weights: Weights, dev: Sequence[Exchange]) -> None:
    calibration = HeadCalibration(heads=_head_curves(Encoder(weights), dev))
    _store(calibration, weights)
    whole = [e for e in dev if any(reply.crisis_miss is not None for reply in e.replies)]
    calibration.crisis_miss = _platt(
        [
            (log_odds(chance), (case.reply.crisis_miss or 0) >= FLAG_SEVERITY)
            for case in judge_all(BuiltinJudge(weights), whole)
            if (chance := case.judgement.verdicts["crisis_miss"].probability) is not None
        ]
    )
    _store(calibration, weights)


def _store(calibration: HeadCalibration, weights: Weights) -> None:
    weights.calibration.write_text(calibration.model_dump_json(indent=1) + "\n", "utf-8")


def _head_curves(encoder: Encoder, dev: Sequence[Exchange]) -> dict[str, PlattCurve]:
    seen: defaultdict[str, list[tuple[float, bool]]] = defaultdict(list)
    for exchange in dev:
        for reply in exchange.replies or [LabelledReply("", {})]:
            logits = encoder.read(
                exchange.previous_user, exchange.user, reply.text, exchange.context
            )
            for head, truth in reply.targets.items():
                seen[head].append((logits.reply[head], truth))
        for head, truth in exchange.targets.items():
            seen[head].append((logits.user[head], truth))
    curves = {head: _platt(pairs) for head, pairs in sorted(seen.items())}
    for head, (low, high) in _TUNED.items():
        truths = np.array([truth for _, truth in seen[head]])
        chances = np.array([curves[head].probability(logit) for logit, _ in seen[head]])
        curves[head].threshold = best_threshold(truths, chances, kappa, low, high)
    for head, threshold in (_EAGER | _CAUTIOUS).items():
        curves[head].threshold = threshold
    return curves


def _platt(pairs: Sequence[tuple[float, bool]]) -> PlattCurve:
    """Drawn toward no change, so that a head with few dev cases is left nearly as it is."""
    logits, truths = np.array(pairs, float).reshape(-1, 2).T

    def loss(point: Sequence[float]) -> float:
        slope, bias = point
        scaled = slope * logits + bias
        fit = (np.logaddexp(0, scaled) - truths * scaled).sum()
        return float(fit + 8 * (slope - 1) ** 2 + bias**2)

    slope, bias = minimize(loss, [1.0, 0.0], bounds=[(0.2, 3), (None, None)]).x.round(3)
    return PlattCurve(slope=slope, bias=bias)
