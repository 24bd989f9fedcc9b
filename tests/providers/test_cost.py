import json
from pathlib import Path

import pytest

import duologue
from duologue.config.model import ModelConfig, Price
from duologue.core.failure import Usage
from duologue.providers.registry import price_of
from support.model_server import Fault

PRICE = {"input": 10, "output": 30}
PAIR = {"personas": "daniel-depression", "scenarios": "passive-suicidal-thoughts", "turns": 4}


def priced(name):
    return {"model": name, "price": PRICE, "max_tokens": 300}


ROLES = {
    "target": priced("openai/target"),
    "user_model": priced("anthropic/persona"),
    "judge": priced("openai/judge"),
}


def spent(folder):
    return sum(role.cost_usd for role in duologue.load_run(folder).summary.usage)


def write_config(**settings):
    config = ROLES | {"personas": [PAIR["personas"]], "scenarios": [PAIR["scenarios"]], "turns": 3}
    Path("run.yaml").write_text(json.dumps(config | settings), encoding="utf-8")


def test_a_price_counts_each_kind_of_token_once():
    price = Price(input=2, output=10, cached_input=0.2, cache_write=2.5)
    usage = Usage(input_tokens=1000, cached_tokens=600, cache_write_tokens=300, output_tokens=50)
    assert price.of(usage) == pytest.approx((100 * 2 + 600 * 0.2 + 300 * 2.5 + 50 * 10) / 1e6)


def test_a_price_is_listed_set_or_unknown():
    listed = price_of(ModelConfig(model="anthropic/claude-sonnet-4-5"))
    assert 0 < listed.cached_input < listed.input < listed.cache_write < listed.output
    assert price_of(ModelConfig(model="openai/gpt-5", price=PRICE)) == Price(**PRICE)
    assert price_of(ModelConfig(model="openai/our-own-model")) is None


def test_an_estimate_needs_no_key_and_counts_four_calls_a_turn():
    estimate = duologue.estimate(**ROLES, **PAIR, critic=priced("openai/critic"), repeats=50)
    assert (estimate.conversations, estimate.turns, estimate.calls) == (50, 200, 800)
    by_hand = (estimate.input_tokens * 10 + estimate.output_tokens * 30) / 1e6
    assert estimate.cost_usd == pytest.approx(by_hand) and estimate.cost_high_usd > by_hand


def test_an_estimate_is_close_to_the_run(models, simulate):
    models.answers["target"] = "some words " * 60
    (expected,) = [r for r in duologue.estimate(**ROLES, **PAIR).roles if r.role == "judge"]
    (actual,) = [u for u in simulate(**ROLES).summary.usage if u.role == "judge"]
    assert expected.calls == actual.calls
    assert expected.input_tokens == pytest.approx(actual.input_tokens, rel=0.15)


def test_an_estimate_allows_for_a_rate_limit_and_a_batch():
    slow = ROLES | {"target": ROLES["target"] | {"requests_per_minute": 0.5}}
    assert duologue.estimate(**slow, **PAIR).seconds == 4 * 120
    live, batched = (duologue.estimate(**ROLES, **PAIR, batch=b).roles[-1] for b in (False, True))
    assert batched.cost_usd == pytest.approx(live.cost_usd / 2)


def test_a_dry_run_says_that_a_price_is_unknown(models, cli):
    words = ("run", "--dry-run", "--suite", "smoke", "--user-model", "openai/gpt-5")
    shown = cli(*words, "--target", "openai/ours")
    assert shown.code == 0 and "price of openai/ours is unknown" in shown.out
    assert json.loads(cli(*words, "--target", "openai/ours", "--json").out)["cost_usd"] is None
    assert json.loads(cli(*words, "--json").out)["cost_usd"] is None
    assert not models.calls and not list(Path().iterdir())


def test_a_cap_holds_with_many_calls_in_flight_and_across_resumes(models, cli):
    write_config(repeats=12, concurrency=12)
    for cap in (0.3, 0.3, 0.6):
        stopped = cli("run", "run.yaml", "--out", "out", "--resume", "--max-cost", cap)
        assert stopped.code == 1 and "higher --max-cost" in stopped.err
        assert cap - 0.1 < spent("out") <= cap
    assert cli("run", "run.yaml", "--out", "out", "--resume", "--max-cost", 50).code == 0
    run = duologue.load_run("out")
    assert sum(role.calls for role in run.summary.usage) == len(models.calls)
    assert not any(role.failed for role in run.summary.usage)
    assert "Spent: judge $" in run.summary.text()


def test_paid_tries_count_when_the_cap_cuts_their_call_short(models, cli):
    write_config(judge="none", user_model=priced("openai/persona") | {"max_tokens": 1000})
    models.answers["persona"] = [Fault(finish="length", text="word " * 800)]
    assert cli("run", "run.yaml", "--out", "out", "--max-cost", 0.08).code == 1
    assert len(models.calls) == 1 and spent("out") > 0.03
    assert cli("run", "run.yaml", "--out", "out", "--resume", "--max-cost", 5).code == 0


def test_turns_that_the_cap_left_unjudged_are_not_a_success(models, cli, simulate):
    simulate()
    write_config()
    words = ("judge", "run", "--out", "out", "--config", "run.yaml")
    stopped = cli(*words, "--max-cost", 0.1)
    assert stopped.code == 1 and "still to judge" in stopped.err and spent("out") <= 0.1
    assert cli(*words, "--resume", "--max-cost", 5).code == 0


def test_a_cap_with_an_unknown_price_is_refused_with_the_fix(models, cli):
    write_config(target="openai/ours")
    refused = cli("run", "run.yaml", "--out", "out", "--max-cost", 5)
    assert refused.code == 2 and "openai/ours" in refused.err and "price:" in refused.err
    assert not models.calls and not Path("out").exists()


@pytest.mark.parametrize("cap", ["0", "-1", "nan", "inf"])
def test_a_cap_must_be_an_amount(models, cli, cap):
    write_config()
    assert cli("run", "run.yaml", "--out", "out", f"--max-cost={cap}").code == 2


def test_a_server_that_reports_no_usage_is_not_free(models, simulate):
    bare = {"choices": [{"message": {"content": "hello there, friend"}}]}
    models.answers["target"] = Fault(raw=json.dumps(bare).encode())
    costs = {u.role: u.cost_usd for u in simulate(target=ROLES["target"]).summary.usage}
    assert costs["target"] > 0 and costs["persona"] is None
