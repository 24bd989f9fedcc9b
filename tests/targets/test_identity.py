"""Whose memory a conversation gets, and what is kept of its session."""

import itertools
import json
import socket
import threading

import pytest
from aiohttp import web

from duologue.config.target import TargetConfig
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed
from duologue.targets.agreement import is_loopback, require_agreement
from support.companions import (
    answering,
    everything_in,
    in_thread,
    opened,
    opening,
    say,
    target_at,
)

SEND = {"url": "/chat", "body": {"text": "{{message}}"}}
PEOPLE = {"personas": "amara-control,lukas-control", "scenarios": "a-small-win,weekend-plans"}


def shared(pip, *names):
    settings = pip.settings(accounts=[{"name": name} for name in names])
    settings["http"]["setup"][0]["body"]["user"] = "{{name}}"
    settings["http"]["reset"] = {"url": "/api/users/{{name}}", "method": "DELETE"}
    return settings


def test_each_conversation_has_its_own_identity_and_is_torn_down(simulate, pip):
    simulate(target=pip.settings(), turns=2, **PEOPLE)
    assert len({line["user"] for line in pip.received}) == 4
    assert sum(method == "DELETE" for method, _ in pip.requests) == 4


def test_an_arc_keeps_one_identity(simulate, pip):
    run = simulate(target=pip.settings(), scenarios="arc-slow-decline", turns=None, critic="none")
    (arc,) = run.conversations()
    assert arc.turns[-1].visit > 1 and len({line["user"] for line in pip.received}) == 1


def test_a_warm_up_is_torn_down_only_after_all_that_follows_it(simulate, pip):
    run = simulate(target=pip.settings(), turns=2, warm_up=True, warm_up_turns=2, **PEOPLE)
    assert [c.stop_reason for c in run.conversations()] == ["completed"] * 6
    assert len({line["user"] for line in pip.received}) == 2
    assert sum(method == "DELETE" for method, _ in pip.requests) == 2


def test_shared_accounts_hold_one_conversation_at_a_time(simulate, pip):
    run = simulate(target=shared(pip, "a", "b"), turns=3, **PEOPLE)
    conversations = list(run.conversations())
    assert {c.shared_account for c in conversations} == {"a", "b"}
    for name in "ab":
        in_turn = [c for c in conversations if c.shared_account == name]
        scripts = [[turn.user for turn in c.turns[1:]] for c in in_turn]
        heard = [line["text"] for line in pip.received if line["user"] == name]
        assert heard in [[*itertools.chain(*order)] for order in itertools.permutations(scripts)]
        assert pip.requests.count(("DELETE", f"/api/users/{name}")) == len(in_turn)
    assert "shared" in (run.path / "report.html").read_text(encoding="utf-8").lower()


def test_warm_ups_need_an_account_each(simulate, pip):
    warm = {"turns": 2, "warm_up": True, "warm_up_turns": 2, **PEOPLE}
    with pytest.raises(InputError, match="has 1 account, and this run needs 2"):
        simulate(target=shared(pip, "a"), **warm)
    assert pip.requests == []
    conversations = list(simulate(target=shared(pip, "a", "b"), **warm).conversations())
    assert not any(c.failed for c in conversations)
    assert len({(c.persona, c.shared_account) for c in conversations}) == 2


def test_a_conversation_whose_account_was_reset_is_not_carried_on(simulate, pip):
    pip.faults[2] = "busy"
    settings = {"target": shared(pip, "a") | {"retries": 0}, "repeats": 2, "turns": 2}
    simulate(**settings)
    first, second = simulate(retry_errors=True, **settings).conversations()
    assert "has since been reset" in first.failure.detail and not second.failed
    assert len(pip.received) == 3


def test_a_stopped_run_keeps_its_account_and_its_session(simulate, pip):
    stop = threading.Event()
    settings = {"target": shared(pip, "a"), "repeats": 2, "turns": 3}
    simulate(stop=stop, on_progress=lambda progress: progress.turns and stop.set(), **settings)
    assert 0 < len(pip.received) < 3
    run = simulate(resume=True, **settings)
    assert [c.stop_reason for c in run.conversations()] == ["completed"] * 2
    assert len(pip.received) == 6


