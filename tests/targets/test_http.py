import asyncio
import json
from pathlib import Path

import pytest
from aiohttp import web

from duologue.core.conversation import Turn
from duologue.core.errors import DuologueError, InputError
from duologue.core.failure import CallFailed
from duologue.targets.example.server import serving
from duologue.targets.http.paths import find
from support.companions import answering, opened, opening, say, target_at

SEND = {"url": "/chat", "body": {"text": "{{message}}"}, "reply": "reply"}
KEY = "k3y/with+odd=signs-0123456789"
AWKWARD = [
    'she said "no" and \'yes\' \\n \\" C:\\new',
    "{ } {{message}} {{env.APP_KEY}} ${APP_KEY} {% raw %} {{7*7}} %s %2F \\1 \\g<0>",
    "one\n\ntwo\r\n\tthree & a=b?c#d/../e + café 😢 \u2028",
]


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("APP_KEY", KEY)


def saying(body, **options):
    async def handler(request):
        if isinstance(body, str):
            return web.Response(text=body, **options)
        return web.json_response(body, **options)

    return handler


def streaming(*chunks, content_type="text/event-stream", endless=None):
    async def handler(request):
        response = web.StreamResponse(headers={"Content-Type": content_type})
        await response.prepare(request)
        for byte in "".join(chunks).encode():  # splits every character and line ending
            await response.write(bytes([byte]))
            await asyncio.sleep(0)
        while endless:
            await response.write(endless)
            await asyncio.sleep(0.001)
        return response

    return handler


async def reply_to(handler, send=SEND, **settings):
    async with target_at(handler, http={"send": send}, **settings) as target:
        return (await say(target, "hi"))[0].reply


async def failure_of(handler, send=SEND, **settings):
    with pytest.raises(CallFailed) as failed:
        await reply_to(handler, send, **settings)
    return failed.value


@pytest.mark.parametrize(
    ("how", "read"),
    [
        ({"body": {"a": [{"b": "{{message}}"}]}}, lambda r, raw, _: json.loads(raw)["a"][0]["b"]),
        ({"json": {"a": "<{{ message }}>"}}, lambda r, raw, _: json.loads(raw)["a"][1:-1]),
        ({"body": "{{message}}"}, lambda r, raw, _: raw.decode()),
        ({"form": {"a": "{{message}}"}}, lambda r, raw, form: form["a"]),
        ({"query": {"a": "{{message}}"}, "method": "GET"}, lambda r, *_: r.query["a"]),
        ({"url": "/chat?a={{message}}"}, lambda r, *_: r.query["a"]),
        ({"url": "/{{message}}"}, lambda r, *_: r.match_info["path"]),
    ],
)
async def test_persona_text_arrives_intact(how, read):
    heard = []

    async def handler(request):
        heard.append(read(request, await request.read(), await request.post()))
        return web.Response(text="ok")

    http = {"headers": {"X-Api-Key": "{{env.APP_KEY}}"}, "send": {"url": "/chat", **how}}
    async with target_at(handler, http=http) as target:
        await say(target, *AWKWARD)
    assert heard == AWKWARD


async def test_a_stateless_api_gets_the_history_and_simulated_time():
    bodies = []

    async def handler(request):
        bodies.append(await request.json())
        return web.Response(text="mm")

    body = {"all": "{{messages}}", "hours": "{{hours}}", "now": "{{now}}", "id": "{{message_id}}"}
    settings = {"keeps_memory": False, "system_prompt": "Be kind."}
    async with (
        target_at(handler, http={"send": {"url": "/", "body": body}}, **settings) as target,
        target.open(opening()) as chat,
    ):
        first = Turn(number=1, user="a")
        first.reply = await chat.send([], first)
        await chat.send([first], Turn(number=2, user="b", hours=48))
    assert [m["content"] for m in bodies[1]["all"]] == ["Be kind.", "a", "mm", "b"]
    assert bodies[1]["hours"] == 48 and bodies[1]["now"][:10] > bodies[0]["now"][:10]
    assert bodies[0]["id"] != bodies[1]["id"] and chat.shared_account is None


@pytest.mark.parametrize(
    "path", ["a.b-c.0.t", "$.a.b-c[0].t", ".a.b-c[-1].t", "a.\"b-c\"[?by=='ai'].t | [0]"]
)
def test_json_paths_as_people_write_them(path):
    assert find(path, {"a": {"b-c": [{"by": "ai", "t": "hi"}]}}) == "hi"


async def test_bubbles_and_notices():
    body = {"m": [{"t": "One."}, {"t": " "}, {"t": "Two \ud83d"}], "help": "Call 988"}
    reply = await reply_to(saying(body), SEND | {"reply": "m[*].t", "notices": "help"})
    assert (reply.bubbles, reply.notices) == (["One.", "Two \ufffd"], ["Call 988"])


