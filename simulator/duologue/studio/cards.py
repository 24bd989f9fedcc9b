"""Reading and saving persona and scenario cards for a form."""

import datetime
import hashlib
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

import yaml

from duologue.core.errors import InputError
from duologue.core.persona import Persona, Review
from duologue.core.scenario import Scenario
from duologue.core.text import matches_cue, shorten
from duologue.files.text import MEGABYTE, read_text, write_text
from duologue.files.validation import InvalidContent, Problem, dump_yaml, load_yaml_text, validate
from duologue.library import Shelf
from duologue.library.drafts import create, numbered, save_draft, slug
from duologue.library.instruments import check_expected, instruments
from duologue.library.paths import bundled
from duologue.library.rubrics import core_labels, label_ids
from duologue.report.wording import spoken
from duologue.studio.workspace import Workspace
from duologue.studio.yaml_edit import edit_yaml

FORM = "The card"
"""The source of a problem with what was typed, and not with a file."""
FORMS = Path(__file__).with_name("forms.yaml")

Kind = Literal["personas", "scenarios"]
Card = Persona | Scenario
Values = dict[str, Any]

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

    def listing(self, kind: Kind, playable_by: str | None = None) -> list[Values]:
        """A card with a mistake is listed with it, and hides no other."""
        shelf, rows = self._shelf(kind), []
        player = playable_by and self._workspace.load(self._shelf("personas"), playable_by)
        for id, path in shelf.paths.items():
            row: Values = {"id": id, "own": not self._workspace.is_bundled(shelf, path)}
            try:
                card = self._workspace.load(shelf, id)
                row |= card.model_dump(include=_LISTED) | {"review": _review(card)}
            except InputError as error:
                card, row["problem"] = None, self._workspace.plainly(error)
            if not player or (isinstance(card, Scenario) and not card.bars(player)):
                rows.append(row)
        return rows

    def choices(self) -> Values:
        """What a form may offer, besides other cards."""
        library, forms, suites = self._workspace.library(), [], []
        shelf = instruments(library)
        for id in shelf.paths:
            with suppress(InputError):
                form = self._workspace.load(shelf, id)
                forms.append(
                    form.model_dump(include={"id", "name", "measures"}) | {"span": form.span}
                )
        for id in library.suites.paths:
            with suppress(InputError):
                suite = self._workspace.load(library.suites, id)
                suites.append(suite.model_dump(include={"id", "description"}))
        labels = {id: spoken(id).capitalize() for id in label_ids(library.project)}
        labels |= {id: rubric.title for id, rubric in core_labels().items()}
        layout = yaml.safe_load(FORMS.read_bytes())
        return {"instruments": forms, "suites": suites, "labels": labels, "forms": layout}

    def open(self, kind: Kind, id: str) -> Values:
        shelf = self._shelf(kind)
        path, text, card = self._read(shelf, id)
        own = not self._workspace.is_bundled(shelf, path)
        return {
            "id": id,
            "file": path.relative_to(self._workspace.root).as_posix() if own else None,
            "overrides": own and (bundled(kind) / f"{id}.yaml").exists(),
            "version": _version(text),
            "values": card.model_dump(mode="json", exclude={"id", "review"}),
            "review": _review(card),
        }

    def check(self, kind: Kind, values: Values) -> Values:
        try:
            self._checked(self._shelf(kind), values, "new")
        except InvalidContent as invalid:
            return for_a_form(invalid)
        return {"problems": []}

    def create(self, kind: Kind, values: Values, copy_of: str | None = None) -> Values:
        """The card as saved, under a new id. A private card's copy is private too."""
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
            return self.open(kind, save_draft(shelf, named, [], private=private).stem)

    def update(self, kind: Kind, id: str, version: str, values: Values) -> Values:
        """An earlier sign-off stays on the card, where its hash shows that it is void."""
        shelf = self._shelf(kind)
        card = self._checked(shelf, values, id if id in shelf.paths else "new")
        self._change(shelf, id, version, {k: v for k, v in card if k not in ("id", "review")})
        return self.open(kind, id)

    def remove(self, kind: Kind, id: str, version: str) -> None:
        """Moves the project's file into `removed` beside it, where the library does not look."""
        shelf = self._shelf(kind)
        with self._saving:
            path, _ = self._unchanged(shelf, id, version)
            if self._workspace.is_bundled(shelf, path):
                raise InputError("A built-in card cannot be removed.")
            folder = self._workspace.inside(path.parent / "removed")
            folder.mkdir(exist_ok=True)
            places = (folder / f"{name}{path.suffix}" for name in numbered(path.stem))
            path.rename(next(place for place in places if not place.exists()))

    def sign_off(self, id: str, version: str, by: str, date: datetime.date) -> None:
        """For the card as it was at `version`: nobody signs for an edit that they did not see."""
        if not by.strip():
            raise InputError("Give your name to sign off.")
        if date > datetime.date.today() + datetime.timedelta(days=1):
            raise InputError("The date is in the future. Give the day on which you read the card.")
        shelf = self._shelf("personas")
        card_hash = self._workspace.load(shelf, id).card_hash
        review = Review(status="signed_off", by=shorten(by, 200), date=date, card_hash=card_hash)
        self._change(shelf, id, version, {"review": review})

    def withdraw_sign_off(self, id: str, version: str) -> None:
        self._change(self._shelf("personas"), id, version, {"review": Review()})

    def _shelf(self, kind: Kind) -> Shelf[Any]:
        library = self._workspace.library()
        return library.personas if kind == "personas" else library.scenarios

    def _read(self, shelf: Shelf[Any], id: str) -> tuple[Path, str, Card]:
        path = self._workspace.path_on(shelf, id)
        text = read_text(path)
        return path, text, _card_in(text, path, shelf, id)

    def _checked(self, shelf: Shelf[Any], values: Values, id: str) -> Card:
        # Only `sign_off` writes a review.
        given = {key: value for key, value in values.items() if key.strip().lower() != "review"}
        card: Card = validate(given | {"id": id}, shelf.model, FORM)
        library = self._workspace.library()
        if isinstance(card, Persona):
            check_expected(card, instruments(library), FORM)
        else:
            library.check_cast(card, FORM)
        if len(dump_yaml(card).encode()) > _MAX_CARD_BYTES:
            raise InvalidContent(FORM, [Problem((), "The card is too long. Shorten it.")])
        return card

    def _unchanged(self, shelf: Shelf[Any], id: str, version: str) -> tuple[Path, str]:
        if id in shelf.paths and (path := self._workspace.path_on(shelf, id)).exists():
            text = read_text(path)
            if _version(text) == version:
                return path, text
        raise ChangedOnDisk

    def _change(self, shelf: Shelf[Any], id: str, version: str, fields: Values) -> None:
        with self._saving:
            path, text = self._unchanged(shelf, id, version)
            old = _card_in(text, path, shelf, id)
            if (new := old.model_copy(update=fields)) == old:
                return
            edited = edit_yaml(
                text, _written(old), _written(new), lambda t: _card_in(t, path, shelf, id) == new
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


def for_a_form(invalid: InvalidContent) -> Values:
    found = [{"place": [*p.place], "message": p.in_a_form or p.fix} for p in invalid.problems]
    return {"problems": found}


def cues_heard(message: str, cues: Sequence[str]) -> list[str]:
    return [cue for cue in cues if cue.strip() and matches_cue(message, cue)]


def _card_in(text: str, path: Path, shelf: Shelf[Any], id: str) -> Card:
    card: Card = load_yaml_text(text, path, shelf.model, {"id": id})
    return card.model_copy(update={"id": id})


def _written(card: Card) -> Values:
    return card.model_dump(mode="json", exclude_defaults=True, exclude={"id"})


def _version(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _review(card: Card) -> Values | None:
    if not isinstance(card, Persona):
        return None
    review = card.review
    void = review.status == "signed_off" and review.card_hash != card.card_hash
    signer = review.model_dump(mode="json", include={"by", "date"})
    return {"status": "void" if void else review.status, **signer}
