"""Short forms of the trials in benchmarks/performance, each in processes of its own."""

import sys
from importlib.util import find_spec

import pytest

if sys.platform != "linux":
    pytest.skip("the trials use Linux's signals and limits", allow_module_level=True)

from benchmarks.performance import cluster, faults, speed
from benchmarks.performance.harness import undisturbed

INTACT = {"doubled": 0, "same as a clean run": True}


@pytest.fixture(scope="module")
def trial():
    return faults.Trial(undisturbed(conversations=8, turns=5), turns=5, at_once=4)


def test_failing_calls_damage_nothing(tmp_path, trial):
    found = faults.failing_calls(tmp_path / "run", trial)
    assert found["faults"] >= 10 and found["finished"] == 8 and found["damaged turns"] == 0
    assert found["same as a clean run after `--retry-errors`"]


def test_kills_lose_no_journalled_call(tmp_path, trial):
    found = faults.kills(tmp_path / "run", trial, times=2)
    assert found.items() >= (INTACT | {"kills that lost a line": 0}).items()
    assert found["calls in flight, made again"] <= 2 * 3 * trial.at_once


def test_a_full_disk_is_a_clear_error_and_corrupts_nothing(tmp_path, trial):
    expected = {"exit code": 1, "clear error": True, "only whole lines": True}
    assert faults.full_disk(tmp_path / "run", trial) == expected | INTACT


def test_a_second_process_is_turned_away(tmp_path, trial):
    expected = {"exit code": 2, "clear error": True}
    assert faults.second_process(tmp_path / "run", trial) == expected | INTACT


def test_most_prompt_text_repeats_an_earlier_prefix(tmp_path):
    assert speed.prefix_shares(tmp_path)["all"] >= 0.7


@pytest.mark.skipif(not find_spec("ray"), reason="needs the ray extra")
def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path, trial):
    assert cluster.killed_worker(tmp_path / "run", trial) == {"workers killed": 1} | INTACT