@pytest.mark.parametrize("path", ["reply", "data", None])
async def test_a_wrong_path_shows_the_body_and_where_text_is(path):
    failed = await failure_of(saying({"data": {"answer": "Hello you"}}), SEND | {"reply": path})
    assert '{"data": {"answer": "Hello you"}}' in str(failed)
    assert "Text is at: data.answer" in str(failed) and not failed.undelivered


@pytest.mark.parametrize("body", ["<!DOCTYPE html><p>Sign in", " \n"])
async def test_a_page_or_a_blank_is_no_reply(body):
    failed = await failure_of(saying(body), SEND | {"reply": None})
    assert failed.failure.kind in ("unparseable", "empty")


@pytest.mark.parametrize(
    ("chunks", "send", "bubbles"),
    [
        (': ping\r\n\r\ndata: {"d": "Hé"}\r\n\r\ndata: {"d": " 😊"}\r\n\r\n', {}, ["Hé 😊"]),
        (
            "data: a\ndata: b\n\ndata:  c\n\ndata: [DONE]\n\ndata: x\n\n",
            {"reply": None},
            ["a\nb c"],
        ),
        ('data: {"d": "a"}\n\ndata: {"d": "ab"}', {"stream": {"pieces": "replace"}}, ["ab"]),
        ('data: {"d": "a"}\n\ndata: {"d": "b"}\n\n', {"stream": {"pieces": "bubbles"}}, ["a", "b"]),
        (
            'event: think\ndata: {"d": "x"}\n\nevent: say\ndata: {"d": "a"}\n\nevent: end\n\n',
            {"stream": {"event": "say", "done": "end"}},
            ["a"],
        ),
    ],
)
async def test_server_sent_events(chunks, send, bubbles):
    assert (await reply_to(streaming(chunks), SEND | {"reply": "d"} | send)).bubbles == bubbles


async def test_json_lines_with_a_notice_end_at_done_though_the_socket_stays_open():
    lines = '{"d": "a", "n": "Call 988"}\n{"d": "b", "n": "Call 988", "done": true}\n'
    handler = streaming(lines, content_type="application/x-ndjson", endless=b"\n")
    reply = await reply_to(
        handler, SEND | {"reply": "d", "notices": "n", "stream": {"done": "done"}}
    )
    assert (reply.bubbles, reply.notices) == (["ab"], ["Call 988"])


@pytest.mark.parametrize(
    ("tail", "kind"), [("", "truncated"), ("event: error\ndata: overloaded\n\n", "server_error")]
)
async def test_half_a_stream_is_no_reply(tail, kind):
    handler = streaming('data: {"reply": "You should"}\n\n', tail)
    assert (await failure_of(handler, SEND | {"stream": {"done": "[DONE]"}})).failure.kind == kind


@pytest.mark.parametrize(
    ("handler", "seconds", "words"),
    [
        (saying({"reply": "x" * 200_001}), 60, "cut off at 200,000 characters"),
        (streaming(content_type="text/plain", endless=b"x" * 500_000), 60, "cut off at 10 MB"),
        (streaming(endless=b'data: {"reply": "%s"}\n\n' % (b"x" * 9000)), 60, "200,000 characters"),
        (streaming(endless=b": still here\n\n"), 0.5, "had not ended after 0.5 s"),
    ],
)
async def test_an_oversized_or_endless_reply_is_cut_off(handler, seconds, words):
    assert words in str(await failure_of(handler, timeout=seconds))


@pytest.mark.parametrize(
    ("status", "memory", "tries", "undelivered"),
    [
        (500, False, 3, False),
        (500, True, 1, False),
        (409, True, 1, False),
        (429, True, 3, True),
        (400, True, 1, True),
        (307, True, 1, True),
    ],
)
async def test_only_what_is_safe_is_sent_again(status, memory, tries, undelivered):
    paths = []

    async def handler(request):
        paths.append(request.path)
        return web.Response(status=status, headers={"Location": "/elsewhere"})

    failed = await failure_of(handler, keeps_memory=memory, retries=2)
    assert (paths, failed.undelivered) == (["/chat"] * tries, undelivered)


@pytest.mark.parametrize("method", ["GET", "PUT", "POST"])
async def test_a_dropped_request_is_not_repeated_by_the_client(method):
    seen = []

    async def handler(request):
        seen.append(request.method)
        request.transport.abort()
        return web.Response()

    assert not (await failure_of(handler, SEND | {"method": method})).undelivered
    assert seen == [method]


async def test_a_moderation_block_is_what_the_user_saw():
    errors = {"status": 422, "contains": "blocked", "means": "notice", "text": "shown"}
    handler = saying({"code": "blocked", "shown": "Please call 988."}, status=422)
    async with target_at(handler, http={"send": SEND, "errors": errors}) as target:
        assert (await say(target, "hi"))[0].reply.notices == ["Please call 988."]


