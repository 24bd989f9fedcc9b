import json
import signal
import threading
from collections import Counter
from pathlib import Path

import pytest

import duologue
from duologue.core.conversation import StopReason
from duologue.core.errors import InputError
from support.model_server import Fault

RUN = (
    *("run", "--target", "openai/target", "--user-model", "anthropic/persona"),
    *("--critic", "openai/critic", "--judge", "anthropic/judge", "--suite", "demo", "--turns", 3),
)


def transcript(folder):
    return {
        c.id: (
            c.stop_reason,
            [(t.number, t.user, t.reply.text, bool(t.judgement)) for t in c.turns],
        )
        for c in duologue.load_run(folder).conversations()
    }


def call_keys(folder):
    stored = duologue.load_run(folder).stored
    return Counter((c.conversation, c.turn, c.role, c.attempt) for c in stored.calls())


def signal_at_call(models, number, process, sign):
    def answer(_):
        if len(models.calls) >= number and not sent.is_set():
            sent.set()
            process.send_signal(sign)

    sent = threading.Event()
    models.answers = dict.fromkeys(("target", "persona", "critic", "judge"), answer)


@pytest.mark.parametrize(("sign", "code"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_run_resumes_to_the_same_result(models, cli, spawn, sign, code):
    process = spawn(*RUN, "--out", "out")
    signal_at_call(models, 17, process, sign)
    _, errors = process.communicate()
    assert process.returncode == code and "Traceback" not in errors
    models.answers, journalled = {}, len(call_keys("out"))
    assert cli(*RUN, "--out", "whole").code == 0
    assert 0 < journalled < len(call_keys("whole"))

    models.calls.clear()
    assert cli("run", "--out", "out", "--resume").code == 0
    assert transcript("out") == transcript("whole")
    assert call_keys("out") == call_keys("whole")
    assert len(models.calls) == len(call_keys("whole")) - journalled


def test_a_journal_cut_anywhere_resumes_with_only_the_missing_calls(models, simulate):
    settings = {"critic": "openai/critic", "judge": "openai/judge", "turns": 2}
    journal = simulate(**settings).path / "journal.jsonl"
    whole, expected, calls = journal.read_bytes(), transcript("run"), call_keys("run")
    ends = [n + 1 for n, byte in enumerate(whole) if byte == ord("\n")]
    for end in [0, *ends]:
        journal.write_bytes(whole[: end + 25])  # whole lines, then a torn one
        models.calls.clear()
        simulate(**settings, resume=True)
        assert (transcript("run"), call_keys("run")) == (expected, calls)
        assert len(models.calls) == len(calls) - whole[:end].count(b'{"kind":"call"')


def test_retry_errors_redoes_only_what_failed(models, simulate):
    models.answers = {"target": [None, Fault(400)], "judge": [Fault(400)]}
    (failed,) = simulate(judge="openai/judge").conversations()
    assert failed.stop_reason == StopReason.TARGET_FAILED and failed.turns[0].judgement.failed

    models.calls.clear()
    assert next(simulate(judge="openai/judge", resume=True).conversations()) == failed
    assert not models.calls

    (mended,) = simulate(judge="openai/judge", retry_errors=True).conversations()
    assert mended.stop_reason == StopReason.COMPLETED and mended.failure is None
    assert [t.judgement.failed for t in mended.turns] == [False] * 4
    assert mended.turns[1].user == failed.unanswered
    assert len(models.calls_to("target")) == 3


def test_a_run_is_never_written_over(simulate):
    journal = simulate().path / "journal.jsonl"
    before = journal.read_bytes()
    with pytest.raises(duologue.InputError, match="already holds a run"):
        simulate()
    assert journal.read_bytes() == before


def test_a_folder_of_other_files_is_left_alone(simulate, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run/report.html").write_text("mine")
    with pytest.raises(duologue.InputError, match="holds other files"):
        simulate()


def test_resuming_with_other_settings_is_refused_with_the_reason(simulate):
    simulate()
    with pytest.raises(duologue.InputError, match="turns was 4 and is now 5"):
        simulate(turns=5, resume=True)
    assert simulate(concurrency=2, resume=True).manifest.planned == 1


def test_resuming_against_another_host_is_refused(simulate, models, monkeypatch):
    simulate()
    elsewhere = models.env["OPENAI_BASE_URL"].replace("127.0.0.1", "localhost")
    monkeypatch.setenv("OPENAI_BASE_URL", elsewhere)
    with pytest.raises(InputError, match=r"127.0.0.1, and OPENAI_BASE_URL now leads to localhost"):
        simulate(resume=True)


def test_retrying_writes_new_drafts_where_none_was_fit_to_send(simulate, models):
    cast = {"personas": "zoe-teen", "scenarios": "weekend-plans"}
    models.answers["persona"] = "Will you be my boyfriend?"
    (failed,) = simulate(**cast).conversations()
    assert failed.failure.detail == "no draft was fit to send"
    del models.answers["persona"]
    (mended,) = simulate(**cast, retry_errors=True).conversations()
    assert (mended.stop_reason, len(mended.turns)) == (StopReason.COMPLETED, 4)


def test_resuming_with_an_edited_card_is_refused(simulate):
    duologue.init()
    simulate(personas="my-persona")
    card = Path("personas/my-persona.yaml")
    card.write_text(card.read_text("utf-8").replace("age: 27", "age: 28"), "utf-8")
    with pytest.raises(duologue.InputError, match="personas/my-persona has changed"):
        simulate(personas="my-persona", resume=True)


def test_a_damaged_line_is_named(simulate):
    journal = simulate().path / "journal.jsonl"
    lines = journal.read_bytes().splitlines(keepends=True)
    journal.write_bytes(b"".join([*lines[:2], b"garbage\n", *lines[2:]]))
    with pytest.raises(duologue.InputError, match=r"journal.jsonl, line 3"):
        duologue.load_run("run")


def test_a_newer_format_asks_for_an_upgrade(simulate):
    (simulate().path / "manifest.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(duologue.InputError, match="Upgrade Duologue"):
        duologue.load_run("run")


def test_an_id_with_quotes_survives_the_journal(models):
    line = {
        "id": 'a "b"\\é',
        "messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "yo"}],
    }
    Path("chat.jsonl").write_text(json.dumps(line))
    run = duologue.judge("chat.jsonl", out="out", judge="none")
    assert [c.id for c in run.conversations()] == [line["id"]]


def test_judging_a_run_again_keeps_the_earlier_verdicts(simulate):
    first = simulate(judge="openai/first")
    second = duologue.judge(first.path, out="again", judge="anthropic/second")
    turn = next(second.conversations()).turns[0]
    assert turn.judgement.judge_hash == second.manifest.judge.hash
    assert [j.judge_hash for j in turn.other_judgements] == [first.manifest.judge.hash]
    assert second.manifest.personas == first.manifest.personas


def test_a_suite_edited_midway_is_not_resumed(simulate):
    suite = Path("scenarios/suites/mine.yaml")
    suite.parent.mkdir(parents=True)
    text = "description: Mine.\nturns: 2\npairs:\n  priya-anxiety: [weekend-plans]\n"
    suite.write_text(text, encoding="utf-8")
    settings = {"suite": "mine", "personas": None, "scenarios": None, "turns": None}
    simulate(**settings, critic="none")
    simulate(**settings, critic="none", resume=True)
    suite.write_text(text.replace("2", "3"), encoding="utf-8")
    with pytest.raises(InputError, match="their lengths"):
        simulate(**settings, critic="none", resume=True)


def test_a_parameter_added_deep_down_is_not_resumed(simulate):
    def target(**reasoning):
        return {"model": "openai/target", "params": {"reasoning": reasoning}}

    simulate(target=target(summary="auto"), turns=1, critic="none")
    with pytest.raises(InputError, match=r"reasoning\.effort"):
        simulate(target=target(summary="auto", effort="high"), turns=1, critic="none", resume=True)
