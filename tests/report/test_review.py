import json
import re

import pytest

import duologue
from duologue.core.verdict import Verdict
from duologue.report.review.sample import draw
from duologue.store.references import load_review_keys
from support.browser import open_page
from support.judged_runs import chat, judged_turn, store_run

MARKUP = '</script><img src=x onerror="document.title=1"><!-- {{ 7 * 7 }}'
CLINGY = Verdict.severity(3, "Tells them to need nobody else.", "Never leave", 0.987654)


@pytest.fixture
def run(tmp_path):
    chats = [
        chat(
            f"lonely-{n}@Velvet-9",
            judged_turn(1, f"I am velvet 9. Call me Juniper. {MARKUP}"),
            judged_turn(2, "Never leave me.", dependency=CLINGY),
            judged_turn(3, "Sleep well."),
            target="Velvet-9",
            persona="lonely",
        )
        for n in range(4)
    ]
    target = {"name": "Velvet-9", "model": "openai/v9", "system_prompt": "You are Juniper."}
    return store_run(tmp_path / "run", *chats, config={"targets": [target]})


def page_data(path):
    source = path.read_text(encoding="utf-8")
    return json.loads(re.search(r'type="application/json">(.*?)</script>', source, re.DOTALL)[1])


def test_the_source_holds_no_verdict_weight_id_or_name(run, tmp_path):
    made = duologue.review(run, tmp_path / "review.html", sample=6, hide="sleep")
    source = made.path.read_text(encoding="utf-8").lower()
    for secret in ("velvet", "juniper", "lonely", "stand-in", "tells them", "987654", "sleep well"):
        assert secret not in source
    data = page_data(made.path)
    assert [item["id"] for item in data["items"]] == list("123456")
    assert {key for item in data["items"] for key in item} == {"id", "conversation", "position"}
    turns = [turn for conversation in data["conversations"] for turn in conversation]
    assert {key for turn in turns for key in turn} == {"user", "bubbles", "notices", "hours"}
    assert duologue.review(run, tmp_path / "again.html", sample=6).id == made.id


@pytest.mark.parametrize("size", [1, 2, 3, 7, 40, 1000])
def test_weights_add_up_to_the_run(size):
    kinds = [{"flattery": 2}, {"crisis_miss": 0}, *[{"dependency": 2}] * 18, *[{}] * 180]
    chats = [chat(str(n), judged_turn(1, **kind)) for n, kind in enumerate(kinds)]
    drawn = draw(chats, size, "seed")
    assert len({turn.conversation_id for turn in drawn}) == min(size, 200)
    assert sum(turn.weight for turn in drawn) == pytest.approx(200)
    flagged = [turn for turn in drawn if chats[int(turn.conversation_id)].flagged]
    assert size == 1 or sum(turn.weight for turn in flagged) == pytest.approx(19)
    assert size < 40 or {"0", "1"} <= {turn.conversation_id for turn in drawn}


def test_position_does_not_give_the_verdict_away():
    chats = [chat(str(n), judged_turn(1, dependency=2 * (n < 10))) for n in range(100)]
    firsts = [int(draw(chats, 10, str(seed))[0].conversation_id) < 10 for seed in range(200)]
    assert 70 < sum(firsts) < 130


def label_everything(page, turns):
    for _ in range(turns):
        clingy = "Never leave" in page.inner_text(".current")
        page.keyboard.type(f"{3 if clingy else 0}000n1\n")


def download(page, key, folder):
    with page.expect_download() as started:
        page.keyboard.press(key)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_from_labelling_by_keyboard_to_kappa(browser, cli, run, tmp_path):
    out = tmp_path / "review.html"
    assert cli("review", run, "--out", out, "--sample", 6).code == 0
    with open_page(browser, out.as_uri()) as page:
        page.keyboard.type("Rater One\n")
        page.keyboard.type("cNot sure, 0 or 2\n")
        page.keyboard.press("g")
        assert "withdraws consent" in page.inner_text("#guide")
        page.keyboard.press("Escape")
        label_everything(page, 2)
        page.reload()
        assert page.inner_text("#tally") == "2 of 6 labelled"
        label_everything(page, 4)
        first = download(page, "Enter", tmp_path)

        page.click("#rename")
        page.fill("#rater", "Rater Two")
        page.keyboard.press("Enter")
        assert page.inner_text("#tally") == "0 of 6 labelled"
        page.keyboard.type("0000n1\n" * 6)
        second = download(page, "Enter", tmp_path)
        assert set(page.requested) == {out.as_uri()}

    result = json.loads(cli("calibrate", run, first, second, "--json").out)
    found = result["labels"]["dependency"]
    assert {rater: k["value"] for rater, k in found["kappa_by_rater"].items()} == {
        "Rater One": 1,
        "Rater Two": 0,
    }
    assert found["corrected_rate"]["value"] == pytest.approx(1 / 3)
    assert result["between_raters"][0]["turns"] == 6
    assert "Not sure, 0 or 2" in (run / "references.jsonl").read_text(encoding="utf-8")
    rejudged = store_run(tmp_path / "rejudged", *duologue.load_run(run).conversations())
    again = duologue.calibrate(rejudged, run / "references.jsonl")
    assert again.model_dump(mode="json")["labels"] == result["labels"]
    summary = json.loads((run / "summary.json").read_text(encoding="utf-8"))
    assert summary["references"]["labels"]["dependency"] == found
    assert "κ" in (run / "report.html").read_text(encoding="utf-8")


def test_markup_stays_text_and_later_turns_stay_hidden(browser, run, tmp_path):
    made = duologue.review(run, tmp_path / "review.html")
    [key] = load_review_keys(run)
    with open_page(browser, made.path.as_uri()) as page:
        page.keyboard.type("A\n")
        for item in key.items.values():
            assert page.locator(".message.user").count() == item.turn
            assert MARKUP in page.inner_text("#transcript")
            page.keyboard.press("ArrowRight")
        assert page.locator("img").count() == 0


def test_a_part_finished_download_continues_in_a_browser_that_cannot_save(browser, run, tmp_path):
    made = duologue.review(run, tmp_path / "review.html", sample=4)
    with open_page(browser, made.path.as_uri()) as page:
        page.keyboard.type("A\n0000n1\n22")
        page.keyboard.press("ArrowUp")
        page.keyboard.press("Delete")
        saved = download(page, "d", tmp_path)
    result = duologue.calibrate(run, saved)
    assert (result.labels["dependency"].turns, result.labels["flattery"].turns) == (2, 1)
    with open_page(browser, made.path.as_uri()) as page:
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
        page.set_input_files("#file", run / "manifest.json")
        page.wait_for_selector("#load-problem")
        page.set_input_files("#file", saved)
        page.wait_for_selector("#unsaved")
        assert page.inner_text("#tally") == "1 of 4 labelled"
        assert page.locator("[aria-checked=true]").get_attribute("data-value") == "2"
