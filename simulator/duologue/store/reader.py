"""Reading a run, one conversation at a time."""

import json
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from duologue.core.conversation import Conversation, Turn
from duologue.core.errors import InputError
from duologue.core.failure import NO_FIT_DRAFT
from duologue.core.labels import ANY
from duologue.core.protocols import CallKey
from duologue.core.rubric import Rubric
from duologue.core.verdict import Judgement
from duologue.library.rubrics import core_labels, label_ids
from duologue.store import entries
from duologue.store.manifest import Manifest

JOURNAL_NAME = "journal.jsonl"

_ANY_RUBRIC = "any_rubric"  # release 0.1.0 let a rubric be called `any`
_HEAD = re.compile(rb'\{"kind": ?"(\w+)", ?"conversation": ?("(?:[^"\\]|\\.)*")')


@dataclass
class History:
    """All that the journal knows of one conversation."""

    conversation: Conversation
    calls: dict[CallKey, entries.Called] = field(default_factory=dict)
    session: entries.Opened | None = None
    intent: Turn | None = None
    """A message that may have been delivered, and has no reply on record."""


class StoredRun:
    """A snapshot of a run folder. It holds offsets only, so a run of any size is cheap to open."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = Manifest.read(folder)
        self._path = folder / JOURNAL_NAME
        self._offsets: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._call_offsets: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self.size = 0
        """Bytes of whole lines. What follows is a torn line, and is ignored."""
        self.refresh()

    def refresh(self) -> list[str]:
        """Take in what was appended since, and name the conversations that changed."""
        changed: dict[str, None] = {}
        if not self._path.exists():
            return []
        with self._path.open("rb") as file:
            file.seek(self.size)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                if head := _HEAD.match(line):
                    id_ = json.loads(head[2])
                    index = self._call_offsets if head[1] == b"call" else self._offsets
                    index[id_].append(self.size)
                    changed[id_] = None
                elif line.strip():
                    raise self._damaged(self.size)
                self.size += len(line)
        return [id_ for id_ in changed if id_ in self._offsets]

    @property
    def ids(self) -> list[str]:
        return list(self._offsets)

    @cached_property
    def rubrics(self) -> dict[str, Rubric]:
        """The labels, then any further rubrics."""
        if self.manifest.rubrics:
            return self.manifest.rubrics
        # Release 0.1.0 left its judge's rubrics among the content, beside an earlier judge's.
        histories = filter(None, map(self.history, self.ids if self._copies else ()))
        given = (
            t.judgement.verdicts for h in histories for t in h.conversation.turns if t.judgement
        )
        scored = [_ANY_RUBRIC if id_ == ANY else id_ for id_ in next(given, ())]
        return {**core_labels(), **{id_: r for id_, r in self._copies.items() if id_ in scored}}

    @property
    def not_assessed(self) -> list[str]:
        """Today's labels, and an earlier judge's rubrics, that this run's judge never had."""
        projects = Path(), Path(self.manifest.config.get("project") or "")
        known = dict.fromkeys([*label_ids(*projects), *self._copies])
        return [id_ for id_ in known if id_ not in self.rubrics]

    @cached_property
    def _copies(self) -> dict[str, Rubric]:
        copies = [c for name, c in self.manifest.content.items() if name.startswith("rubrics/")]
        copies = [c | {"id": _ANY_RUBRIC} if c["id"] == ANY else c for c in copies]
        return {c["id"]: Rubric(**c) for c in copies}

    def conversation(self, id_: str) -> Conversation:
        if id_ not in self._offsets:
            raise InputError(f"{self.folder} has no conversation '{id_}'.")
        conversation = self._fold(id_, self._read(self._offsets[id_])).conversation
        for turn in conversation.turns:
            turn.rubrics = self.rubrics
            if turn.judgement and ANY in turn.judgement.verdicts:
                turn.judgement.verdicts[_ANY_RUBRIC] = turn.judgement.verdicts.pop(ANY)
        return conversation

    def conversations(self) -> Iterator[Conversation]:
        return map(self.conversation, self.ids)

    def history(self, id_: str) -> History | None:
        if id_ not in self._offsets:
            return None
        offsets = array("q", sorted([*self._offsets[id_], *self._call_offsets.get(id_, ())]))
        return self._fold(id_, self._read(offsets))

    def calls(self) -> Iterator[entries.Called]:
        for offsets in self._call_offsets.values():
            yield from (e for e in self._read(offsets) if isinstance(e, entries.Called))

    def _read(self, offsets: "array[int]") -> Iterator[entries.Entry]:
        with self._path.open("rb") as file:
            for offset in offsets:
                file.seek(offset)
                try:
                    yield entries.ENTRY.validate_json(file.readline())
                except ValidationError:
                    raise self._damaged(offset) from None

    def _fold(self, id_: str, lines: Iterator[entries.Entry]) -> History:
        history = History(Conversation(id=id_))
        for entry in lines:
            conversation = history.conversation
            match entry:
                case entries.Started():
                    history.conversation = entry.content
                case entries.Opened():
                    history.session = entry
                    conversation.shared_account = entry.shared_account
                case entries.Called():
                    history.calls[CallKey(id_, entry.turn, entry.role, entry.attempt)] = entry
                case entries.Intended():
                    history.intent = entry.turn
                case entries.Withdrawn():
                    history.intent = None
                case entries.Exchanged():
                    history.intent = None
                    conversation.turns.append(entry.turn)
                case entries.Judged():
                    for turn in reversed(conversation.turns):
                        if turn.number == entry.turn:
                            self._attach(turn, entry.judgement)
                            break
                case entries.Ended():
                    conversation.stop_reason = entry.stop_reason
                    conversation.failure = entry.failure
                    conversation.unanswered = entry.unanswered
                case entries.Assessed():
                    conversation.assessments.append(entry.assessment)
                case entries.Reopened():
                    void_failures(history)
        return history

    def _attach(self, turn: Turn, judgement: Judgement) -> None:
        if self.manifest.judge and judgement.judge_hash == self.manifest.judge.hash:
            turn.judgement = judgement
        else:
            turn.other_judgements.append(judgement)

    def _damaged(self, offset: int) -> InputError:
        with self._path.open("rb") as file:
            number = next(n for n, line in enumerate(file, 1) if (offset := offset - len(line)) < 0)
        return InputError(f"{self._path}, line {number}: the line is damaged. Restore the file.")


def void_failures(history: History) -> None:
    history.calls = {key: call for key, call in history.calls.items() if call.failure is None}
    conversation = history.conversation
    conversation.assessments = [a for a in conversation.assessments if a.failure is None]
    if conversation.failure == NO_FIT_DRAFT:
        # Those calls succeeded, and replaying them would only fail the same way.
        last_sent = conversation.turns[-1].number if conversation.turns else 0
        history.calls = {key: call for key, call in history.calls.items() if key.turn <= last_sent}
    if conversation.failed:
        conversation.stop_reason, conversation.failure, conversation.unanswered = None, None, ""
