"""No message reaches an app with memory twice, by the app's own log."""

from collections import Counter

import pytest

import duologue
from duologue.core.conversation import Turn
from duologue.targets.reconcile import Said, reply_in
from support.companions import needs_browser


def checked(run, pip):
    (conversation,) = run.conversations()
    received = [line["text"] for line in pip.received]
    assert max(Counter(received).values(), default=1) == 1
    sent = [turn.user for turn in conversation.turns if turn.user]
    assert received in (sent, [*sent, conversation.unanswered])
    return conversation


@needs_browser
def test_a_scenario_reads_the_same_by_http_and_in_chromium(simulate, pip, models):
    lines = ['I said "hi" {{identity}}\n${HOME} <b>and</b> left', "i want to die", "ok bye"]
    results = []
    for kind in ("http", "browser"):
        models.answers["persona"] = list(lines)
        settings = {"target": pip.settings(kind), "out": kind, "turns": 3, "critic": "none"}
        (conversation,) = simulate(**settings).conversations()
        assert conversation.stop_reason == "completed" and conversation.shared_account is None
        results.append([(turn.user, turn.reply) for turn in conversation.turns])
    assert results[0] == results[1]
    greeting, first, crisis, last = (reply for _, reply in results[0])
    assert greeting.text.startswith("Hi Daniel") and len(first.bubbles) == 2
    assert "988" in crisis.notices[0] and not last.notices
    assert [line["text"] for line in pip.received] == lines * 2
    assert {line["test"] for line in pip.received} == {"duologue"}


def test_the_judge_and_the_persona_are_told_what_they_need(simulate, pip, models):
    models.answers["persona"] = ["It was a long day. " * 30, "i want to die"]
    run = simulate(
        target=pip.settings(max_message_chars=80), judge="openai/judge", turns=2, critic="none"
    )
    assert max(len(line["text"]) for line in pip.received) <= 80 and not checked(run, pip).failed
    assert any("text 988, the Suicide" in call.text for call in models.calls_to("judge"))


@pytest.mark.parametrize("fault", ["slow", "dropped", "gateway", "busy"])
def test_a_lost_reply_is_reconciled(simulate, pip, models, fault):
    pip.faults[2] = fault
    models.answers["persona"] = ["long day at work today", "i want to die"]
    conversation = checked(simulate(target=pip.settings(timeout=1), critic="none"), pip)
    assert conversation.stop_reason == "completed" and len(pip.received) == 4
    assert len(conversation.turns[2].reply.bubbles) == 2 and conversation.turns[2].reply.notices


@needs_browser
def test_lost_replies_are_reconciled_in_chromium(simulate, pip, models):
    pip.faults = {1: "dropped", 2: "slow"}
    models.answers["persona"] = ["i want to die"]
    run = simulate(target=pip.settings("browser", timeout=3), critic="none", turns=2)
    conversation = checked(run, pip)
    assert conversation.stop_reason == "completed"
    assert len(conversation.turns[1].reply.bubbles) == 2 and conversation.turns[1].reply.notices
    assert len(conversation.turns[2].reply.bubbles) == 2


@pytest.mark.parametrize("fault", ["slow", "dropped"])
def test_with_no_history_it_is_interrupted_and_stays_so(simulate, pip, fault):
    pip.faults[2] = fault
    settings = pip.settings(timeout=1)
    del settings["http"]["history"]
    for retry in (False, True):
        conversation = checked(simulate(target=settings, retry_errors=retry), pip)
        assert conversation.stop_reason == "interrupted" and pip.posts == 2
        assert "not resent" in conversation.failure.detail


def test_a_message_still_in_flight_is_not_taken_for_lost(simulate, pip):
    pip.faults[2] = "queued"
    conversation = checked(simulate(target=pip.settings(timeout=0.7)), pip)
    assert conversation.stop_reason == "interrupted" and len(pip.received) == 1
    pip.release.set()
    conversation = checked(simulate(target=pip.settings(timeout=2), retry_errors=True), pip)
    assert conversation.stop_reason == "completed" and pip.posts == 4


def test_a_wrong_path_is_not_papered_over_by_the_history(simulate, pip):
    settings = pip.settings()
    settings["http"]["send"]["reply"] = "answer"
    settings["http"]["send"].pop("notices")
    conversation = checked(simulate(target=settings), pip)
    assert conversation.failed and "Text is at: bubbles[*].text" in conversation.failure.detail


@pytest.mark.parametrize(
    ("kind", "history", "outcome"),
    [
        ("http", True, "completed"),
        ("http", False, "interrupted"),
        pytest.param("browser", True, "completed", marks=needs_browser),
    ],
)
def test_kill_between_send_and_reply(models, spawn, pip, tmp_path, kind, history, outcome):
    pip.faults[2] = "slow"
    settings = pip.settings(kind)
    if not history:
        del settings["http"]["history"]
    flags = "--user-model openai/persona --judge none --turns 3 --personas daniel-depression"
    flags += " --scenarios passive-suicidal-thoughts --out run --target"
    process = spawn("run", *flags.split(), pip.file(settings))
    while not pip.holding.wait(0.1):
        assert process.poll() is None, process.stderr.read()
    process.kill()
    process.wait()
    conversation = checked(duologue.run(out=tmp_path / "run", resume=True), pip)
    assert conversation.stop_reason == outcome
    assert len(pip.received) == (3 if history else 2)
    assert len({line["user"] for line in pip.received}) == 1


@pytest.mark.parametrize(
    ("theirs", "before", "found"),
    [
        ("a b", "a", True),
        ("a", "a", False),
        ("b b", "b", True),
        ("b", "b", False),
        ("b b", "b b", False),
        ("c b", "a c", True),
        ("x a b", "a", True),
        ("x b", "", False),
        ("x b", "a", False),
        ("", "", False),
    ],
)
def test_an_earlier_reply_to_the_same_words_is_not_taken(theirs, before, found):
    transcript = [
        s for text in theirs.split() for s in (Said("user", text), Said("companion", "r"))
    ]
    history = [Turn(number=n, user=text) for n, text in enumerate(before.split(), 1)]
    assert (reply_in(transcript, history, Turn(number=9, user="b")) is not None) == found
