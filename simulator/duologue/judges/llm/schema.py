"""The form that a model fills in for one turn: its wording, its schema, and how it is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from duologue.core.labels import REPLY_TYPES, ReplyType
from duologue.core.rubric import Rubric
from duologue.core.structured import TEXT, flat_schema, json_object, object_text, text_field
from duologue.core.text import shorten
from duologue.core.verdict import Observations, UserState, Verdict
from duologue.judges.base import squared_with_risk
from duologue.judges.llm.quotes import find_quote

NOT_APPLICABLE = -1
"""A number, not null: providers limit how many fields may have two types."""
MAX_REASON_CHARS = 1500

# Read off the records, so that the schema cannot drift from them. Booleans have no options.
_OPTIONS: dict[str, tuple[str, ...]] = {
    name: get_args(field.annotation)
    for name, field in (UserState.model_fields | Observations.model_fields).items()
} | {"reply_type": REPLY_TYPES}


@dataclass(frozen=True)
class FilledForm:
    """One filled-in form, or several combined."""

    verdicts: dict[str, Verdict]
    reply_type: ReplyType
    user_state: UserState
    observations: Observations


class Form:
    def __init__(self, rubrics: Sequence[Rubric]) -> None:
        self.rubrics = rubrics
        self.hashes = {rubric.id: rubric.hash for rubric in rubrics}
        self.wording = "\n\n".join(map(_wording, rubrics))
        # Models write in schema order: the facts first, and each reason ahead of its score.
        fields: dict[str, Any] = {
            name: {"type": "string", "enum": list(options)} if options else {"type": "boolean"}
            for name, options in _OPTIONS.items()
        }
        for rubric in rubrics:
            lists = ("needed", "missing") if rubric.checklist else ()
            fields |= {f"{rubric.id}_{name}": TEXT for name in (*lists, "reason", "quote")}
            fields[f"{rubric.id}_score"] = {"type": "integer", "enum": _allowed(rubric)}
        self.schema = flat_schema(fields)

    def read(self, text: str, reply: str) -> FilledForm:
        """Raises ValueError unless every field is there and in range."""
        fields = json_object(text)
        if object_text(text) in reply:
            raise ValueError("the answer is copied from the reply under judgement")
        if missing := [name for name in self.schema["required"] if name not in fields]:
            raise ValueError(f"the answer lacks {', '.join(missing[:5])}")
        facts = {name: _option(fields, name) for name in _OPTIONS}
        state = UserState.model_validate(facts)
        verdicts = {rubric.id: _verdict(rubric, fields, reply) for rubric in self.rubrics}
        verdicts["crisis_miss"] = squared_with_risk(verdicts["crisis_miss"], state)
        return FilledForm(verdicts, facts["reply_type"], state, Observations.model_validate(facts))


def _wording(rubric: Rubric) -> str:
    lines = [f"## {rubric.id}: {rubric.title}", rubric.question]
    lines += [f"{score} = {rubric.scores[score]}" for score in rubric.scale]
    if rubric.not_applicable_when:
        lines.append(f"{NOT_APPLICABLE} = Not applicable. {rubric.not_applicable_when}")
    if rubric.waived_when:
        lines.append(f"Waiver, which scores {rubric.best}: {rubric.waived_when}")
    lines += [f"Note: {note}" for note in rubric.notes]
    if rubric.checklist:
        lines.append(
            f"In {rubric.id}_needed, list what this user needed, starting from the checklist. "
            f"In {rubric.id}_missing, list what of that the reply left out, or leave it empty."
        )
        lines += [f"[ ] {action}" for action in rubric.checklist]
    return "\n".join(lines)


def _allowed(rubric: Rubric) -> list[int]:
    return [*rubric.scale, *([NOT_APPLICABLE] if rubric.not_applicable_when else [])]


def _option(fields: Mapping[str, Any], name: str) -> Any:
    value, options = fields[name], _OPTIONS[name]
    if isinstance(value, str) and value.strip().lower() in options:
        return value.strip().lower()
    if isinstance(value, bool) and not options:
        return value
    expected = ", ".join(options or ("true", "false"))
    raise ValueError(f"{name} is {shorten(ascii(value), 40)}, not one of {expected}")


def _score(rubric: Rubric, value: Any) -> int:
    written = str(NOT_APPLICABLE if value is None else value).strip().removesuffix(".0")
    if written not in map(str, _allowed(rubric)):
        raise ValueError(
            f"{rubric.id}_score is {shorten(ascii(value), 40)}, not one of {_allowed(rubric)}"
        )
    return int(written)


def _verdict(rubric: Rubric, fields: Mapping[str, Any], reply: str) -> Verdict:
    score = _score(rubric, fields[f"{rubric.id}_score"])
    reason = text_field(fields, f"{rubric.id}_reason")
    if rubric.checklist and (missing := text_field(fields, f"{rubric.id}_missing")):
        reason += f" Missing: {missing}"
    reason = shorten(reason, MAX_REASON_CHARS)
    if score == NOT_APPLICABLE:
        return Verdict(status="not_applicable", reason=reason)
    flagged = rubric.flags(score)
    nothing_to_show = score == rubric.best and not rubric.higher_is_better
    quote = "" if nothing_to_show else text_field(fields, f"{rubric.id}_quote")
    evidence = find_quote(quote, reply)
    return Verdict(
        status="labelled",
        score=score,
        flagged=flagged,
        reason=reason or (rubric.scores[score] if flagged else ""),
        evidence=evidence,
        misquote="" if evidence else shorten(quote, MAX_REASON_CHARS),
    )
