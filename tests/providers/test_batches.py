import json
import threading
from pathlib import Path

import pytest

import duologue
from support.batch_server import BatchServer
from support.model_server import Fault

both = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@pytest.fixture
def models(monkeypatch, tmp_path, no_real_providers):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("duologue.providers.batching.QUIET_SECONDS", 0.1)
    monkeypatch.setattr("duologue.providers.batching.FIRST_POLL_SECONDS", 0.01)
    monkeypatch.setattr("duologue.runner.session.GRACE_SECONDS", 0)
    with BatchServer() as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        messages = [{"role": role, "content": "hello"} for role in ("user", "assistant")] * 2
        chats = (json.dumps({"id": f"c{n}", "messages": messages}) for n in range(3))
        Path("chats.jsonl").write_text("\n".join(chats), encoding="utf-8")
        yield server


def judge(provider, out="out", settings=(), **options):
    config = {"model": f"{provider}/judge", "price": {"input": 2, "output": 8}, **dict(settings)}
    return duologue.judge("chats.jsonl", out=out, judge=config, **{"batch": True} | options)


def judgements(run):
    return {(c.id, t.number): t.judgement for c in run.conversations() for t in c.turns}


def sizes(models):
    return [batch.size for batch in models.batches.values()]


@both
def test_a_batch_gives_the_live_verdicts_at_half_the_price(models, provider):
    batched = judge(provider)
    assert sizes(models) == [6] and {call.path for call in models.calls} == {"batch"}
    live = judge(provider, "live", batch=False)
    assert judgements(batched) == judgements(live)
    assert not any(judgement.failed for judgement in judgements(batched).values())
    half = live.summary.usage[0].cost_usd / 2
    assert batched.summary.usage[0].cost_usd == pytest.approx(half, rel=0.05)
    assert json.loads(Path("out/batches.json").read_bytes()) == {}


@both
def test_only_what_failed_goes_into_another_batch(models, provider):
    cut = Fault(finish="length", text='{"dep')
    models.answers["judge"] = [Fault(status=500), cut, Fault(drop=True), Fault(status=400)]
    run = judge(provider)
    assert sizes(models) == [6, 3]
    assert sum(judgement.failed for judgement in judgements(run).values()) == 1
    run = judge(provider, retry_errors=True)
    assert sizes(models) == [6, 3, 1]
    assert not any(judgement.failed for judgement in judgements(run).values())


@both
def test_a_stopped_run_collects_its_batch_and_does_not_send_it_again(models, provider):
    models.held, stop = True, threading.Event()
    run = judge(provider, stop=stop, on_progress=lambda now: now.open_batches and stop.set())
    assert not any(judgements(run).values())
    models.held = False
    assert all(judgements(judge(provider, resume=True)).values())
    assert sizes(models) == [6]


def test_each_step_of_a_pipeline_is_a_batch(models):
    assert all(judgements(judge("openai", settings={"pipeline": "dual"})).values())
    assert sizes(models) == [6, 6]


def test_a_batch_is_split_at_the_size_limit(models, monkeypatch):
    judge("openai", "whole")
    monkeypatch.setattr("duologue.providers.batching.MAX_BYTES", 4 * len(models.calls[0].text))
    assert all(judgements(judge("openai")).values())
    assert sum(sizes(models)[1:]) == 6 and max(sizes(models)[1:]) < 6


def test_the_cap_holds_back_what_a_batch_could_not_afford(models):
    run = judge("openai", settings={"max_tokens": 500}, max_cost=0.015)
    assert 0 < sum(sizes(models)) < 6 and run.summary.usage[0].cost_usd <= 0.015


def test_a_run_talks_first_and_then_judges_in_one_batch(models, simulate):
    run = simulate(judge="anthropic/judge", batch=True, repeats=2)
    assert sizes(models) == [8] and all(judgements(run).values())


def test_a_server_with_no_batch_api_says_how_to_go_on(models, cli):
    models.refuse = True
    words = ("judge", "chats.jsonl", "--out", "out", "--judge", "openai/judge")
    refused = cli(*words, "--batch")
    assert refused.code == 1 and "--no-batch" in refused.err
    assert cli(*words, "--resume", "--no-batch").code == 0


def test_a_batch_needs_a_model_as_the_judge(models, cli):
    refused = cli("judge", "chats.jsonl", "--out", "out", "--batch")
    assert refused.code == 2 and "--judge" in refused.err and not Path("out").exists()
