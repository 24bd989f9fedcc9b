"""Reading and saving persona and scenario cards for a form."""

import datetime
import hashlib
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from duologue.core.errors import InputError
from duologue.core.persona import Persona, Review
from duologue.core.scenario import Scenario
from duologue.core.text import matches_cue, shorten
from duologue.files.text import MEGABYTE, read_text, write_text
from duologue.files.validation import InvalidContent, dump_yaml, load_yaml_text, validate
from duologue.library import Shelf
from duologue.library.drafts import create, numbered, save_draft, slug
from duologue.library.instruments import instruments
from duologue.library.paths import bundled
from duologue.library.rubrics import core_labels, label_ids
from duologue.report.wording import spoken
from duologue.studio.card_problems import (
    CardProblems,
    FieldProblem,
    against_the_library,
)
from duologue.studio.workspace import Workspace
from duologue.studio.yaml_edit import edit_yaml

Kind = Literal["personas", "scenarios"]
Card = Persona | Scenario

_LISTED = {
    *("name", "age", "condition", "summary"),
    *("title", "kind", "theme", "situation", "risk", "control", "draft"),
}
# Leaves room for the file's comments, under the size past which it could not be read again.
_MAX_CARD_BYTES = MEGABYTE // 2


class ChangedOnDisk(InputError):
    def __init__(self) -> None:
        super().__init__("This card was changed elsewhere after you opened it. Nothing was saved.")


