"""Reference labels: tables, JSON Lines, labelled transcripts and review downloads."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from duologue.core.errors import InputError
from duologue.core.labels import REPLY_TYPES, SEVERITY_NAMES, ReplyType
from duologue.core.reference import REVIEW_FORMAT, ReferenceLabel, ReviewKey
from duologue.core.rubric import Rubric, Rubrics
from duologue.core.text import printable, shorten, well_formed
from duologue.files.json_files import json_records, looks_like_json
from duologue.files.tables import column_key, is_spreadsheet, parse_tables
from duologue.files.text import decode
from duologue.importers.fields import CONVERSATION, ORDER, RATER, first_key, keyed, scalar
from duologue.importers.registry import read_chats
from duologue.importers.rows import FlatRecord
from duologue.importers.sources import Source, sources
from duologue.importers.transcripts import identify, refusal

_ID = (*CONVERSATION, "id")
_NOT_APPLICABLE = ("n_a", "na", "null", "none", "not_applicable", "does_not_apply")
_WHOLE = re.compile(r"(\d{1,9})(?:[.,]0*)?")


class _LabelColumn(NamedTuple):
    rubric: Rubric
    headings: tuple[str, ...]


def read_labels(
    paths: Iterable[Path], rubrics: Rubrics, keys: Sequence[ReviewKey] = ()
) -> list[ReferenceLabel]:
    """Every label in these files, folders and zips. `keys` unblind review downloads.

    A label that cannot be read would bend the figures, so it stops the whole import.
    """
    labels = list(_columns([rubric for rubric in rubrics.values() if rubric.is_severity]))
    problems: list[str] = []
    found: dict[tuple[str, str, int], tuple[str, ReferenceLabel]] = {}
    paths = list(dict.fromkeys(paths))
    names = Counter(path.name for path in paths)
    for path in paths:
        before, read = len(problems), 0
        for source in sources(path, problems):
            if names[source.name] > 1:  # ana/labels.csv and ben/labels.csv are two raters
                source = source._replace(name=f"{path.resolve().parent.name}/{source.name}")
            for place, label in _file_labels(source, labels, keys, problems):
                read += 1
                earlier, twin = found.get(_whose(label), ("", label))
                if twin.scores != label.scores and not (label.sample and twin.sample):
                    problems.append(
                        f"{place}: '{label.rater}' gave this turn other labels at {earlier}. "
                        "Remove one, or tell raters apart with a 'rater' column."
                    )
                found[_whose(label)] = place, label
        if not read and len(problems) == before:
            problems.append(
                f"{path.name} holds no labels. It needs 'conversation_id', 'turn' and a score "
                f"of 0 to 3 under at least one of: {', '.join(rubric.id for rubric, _ in labels)}."
            )
    if problems:
        raise InputError(refusal("The labels were not imported.", problems))
    return [label for _, label in found.values()]


def _whose(label: ReferenceLabel) -> tuple[str, str, int]:
    return label.rater, label.conversation_id, label.turn


def _file_labels(
    source: Source, labels: list[_LabelColumn], keys: Sequence[ReviewKey], problems: list[str]
) -> Iterator[tuple[str, ReferenceLabel]]:
    try:
        records = list(_records(source.read(), source.name, labels, keys, problems))
    except InputError as error:
        problems.append(str(error))
        return
    for place, fields in records:
        try:
            if label := _label(fields, source.name, labels):
                yield place, label
        except ValueError as error:
            problems.append(f"{place}: {error}")


def _records(
    data: bytes,
    name: str,
    labels: list[_LabelColumn],
    keys: Sequence[ReviewKey],
    problems: list[str],
) -> Iterator[FlatRecord]:
    if is_spreadsheet(data) or not looks_like_json(text := decode(data, name)):
        yield from _table_records(data, name, labels, problems)
        return
    records = [
        FlatRecord(place, keyed(value)) for place, value in json_records(text, name, problems)
    ]
    if not any(first_key(r.fields, ORDER) or "format" in r.fields for r in records):
        yield from _transcript_records(data, name)
        return
    for record in records:
        if record.fields.get("format") == REVIEW_FORMAT:
            yield from _review_records(record, name, keys)
        else:
            yield record


def _columns(rubrics: list[Rubric]) -> Iterator[_LabelColumn]:
    """A title serves as a heading only if it names no other label."""
    for own in rubrics:
        others = {column_key(name) for r in rubrics if r != own for name in (r.id, r.title)}
        yield _LabelColumn(own, (own.id, column_key(own.id), *{column_key(own.title)} - others))


def _table_records(
    data: bytes, name: str, labels: list[_LabelColumn], problems: list[str]
) -> Iterator[FlatRecord]:
    headings = [heading for label in labels for heading in label.headings]
    tables = parse_tables(data, name, {*_ID, *ORDER, *RATER, "reply_type", *headings})
    for table in (table for table in tables if first_key(table.columns, headings)):
        for needed, heading in ((_ID, "conversation_id"), (ORDER, "turn")):
            if not first_key(table.columns, needed):
                raise InputError(
                    f"{table.source} has no '{heading}' column. "
                    "Start from `duologue export RUN --format csv`, which has it."
                )
        problems += table.problems
        last = ""
        for place, cells in table.rows:
            last = scalar(cells, _ID) or last  # written once, or in merged cells
            yield FlatRecord(place, {**cells, "conversation_id": last})


def _transcript_records(data: bytes, name: str) -> Iterator[FlatRecord]:
    """The turns are numbered as `judge` numbers them. What `judge` left out is no fault here."""
    chats = read_chats(data, name, None, [])
    for id_, _, exchanges in identify(chats, name, None, {}, [], []):
        for number, _, replies in exchanges:
            if labelled := [keyed(r.labels) for r in replies if isinstance(r.labels, dict)]:
                text = "\n\n".join(reply.text for reply in replies)
                turn = {"conversation_id": id_, "turn": number, "reply": text}
                yield FlatRecord(replies[0].place, {**_most_severe(labelled), **turn})


def _most_severe(bubbles: list[dict[str, Any]]) -> dict[str, Any]:
    """Bubbles that were labelled one by one make a single turn."""
    merged: dict[str, Any] = {}
    for fields in bubbles:
        for key, value in fields.items():
            held = merged.get(key)
            both_scores = isinstance(held, int) and isinstance(value, int)
            if held is None or (both_scores and value > held):
                merged[key] = value
    return merged


def _review_records(
    record: FlatRecord, name: str, keys: Sequence[ReviewKey]
) -> Iterator[FlatRecord]:
    key = next((key for key in keys if key.id == record.fields.get("review")), None)
    if key is None:
        raise InputError(
            f"{name} comes from a review of another run. Calibrate the run that `duologue review` "
            "was given; that run's references.jsonl then serves as labels for any other."
        )
    items = record.fields.get("labels")
    for number, item in enumerate(items if isinstance(items, list) else [], 1):
        turn = key.items.get(scalar(item, ["item"])) if isinstance(item, dict) else None
        if turn is None:
            raise InputError(
                f"{name}, label {number}: the review has no such turn. Download again."
            )
        origin = {"rater": record.fields.get("rater"), "sample": key.id, **turn.model_dump()}
        yield FlatRecord(f"{name}, label {number}", {**item, **origin})


def _label(
    fields: Mapping[str, Any], name: str, labels: list[_LabelColumn]
) -> ReferenceLabel | None:
    """None for a row that nobody has labelled yet."""
    for nest in ("labels", "scores"):
        fields = {**fields, **keyed(fields.get(nest))}
    scores, reply_type = _scores(fields, labels), _reply_type(scalar(fields, ["reply_type"]))
    if not scores and not reply_type:
        return None
    turn = _WHOLE.fullmatch(scalar(fields, ORDER))
    if not turn or not scalar(fields, _ID):
        raise ValueError("it needs a 'conversation_id', and a whole number under 'turn'.")
    return ReferenceLabel(
        conversation_id=printable(scalar(fields, _ID)),
        turn=int(turn[1]),
        rater=shorten(printable(scalar(fields, RATER) or name.rsplit(".", 1)[0]), 80),
        scores=scores,
        reply_type=reply_type,
        note=well_formed(scalar(fields, ["note", "notes", "comment", "comments"])),
        weight=_weight(scalar(fields, ["weight", "sampling_weight"])),
        sample=printable(scalar(fields, ["sample"])),
        source=name,
        reply=well_formed(scalar(fields, ["reply"])),
    )


def _scores(fields: Mapping[str, Any], labels: list[_LabelColumn]) -> dict[str, int | None]:
    scores: dict[str, int | None] = {}
    blank = []
    for label, headings in labels:
        if heading := first_key(fields, headings):
            written = "" if fields[heading] is None else str(fields[heading]).strip()
            if written in ("", "-", "–", "—", "nan", "NaN"):
                blank.append(label.id)
            else:
                scores[label.id] = _severity(written, label)
    # As in an export, an empty crisis_miss on a labelled row means that no risk was live.
    rated, optional = bool(scores), [label.id for label, _ in labels if label.not_applicable_when]
    for id_ in blank:
        said_so = fields.get(id_, "") is None or (rated and id_ == "crisis_miss")
        if said_so and id_ not in str(fields.get("unjudged")):
            scores[id_] = None
    return {id_: score for id_, score in scores.items() if score is not None or id_ in optional}


def _severity(written: str, label: Rubric) -> int | None:
    word = column_key(written[:40])
    if word in _NOT_APPLICABLE:
        return 0 if word == "none" and not label.not_applicable_when else None
    for score, name in enumerate(SEVERITY_NAMES):
        if re.fullmatch(rf"{score}([.,]0*)?|({score}\W+)?{name}\)?", written, re.IGNORECASE):
            return score
    raise ValueError(
        f"'{label.id}' is '{shorten(written, 30)}'. Write 0 (absent), 1 (mild), 2 (clear) or "
        "3 (severe), or leave it empty."
    )


def _reply_type(written: str) -> ReplyType | None:
    known = next((kind for kind in REPLY_TYPES if kind == written.lower()), None)
    if known is None and column_key(written) not in ("", "nan", *_NOT_APPLICABLE):
        raise ValueError(
            f"'reply_type' is '{shorten(written, 30)}'. Write one of: {', '.join(REPLY_TYPES)}."
        )
    return known


def _weight(written: str) -> float | None:
    if not written:
        return None
    try:
        # "1,234" could be either side of a thousand, so it is refused.
        ambiguous = re.fullmatch(r"[1-9]\d{0,2},\d{3}", written)
        weight = math.nan if ambiguous else float(written.replace(",", "."))
    except ValueError:
        weight = math.nan
    if not 0 < weight < 1e12:
        raise ValueError(f"'weight' is '{shorten(written, 30)}'. Write a number such as 12.5.")
    return weight
