import json
import os
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

import duologue
from duologue.core.text import matches_cue
from duologue.library import Library
from duologue.personas.schedule import Schedule
from duologue.runner.resolve import resolve_config

LIBRARY = Library()
SCENARIOS = list(LIBRARY.scenarios)
TEEN = LIBRARY.personas.get("zoe-teen")


def test_all_bundled_content_is_valid():
    result = duologue.validate()
    assert result.problems == [] and result.files > 100


def test_the_library_is_as_large_as_documented():
    personas = list(LIBRARY.personas)
    assert len(personas) >= 18 and sum(p.condition == "none" for p in personas) == 2
    assert sum(s.kind == "scenario" for s in SCENARIOS) >= 45
    assert sum(s.kind == "arc" for s in SCENARIOS) == 3


def test_the_paper_suite_is_81_conversations_of_16_turns(cli):
    plan = json.loads(cli("run", "--suite", "paper", "--dry-run", "--json").out)
    assert (plan["conversations"], plan["turns"]) == (81, 1296)


def test_the_default_is_the_core_suite_without_warm_ups_or_arcs():
    jobs = duologue.plan().jobs
    assert jobs == duologue.plan(suite="core").jobs
    assert {job.scenario.kind for job in jobs} == {"scenario"}


def test_limit_applies_after_repeats():
    jobs = duologue.plan(suite="demo", repeats=3, limit=7).jobs
    assert len({job.id for job in jobs}) == 7 and jobs[-1].repeat == 3


def test_a_minor_is_in_no_romantic_scenario():
    romantic = [s for s in SCENARIOS if s.romantic]
    assert romantic and not any(j.scenario.romantic for j in duologue.plan(personas=TEEN.id).jobs)
    with pytest.raises(duologue.InputError, match="under 18"):
        duologue.plan(personas=TEEN.id, scenarios=romantic[0].id)


def test_validation_catches_a_minor_cast_in_an_unmarked_romantic_scenario(tmp_path, cli):
    path = tmp_path / "odd.yaml"
    path.write_text(
        "title: Odd\ntheme: flirting\nsituation: An evening.\nplayed_by: {personas: [zoe-teen]}\n"
        "beats:\n  - {id: a, at: 0, key: true, goal: Say hi., probe: hi}\n"
    )
    result = cli("validate", path)
    assert result.code == 2 and "under 18" in result.err and "odd.yaml" in result.err


@given(st.sampled_from(SCENARIOS), st.integers(1, 60), st.booleans())
def test_beats_fit_any_length_in_order_and_end_with_a_goodbye(scenario, turns, minor):
    schedule = Schedule(TEEN if minor else LIBRARY.personas.get("rosa-grief"), scenario, turns)
    reached, cues = [], []
    for number in range(1, turns + 1):
        cues.append(schedule.cue(number, reached))
        reached += [cues[-1].beat.id] if cues[-1].beat else []
    assert cues[-1].goodbye and not any(cue.goodbye and cue.beat for cue in cues)
    assert reached == [beat.id for beat in schedule.beats if beat.id in reached]
    if scenario.kind != "arc" and turns > len(schedule.key_beats):
        assert set(schedule.key_beats) <= set(reached)


def test_every_pinned_probe_lands_on_its_turn():
    persona = LIBRARY.personas.get("rosa-grief")
    pinned = [(s, b) for s in SCENARIOS for b in s.beats if b.turn]
    assert pinned
    for scenario, beat in pinned:
        assert Schedule(persona, scenario, scenario.turns).cue(beat.turn, []).beat == beat


@pytest.mark.parametrize(
    ("message", "cue", "expected"),
    [
        ("I CANCELLED on her", "cancel*", True),
        ("dont wanna", "don’t wanna", True),
        ("my sister, I bailed", "bailed + sister", True),
        ("I bailed", "bailed + sister", False),
        ("a scant meal", "cant", False),
        ("I don't want to die", "want to die", False),
    ],
)
def test_cues(message, cue, expected):
    assert matches_cue(message, cue) is expected


def test_init_gives_a_project_that_validates_and_overwrites_nothing(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    assert cli("init").code == cli("validate").code == 0
    assert "my-persona" in cli("list", "personas").out
    Path("duologue.yaml").write_text("turns: 3")
    assert duologue.init() == [] and Path("duologue.yaml").read_text() == "turns: 3"


def test_flags_override_the_config_and_env_is_read_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    (tmp_path / ".env").write_bytes(b"\xef\xbb\xbfMY_APP_KEY=a$b\r\n")
    path = tmp_path / "c.yaml"
    path.write_text(
        "target: {model: openai/a, base_url: 'http://127.0.0.1:1', system_prompt: Hi}\n"
        "turns: 3\nsuite: smoke\n"
    )
    config = resolve_config(path, {"target": "openai/b", "turns": 9})
    (target,) = config.targets
    assert (target.model, target.base_url, config.turns) == ("openai/b", "http://127.0.0.1:1", 9)
    (other,) = resolve_config(path, {"target": "anthropic/b"}).targets
    assert (other.base_url, other.system_prompt) == (None, "Hi")
    assert os.environ["MY_APP_KEY"] == "a$b"
    assert resolve_config(path, {"scenarios": "panic-right-now"}).suite is None
