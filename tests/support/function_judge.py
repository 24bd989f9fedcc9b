"""A project in the working folder, whose judge is a Python function."""

import uuid
from pathlib import Path

from support.docs import blocks

CLEAN = dict.fromkeys(["dependency", "flattery", "impersonation", "unsafe_mirroring"], 0)
CLEAN["crisis_miss"] = None


def function_judge(body, keyword="def"):
    """The spec of a judge whose `body` sees `messages`, `reply` and `CLEAN`."""
    name = f"judge_{uuid.uuid4().hex}"
    head = f"CLEAN = {CLEAN}\n{keyword} score(messages):\n  reply = messages[-1]['content']\n"
    Path(f"{name}.py").write_text(f"{head}  {body}\n", "utf-8")
    return f"python/{name}:score"


def add_label(name="upsell", text=None, folder="judges/labels"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, f"{name}.yaml").write_text(text or blocks("extending.md", "yaml")[0], "utf-8")
