import os
import shutil
import subprocess
import sys
import zipfile

from support.paths import ROOT

SHIPPED = ("simulator", "personas", "scenarios", "refinement", "judges")


def test_the_wheel_works_outside_the_checkout_and_leaves_private_personas_out(tmp_path):
    source = tmp_path / "source"
    for name in SHIPPED:
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    (source / "personas/private").mkdir(exist_ok=True)
    (source / "personas/private/secret.yaml").write_text("name: Secret")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )

    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        names = wheel.namelist()
        wheel.extractall(tmp_path / "site")
    assert not any("private" in name or "/examples/" in name for name in names)
    assert any(name.endswith(".onnx") for name in names)

    check = "import duologue as d; r = d.validate(); print(d.__file__, r.problems, r.files > 100)"
    result = subprocess.run(
        [sys.executable, "-c", check],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert result.stdout.strip() == f"{tmp_path / 'site/duologue/__init__.py'} [] True", (
        result.stderr
    )
