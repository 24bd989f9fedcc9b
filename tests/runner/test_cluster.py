"""A Ray that the command starts itself. The two-node trial is in test_faults.py."""

import json
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

import duologue

MODELS = {"target": "openai/target", "user_model": "anthropic/persona", "judge": "openai/judge"}


@pytest.mark.skipif(not find_spec("ray") or sys.platform != "linux", reason="needs the ray extra")
def test_the_cap_and_a_rate_limit_hold_across_workers(models, cli, spawn, monkeypatch):
    priced = {"price": {"input": 10, "output": 30}, "max_tokens": 300}
    config = {role: {"model": name, **priced} for role, name in MODELS.items()}
    config["target"]["requests_per_minute"] = 120
    config |= {"suite": "demo", "turns": 4, "repeats": 3, "warm_up": True, "warm_up_turns": 2}
    Path("run.yaml").write_text(json.dumps(config), encoding="utf-8")
    arrivals = []
    models.answers["target"] = lambda _: arrivals.append(time.monotonic())
    words = ("run", "run.yaml", "--out", "out")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:  # short, for sockets
        for name in ("HOME", "RAY_TMPDIR"):
            monkeypatch.setenv(name, home)
        monkeypatch.delenv("RAY_ADDRESS", raising=False)
        process = spawn(*words, "--executor", "ray", "--max-cost", 1)
        errors = process.communicate()[1]
        assert process.returncode == 1 and "higher --max-cost" in errors, errors
        logs = [path for path in Path(home).glob("ray/session_2*/logs/*") if path.is_file()]
        assert logs and "dashboard.log" not in {path.name for path in logs}
        assert not any(models.env["OPENAI_API_KEY"].encode() in log.read_bytes() for log in logs)
    usage = duologue.load_run("out").summary.usage
    assert 0.85 < sum(role.cost_usd for role in usage) <= 1
    assert sum(role.calls for role in usage) == len(models.calls)
    assert len(arrivals) > 8 and arrivals[-1] - arrivals[0] >= (len(arrivals) - 3) * 0.5

    config["target"]["requests_per_minute"] = None
    Path("run.yaml").write_text(json.dumps(config), encoding="utf-8")
    assert cli(*words, "--resume").code == 0


def test_an_embedded_model_is_refused(simulate):
    with pytest.raises(duologue.InputError, match="one process only"):
        simulate(executor="ray", user_model="local/some/model")


def test_a_target_with_memory_is_refused(simulate):
    Path("bot.py").write_text("def reply(messages):\n    return 'hi'\n", encoding="utf-8")
    with pytest.raises(duologue.InputError, match="workers cannot share"):
        simulate(executor="ray", target={"model": "python/bot:reply", "keeps_memory": True})


def test_a_missing_extra_is_named(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(duologue.InputError, match="pip install ray"):
        simulate(executor="ray")
