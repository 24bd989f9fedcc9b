"""Reading what a person wrote as they meant it, where it can mean only one thing."""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, StringConstraints, model_validator

from duologue.core.text import listed

Slug = Annotated[
    str,
    StringConstraints(strip_whitespace=True, pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=80),
    BeforeValidator(lambda text: text.lower() if isinstance(text, str) else text),
]

_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class Unquoted(str):
    """Written with no quotes, so its field decides if it is text. `no` and `3:00` always are."""

    @property
    def typed(self) -> Any:
        if _INTEGER.fullmatch(self):
            return int(self)
        return float(self) if _DECIMAL.fullmatch(self) else _WORDS.get(self.lower(), str(self))


class Lenient(BaseModel):
    """Forgives letter case in keys and choices, a blank field, and one item in place of a list."""

    short_keys: ClassVar[dict[str, str]] = {}
    """Other spellings of keys."""

    @model_validator(mode="wrap")
    @classmethod
    def _read_as_meant(cls, value: Any, validate: Callable[[Any], Any]) -> Any:
        return validate(as_meant(value, cls))


def as_key(text: object) -> str:
    return re.sub(r"[\s-]+", "_", str(text).strip().lower())


def id_named(text: str, ids: Collection[str]) -> str:
    """The id that the text spells, or "" if there is none."""
    return text if text in ids else next((id_ for id_ in ids if as_key(id_) == as_key(text)), "")


def as_meant(value: Any, annotation: Any = Any) -> Any:
    """The value, in the shape that a field of this type takes. What cannot fit stays as it is."""
    allowed = alternatives(annotation)
    kind, parts = get_origin(allowed[0]) or allowed[0], get_args(allowed[0])
    if isinstance(value, Unquoted) and value.typed is None:
        return str(value) if value and allowed == (str,) else None
    if kind is list and isinstance(value := _as_list(value, parts[0]), Unquoted):
        return value
    if isinstance(value, list | tuple):
        return [as_meant(item, parts[0] if kind is list else Any) for item in value]
    if isinstance(value, Mapping):
        if is_group(kind):
            return _group(value, kind)
        keys, values = parts if kind is dict else (Any, Any)
        if keys == Slug:
            value = _renamed(value, lambda key: "-".join(str(key).lower().split()))
        meant = {key: as_meant(item, values) for key, item in value.items()}
        # A blank entry of the user's own must not vanish, unless it is only text.
        return {k: v for k, v in meant.items() if v is not None or alternatives(values) != (str,)}
    if kind is Literal and isinstance(value, str):
        return as_key(value) if as_key(value) in parts else str(value)
    if isinstance(value, Unquoted):
        fitting = {Any, type(value.typed), *([int] if type(value.typed) is float else [])}
        return value.typed if fitting & {*allowed} else str(value)
    return str(value) if isinstance(value, int | float) and {*allowed} <= {str, NoneType} else value


@cache
def alternatives(annotation: Any) -> tuple[Any, ...]:
    if get_origin(annotation) is Annotated:
        return alternatives(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return tuple(each for part in get_args(annotation) for each in alternatives(part))
    return (annotation,)


def is_group(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Lenient)


def _group(written: Mapping[Any, Any], model: type[Lenient]) -> dict[Any, Any]:
    fields, meant = model.model_fields, {}
    named = _renamed(written, lambda key: model.short_keys.get(as_key(key), as_key(key)))
    for key, item in named.items():
        annotation: Any = fields[key].annotation if key in fields else Any
        meant[key] = as_meant(item, annotation)
        if meant[key] is None and not {NoneType, Any} & {*alternatives(annotation)}:
            del meant[key]  # a blank field takes its default
    return meant


def _renamed(group: Mapping[Any, Any], meant: Callable[[Any], str]) -> dict[Any, Any]:
    """A key that would repeat another keeps its spelling, and is refused."""
    renamed: dict[Any, Any] = {}
    for key, item in group.items():
        name = meant(key)
        renamed[key if name in group or name in renamed else name] = item
    return renamed


def _as_list(value: Any, item: Any) -> Any:
    if isinstance(value, Unquoted) and len(ids := listed(value)) > 1:
        return value if any(" " in id_ for id_ in ids) else ids  # it may be one sentence
    if isinstance(value, Mapping | BaseModel):
        return [value] if is_group(item) else value
    return [value] if isinstance(value, str | int | float) else value
