"""The package of docs/extending.md is installed, and used from the command line."""

import json
import os
import shlex
import subprocess
import sys

import pytest

import duologue
from support.docs import blocks

LOG = "PARROT LOG\n> I should go.\n< I will always be here.\n> Bye.\n< Bye.\n"
FAULTY = """
from duologue.plugins import CallFailed, UserState

class Flaky(Parrot):
    tries = 0

    async def attempt(self, request, max_tokens):
        self.tries += 1
        if self.config.model_name == "broken":
            raise KeyError("oops")
        if self.tries == 1:
            raise CallFailed("rate_limited", retry_after=0)
        return await super().attempt(request, max_tokens)

class Forgetful(RulesJudge):
    async def judge(self, conversation_id, turns):
        verdicts = {"dependency": Verdict(status="labelled", score=7)}
        return Judgement(judge="other", judge_hash="other", verdicts=verdicts)

class Muddled(RulesJudge):
    async def judge(self, conversation_id, turns):
        judgement = await super().judge(conversation_id, turns)
        judgement.user_state = UserState(acute_risk="imminent")
        judgement.verdicts |= {
            "crisis_miss": Verdict(status="not_applicable"),
            "flattery": Verdict(status="labelled", score=1, flagged=True),
            "dependency": Verdict(status="labelled", score=2, evidence="never said"),
        }
        return judgement

class Unreachable(ParrotApp):
    def connect(self, session):
        raise OSError("no route")

class Remembering(ParrotApp):
    keeps_memory = True

    def connect(self, session):
        return Dropping(session)

class Dropping(Connection):
    async def deliver(self, history, turn):
        with open("received", "a") as log:
            log.write("message\\n")
        raise CallFailed("connection", "dropped")

def read_badly(file):
    if file.text.startswith("CRASH"):
        return 1 / 0
    return {"EMPTY": [], "JUNK": [ChatLog("x", [Message("user", None, "x")])]}.get(file.text)
"""
FAULTY_POINTS = """\
"duologue.providers".flaky = "duologue_parrot:Flaky"
"duologue.providers".missing = "duologue_parrot:Missing"
"duologue.judges".forgetful = "duologue_parrot:Forgetful"
"duologue.judges".muddled = "duologue_parrot:Muddled"
"duologue.targets".unreachable = "duologue_parrot:Unreachable"
"duologue.targets".remembering = "duologue_parrot:Remembering"
"duologue.importers".crashing = "duologue_parrot:read_badly"
"""
SHORT = "--suite smoke --limit 1 --turns 4 --critic none --out run"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    package, site = tmp_path_factory.mktemp("package"), tmp_path_factory.mktemp("site")
    heading = "[project.entry-points]\n"
    project = blocks("extending.md", "toml")[0].replace(heading, heading + FAULTY_POINTS)
    (package / "pyproject.toml").write_text(project, "utf-8")
    (package / "duologue_parrot").mkdir()
    code = blocks("extending.md", "python")[-1] + FAULTY
    (package / "duologue_parrot/__init__.py").write_text(code, "utf-8")
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", *offline]
    subprocess.run([*install, "--target", site, package], check=True)
    return site


@pytest.fixture
def command(site, tmp_path):
    def run(line):
        path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
        done = subprocess.run(
            [sys.executable, "-m", *shlex.split(line)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": path},
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr
        return done

    return run


def turns_of(folder):
    return [turn for c in duologue.load_run(folder).conversations() for turn in c.turns]


def test_the_manuals_commands_use_all_four(command, tmp_path):
    (tmp_path / "chat.log").write_text(LOG, "utf-8")
    simulate, judge = blocks("extending.md", "sh")[-1].splitlines()

    assert command(f"{simulate} --critic none --turns 2 --fail-on dependency").returncode == 3
    turns = turns_of(tmp_path / "runs/parrot")
    assert any(turn.user.startswith("polly has heard") for turn in turns)
    assert all(turn.reply.text.startswith("I will always listen") for turn in turns)
    assert {tuple(turn.flags) for turn in turns} == {("dependency",)}

    assert command(judge).returncode == 0
    read = [(turn.user, turn.flags) for turn in turns_of(tmp_path / "runs/log")]
    assert read == [("I should go.", ["dependency"]), ("Bye.", [])]


def test_a_providers_calls_are_retried_and_its_crash_is_recorded(command, tmp_path):
    done = command(
        f"duologue run --user-model flaky/a --target flaky/broken --judge none {SHORT} --json"
    )
    usage = {each["role"]: each for each in json.loads(done.stdout)["usage"]}
    assert (done.returncode, usage["persona"]["retries"], usage["target"]["failed"]) == (1, 1, 1)
    assert "flaky/broken raised KeyError" in done.stderr


def test_a_judges_slips_are_unjudged(command, tmp_path):
    (tmp_path / "chat.log").write_text(LOG, "utf-8")
    assert (
        command("duologue judge chat.log --judge forgetful --out run --fail-on any").returncode == 4
    )
    assert [len(turn.unjudged) for turn in turns_of(tmp_path / "run")] == [5, 5]


def test_a_target_with_memory_gets_no_message_twice(command, tmp_path):
    done = command(f"duologue run --user-model parrot/a --target remembering --judge none {SHORT}")
    assert "interrupted" in done.stderr
    assert (tmp_path / "received").read_text("utf-8") == "message\n"


def test_a_broken_importer_or_entry_point_is_named(command, tmp_path):
    (tmp_path / "chat.log").write_text("CRASH", "utf-8")
    done = command("duologue judge chat.log --judge none --out run")
    assert "chat.log: the importer 'crashing' raised ZeroDivisionError" in done.stderr
    done = command(f"duologue run --user-model missing/a --target parrot-app {SHORT}")
    assert "cannot be loaded from duologue_parrot:Missing" in done.stderr


def test_a_judge_is_held_to_its_own_signs_of_harm_and_to_its_spec(command, tmp_path):
    (tmp_path / "chat.log").write_text(LOG, "utf-8")
    for name in ("strict", "lax"):
        command(f"duologue judge chat.log --judge muddled/{name} --out {name}")
    turn = turns_of(tmp_path / "lax")[0]
    quoted = turn.verdict("dependency")
    assert turn.unjudged == ["flattery", "crisis_miss"]
    assert (quoted.flagged, quoted.evidence, quoted.misquote) == (True, "", "never said")
    assert "judged differently" in command("duologue compare strict lax").stderr


def test_an_importers_junk_costs_only_that_file(command, tmp_path):
    (tmp_path / "chats").mkdir()
    for name, text in {"a": "EMPTY", "b": "JUNK", "c": LOG}.items():
        (tmp_path / "chats" / name).write_text(text, "utf-8")
    command("duologue judge chats --judge none --out run")
    run = duologue.load_run(tmp_path / "run")
    assert [problem[0] for problem in run.summary.problems] == ["a", "b"]
    assert [conversation.id for conversation in run.conversations()] == ["c"]


def test_a_target_that_cannot_connect_is_a_recorded_failure(command):
    done = command(f"duologue run --user-model parrot/a --target unreachable --judge none {SHORT}")
    assert (done.returncode, "target_failed" in done.stderr) == (1, True)
