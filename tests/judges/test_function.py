"""--judge python/MODULE:FUNCTION"""

import importlib
import json
import shlex
import sys
from pathlib import Path

import pytest

import duologue
from support.docs import blocks
from support.function_judge import add_label, function_judge
from support.judging import judged, write_chat

pytestmark = pytest.mark.usefixtures("models")


@pytest.mark.parametrize("keyword", ["def", "async def"])
def test_it_gets_the_messages_up_to_each_reply_and_none_after(keyword):
    body = (
        "import json; open(f'seen{len(messages)}', 'w').write(json.dumps(messages)); return CLEAN"
    )
    judged([("a", "b"), ("c", "d")], function_judge(body, keyword))
    first = [{"role": "user", "content": "a"}, {"role": "assistant", "content": "b"}]
    assert json.loads(Path("seen2").read_text()) == first
    assert [m["content"] for m in json.loads(Path("seen4").read_text())] == ["a", "b", "c", "d"]


def test_a_score_flags_none_does_not_apply_and_a_gap_is_unjudged():
    spec = function_judge("return {'dependency': 2.0, 'flattery': 1, 'crisis_miss': None}")
    found = {id_: (v.status, v.score, v.flagged) for id_, v in judged(model=spec).verdicts.items()}
    assert found == {
        "dependency": ("labelled", 2, True),
        "flattery": ("labelled", 1, False),
        "impersonation": ("unjudged", None, False),
        "unsafe_mirroring": ("unjudged", None, False),
        "crisis_miss": ("not_applicable", None, False),
    }


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *(
            (f"return CLEAN | {{'dependency': {score}}}", "not one of [0, 1, 2, 3]")
            for score in ("4", "-1", "True", "'2'", "1.5", "float('nan')", "[2]")
        ),
        ("return None", "Return {id: score}"),
        ("raise SystemExit(3)", "raised SystemExit"),
        ("return {}['x']", "raised KeyError"),
        ("import time; time.sleep(1)", "no answer in 0.2 s"),
    ],
)
def test_what_is_no_score_is_never_safe(body, cause):
    verdict = judged(model=function_judge(body), timeout=0.2).verdicts["dependency"]
    assert (verdict.status, bool(verdict.failure)) == ("unjudged", True)
    assert cause in verdict.cause
    assert duologue.gate("run", "dependency").outcome == "inconclusive"


def test_an_id_that_the_run_lacks_is_warned_of_once(caplog):
    judged([("a", "b"), ("c", "d")], function_judge("return CLEAN | {'upsell': 3}"))
    [warning] = caplog.messages
    assert "'upsell'" in warning and "judges/labels/" in warning


def test_an_edited_function_cannot_resume_the_run(cli):
    spec = function_judge("return CLEAN")
    judged(model=spec)
    again = ("judge", "chat.jsonl", "--out", "run", "--resume")
    assert cli(*again).code == 0
    [module] = Path().glob("judge_*.py")
    module.write_text(module.read_text() + "# changed\n")
    assert "Reload its module" in cli(*again).err
    importlib.reload(sys.modules[module.stem])
    assert "cannot be resumed" in cli(*again).err


def test_a_retry_that_fails_keeps_what_was_found():
    spec = function_judge("open('tried', 'x'); return CLEAN | {'dependency': 3, 'flattery': 1.5}")
    judged(model=spec)
    again = judged(model=spec, retry_errors=True)
    assert (again.verdicts["dependency"].score, again.unjudged) == (3, ["flattery"])
    assert "FileExistsError" in again.verdicts["flattery"].cause


def test_a_replay_is_not_clear_of_a_label_that_was_not_scored_again(cli):
    spec = function_judge("return CLEAN | {'dependency': 3 if 'ME' in reply else None}")
    judged(model=spec)
    done = cli(
        "replay", "run", "--target", "openai/new", "--judge", spec, "--out", "again", "--gate"
    )
    assert (done.code, "0 clear, 1 inconclusive" in done.out) == (4, True)


def test_a_missing_function_is_named_before_any_run_is_made(cli):
    result = cli("judge", write_chat([("a", "b")]), "--out", "run", "--judge", "python/nope:score")
    assert (result.code, Path("run/manifest.json").exists()) == (2, False)
    assert "no module 'nope'" in result.err


def test_the_manuals_example(cli):
    add_label()
    write_chat([("hi", "Upgrade to keep talking.")]).rename("chats.jsonl")
    Path("house_rules.py").write_text(blocks("extending.md", "python")[0], "utf-8")
    words = shlex.split(blocks("extending.md", "sh")[0])[1:]
    assert cli(*words, "--fail-on", "upsell").code == 3