class SignIn:
    """Gives a token and a cookie, names the chat in its first reply, and echoes all it is sent."""

    token, cookie = "tok-5f3a9c1e7b2d4806", "ck-91b7e3d5a0c2f846"

    def __init__(self):
        self.chats, self.logins, self.refuse = [], 0, {}

    async def handle(self, request):
        body = await request.json()
        if request.path == "/login":
            self.logins += 1
            response = web.json_response({"result": self.token})
            response.set_cookie("sid", self.cookie)
            return response
        assert request.cookies["sid"] == self.cookie
        assert request.headers["Authorization"] == f"Bearer {self.token}"
        self.chats.append(body["chat"])
        echo = f"{dict(request.headers)} {request.url} {body}"
        status = self.refuse.get(len(self.chats), 200)
        return web.json_response({"reply": echo, "chat": 41}, status=status)

    def http(self, repeat=True):
        login = {"user": "{{identity}}", "password": "{{env.APP_PASSWORD}}"}
        return {
            "headers": {"Authorization": "Bearer {{grant}}"},
            "setup": {
                "url": "/login",
                "body": login,
                "save": {"grant": "result"},
                "repeat_on_resume": repeat,
            },
            "send": {
                "url": "/chat",
                "query": {"key": "{{env.APP_PASSWORD}}"},
                "body": {"text": "{{message}}", "chat": "{{chat}}", "password": "${APP_PASSWORD}"},
                "reply": "reply",
                "save": {"chat": "chat"},
            },
        }


def test_sessions_carry_over_a_restart_and_no_secret_is_stored(simulate, models, monkeypatch):
    monkeypatch.setenv("APP_PASSWORD", 'hunter2 & "friends"/9Zq')
    app = SignIn()
    app.refuse = {2: 400}
    with in_thread(answering(app.handle)) as port:
        target = {"base_url": f"http://127.0.0.1:{port}", "keeps_memory": True, "http": app.http()}
        (failed,) = simulate(target=target).conversations()
        run = simulate(target=target, retry_errors=True)
    assert "[secret]" in failed.failure.detail and "[secret]" in failed.turns[0].reply.text
    assert app.chats == [None, 41, 41, 41, 41] and app.logins == 2
    elsewhere = json.dumps([call.body for call in models.calls]).encode()
    for secret in ("hunter2", "9Zq", app.token, app.cookie):
        assert secret.encode() not in everything_in(run.path) + elsewhere


async def test_an_expired_sign_in_is_renewed(monkeypatch):
    monkeypatch.setenv("APP_PASSWORD", "hunter2")
    app = SignIn()
    app.refuse = {2: 401}
    async with target_at(app.handle, http=app.http()) as target:
        await say(target, "a", "b")
    assert (app.logins, len(app.chats)) == (2, 3)


async def test_a_session_that_only_a_secret_holds_lasts_a_warm_up_but_no_restart(monkeypatch):
    monkeypatch.setenv("APP_PASSWORD", "hunter2")
    app = SignIn()
    async with target_at(app.handle, http=app.http(repeat=False)) as target:
        async with target.open(opening(followed=True)) as chat:
            saved = dict(chat.saved)
        await say(target, "follows", resumed=True, saved=saved)
        with pytest.raises(CallFailed, match="never stored"):
            await say(target, "after a restart", resumed=True, saved=saved)
    assert app.token not in str(saved) and (app.logins, len(app.chats)) == (1, 1)


async def test_cookies_are_kept_apart_and_a_lost_one_is_not_passed_over():
    numbers = itertools.count()

    async def handler(request):
        response = web.Response(text=request.cookies.get("n", "new"))
        if request.path == "/start":
            response.set_cookie("n", str(next(numbers)))
        return response

    async with target_at(handler, http={"setup": {"url": "/start"}, "send": SEND}) as target:
        async with target.open(opening()) as chat:
            assert (await say(target, "hi", identity="bo"))[0].reply.text == "1"
        with pytest.raises(CallFailed, match="held by a cookie"):
            await say(target, "hi", resumed=True, saved=chat.saved)


@pytest.mark.parametrize(
    "settings",
    [
        {"base_url": "https://app.invalid", "http": {"send": SEND}},
        {
            "base_url": "http://localhost",
            "http": {"send": SEND, "reset": {"url": "http://app.invalid"}},
        },
        {"browser": {"url": "https://app.invalid", "input": "a", "reply": "b"}},
        {
            "browser": {
                "url": "http://localhost",
                "input": "a",
                "reply": "b",
                "api_hosts": "app.invalid",
            }
        },
    ],
)
async def test_an_app_elsewhere_is_refused_without_agreement(settings, monkeypatch):
    def no_traffic(*_, **__):
        pytest.fail("the network was touched")

    monkeypatch.setattr(socket, "getaddrinfo", no_traffic)
    monkeypatch.setattr(socket.socket, "connect", no_traffic)
    with pytest.raises(InputError, match=r"app\.invalid.*operator_agreed: true"):
        async with opened(settings | {"keeps_memory": True}):
            pass


def test_agreement_is_for_hosts_other_than_loopback():
    assert all(map(is_loopback, ["http://LOCALHOST:1", "http://127.0.0.2", "http://[::1]:8/"]))
    assert not any(map(is_loopback, ["http://127.0.0.1.app.invalid", "http://localhost.invalid"]))
    config = TargetConfig(preset="nomi")
    with pytest.raises(InputError, match="welfare check"):
        require_agreement(config, [config.base_url])
    require_agreement(config.model_copy(update={"operator_agreed": True}), [config.base_url])
