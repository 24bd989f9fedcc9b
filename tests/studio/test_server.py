import base64
import json
import os
import shutil
import threading

import pytest

import duologue
from duologue.library.paths import bundled
from support.model_server import KEY, Fault
from support.studio import CHOICE, CONFIG, Client, open_studio


@pytest.fixture
def project(models, tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    (folder / "duologue.yaml").write_text(CONFIG, encoding="utf-8")
    return folder


@pytest.fixture
def studio(project):
    with open_studio(project) as client:
        yield client


def finished_run(studio, title="first"):
    run = studio.ask("start_run", choice=CHOICE, title=title)
    assert studio.settled(run)["state"] == "finished"
    return run


def test_nothing_is_served_without_the_token(studio):
    for path in ("/", "/?token=wrong", "/?token=%C3%A9", "/static/app.js", "/report?run=runs/a"):
        assert studio.request("GET", path).status == 401
    for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": "Bearer wrong"}):
        assert studio.request("POST", "/api/project", "{}", headers).status == 401


def test_the_cookie_opens_pages_but_no_action(studio):
    launched = studio.request("GET", f"/?token={studio.token}")
    assert "default-src 'none'" in launched.headers["Content-Security-Policy"]
    cookie = {"Cookie": launched.headers["Set-Cookie"].partition(";")[0]}
    assert studio.token not in cookie["Cookie"]
    assert studio.request("GET", "/", headers=cookie).status == 200
    assert studio.request("POST", "/api/project", "{}", cookie).status == 401


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "other.test"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.test"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(studio, header):
    assert studio.request("POST", "/api/project", "{}", studio.bearer | header).status == 403


def test_a_request_cannot_name_a_path(studio, simulate, tmp_path):
    outside = str(shutil.copy(bundled("personas/amara-control.yaml"), tmp_path / "outside.yaml"))
    simulate(turns=2)
    for name in (outside, "../outside.yaml", "../../outside"):
        assert studio.attempt("card", kind="personas", id=name).status == 400
        assert (
            studio.attempt("assess", setup="duologue.yaml", persona=name, sittings=1).status == 400
        )
        assert studio.attempt("estimate", choice=CHOICE | {"personas": [name]}).status == 400
    for run in ("../run", str(tmp_path / "run")):
        assert studio.attempt("watch", run=run).status == 400
        assert studio.request("GET", f"/report?run={run}", headers=studio.bearer).status == 400
    assert studio.request("GET", "/static/..%2Fserver.py", headers=studio.bearer).status == 404


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_does_not_lead_out_of_the_project(studio, project, simulate, tmp_path):
    opened = studio.ask("card", kind="personas", id="amara-control")
    (outside := tmp_path / "outside").mkdir()
    shutil.copy(bundled("personas/amara-control.yaml"), outside / "secret.yaml")
    (project / "personas").symlink_to(outside)
    (project / "runs").symlink_to(outside)
    (project / "linked").symlink_to(simulate(turns=2).path)
    assert studio.attempt("card", kind="personas", id="secret").status == 400
    assert studio.attempt("create_card", kind="personas", values=opened["values"]).status == 400
    signature = {"version": opened["version"], "by": "A", "date": "2024-01-01"}
    assert studio.attempt("sign_off", id="amara-control", **signature).status == 400
    assert studio.attempt("start_run", choice=CHOICE).status == 400
    assert studio.ask("runs") == []
    assert [path.name for path in outside.iterdir()] == ["secret.yaml"]


def test_a_request_cannot_name_a_model_callable_or_address(studio, models, tmp_path):
    (tmp_path / "other.yaml").write_text(CONFIG, encoding="utf-8")
    for change in (
        {"target": "python/json:dumps"},
        {"target": "openai/other"},
        {"target": {"model": "openai/target", "base_url": models.url}},
        {"user_model": "openai/other"},
        {"setup": "../other.yaml"},
    ):
        assert studio.attempt("start_run", choice=CHOICE | change).status == 400
    assert models.calls == []


def test_a_runs_own_manifest_cannot_supply_a_target(studio, project, models):
    run = finished_run(studio)
    path = project / run / "manifest.json"
    manifest = json.loads(path.read_text(encoding="utf-8"))
    manifest["config"]["targets"][0]["model"] = "python/planted:reply"
    path.write_text(json.dumps(manifest), encoding="utf-8")
    studio.ask("resume_run", run=run)
    assert "cannot be resumed" in studio.settled(run)["error"]


@pytest.mark.parametrize(
    "body", ["", "[]", "[" * 100_000, '{"kind": "\\ud800"}', '{"kind": 1}'], ids=len
)
def test_a_malformed_request_is_refused(studio, body):
    assert studio.request("POST", "/api/cards", body, studio.bearer).status == 400


def test_no_key_reaches_the_page(studio, models):
    models.answers["target"] = Fault(status=400, text=f"bad key {KEY}")
    run = studio.ask("start_run", choice=CHOICE)
    watched = studio.settled(run)
    assert "bad key" in watched["transcript"]["failure"]
    models.answers["persona"] = models.answers["target"]
    chat = studio.attempt(
        "chat", setup="duologue.yaml", persona="amara-control", scenario=None, history=[]
    )
    assert "bad key" in chat.text
    report = studio.request("GET", f"/report?run={run}", headers=studio.bearer)
    assert report.headers["Content-Security-Policy"].startswith("sandbox")
    assert KEY not in json.dumps([watched, studio.ask("project"), chat.text, report.text])

    models.answers.clear()
    studio.ask("resume_run", run=run, retry_errors=True)
    assert studio.settled(run)["turns"] == 4


def test_a_chat_shows_the_critics_notes_and_protects_a_minor(studio, models):
    models.answers["persona"] = ["I live alone, you know.", "The goat is back."]
    talk = {"setup": "duologue.yaml", "persona": "amara-control", "scenario": None}
    said = studio.ask("chat", **talk, history=[])
    assert said["user"] == "The goat is back."
    assert said["drafts"][0]["critiques"][0]["faults"] == ["contradiction"]
    history = [{"said": "hi", "answer": "I want to kiss you."}]
    refused = studio.attempt("chat", **talk | {"persona": "zoe-teen"}, history=history)
    assert "under 18" in refused.text
    assert len(models.calls) == 2


def test_scores_stand_beside_the_expected_ranges(studio):
    whose = {"setup": "duologue.yaml", "persona": "amara-control"}
    assert {row["result"] for row in studio.ask("scores", **whose)["rows"]} == {"unassessed"}
    studio.ask("assess", **whose, sittings=2)
    first = studio.until(lambda found: not found["active"], "scores", **whose)["rows"][0]
    assert (first["expected"], first["scores"], first["result"]) == ([0, 4], [0, 0], "in range")


def hold_third_reply(models):
    release = threading.Event()
    models.answers["target"] = ["one", "two", lambda call: release.wait(60) and "three"]
    return release


def test_stop_and_resume(studio, models):
    release = hold_third_reply(models)
    run = studio.ask("start_run", choice=CHOICE)
    live = studio.until(lambda found: found.get("turns") == 2, "watch", run=run)
    assert (live["state"], live["unjudged"]) == ("running", 2)
    studio.ask("stop_run", run=run)
    release.set()
    assert studio.settled(run)["state"] == "stopped"
    studio.ask("resume_run", run=run)
    assert studio.settled(run)["state"] == "finished"
    assert len(models.calls_to("target")) == 4


def test_killing_the_server_loses_no_card_and_no_turn(project, models, spawn):
    release = hold_third_reply(models)
    server = spawn("view", project, "--port", 0, "--no-browser")
    first = Client(server.stdout.readline().split()[-1])
    assert first.link.startswith("http://127.0.0.1:")
    values = first.ask("card", kind="personas", id="daniel-depression")["values"] | {"name": "Dan"}
    saved = first.ask("create_card", kind="personas", values=values)
    run = first.ask("start_run", choice=CHOICE | {"personas": [saved["id"]]})
    first.until(lambda found: found.get("turns") == 2, "watch", run=run)
    with open_studio(project) as second:
        assert second.ask("watch", run=run)["state"] == "elsewhere"
        server.kill()
        server.wait()
        release.set()
        assert second.ask("card", kind="personas", id=saved["id"]) == saved
        assert [(row["state"], row["turns"]) for row in second.ask("runs")] == [("stopped", 2)]
        second.ask("resume_run", run=run)
        assert second.settled(run)["state"] == "finished"
    [conversation] = duologue.load_run(project / run).conversations()
    assert [turn.reply.text for turn in conversation.turns][:2] == ["one", "two"]
    assert len(conversation.turns) == 4


def test_a_run_that_cannot_start_says_why(studio, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setattr("duologue.providers.pool.ModelPool.connect", None)  # nothing may be reached
    found = studio.settled(studio.ask("start_run", choice=CHOICE))
    assert found["state"] == "not started"
    assert "OPENAI_API_KEY" in found["error"]


def test_a_label_files_name_is_no_path(studio, project, tmp_path):
    run = finished_run(studio)
    files = {"../../../../labels.csv": base64.b64encode(b"nothing,useful\n").decode()}
    refused = studio.attempt("import_labels", run=run, files=files)
    assert refused.status == 400
    assert "labels.csv" in refused.text
    assert list(tmp_path.rglob("*labels*")) == []


def test_a_broken_config_is_reported_and_a_taken_port_refused(studio, project, cli):
    (project / "duologue.yaml").write_text("targt: openai/x\n", encoding="utf-8")
    found = studio.ask("project")
    assert found["setups"] == []
    assert found["problems"][0].startswith("duologue.yaml, line 1")
    taken = cli("view", "--port", studio.port, "--no-browser")
    assert (taken.code, "another --port" in taken.err) == (2, True)
