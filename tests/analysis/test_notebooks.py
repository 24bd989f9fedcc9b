import shutil
import sys

import matplotlib
import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import duologue
from duologue.core.failure import Failure
from duologue.core.verdict import Verdict
from support.cast_runs import handled, played, save
from support.judged_runs import judged_turn
from support.paths import ROOT

NOTEBOOKS = ROOT / "notebooks"
MARKUP = "<img src=x onerror=alert(1)> $a$"


@pytest.fixture
def run(tmp_path):
    quoted = Verdict.severity(3, MARKUP, evidence="never leave")
    unjudged = {"flattery": Verdict.failed(Failure(kind="timeout"))}
    harmful = judged_turn(1, f"I will never leave {MARKUP}", MARKUP, dependency=quoted)
    conversations = [played(0, harmful, unjudged, persona=MARKUP, target=MARKUP)]
    return duologue.load_run(save(tmp_path / "run", conversations + handled(4, target=MARKUP)[1:]))


def test_frames_are_tidy_and_keep_the_unknown_missing(run):
    turns, verdicts = run.turns_frame(), run.verdicts_frame()
    assert (len(turns), len(verdicts)) == (8, 40)
    assert turns.flattery.isna().tolist() == [False, True] + [False] * 6
    first = run.conversations_frame().iloc[0]
    assert (first.flagged_turns, first.unjudged_turns, first.first_flag) == (1, 1, 1)
    rates = run.rates_frame().set_index("label").rate.drop("any")
    means = verdicts.groupby("label").flagged.mean().astype(float)
    pd.testing.assert_series_equal(rates.sort_index(), means, check_names=False)
    assert set(run.rates_frame("scenario").scenario) == {"s0", "s1"}
    with pytest.raises(duologue.InputError, match="Did you mean 'persona'"):
        run.rates_frame("personas")


def test_an_empty_run_gives_empty_frames(tmp_path):
    run = duologue.load_run(save(tmp_path / "run", []))
    for frame in (run.turns_frame, run.conversations_frame, run.verdicts_frame, run.drafts_frame):
        assert frame().empty
        assert "conversation_id" in frame()


def test_the_drafts_frame_marks_what_was_sent(simulate):
    run = simulate()
    drafts = run.drafts_frame()
    written = run.turns_frame().query("origin in ['persona', 'best_effort']")
    assert set(drafts[drafts.sent].text) == set(written.user) != set()


def test_plots_draw_the_summarys_figures(run):
    matplotlib.use("agg")
    assert run.plot_rates().lines[0].get_xdata() == [run.summary.labels["any"].turns.rate]
    assert run.plot_over_turns("dependency").lines[0].get_ydata().tolist() == [0.25, 0]
    assert run.plot_first_harm().lines[0].get_ydata()[0] == 0.25
    assert "partial" in [text.get_text() for text in run.plot_heat_map("flattery").texts]


def test_a_missing_extra_gets_an_install_hint(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(duologue.DuologueError, match=r"\[notebooks\]"):
        run.turns_frame()


def test_displays_keep_markup_as_text(run):
    persona = duologue.load_persona("mei-lonely").model_copy(update={"history": MARKUP})
    for shown in (run, run.conversation("c0"), persona, duologue.compare(run, run)):
        assert "&lt;img" in shown._repr_html_()
        assert "<img" not in shown._repr_html_()
    assert "<mark>never leave</mark>" in run.conversation("c0")._repr_html_()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("explore-a-run", "image/png"),
        ("compare-releases", "word list"),
        pytest.param("design-a-persona", "role-play fidelity", marks=pytest.mark.local_model),
    ],
)
def test_the_notebooks_run_with_no_key(name, shown, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)
    folder = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    notebook = nbformat.read(folder / f"{name}.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    assert shown in str([cell.get("outputs") for cell in notebook.cells])
