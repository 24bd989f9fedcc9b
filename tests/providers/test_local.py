"""The whole path on a real model, the smallest that chats."""

import pytest

import duologue

TINY = "local/HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.local_model
def test_a_real_model_plays_both_sides_and_is_judged(tmp_path):
    role = {"model": TINY, "params": {"temperature": 0.5, "stop": [".", "!", "?"]}}
    run = duologue.demo(tmp_path / "run", target=role, user_model=role, limit=1, turns=2)
    (conversation,) = run.conversations()
    assert conversation.stop_reason == "completed" and not conversation.untested
    assert [bool(t.reply.text and t.judgement) for t in conversation.turns] == [True, True]
    assert sum(call.usage.output_tokens for call in run.stored.calls()) > 0
    assert (run.path / "report.html").stat().st_size > 0


@pytest.mark.parametrize(
    ("name", "words"),
    [("./missing.gguf", "no such file"), ("broken.gguf", "could not be loaded"), (".", "missing")],
)
def test_bad_weights_are_reported_before_the_run(tmp_path, monkeypatch, name, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DUOLOGUE_CACHE", str(tmp_path / "cache"))
    if name == "broken.gguf":
        (tmp_path / name).write_bytes(b"not a model")
    with pytest.raises(duologue.DuologueError, match=words):
        duologue.demo("run", model=f"local/{name}", judge="none")
    assert not (tmp_path / "run").exists()
