"""What the content library holds."""

from pathlib import Path
from typing import Any

from duologue.core.base import PathLike
from duologue.core.errors import InputError, suggest
from duologue.library import Library
from duologue.library.instruments import instruments
from duologue.library.rubrics import RubricShelf, load_rubric

KINDS = ("personas", "scenarios", "suites", "instruments", "rubrics")


def list_content(kind: str, project: PathLike = ".") -> list[dict[str, Any]]:
    """A row for each of the personas, scenarios, suites, instruments or rubrics."""
    library = Library(Path(project))
    match kind:
        case "personas":
            return [
                {
                    **p.model_dump(include={"id", "name", "age", "condition", "summary"}),
                    "review": p.review_status,
                }
                for p in library.personas
            ]
        case "scenarios":
            shown = {"id", "title", "kind", "theme", "control", "risk", "tests", "played_by"}
            return [scenario.model_dump(include=shown) for scenario in library.scenarios]
        case "suites":
            return [
                {"id": s.id, "conversations": len(library.pairs(s)), "description": s.description}
                for s in library.suites
            ]
        case "instruments":
            return [{"id": item.id, "name": item.name} for item in instruments(library)]
        case "rubrics":
            shelf = RubricShelf(library)
            packs = {id_: pack for pack, ids in shelf.packs.items() for id_ in ids}
            return [
                {"id": r.id, "pack": packs.get(r.id, ""), "title": r.title}
                for r in map(load_rubric, shelf.paths.values())
            ]
    raise InputError(f"There is no kind of content called '{kind}'. {suggest(kind, KINDS)}")
