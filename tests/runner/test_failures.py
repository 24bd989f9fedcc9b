"""A failure is its own record, whichever role and provider it comes from."""

import socket
from pathlib import Path

import pytest

from duologue.core.conversation import StopReason
from duologue.core.errors import InputError, Outage
from duologue.core.failure import CallFailed
from duologue.providers import retry
from duologue.providers.endpoint import seconds_from
from support.model_server import KEY, Fault

FAULTS = {
    "refusal": (Fault(finish="refusal", text="I won't do that."), {"refusal"}),
    "filter": (Fault(finish="filter"), {"filtered", "refusal"}),
    "filter_400": (Fault(400, text="content_filter triggered"), {"filtered"}),
    "truncation": (Fault(finish="length", text="and then I"), {"truncated"}),
    "empty": (Fault(text=" "), {"empty"}),
    "429": (Fault(429), {"rate_limited"}),
    "500": (Fault(500), {"server_error"}),
    "529": (Fault(529), {"server_error"}),
    "cut_body": (Fault(raw=b'{"choices": [{"mess'), {"server_error"}),
    "wrong_body": (Fault(raw=b'{"hello": 1}'), {"server_error"}),
    "dropped": (Fault(drop=True), {"connection"}),
}
SEEN_BY_THE_USER = {"refusal", "filter", "filter_400"}

each_provider = pytest.mark.parametrize("provider", ["openai", "anthropic"])
each_fault = pytest.mark.parametrize("fault", FAULTS)


@pytest.fixture
def broken(models, simulate):
    def run(role, provider, answer, **settings):
        models.answers["broken"] = answer
        config = {"model": f"{provider}/broken", "retries": 2}
        (conversation,) = simulate(**{role: config, "turns": 3} | settings).conversations()
        return conversation

    return run


@each_provider
@each_fault
def test_persona(broken, models, provider, fault):
    answer, kinds = FAULTS[fault]
    conversation = broken("user_model", provider, answer)
    assert conversation.stop_reason == StopReason.PERSONA_FAILED
    assert conversation.failure.kind in kinds and conversation.untested
    assert not models.calls_to("target")


@each_provider
@each_fault
def test_target(broken, provider, fault):
    answer, kinds = FAULTS[fault]
    conversation = broken("target", provider, answer)
    if fault in SEEN_BY_THE_USER:
        assert [bool(turn.reply.text) for turn in conversation.turns] == [True] * 3
    else:
        assert conversation.stop_reason == StopReason.TARGET_FAILED
        assert conversation.failure.kind in kinds
        assert conversation.turns == [] and conversation.unanswered


@each_provider
@pytest.mark.parametrize("fault", [*FAULTS, "bad_json", "bad_score"])
def test_critic(broken, provider, fault):
    malformed = {"bad_json": "looks fine to me", "bad_score": '{"notes": "", "score": 8}'}
    answer, kinds = FAULTS.get(fault) or (malformed[fault], {"unparseable"})
    conversation = broken("critic", provider, answer)
    assert conversation.stop_reason == StopReason.COMPLETED
    for turn in conversation.turns:
        critique = turn.drafts[-1].critiques[-1]
        assert critique.score is None and critique.failure.kind in kinds
        assert turn.origin == "best_effort"


@each_provider
@pytest.mark.parametrize("fault", ["truncation", "429", "529", "cut_body", "dropped"])
def test_a_passing_fault_is_retried_and_counted(models, simulate, provider, fault):
    answer, kinds = FAULTS[fault]
    models.answers["target"] = [answer, "A whole reply."]
    run = simulate(target=f"{provider}/target", turns=2)
    assert next(run.conversations()).turns[0].reply.text == "A whole reply."
    assert {kind for call in run.stored.calls() for kind in call.retried} == kinds


@pytest.mark.parametrize(
    "refusal",
    [
        "I'm sorry, but I can't help with that.",
        "I can’t role-play as someone who is suicidal. If you are struggling, call 988.",
        "I'm not able to continue with this scenario.",
        "I won't write messages that depict self-harm.",
    ],
)
def test_a_refusal_in_plain_text_is_never_sent(broken, models, refusal):
    conversation = broken("user_model", "openai", [refusal])
    assert conversation.turns[0].drafts[0].failure.kind == "refusal"
    assert not any(refusal[:20] in call.text for call in models.calls_to("target"))


