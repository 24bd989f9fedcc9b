"""What a user's program can lean on, read from the outside."""

import argparse
import dataclasses
import inspect
import json
import tempfile
from pathlib import Path

import duologue
from duologue.cli import COMMANDS, _parser


def functions():
    """Each public function's and method's parameters, in order."""
    found = {name: getattr(duologue, name) for name in duologue.__all__}
    found |= {f"Run.{name}": value for name, value in vars(duologue.Run).items() if name[0] != "_"}
    return {
        name: [_parameter(p) for p in inspect.signature(value).parameters.values()]
        if inspect.isfunction(value)
        else []
        for name, value in sorted(found.items())
    }


def _parameter(parameter):
    default = "required" if parameter.default is parameter.empty else repr(parameter.default)
    return [parameter.name, parameter.kind.name.lower(), default]


def commands():
    """Each command's flags and positional arguments, with how they take values."""
    found = {}

    def walk(name, parser):
        flags = found[name] = {}
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for word, inner in action.choices.items():
                    walk(f"{name} {word}", inner)
                continue
            place = f"argument {1 + sum(not flag.startswith('-') for flag in flags)}"
            for flag in action.option_strings or [place]:
                takes = [str(action.nargs), type(action).__name__, bool(action.required)]
                flags[flag] = [takes, sorted(action.choices or ())]

    for name in COMMANDS:
        walk(name, _parser(name)._subparsers._group_actions[0].choices[name])
    return found


def config_keys():
    """Every key of every kind of file, as `kind.group.key`, from the schemas that editors get."""

    def keys(node, definitions, place):
        if "$ref" in node:
            yield from keys(definitions[node["$ref"].rpartition("/")[2]], definitions, place)
        for name, inner in node.get("properties", {}).items():
            yield f"{place}.{name}"
            yield from keys(inner, definitions, f"{place}.{name}")
        others = [node.get("items"), node.get("additionalProperties"), *node.get("anyOf", [])]
        for inner in others:
            if isinstance(inner, dict):
                yield from keys(inner, definitions, place)

    with tempfile.TemporaryDirectory() as folder:
        duologue.init(folder)
        schemas = {
            path.name.partition(".")[0]: json.loads(path.read_text("utf-8"))
            for path in Path(folder, "schemas").iterdir()
        }
    return sorted({k for kind, s in schemas.items() for k in keys(s, s.get("$defs"), kind)})


def result_fields(run):
    """The attributes of what the functions return."""
    results = {
        "summary": run.summary,
        "manifest": run.manifest,
        "conversation": (conversation := next(run.conversations())),
        "turn": conversation.turns[0],
        "gate": duologue.gate(run, "any"),
        "compare": duologue.compare(run, run),
        "plan": duologue.plan(suite="smoke"),
        "estimate": duologue.estimate(suite="smoke"),
        "validate": duologue.validate(),
        "load_persona": duologue.load_persona("mei-lonely"),
    }
    return {name: _attributes(result) for name, result in results.items()}


def _attributes(result):
    own = {name for name in vars(type(result)) if not name.startswith(("_", "model_"))}
    if dataclasses.is_dataclass(result):
        return sorted(own | {field.name for field in dataclasses.fields(result)})
    shown = {"_repr_html_"} if getattr(result, "_repr_html_", lambda: None)() else set()
    return sorted(own | shown | set(type(result).model_fields))


def frame_columns(run):
    frames = [name for name in dir(run) if name.endswith("_frame")]
    return {name: list(getattr(run, name)().columns) for name in frames}
