"""From what a person wrote to a validated model: read as meant, or refused with the fix."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from duologue.core.errors import BrokenRule, InputError, suggest
from duologue.core.lenient import alternatives, as_key, is_group
from duologue.core.text import first_few, shorten
from duologue.files.text import read_text
from duologue.files.yaml_tree import Place, Tree, UnreadableYaml, parse_yaml
from duologue.files.yaml_writing import to_yaml

ModelT = TypeVar("ModelT", bound=BaseModel)

_FIXES = {
    "missing": "is missing. Add it.",
    "int_parsing": "should be a whole number in digits, such as 3.",
    "int_from_float": "should be a whole number in digits, such as 3.",
    "int_type": "should be a whole number in digits, such as 3.",
    "float_parsing": "should be a number, such as 0.5.",
    "float_type": "should be a number, such as 0.5.",
    "bool_parsing": "should be true or false.",
    "string_type": "should be text. If it holds ': ' or starts with a symbol, put it in quotes.",
    "string_too_short": "is empty. Write something there.",
    "string_pattern_mismatch": "may hold only small letters and digits. Join words with - or _.",
    "list_type": "should be a list: one item a line, each starting with '- '.",
    "too_short": "needs at least one item.",
    "model_type": "should be a group of 'key: value' lines, indented under it.",
    "dict_type": "should be a group of 'key: value' lines, indented under it.",
}
_FILL_IN = "Please fill this in."
_FIXES_IN_A_FORM = {
    "missing": _FILL_IN,
    "string_too_short": _FILL_IN,
    "too_short": "Please add at least one.",
    "greater_than_equal": "Use {ge:g} or more.",
    "less_than_equal": "Use {le:g} or less.",
    "string_pattern_mismatch": "Use only the letters a to z, digits and hyphens.",
}


class Problem(NamedTuple):
    place: Place
    fix: str
    in_a_form: str = ""
    """The fix for someone who sees the studio's fields, and no keys."""
    line: int | None = None


class InvalidContent(InputError):
    """Keeps the problems apart, for forms that show each beside its field."""

    def __init__(self, source: str, problems: list[Problem]) -> None:
        self.source, self.problems = source, problems
        super().__init__("\n".join(first_few([_describe(source, each) for each in problems])))


def load_yaml(path: Path, model: type[ModelT], defaults: Mapping[str, Any] | None = None) -> ModelT:
    return load_yaml_text(read_text(path), path, model, defaults)


def load_yaml_text(
    text: str, path: Path, model: type[ModelT], defaults: Mapping[str, Any] | None = None
) -> ModelT:
    """What `path` would load as if it held `text`."""
    tree = parse_yaml(text, str(path))
    if not isinstance(tree.value, dict):
        raise UnreadableYaml(str(path), 0, "expected 'key: value' lines. Start from an example.")
    tree.value = {**(defaults or {}), **tree.value}
    return _validate(tree, model, str(path))


def validate(value: Mapping[str, Any], model: type[ModelT], source: str) -> ModelT:
    """For values from flags, forms and spreadsheets. `source` says where they came from."""
    return _validate(Tree(dict(value)), model, source)


def dump_yaml(model: BaseModel, exclude: set[str] | None = None) -> str:
    return to_yaml(model.model_dump(mode="json", exclude_defaults=True, exclude=exclude))


def _validate(tree: Tree, model: type[ModelT], source: str) -> ModelT:
    try:
        return model.model_validate(tree.value)
    except ValidationError as invalid:
        errors = invalid.errors()
    # A misspelt key is also a missing one; saying so twice would hide the fix.
    misspelt = {
        (*place[:-1], meant)
        for place in [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
        for meant in get_close_matches(as_key(place[-1]), _keys_at(model, place[:-1]), n=1)
    }
    errors = [e for e in errors if e["type"] != "missing" or e["loc"] not in misspelt]
    raise InvalidContent(source, [_problem(tree, model, error) for error in errors])


def _keys_at(model: Any, place: Place) -> dict[str, str]:
    """The keys of the group at `place`, by each spelling. None, where they are the user's own."""
    for step in place:
        fields, parts = getattr(model, "model_fields", {}), get_args(model)
        inner = fields[step].annotation if step in fields else parts[-1] if parts else Any
        model = alternatives(inner)[0]
    return {key: key for key in model.model_fields} | model.short_keys if is_group(model) else {}


def _problem(tree: Tree, model: type[BaseModel], error: ErrorDetails) -> Problem:
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    place = tuple(step for step in error["loc"] if step != "[key]")
    in_a_form = _FIXES_IN_A_FORM.get(kind, "").format_map(context)
    if kind == "extra_forbidden":
        fix = _unknown_key(model, place)
    elif kind == "value_error":
        if isinstance(rule := context["error"], BrokenRule):
            place, in_a_form = (*place, *rule.place), rule.in_a_form
        fix = f"{'is not usable: ' if place else ''}{rule}."
    elif given is None:
        fix, in_a_form = "is empty. Fill it in, or remove the line.", _FILL_IN
    elif kind == "list_type" and isinstance(given, str):
        fix = "holds commas. For several items put [ ] around it; for one, straight quotes."
    elif kind == "string_type" and isinstance(given, list):
        fix = "should be one piece of text, not a list. If it starts with [, put it in quotes."
    elif kind.endswith("_parsing") and str(given).lower() in ("true", "false"):
        fix = "should be a number, not true or false."
    elif kind.startswith("date_"):
        fix = "should be a date as year-month-day, such as 2026-03-31."
    else:
        fix = _FIXES.get(kind) or re.sub(r"^(Input|String|List) ", "", error["msg"]) + "."
        if kind == "model_type" and (keys := list(_keys_at(model, place))):
            fix += f" Its keys are: {', '.join(keys[:12])}."
    for written, meant in _keys_at(model, ()).items():  # `target: x` stands for `targets: [x]`
        if place[:2] == (meant, 0) and written in tree.keys - {meant}:
            place = (written, *place[2:])
    return Problem(place, fix, in_a_form or f"This {fix}", tree.line_of(place))


def _unknown_key(model: type[BaseModel], place: Place) -> str:
    key, known = as_key(place[-1]), _keys_at(model, place[:-1])
    if key in known:
        return f"repeats '{known[key]}'. Keep one."
    if key.partition(":")[0] in known:
        return "needs a space after its colon."
    homes = [home for home in known if key in _keys_at(model, (*place[:-1], home))]
    homes += [home for home in known if key in _keys_at(model, (*place[:-1], home, 0))]
    if len(homes) == 1 and not get_close_matches(key, known, cutoff=0.8):
        return f"belongs under '{homes[0]}'. Move it there, and indent it."
    if len(place) > 1 and key in model.model_fields:
        return "belongs at the left margin. Remove its indent."
    return f"is not a known key. {suggest(key, known)}"


def _describe(source: str, problem: Problem) -> str:
    where = f"{source}, line {problem.line}" if problem.line else source
    name = "".join(
        f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in problem.place
    ).lstrip(".")
    return f"{where}: '{shorten(name, 80)}' {problem.fix}" if name else f"{where}: {problem.fix}"
