"""YAML for people to edit, which reads back exactly as it was written."""

import re
from typing import Any

import yaml

from duologue.files.yaml_tree import BULLET

WIDTH = 100
_FOLD_FROM = 70
# Duologue's reader gives these a meaning that PyYAML's writer does not know of: curly quotes,
# numbers, and what would look like a list's bullet if a line were wrapped before it.
_NEEDS_QUOTES = re.compile(rf"^[“„‘]|^[-+.\d]|^(?i:true|false|null)$| {BULLET}")
_NEEDS_ESCAPES = re.compile(r"[^\S ]")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = None
    if _NEEDS_ESCAPES.search(text.replace("\n", "")):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif len(text) > _FOLD_FROM:
        style = ">"
    elif _NEEDS_QUOTES.search(text):
        style = '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)


def to_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH)
