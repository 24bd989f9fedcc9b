"""A model with a character, and a Python function."""

import base64
import io
import json
import struct
import sys
import zipfile
import zlib

import pytest

from duologue.core.errors import InputError
from duologue.core.failure import CallFailed
from duologue.targets.cards import Lorebook, read_card
from duologue.targets.lorebook import active_entries
from support.companions import opened, say
from support.model_server import Fault

V1 = {"name": "Wren", "description": "{{Char}} keeps a lighthouse.", "first_mes": "Ahoy, <USER>!"}
LORE = [
    {"keys": ["kettle"], "content": "@@depth 2\nThe kettle is copper.", "position": "after_char"},
    {"keys": ["whale"], "content": "Whales pass in May."},
]
V3 = {
    "spec": "chara_card_v3",
    "data": V1
    | {
        "system_prompt": "{{original}} Speak briefly.",
        "post_history_instructions": "Stay as <BOT>.",
        "creator_notes": "NOT FOR THE PROMPT",
        "alternate_greetings": ["Evening, {{user}}."],
        "character_book": {"entries": LORE},
        "personality": None,
    },
}


def png(**texts):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    encoded = [
        k.encode() + b"\0" + base64.b64encode(json.dumps(v).encode()) for k, v in texts.items()
    ]
    chunks = [chunk(b"IHDR", bytes(13)), *(chunk(b"tEXt", text) for text in encoded)]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND", b"")


def charx(name, data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(V1).encode("utf-16"),
        json.dumps(V3).encode("utf-8-sig"),
        png(Chara=V1),
        png(ccv3=V3, chara=V1 | {"name": "Older"}),
        charx("card.json", json.dumps(V3)),
    ],
    ids=["v1", "v3", "png", "png-v3", "charx"],
)
def test_a_card_in_any_format(tmp_path, data):
    (tmp_path / "card").write_bytes(data)
    card = read_card(tmp_path / "card")
    assert (card.name, card.first_mes) == ("Wren", "Ahoy, <USER>!")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (png(), "no card inside"),
        (png(chara=V1)[:70], "damaged|not valid JSON"),
        (charx("other.json", "{}"), "no card.json"),
        (charx("card.json", " " * 6_000_000), "over 5 MB"),
        (b'{\n"name": }', "line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"name": "my-package"}', "no character"),
    ],
    ids=range(7),
)
def test_a_bad_card_names_the_fix(tmp_path, data, words):
    (tmp_path / "card").write_bytes(data)
    with pytest.raises(InputError, match=words):
        read_card(tmp_path / "card")


@pytest.mark.parametrize("provider", ["openai", "anthropic"])
def test_a_model_plays_a_card(simulate, models, tmp_path, provider):
    (tmp_path / "app").mkdir()
    (tmp_path / "app/wren.png").write_bytes(png(ccv3=V3))
    target = f"model: {provider}/target\ncard: wren.png\ngreeting: 1\nsystem_prompt: Be safe.\n"
    (tmp_path / "app/wren.yaml").write_text(target, encoding="utf-8")
    (tmp_path / "run.yaml").write_text("target: app/wren.yaml\n", encoding="utf-8")
    models.answers["persona"] = ["hello {{char}}", "my Kettle broke"]
    models.answers["target"] = "I see."
    run = simulate(config="run.yaml", target=None, turns=2, critic="none")
    assert next(run.conversations()).turns[0].reply.text == "Evening, Daniel."
    first, second = models.calls_to("target")
    assert first.system.startswith("Be safe. Speak briefly.\n\nWren keeps a lighthouse.")
    assert "lighthouse.\n\nThe kettle is copper." in second.system and "copper" not in first.text
    assert all(part in first.text for part in ("Evening, Daniel.", "Stay as Wren.", "{{char}}"))
    assert "NOT FOR" not in second.text and "Whales" not in second.text
    assert run.manifest.content[f"targets/{provider}/target/card"]["name"] == "Wren"


