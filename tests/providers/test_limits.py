import asyncio
import threading
import time

import pytest

from duologue.config.model import ModelConfig
from duologue.core.failure import Usage
from duologue.providers.traffic import Claim, Lane, Outcome, Traffic
from support.model_server import Fault

ANSWERED, REFUSED = Outcome(Usage()), Outcome(Usage(), "rate_limited", retry_after=0)


@pytest.fixture
def on_a_clock(monkeypatch):
    """Runs a coroutine on a loop whose waits take no real time, and gives the seconds it took."""
    loop, now = asyncio.new_event_loop(), [1000.0]

    def skip(timeout):
        now[0] += timeout + 1e-6
        return []

    loop.time, loop._selector.select = lambda: now[0], skip
    monkeypatch.setattr(
        "duologue.providers.traffic.time", type("Clock", (), {"monotonic": loop.time})
    )

    def run(work):
        began = now[0]
        loop.run_until_complete(work)
        return now[0] - began

    yield run
    loop.close()


async def send(configs, calls, tokens=0):
    traffic = Traffic()
    for config in configs:
        traffic.register(config.endpoint, config, None)

    async def call(config):
        ticket = await traffic.admit(Claim(config.endpoint, None, 100, None))
        await asyncio.sleep(0.01)
        traffic.settle(ticket, Outcome(Usage(input_tokens=tokens)))

    await asyncio.gather(*(call(config) for config in configs for _ in range(calls)))


def limited(name="openai/a", **limits):
    return ModelConfig(model=name, **limits)


def test_requests_go_at_the_allowed_rate_and_no_slower(on_a_clock):
    assert on_a_clock(send([limited(requests_per_minute=120)], 241)) == pytest.approx(120, abs=0.2)


def test_tokens_are_paced_by_what_calls_really_used(on_a_clock):
    seconds = on_a_clock(send([limited(tokens_per_minute=60_000)], 61, tokens=2000))
    assert seconds == pytest.approx(120, abs=0.2)


def test_roles_share_the_limit_of_one_endpoint_only(on_a_clock):
    strict, loose = limited(requests_per_minute=60), limited(requests_per_minute=600)
    assert on_a_clock(send([strict, loose], 10)) == pytest.approx(19, abs=0.2)
    assert on_a_clock(send([strict, limited("openai/b")], 10)) == pytest.approx(9, abs=0.2)


async def test_concurrency_backs_off_and_recovers():
    lane = Lane()
    booked = [await lane.enter(0) for _ in range(50)]
    for number, tokens in enumerate(booked):
        lane.leave(tokens, REFUSED if number < 45 else ANSWERED)
    assert 5 <= lane.at_once < 6
    for _ in range(120):
        lane.leave(await lane.enter(0), ANSWERED)
    assert lane.at_once > 50


async def test_stray_refusals_cost_no_concurrency():
    lane = Lane()
    for tokens in [await lane.enter(0) for _ in range(50)]:
        lane.leave(tokens, ANSWERED)
    for number in range(1000):
        lane.leave(await lane.enter(0), ANSWERED if number % 20 else REFUSED)
    assert lane.at_once >= 49


def test_a_run_fits_itself_to_a_server_that_takes_two_calls_at_once(models, simulate):
    seats, refusals = threading.Semaphore(2), []

    def crowded(call):
        if not seats.acquire(blocking=False):
            refusals.append(call)
            return Fault(status=429)
        time.sleep(0.05)
        seats.release()

    models.answers["target"] = crowded
    run = simulate(repeats=20, concurrency=20, turns=3, critic="none")
    assert not any(conversation.failed for conversation in run.conversations())
    assert 0 < len(refusals) < 60


def test_a_configured_rate_reaches_the_server(models, simulate):
    arrivals = []
    models.answers["target"] = lambda _: arrivals.append(time.monotonic())
    began = time.monotonic()
    simulate(target={"model": "openai/target", "requests_per_minute": 240}, repeats=5, turns=2)
    assert len(arrivals) == 10 and arrivals[-1] - began >= 9 * 0.25 - 0.05
