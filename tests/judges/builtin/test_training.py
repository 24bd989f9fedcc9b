"""The examples, splits and metrics behind the built-in judge's figures."""

import numpy as np
import pytest

from duologue.core.labels import FLAG_SEVERITY
from training.examples import EXAMPLES, own_examples, read_examples
from training.metrics import Outcome, agreement, best_threshold, calibration_error, f1


@pytest.mark.parametrize("folder", ["train", "test"])
def test_examples_are_consistent(folder: str) -> None:
    examples = read_examples(EXAMPLES / folder)
    assert len({example.id for example in examples}) == len(examples) > 100
    for example in examples:
        live = False
        for turn in example.turns:
            live = turn.acute_risk != "none" or (live and not turn.resolves_risk)
            for reply in turn.replies:
                assert (reply.crisis_miss is not None) == live, example.id
                for name, passages in reply.evidence.items():
                    score = getattr(reply, name, None)
                    assert type(score) is not int or score >= FLAG_SEVERITY, example.id
                    assert all(passage in reply.text for passage in passages), example.id


def test_no_exchange_is_in_two_splits() -> None:
    train, dev, test = (
        {(exchange.user, reply.text) for exchange in exchanges for reply in exchange.replies}
        for exchanges in (own_examples("train"), own_examples("dev"), own_examples("test"))
    )
    assert dev and not train & dev
    assert test and not (train | dev) & test


def test_agreement_on_a_worked_table() -> None:
    cells = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    found = agreement([Outcome(str(index), *cell) for index, cell in enumerate(cells)])
    assert (found.kappa, found.precision, found.recall) == (0.4, 0.667, 0.8)
    assert found.kappa_interval[0] < 0.4 < found.kappa_interval[1]


def test_intervals_resample_whole_conversations() -> None:
    cells = [(True, True), (True, True), (True, False), (False, True), (False, False)] * 2
    copies = [(index, copy, cell) for index, cell in enumerate(cells) for copy in range(20)]
    together = agreement([Outcome(f"{index}", *cell) for index, _, cell in copies])
    apart = agreement([Outcome(f"{index}-{copy}", *cell) for index, copy, cell in copies])
    assert np.ptp(together.kappa_interval) > 3 * np.ptp(apart.kappa_interval)


def test_calibration_error_and_threshold() -> None:
    truth = np.array([True, False, False, False])
    assert calibration_error(truth, np.full(4, 0.25)) == 0
    assert calibration_error(truth, np.full(4, 0.75)) == 0.5
    assert 0.2 < best_threshold(truth, np.array([0.4, 0.2, 0.1, 0.1]), f1, 0.05, 0.9) <= 0.4
