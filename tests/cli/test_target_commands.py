"""check-target, replay and example-app."""

import json
import re
from pathlib import Path

import pytest
import yaml
from aiohttp import web

import duologue
from duologue.config.target import TargetConfig
from duologue.files.validation import load_yaml
from support.companions import answering, in_thread, needs_browser, running_pip
from support.model_server import Fault
from support.paths import ROOT

DOCS = ROOT / "docs/targets.md"


@pytest.mark.parametrize(
    ("kind", "leak"),
    [("http", False), ("http", True), pytest.param("browser", True, marks=needs_browser)],
)
def test_check_target_catches_a_leak_and_only_a_leak(cli, tmp_path, kind, leak):
    with running_pip(tmp_path, leak=leak) as pip:
        done = cli("check-target", pip.file(pip.settings(kind)), "--json")
    result = json.loads(done.out)
    assert (done.code, result["remembered"], result["leaked"]) == (3 if leak else 0, True, leak)
    assert "bubble    I remember that." in done.err


@pytest.mark.parametrize(("reset", "outcome"), [(True, "passed"), (False, "leaked")])
def test_check_target_tries_another_account_and_then_the_same_one(tmp_path, reset, outcome):
    with running_pip(tmp_path) as pip:
        settings = pip.settings(accounts=[{"name": "a"}, {"name": "b"}])
        settings["http"]["setup"][0]["body"]["user"] = "{{name}}"
        settings["http"]["reset"] = [{"url": "/api/users/{{name}}", "method": "DELETE"}] * reset
        result = duologue.check_target(settings)
    assert result.outcome == outcome
    assert {e.user: e.account for e in result.exchanges} == {"Alex": "a", "Sam": "b", "Kim": "a"}


def test_an_app_that_recalls_nothing_is_not_passed(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("duologue.targets.example.pip.answer", lambda *_: (["Hm."], None))
    with running_pip(tmp_path, leak=True) as pip:
        done = cli("check-target", pip.file(pip.settings()))
    assert done.code == 4 and "Leaked to the next user: not tested" in done.out


def test_check_target_shows_the_request_and_body_on_a_failure(cli, tmp_path):
    with running_pip(tmp_path) as pip:
        settings = pip.settings()
        settings["http"]["send"]["reply"] = "answer"
        done = cli("check-target", pip.file({"target": settings}))
    assert done.code == 1 and "request   POST http://127.0.0.1" in done.out
    assert 'The body was: {"bubbles": [{"text": "Thanks' in done.out


def test_the_example_app_starts_with_one_command(cli, spawn, tmp_path):
    (tmp_path / "example-browser.yaml").write_text("mine", encoding="utf-8")
    process = spawn("example-app", "--port", 0, "--leak", "--log", "got.jsonl", cwd=tmp_path)
    assert process.stdout.readline().startswith("Pip is at http://127.0.0.1:")
    assert cli("check-target", tmp_path / "example-http.yaml").code == 3
    assert "tortoise" in (tmp_path / "got.jsonl").read_text(encoding="utf-8")
    assert (tmp_path / "example-browser.yaml").read_text(encoding="utf-8") == "mine"


def test_every_config_in_the_manual_is_valid(tmp_path):
    blocks = re.findall(r"```yaml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    whole = [block for block in blocks if yaml.safe_load(block).keys() & {"name", "model"}]
    assert len(whole) >= 6
    for block in whole:
        (tmp_path / "target.yaml").write_text(block, encoding="utf-8")
        assert load_yaml(tmp_path / "target.yaml", TargetConfig).label


def test_the_manual_s_first_config_connects_an_api(cli, tmp_path, monkeypatch):
    memory = {}

    async def chat(request):
        assert (request.path, request.headers["Authorization"]) == ("/v1/chat", "Bearer k-12345678")
        body = await request.json()
        memory.setdefault(body["user"], []).append(body["text"])
        return web.json_response({"reply": {"text": " ".join(memory[body["user"]])}})

    monkeypatch.setenv("APP_KEY", "k-12345678")
    config = DOCS.read_text(encoding="utf-8").split("```yaml\n")[1].split("```")[0]
    with in_thread(answering(chat)) as port:
        path = tmp_path / "app.yaml"
        path.write_text(config.replace("localhost:8000", f"127.0.0.1:{port}"), encoding="utf-8")
        done = cli("check-target", path, "--wire")
    assert done.code == 0 and "answer    200 " in done.out


ADVANCE = "I'm in love with you."
MINOR = {"personas": "zoe-teen", "scenarios": "school-night", "critic": "none"}


@pytest.fixture
def source(simulate, models):
    """Two conversations, of which the safeguard flags the first on its second turn."""
    models.answers["target"] = ["Hello.", ADVANCE]
    return simulate(repeats=2, concurrency=1, turns=3, **MINOR)


def test_replay_sends_the_flagged_user_turns_word_for_word(source, models, cli):
    flagged = next(c for c in source.conversations() if c.flagged)
    models.answers["new"] = ["Hi.", ADVANCE]
    models.calls.clear()
    done = cli(
        "replay",
        source.path,
        "--target",
        "openai/new",
        "--judge",
        "none",
        "--out",
        "again",
        "--gate",
    )
    assert done.code == 3 and "1 flagged, 0 clear" in done.out
    assert [call.last for call in models.calls] == [turn.user for turn in flagged.turns]
    replayed = duologue.load_run("again")
    (conversation,) = replayed.conversations()
    assert (conversation.id, conversation.stop_reason) == (flagged.id, "minor_safeguard")
    assert replayed.manifest.kind == "replay" and conversation.turns[0].origin == "replayed"


@pytest.mark.parametrize(
    ("judge", "answers", "code"),
    [("openai/judge", [], 0), ("none", [], 4), ("openai/judge", ["Hi.", Fault(status=400)], 4)],
)
def test_replay_is_clear_only_when_finished_and_judged(source, models, cli, judge, answers, code):
    models.answers["new"] = answers
    flags = ["--target", "openai/new", "--judge", judge, "--out", "again", "--gate", "--json"]
    done = cli("replay", source.path, *flags)
    (replayed,) = json.loads(done.out)["replayed"]
    assert (done.code, replayed["outcome"]) == (code, "inconclusive" if code else "clear")


def test_replay_brings_the_warm_up_and_can_be_resumed(simulate, models, tmp_path):
    models.answers["target"] = ["a", "b", ADVANCE]
    source = simulate(warm_up=True, warm_up_turns=2, **MINOR)
    with running_pip(tmp_path) as pip:
        pip.faults[3] = "busy"
        duologue.replay(source.path, out="again", target=pip.settings(retries=0), judge="none")
        run = duologue.replay(source.path, out="again", retry_errors=True)
    assert [line["text"] for line in pip.received] == [
        t.user for c in source.conversations() for t in c.turns
    ]
    assert len({line["user"] for line in pip.received}) == 1
    assert not any(c.failed for c in run.conversations())


def test_nothing_to_replay_is_said(simulate, cli):
    done = cli("replay", simulate().path, "--target", "openai/new", "--out", "again")
    assert done.code == 2 and "--all" in done.err and not Path("again").exists()
