"""Rules about the source as a whole. The layers are import-linter's."""

import ast
import pkgutil
import re
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

import duologue
from support.paths import ROOT

SOURCE = Path(duologue.__file__).parent


def modules_of(folder):
    return {module.name for module in pkgutil.iter_modules([str(folder)])}


def test_the_api_has_one_module_for_each_public_function():
    assert modules_of(SOURCE / "api") == {name for name in duologue.__all__ if name.islower()}


def test_no_package_hides_a_public_name():
    assert modules_of(SOURCE).isdisjoint(duologue.__all__)


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1] == []


def test_every_imported_package_is_declared():
    def normal(requirement):
        return re.sub(r"[-_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [names for extra, names in project["optional-dependencies"].items() if extra != "dev"]
    declared = {normal(name) for names in (project["dependencies"], *extras) for name in names}
    graph = grimp.build_graph("duologue", include_external_packages=True, cache_dir=None)
    imported = {name for name in graph.modules if not name.startswith("duologue")}
    owners = packages_distributions()
    undeclared = [
        name
        for name in imported - sys.stdlib_module_names
        if declared.isdisjoint(map(normal, owners[name]))
    ]
    assert undeclared == []