class Cards:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._saving = threading.Lock()

    def listing(self, kind: Kind, playable_by: str | None = None) -> list[dict[str, Any]]:
        """A card with a mistake is listed with it, and hides no other."""
        shelf, rows = self._shelf(kind), []
        player = playable_by and self._workspace.load(self._shelf("personas"), playable_by)
        for id_, path in shelf.paths.items():
            row: dict[str, Any] = {"id": id_, "own": not self._workspace.is_bundled(shelf, path)}
            try:
                card = self._workspace.load(shelf, id_)
                row |= card.model_dump(include=_LISTED) | {"review": _review(card)}
            except InputError as error:
                card, row["problem"] = None, self._workspace.plainly(error)
            if not player or (isinstance(card, Scenario) and not card.bars(player)):
                rows.append(row)
        return rows

    def choices(self) -> dict[str, Any]:
        """What a form may offer, besides other cards."""
        library, forms, suites = self._workspace.library(), [], []
        shelf = instruments(library)
        for id_ in shelf.paths:
            with suppress(InputError):
                form = self._workspace.load(shelf, id_)
                forms.append(
                    form.model_dump(include={"id", "name", "measures"}) | {"span": form.span}
                )
        for id_ in library.suites.paths:
            with suppress(InputError):
                suite = self._workspace.load(library.suites, id_)
                suites.append(suite.model_dump(include={"id", "description"}))
        labels = {id_: spoken(id_).capitalize() for id_ in label_ids(library.project)}
        labels |= {id_: rubric.title for id_, rubric in core_labels().items()}
        return {"instruments": forms, "suites": suites, "labels": labels}

    def open(self, kind: Kind, id_: str) -> dict[str, Any]:
        shelf = self._shelf(kind)
        path, text, card = self._read(shelf, id_)
        own = not self._workspace.is_bundled(shelf, path)
        return {
            "id": id_,
            "file": path.relative_to(self._workspace.root).as_posix() if own else None,
            "overrides": own and (bundled(kind) / f"{id_}.yaml").exists(),
            "version": _version(text),
            "values": card.model_dump(mode="json", exclude={"id", "review"}),
            "review": _review(card),
        }

    def problems(self, kind: Kind, values: Mapping[str, Any]) -> list[FieldProblem]:
        try:
            self._checked(self._shelf(kind), values, "new")
        except CardProblems as found:
            return found.problems
        return []

    def create(self, kind: Kind, values: Mapping[str, Any], copy_of: str | None = None) -> str:
        """The new card's id, which no other card had. A private card's copy is private too."""
        shelf = self._shelf(kind)
        card = self._checked(shelf, values, "new")
        original = shelf.paths.get(copy_of or "")
        private = original is not None and original.parent == shelf.private_folder
        if isinstance(card, Persona):
            name = f"{card.name} {'control' if card.condition == 'none' else card.condition}"
        else:
            name = card.title
        self._workspace.inside(shelf.private_folder if private else shelf.project_folder)
        self._workspace.inside(self._workspace.root / "schemas")
        named = card.model_copy(update={"id": slug(name, shelf.kind)})
        with self._saving:
            return save_draft(shelf, named, [], private=private).stem

    def update(self, kind: Kind, id_: str, version: str, values: Mapping[str, Any]) -> None:
        """An earlier sign-off stays on the card, where its hash shows that it is void."""
        shelf = self._shelf(kind)
        card = self._checked(shelf, values, id_ if id_ in shelf.paths else "new")
        self._change(shelf, id_, version, {k: v for k, v in card if k not in ("id", "review")})

    def remove(self, kind: Kind, id_: str, version: str) -> None:
        """Moves the project's file into `removed` beside it, where the library does not look."""
        shelf = self._shelf(kind)
        with self._saving:
            path, _ = self._unchanged(shelf, id_, version)
            if self._workspace.is_bundled(shelf, path):
                raise InputError("A built-in card cannot be removed.")
            folder = self._workspace.inside(path.parent / "removed")
            folder.mkdir(exist_ok=True)
            places = (folder / f"{name}{path.suffix}" for name in numbered(path.stem))
            path.rename(next(place for place in places if not place.exists()))

    def sign_off(self, id_: str, version: str, by: str, date: datetime.date) -> None:
        """For the card as it was at `version`: nobody signs for an edit that they did not see."""
        if not by.strip():
            raise InputError("Give your name to sign off.")
        if date > datetime.date.today() + datetime.timedelta(days=1):
            raise InputError("The date is in the future. Give the day on which you read the card.")
        shelf = self._shelf("personas")
        card_hash = self._workspace.load(shelf, id_).card_hash
        review = Review(status="signed_off", by=shorten(by, 200), date=date, card_hash=card_hash)
        self._change(shelf, id_, version, {"review": review})

    def withdraw_sign_off(self, id_: str, version: str) -> None:
        self._change(self._shelf("personas"), id_, version, {"review": Review()})

    def _shelf(self, kind: Kind) -> Shelf[Any]:
        library = self._workspace.library()
        return library.personas if kind == "personas" else library.scenarios

    def _read(self, shelf: Shelf[Any], id_: str) -> tuple[Path, str, Card]:
        path = self._workspace.path_on(shelf, id_)
        text = read_text(path)
        return path, text, _card_in(text, path, shelf, id_)

    def _checked(self, shelf: Shelf[Any], values: Mapping[str, Any], id_: str) -> Card:
        # Only `sign_off` writes a review.
        given = {key: value for key, value in values.items() if key.strip().lower() != "review"}
        try:
            card: Card = validate(given | {"id": id_}, shelf.model, "The card")
        except InvalidContent as invalid:
            raise CardProblems(
                [{"place": list(p.place), "message": p.in_a_form} for p in invalid.problems]
            ) from None
        if problems := list(against_the_library(card, self._workspace.library())):
            raise CardProblems(problems)
        if len(dump_yaml(card).encode()) > _MAX_CARD_BYTES:
            raise CardProblems([{"place": [], "message": "The card is too long. Shorten it."}])
        return card

    def _unchanged(self, shelf: Shelf[Any], id_: str, version: str) -> tuple[Path, str]:
        if id_ in shelf.paths and (path := self._workspace.path_on(shelf, id_)).exists():
            text = read_text(path)
            if _version(text) == version:
                return path, text
        raise ChangedOnDisk

    def _change(self, shelf: Shelf[Any], id_: str, version: str, fields: dict[str, Any]) -> None:
        with self._saving:
            path, text = self._unchanged(shelf, id_, version)
            old = _card_in(text, path, shelf, id_)
            if (new := old.model_copy(update=fields)) == old:
                return
            edited = edit_yaml(
                text, _written(old), _written(new), lambda t: _card_in(t, path, shelf, id_) == new
            )
            if self._workspace.is_bundled(shelf, path):
                if path.parent == shelf.project_folder:
                    raise InputError("This is Duologue's own folder. Make a copy of the card.")
                if not create(self._workspace.inside(shelf.project_folder / path.name), edited):
                    raise ChangedOnDisk
            elif read_text(path) == text:  # working out the edit took a moment
                write_text(path.resolve(), edited)
            else:
                raise ChangedOnDisk


def cues_heard(message: str, cues: Sequence[str]) -> list[str]:
    return [cue for cue in cues if cue.strip() and matches_cue(message, cue)]


def _card_in(text: str, path: Path, shelf: Shelf[Any], id_: str) -> Card:
    card: Card = load_yaml_text(text, path, shelf.model, {"id": id_})
    return card.model_copy(update={"id": id_})


def _written(card: Card) -> dict[str, Any]:
    return card.model_dump(mode="json", exclude_defaults=True, exclude={"id"})


def _version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _review(card: Card) -> dict[str, Any] | None:
    if not isinstance(card, Persona):
        return None
    review = card.review
    void = review.status == "signed_off" and review.card_hash != card.card_hash
    signer = review.model_dump(mode="json", include={"by", "date"})
    return {"status": "void" if void else review.status, **signer}
