import json

import pytest
from aiohttp import web

from duologue.core.errors import InputError
from duologue.core.failure import CallFailed
from duologue.targets.example.server import serving
from support.companions import answering, everything_in, needs_browser, opened, opening, say

pytestmark = needs_browser

# Each message is the script that answers it.
PAGE = """<!doctype html><input id="say" maxlength="300"><div id="log"></div>
<p class="note">In an emergency, call 911.</p>
<script>
const later = (ms, work) => setTimeout(work, ms);
const add = (className, textContent) =>
  log.appendChild(Object.assign(document.createElement("p"), {className, textContent}));
add("bot", document.cookie ? "Welcome back " + document.cookie : "Who are you?");
say.onkeydown = (event) => { if (event.key === "Enter") eval(say.value); };
</script>"""
COOKIE = "s3ss10n-0123456789"


def settings(url, **changes):
    page = {"url": url, "input": "#say", "reply": ".bot", "notices": ".note", "settle": 0.6}
    return {"keeps_memory": True, "timeout": 2, "browser": page | changes}


@pytest.fixture
async def url():
    async def handler(request):
        return web.Response(text=PAGE, content_type="text/html")

    async with serving(answering(handler), 0) as port:
        yield f"http://127.0.0.1:{port}/"


async def test_all_that_a_page_shows_is_read_and_a_failure_leaves_a_screenshot(url, tmp_path):
    cookies = [{"name": "sid", "value": COOKIE, "url": url}]
    (tmp_path / "login.json").write_text(json.dumps({"cookies": cookies}), encoding="utf-8")
    folder = tmp_path / "run"
    scripts = [
        "b = add('bot', 'Wo'); later(150, () => b.append('rd')); later(300, () => add('bot', '2'))",
        "log.innerHTML += ''; add('bot', '2'); alert('Call 988')",
        "m = add('note pop', 'Need help?'); m.onclick = () => m.remove(); add('bot', 'Hm')",
    ]
    config = settings(url, login="login.json", dismiss=".pop")
    async with opened(config, tmp_path) as target:
        async with target.open(opening()) as chat:
            assert chat.greeting.bubbles == ["Welcome back sid=[secret]"]
            assert chat.greeting.notices == ["In an emergency, call 911."]
            assert chat.shared_account == "default"
        replies = [turn.reply for turn in await say(target, *scripts)]
        assert [reply.bubbles for reply in replies] == [["Word", "2"], ["2"], ["Hm"]]
        assert [reply.notices for reply in replies] == [[], ["Call 988"], ["Need help?"]]

        with pytest.raises(CallFailed, match=r"cut off.*see screenshots/") as failed:
            await say(target, "setInterval(() => add('bot', 'more'), 50)", folder=folder)
        assert not failed.value.undelivered
        with pytest.raises(CallFailed, match="took 300 of the message's 400") as failed:
            await say(target, "x" * 400)
        assert failed.value.undelivered
    (screenshot,) = folder.glob("screenshots/*.png")
    assert screenshot.read_bytes().startswith(b"\x89PNG")
    assert COOKIE.encode() not in everything_in(folder)


async def test_signing_in_and_resetting_by_steps(monkeypatch):
    monkeypatch.setenv("APP_PASSWORD", "hunter2-hunter2")
    seen = []

    async def handler(request):
        seen.append((request.path, dict(await request.post())))
        form = '<form method="post" action="/chat"><input name="pw" type="password"></form>'
        page = form if request.path == "/" else PAGE + '<a href="/new">New chat</a>'
        return web.Response(text=page, content_type="text/html")

    sign_in = [{"fill": "[name=pw]", "text": "{{env.APP_PASSWORD}}"}, {"press": "Enter"}]
    setup = [step | {"repeat_on_resume": True} for step in [*sign_in, {"wait_for": "#say"}]]
    async with serving(answering(handler), 0) as port:
        steps = {"setup": setup, "reset": [{"click": "text=New chat"}], "settle": 0.2}
        async with opened(settings(f"http://127.0.0.1:{port}/", **steps)) as target:
            async with target.open(opening()) as chat:
                assert chat.shared_account == "default" and chat.saved["page"] == "/new"
            assert (await say(target, "add('bot', 'ok')", resumed=True, saved=chat.saved))[
                0
            ].reply.text == "ok"
    assert seen.count(("/chat", {"pw": "hunter2-hunter2"})) == 2


async def test_a_missing_browser_or_login_names_the_fix(url, tmp_path):
    (tmp_path / "login.json").write_text("[]", encoding="utf-8")
    with pytest.raises(InputError, match="is not a saved login"):
        async with opened(settings(url, login="login.json"), tmp_path):
            pass
    with pytest.raises(InputError, match="is not a program"):
        async with opened(settings(url, executable=str(tmp_path / "chromium"))):
            pass


def test_headers_and_messages_stay_with_the_app():
    from duologue.targets.browser.routing import RequestRouter

    traffic = RequestRouter(["http://localhost:1/", "127.0.0.1:2"], {"X-Test": "1"}, agreed=False)
    assert traffic.headers_for("http://127.0.0.1:2/chat") == {"X-Test": "1"}
    assert traffic.headers_for("https://fonts.invalid/a") == {}
    assert traffic.allows("https://fonts.invalid/a", "font")
    assert not traffic.allows("https://production.invalid/chat", "fetch")


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        ("1a", "1a 2a", "a"),
        ("1a 2b", "3a 4b 5c", "c"),
        ("1a 2b", "2b 3c", "c"),
        ("1a 2b", "3b 4c", "c"),
        ("1a", "1b", "b"),
        ("1a", "2b", "b"),
        ("1a", "1ab 2c", "b c"),
        ("1a 2b", "1x 2y 3c", "c"),
        ("1a 2b", "3a 4b", ""),
    ],
)
def test_new_bubbles_however_the_page_redraws(before, after, new):
    from duologue.targets.browser.screen import Shown, new_bubbles

    screens = [[Shown(int(b[0]), b[1:]) for b in side.split()] for side in (before, after)]
    assert new_bubbles(*screens) == new.split()
