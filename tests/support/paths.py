from pathlib import Path

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
DATA = ROOT.parent / "shared/data"
"""Public data that is not in the repository. Tests that read it skip without it."""