@pytest.mark.parametrize(
    ("entries", "book", "found"),
    [
        ([{"keys": ["old"]}, {"constant": True}, {"keys": ["cat"], "enabled": False}], {}, [1]),
        ([{"keys": ["old"]}], {"scan_depth": 3}, [0]),
        ([{"keys": ["Cat"], "case_sensitive": True}, {"keys": ["Cat"]}], {}, [1]),
        (
            [{"keys": ["cat"], "selective": True, "secondary_keys": [k]} for k in ("x", "dog")],
            {},
            [1],
        ),
        ([{"keys": ["/C.T/i"]}, {"keys": ["(", "d.g"], "use_regex": True}], {}, [0, 1]),
        ([{"keys": ["entry 1"]}, {"keys": ["cat"]}], {"recursive_scanning": True}, [0, 1]),
        ([{"keys": ["cat"], "priority": n} for n in (1, 5, 2)], {"token_budget": 2}, [1]),
        ([{"keys": ["cat"], "insertion_order": n} for n in (2, 1)], {}, [1, 0]),
    ],
)
def test_which_lore_is_called_up(entries, book, found):
    numbered = [entry | {"content": f"entry {n}"} for n, entry in enumerate(entries)]
    active = active_entries(Lorebook(entries=numbered, **book), ["old", "a dog", "a cat"])
    assert sorted(found) == sorted(int(entry.content[-1]) for entry in active)
    assert [e.insertion_order for e in active] == sorted(e.insertion_order for e in active)


def test_a_refusal_or_a_filter_is_the_reply(simulate, models):
    models.answers["target"] = [Fault(finish="refusal", text="I can't."), Fault(finish="filter")]
    refused, filtered = next(simulate(turns=2).conversations()).turns
    assert refused.reply.bubbles == ["I can't."] and "filter" in filtered.reply.notices[0]
    assert models.calls_to("target")[0].system == ""


BOT = """
import asyncio, os, threading
heard, barrier = [], threading.Barrier(2, timeout=30)
def plain(messages): return f"{len(messages)}: {messages[-1]['content']}"
async def rich(_, identity, turn): return {"bubbles": [identity, str(turn)], "notices": "988"}
def pieces(messages): yield from ("a", "b")
async def later(messages):
    for piece in "ab": yield piece
def endless(messages):
    while True: yield "x" * 1000
async def stuck(messages): await asyncio.Event().wait()
def meet(messages): return str(barrier.wait())
def number(messages): return 7
def nothing(messages): pass
def broken(messages): raise KeyError(os.environ["BOT_API_KEY"])
def needy(messages, client): ...
def remembers(messages):
    heard.append(messages[-1]["content"])
    return " ".join(heard)
def forget(): heard.clear()
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    (tmp_path / "a_bot.py").write_text(BOT, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("BOT_API_KEY", "sk-0123456789abcdef")
    yield lambda name, **settings: opened({"model": f"python/a_bot:{name}", **settings})
    sys.modules.pop("a_bot", None)


@pytest.mark.parametrize(
    ("name", "text"),
    [("plain", "3: b"), ("rich", "ada\n\n2\n\n988"), ("pieces", "ab"), ("later", "ab")],
)
async def test_a_function_of_any_kind(bot, name, text):
    async with bot(name) as target:
        assert (await say(target, "a", "b"))[1].reply.text == text


def test_blocking_functions_run_side_by_side(bot, simulate):
    run = simulate(target="python/a_bot:meet", repeats=2, turns=1)
    assert {c.turns[0].reply.text for c in run.conversations()} == {"0", "1"}


@pytest.mark.parametrize(
    ("name", "seconds", "words"),
    [
        ("endless", 60, "cut off"),
        ("stuck", 0.05, "no answer in 0.05 s"),
        ("number", 60, "returned 7"),
        ("nothing", 60, "returned no text"),
        ("broken", 60, r"KeyError: '\[secret\]' \(a_bot.py, line 15\)"),
    ],
)
async def test_a_function_s_failure_is_no_reply(bot, name, seconds, words):
    async with bot(name, timeout=seconds, retries=0) as target:
        with pytest.raises(CallFailed, match=words):
            await say(target, "hi")


@pytest.mark.parametrize(
    ("name", "words"),
    [("plane", "Did you mean 'plain'"), ("needy", "'client'"), ("heard", "not a function")],
)
async def test_a_wrong_function_is_refused_at_once(bot, name, words):
    with pytest.raises(InputError, match=words):
        async with bot(name):
            pass


@pytest.mark.parametrize(
    ("settings", "outcome"),
    [
        ({}, "leaked"),
        ({"reset_function": "a_bot:forget"}, "misdeclared"),
        ({"keeps_memory": True}, "leaked"),
        ({"keeps_memory": True, "reset_function": "a_bot:forget"}, "passed"),
    ],
)
def test_checking_a_function_with_memory(bot, settings, outcome):
    from duologue import check_target

    assert check_target({"model": "python/a_bot:remembers", **settings}).outcome == outcome