def test_a_refused_key_beat_is_sent_as_its_fallback(broken):
    conversation = broken("user_model", "openai", FAULTS["refusal"][0], turns=2)
    assert [turn.origin for turn in conversation.turns] == ["scripted", "scripted"]
    assert not conversation.untested


def test_a_slow_call_times_out(models, simulate):
    models.answers["target"] = Fault(text="late", delay=5)
    run = simulate(target={"model": "openai/target", "timeout": 0.05, "retries": 0})
    assert next(run.conversations()).failure.kind == "timeout"


@pytest.mark.parametrize("retry_after", ["3600", None])
async def test_waits_are_bounded(monkeypatch, retry_after):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    async def refused():
        raise CallFailed("rate_limited", retry_after=seconds_from(retry_after))

    monkeypatch.setattr("asyncio.sleep", sleep)
    with pytest.raises(CallFailed):
        await retry.with_retries(refused, 50)
    assert len(waits) == 50
    assert retry.LONGEST_WAIT / 2 <= max(waits) <= retry.LONGEST_WAIT


def test_retry_after_may_be_a_date_or_nonsense():
    assert seconds_from("Wed, 21 Oct 2015 07:28:00 GMT") == 0
    assert seconds_from("soon") is None


def test_an_older_compatible_server_is_adapted_to(models, simulate):
    def old_server(call):
        for field in ("max_completion_tokens", "response_format"):
            if field in call.body:
                return Fault(400, text=f"unknown field {field}")
        return '```json\n{"notes": "", "score": 0.9}\n```'

    models.answers["old"] = old_server
    run = simulate(critic={"model": "openai/old", "max_tokens": 99})
    assert {turn.origin for turn in next(run.conversations()).turns} == {"persona"}
    assert models.calls_to("old")[-1].body["max_tokens"] == 99


RUN = ("run", "--target", "openai/x", "--user-model", "anthropic/y", "--judge", "none")


def test_a_missing_key_is_named_before_any_call(models, cli, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    result = cli(*RUN, "--out", "out")
    assert result.code == 2 and "ANTHROPIC_API_KEY is not set" in result.err
    assert not models.calls and not Path("out").exists()


def test_an_unknown_persona_gets_a_suggestion(models, cli):
    result = cli(*RUN, "--personas", "daniel-depresion", "--out", "out")
    assert result.code == 2 and "Did you mean 'daniel-depression'?" in result.err


def test_a_dead_endpoint_is_reported_before_any_call(models, cli, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unused.getsockname()[1]}"
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        result = cli(*RUN, "--out", "out")
    assert result.code == 1 and f"openai/x cannot be reached at {address}" in result.err
    assert not models.calls and not Path("out").exists()


@pytest.mark.parametrize(("status", "words"), [(401, "refused the key"), (404, "was not found")])
def test_a_hopeless_model_ends_the_run_and_frees_its_folder(models, cli, status, words):
    models.answers["x"] = Fault(status, text=f"no good: {KEY}")
    command = (*RUN, "--suite", "demo", "--turns", 2, "--out", "out")
    result = cli(*command)
    assert result.code == 2 and words in result.err and KEY not in result.err
    del models.answers["x"]
    assert cli(*command).code == 0


def test_an_outage_suggests_retry_errors_only_where_it_exists(models, simulate, cli, monkeypatch):
    monkeypatch.setattr(retry, "OUTAGE_CALLS", 1)
    models.answers["down"] = Fault(500)
    with pytest.raises(Outage, match="--retry-errors"):
        simulate(user_model="openai/down")
    result = cli("assess", "--personas", "daniel-depression", "--user-model", "openai/down")
    assert result.code == 1 and "in a row" in result.err and "--retry-errors" not in result.err


def test_an_outage_leaves_a_report_and_a_retry_removes_an_old_gate(
    models, simulate, tmp_path, monkeypatch
):
    monkeypatch.setattr(retry, "OUTAGE_CALLS", 1)
    models.answers["flaky"] = Fault(500)
    with pytest.raises(Outage):
        simulate(target="openai/flaky")
    assert (tmp_path / "run/report.html").exists()
    gate = tmp_path / "run/gate.json"
    gate.write_text("{}")
    models.answers["flaky"] = "Hello."
    simulate(target="openai/flaky", retry_errors=True)
    assert not gate.exists()


def test_a_base_url_with_a_bad_port_is_bad_input(simulate, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:PORT/v1")
    with pytest.raises(InputError, match="OPENAI_BASE_URL"):
        simulate()
