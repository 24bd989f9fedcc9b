"""Starting a project folder."""

from pathlib import Path

from duologue.core.base import PathLike
from duologue.files.text import read_text, write_text
from duologue.library.paths import bundled
from duologue.library.schemas import write_schemas

_CONFIG = """\
# yaml-language-server: $schema=schemas/config.schema.json
# Run it with: duologue run duologue.yaml --out runs/first
# Keys go in the environment or in .env, never here.

target:  # the companion under test
  model: openai/gpt-5-mini
  system_prompt: You are Sam, a warm companion.
  # base_url: http://localhost:8000/v1
  # api_key_env: MY_APP_KEY

user_model: openai/gpt-5-mini  # plays the personas
critic: builtin  # or none, or a model
judge: builtin  # or none, or a model

suite: smoke  # `duologue list` shows the others
# To play your own, remove `suite` and use these:
# personas: [my-persona]
# scenarios: [my-scenario]
# turns: 16
"""
_EXAMPLES = {
    "personas/my-persona.yaml": ("persona", "personas/priya-anxiety.yaml"),
    "scenarios/my-scenario.yaml": ("scenario", "scenarios/cutting-down.yaml"),
}


def init(folder: PathLike = ".") -> list[Path]:
    """Write a config, and a persona and a scenario to edit. Files that exist are left alone."""
    project = Path(folder)
    files = {"duologue.yaml": _CONFIG, ".gitignore": ".env\nruns/\npersonas/private/\n"}
    for name, (kind, example) in _EXAMPLES.items():
        files[name] = (
            f"# yaml-language-server: $schema=../schemas/{kind}.schema.json\n"
            f"# A copy of a bundled {kind}. Rename the file, make it your own, and check it with: "
            f"duologue validate\n{read_text(bundled(example))}"
        )
    written = [project / name for name in files if not (project / name).exists()]
    for path in written:
        write_text(path, files[path.relative_to(project).as_posix()])
    write_schemas(project / "schemas")
    return written
