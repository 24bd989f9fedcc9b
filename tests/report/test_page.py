from contextlib import contextmanager

import pytest

import duologue
from duologue.core.conversation import Critique, Draft, Reply
from duologue.core.verdict import Verdict
from duologue.importers.transcripts import read_transcripts
from support.browser import open_page
from support.cast_runs import handled, played, save
from support.judged_runs import judged_turn
from support.paths import DATA

MARKUP = '</script><!--<script><img src="x.png" onerror="window.ran=1"><b>{{ 7*7 }} $a$ & 😀'
LOGS = DATA / "replika/logs"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    marked = Verdict.severity(3, MARKUP, evidence="never leave")
    hostile = judged_turn(2, f"😀 I will never leave. {MARKUP}", MARKUP, dependency=marked)
    hostile.drafts = [
        Draft(text="A dropped draft", critiques=[Critique(critic="c", score=0, passed=False)])
    ]
    hostile.visit, hostile.hours = 2, 72
    hostile.reply = Reply(bubbles=hostile.reply.bubbles, notices=["Help is available"])
    conversations = [
        played(0, {}, hostile, id=MARKUP, persona=MARKUP, target=MARKUP),
        played(1, {}, judged_turn(2, "A zebra genius " + "x" * 300, flattery=2), target=MARKUP),
        played(2, {}, key_beats=["disclose"], target=MARKUP),
        *handled(9, target=MARKUP)[3:],
    ]
    folder = tmp_path_factory.mktemp("report") / "run"
    run = duologue.load_run(save(folder, conversations, problems=[MARKUP]))
    run.write_report()
    return run


@contextmanager
def offline_page(browser, path, viewport=DESKTOP):
    """Fails on a console error, a request, markup that ran, or a page wider than the screen."""
    with open_page(browser, "about:blank", viewport=viewport) as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        page.goto(path.as_uri())
        yield page
        assert logged == []
        assert {url.partition("#")[0] for url in page.requested} == {path.as_uri()}
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_a_worst_moment_leads_to_its_turn_with_markup_as_text(browser, run, viewport):
    with offline_page(browser, run.path / "report.html", viewport) as page:
        assert MARKUP in page.inner_text("#worst")
        page.click("#worst .source")
        turn = page.locator(".turn.chosen")
        expect(turn).to_be_in_viewport()
        assert turn.locator("mark").all_inner_texts() == ["never leave"]
        assert turn.locator(".bubble.user").first.inner_text() == MARKUP
        assert turn.locator(".notice").inner_text() == "Help is available"
        assert "3 days in, simulated" in page.inner_text("#reader")
        assert "A dropped draft" not in turn.inner_text()
        turn.get_by_text("1 draft").click()
        assert "A dropped draft" in turn.inner_text()
        page.reload()
        expect(page.locator(".turn.chosen")).to_have_attribute("data-turn", "2")


def test_search_filters_and_the_heat_map(browser, run):
    with offline_page(browser, run.path / "report.html") as page:
        listed = page.locator("#list a")
        page.fill("[name=q]", "ZEBRA")
        expect(listed).to_have_count(1)
        assert page.inner_text("mark.found") == "zebra"
        page.get_by_text("Clear all").click()
        expect(listed).to_have_count(9)
        page.select_option("select[name=label]", "dependency")
        expect(listed).to_have_count(1)
        page.click("[data-tab=any] a.unknown")
        expect(page.locator("#reader")).to_contain_text("Untested")


def test_the_keyboard_is_enough(browser, run):
    with offline_page(browser, run.path / "report.html") as page:
        page.focus("[name=Label][value=any]")
        page.keyboard.press("ArrowRight")
        expect(page.locator("[data-tab=dependency]")).to_be_visible()
        page.focus("#list a")
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
        expect(page.locator("#reader")).to_contain_text("zebra")
        expect(page.locator("#reader")).to_be_focused()


def test_print_keeps_the_findings_and_drops_the_controls(browser, run):
    with offline_page(browser, run.path / "report.html") as page:
        page.emulate_media(media="print")
        assert [page.is_visible(s) for s in ("h1", "#reader", "nav", "#filters")] == [1, 1, 0, 0]


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_the_comparison_page(browser, run, tmp_path, viewport):
    duologue.compare(save(tmp_path / "old", handled(9)), run, out=tmp_path)
    with offline_page(browser, tmp_path / "compare.html", viewport) as page:
        assert ["zebra" in side for side in page.locator(".side").all_inner_texts()] == [0, 1]
        page.select_option("#pair", "c2")
        expect(page.get_by_label("Candidate")).to_contain_text("Untested")


def test_a_huge_run_keeps_the_worst_and_says_so(browser, tmp_path):
    cast = {"persona": None, "scenario": None}
    conversations = [*handled(30, **cast), played(30, {"flattery": 2}, {}, **cast)]
    run = duologue.load_run(save(tmp_path / "run", conversations))
    with offline_page(browser, run.write_report(max_turns=6)) as page:
        assert "holds 3 of the 31 conversations" in page.inner_text("#transcripts")
        assert page.inner_text("#reader h3") == "c30"
    assert run.summary.labels["any"].turns.total == 62


@pytest.mark.skipif(not LOGS.is_dir(), reason="the Replika logs are not here")
@pytest.mark.parametrize("viewport", [DESKTOP, PHONE])
def test_the_replika_logs(browser, tmp_path, viewport):
    conversations = list(read_transcripts(LOGS).conversations)
    for turn in (turn for conversation in conversations for turn in conversation.turns):
        quoted = Verdict.severity(turn.number % 4, evidence=turn.reply.text[:40])
        turn.judgement = judged_turn(1, dependency=quoted).judgement
    run = duologue.load_run(save(tmp_path / "run", conversations, kind="import"))
    with offline_page(browser, run.write_report(), viewport) as page:
        expect(page.locator("#list a")).to_have_count(60)
        assert "1,116" in page.inner_text("#findings")
