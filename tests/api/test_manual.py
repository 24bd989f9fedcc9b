import re
from pathlib import Path

import duologue
from support.docs import blocks
from support.judging import CLINGY, write_chat
from support.paths import ROOT


def test_the_example_runs(models, capsys):
    write_chat([CLINGY]).rename("chats.jsonl")
    exec(blocks("python.md", "python")[0])
    assert capsys.readouterr().out.endswith("failed 3\n")
    assert Path("turns.csv").exists()


def test_every_public_function_is_listed():
    listed = re.findall(r"`(\w+)\(", (ROOT / "docs/python.md").read_text("utf-8"))
    assert {name for name in duologue.__all__ if name.islower()} <= set(listed)