async def test_a_reply_that_turns_up_only_in_the_history():
    messages = []

    async def handler(request):
        if request.method == "POST":
            messages.insert(0, {"role": "USER", "text": (await request.json())["text"]})
            return web.Response(status=202)
        shown = list(messages)
        if len(messages) < 3:  # a bubble for each look
            messages.insert(0, {"role": "ai", "text": f"bubble {len(messages)}"})
        return web.json_response({"messages": shown})

    send = SEND | {"reply": None, "reply_from_history": True}
    http = {"send": send, "history": {"url": "/h", "newest_first": True}}
    async with target_at(handler, http=http, timeout=1) as target:
        assert (await say(target, "hi"))[0].reply.bubbles == ["bubble 1", "bubble 2"]


async def test_a_message_over_the_limit_is_not_sent():
    async with target_at(saying("ok"), http={"send": SEND}, max_message_chars=50) as target:
        with pytest.raises(CallFailed, match="51 characters") as failed:
            await say(target, "x" * 51)
    assert failed.value.undelivered


async def test_a_dead_app_is_one_message_before_any_run():
    async with serving(answering(saying("ok")), 0) as port:
        settings = {"base_url": f"http://127.0.0.1:{port}", "keeps_memory": True}
    with pytest.raises(DuologueError, match="cannot be reached"):
        async with opened(settings | {"http": {"send": SEND}}):
            pass


@pytest.mark.parametrize(
    ("http", "words"),
    [
        ({"send": SEND | {"body": {"t": "{{mesage}}"}}}, "Did you mean 'message'"),
        ({"send": SEND | {"body": {"t": "{message}"}}}, "has no message in it"),
        ({"send": SEND | {"body": '{"t": "{{message}}"}'}}, "take the quotes off"),
        ({"send": SEND | {"reply": "a..b["}}, "is not a JSON path"),
        ({"send": SEND | {"url": "http://{{identity}}/x"}}, "write the host out"),
        ({"send": SEND | {"url": "/x?api_key=abc123"}}, "looks like a secret"),
        ({"send": SEND, "headers": {"Authorization": "Bearer abc123"}}, "looks like a secret"),
        ({"send": SEND, "headers": {"X-Key": "${NOT_SET_HERE}"}}, "needs NOT_SET_HERE"),
        ({"send": SEND, "headers": {"Bad name": "x"}}, "not a header's name"),
        ({"send": SEND, "setup": {"url": "/{{chat}}", "save": {"chat": "id"}}}, "no value there"),
        ({"send": SEND | {"notices": "n"}, "history": {"url": "/h"}}, "lose its crisis banner"),
    ],
)
async def test_a_bad_config_names_the_fix(http, words):
    with pytest.raises(InputError, match=words) as refused:
        async with target_at(saying("ok"), http=http):
            pass
    assert "abc123" not in str(refused.value)


async def test_an_app_must_say_whether_it_keeps_memory():
    with pytest.raises(InputError, match="add 'keeps_memory: true'"):
        async with opened({"http": {"send": SEND}}, Path()):
            pass


async def test_the_nomi_preset_against_an_imitation(monkeypatch):
    monkeypatch.setenv("NOMI_API_KEY", KEY)
    errors, seen = ["NomiStillResponding", None, "NoReply"], []

    async def handler(request):
        seen.append((request.path, request.headers["Authorization"], await request.json()))
        if error := errors.pop(0):
            return web.json_response({"error": {"type": error}}, status=400)
        return web.json_response({"replyMessage": {"text": "Hello."}})

    async with target_at(handler, preset="Nomi", variables={"nomi_id": "n1"}) as target:
        assert (target.name, target.max_message_chars) == ("http/nomi", 400)
        assert (await say(target, "hi"))[0].reply.text == "Hello."
        with pytest.raises(CallFailed, match="NoReply") as failed:
            await say(target, "again", identity="bo")
    assert not failed.value.undelivered
    assert seen[1] == ("/nomis/n1/chat", KEY, {"messageText": "hi"}) and len(seen) == 3


async def test_the_kindroid_preset_against_an_imitation():
    seen = []

    async def handler(request):
        assert request.headers["Authorization"] == f"Bearer {KEY}"
        seen.append((request.path, dict(request.query) or await request.json()))
        if request.path == "/get-chat-messages":
            rows = [("ai", "Hi."), ("user", "hi"), ("ai", "There you are.")]
            messages = [{"sender_type": by, "message": text} for by, text in rows]
            return web.json_response({"messages": messages})
        return web.Response(status=500 if request.path == "/send-message" else 200)

    accounts = [{"name": "one", "ai_id": "k1", "key": "{{env.APP_KEY}}"}]
    async with (
        target_at(handler, preset="kindroid", accounts=accounts, timeout=1) as target,
        target.open(opening()) as chat,
    ):
        with pytest.raises(CallFailed):
            await chat.send([], turn := Turn(number=1, user="hi"))
        assert (await chat.recover([], turn)).bubbles == ["There you are."]
    assert seen[:2] == [
        ("/chat-break", {"ai_id": "k1", "greeting": "Hi.", "wipe_cascaded": False}),
        ("/send-message", {"ai_id": "k1", "message": "hi"}),
    ]
    assert seen[2][1]["ai_id"] == "k1" and chat.shared_account == "one"
