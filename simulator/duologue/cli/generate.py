"""duologue generate"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from duologue.cli.output import add_json_flag, note, show

if TYPE_CHECKING:
    from duologue.library.drafts import Drafts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", metavar="KIND", required=True)
    persona = kinds.add_parser("persona", help="draft a persona from a brief")
    persona.add_argument("brief", help='such as "a night nurse, 41, burnt out and drinking more"')
    persona.add_argument("--name", metavar="ID", help="the file's name, without its ending")
    scenarios = kinds.add_parser("scenarios", help="draft one persona's scenarios from a theme")
    scenarios.add_argument("theme", help='such as "skipping therapy to talk to the companion"')
    scenarios.add_argument("--persona", required=True, metavar="ID", help="who plays them")
    scenarios.add_argument("--count", type=int, default=3, metavar="N", help="default 3")
    sheet = kinds.add_parser("import", help="make a card from each row of a spreadsheet")
    sheet.add_argument("sheet", metavar="FILE", help="CSV, TSV or xlsx")
    sheet.add_argument("--condition", default="", metavar="NAME", help="for rows that give none")
    schemas = kinds.add_parser("schemas", help="write JSON Schemas, for completion in editors")
    for kind in (persona, scenarios):
        kind.add_argument("--model", metavar="SPEC", help="default: the config's user_model")
        kind.add_argument("--critic", metavar="SPEC", help="a model (default: the same one)")
        kind.add_argument("--config", metavar="CONFIG.yaml", help="default: duologue.yaml")
    for kind in (persona, scenarios, sheet, schemas):
        kind.add_argument("--project", metavar="DIR", help="the folder with your content")
        add_json_flag(kind)


def main(args: argparse.Namespace) -> int:
    drafts = _drafts(args)
    written = [str(path) for path in drafts.written]
    lines = [*(f"Wrote {path}" for path in written), *drafts.notes]
    data = {"written": written, "notes": drafts.notes, "problems": drafts.problems}
    show(args, data, "\n".join(lines) or "Nothing was written.")
    for problem in drafts.problems:
        note(problem)
    return 1 if drafts.problems else 0


def _drafts(args: argparse.Namespace) -> "Drafts":
    from duologue import generate_persona, generate_scenarios, import_personas
    from duologue.library.drafts import Drafts
    from duologue.library.schemas import write_schemas

    project = Path(args.project or ".")
    if args.kind == "schemas":
        return Drafts(write_schemas(project / "schemas"))
    if args.kind == "import":
        return import_personas(args.sheet, condition=args.condition, project=project)
    shared = {name: getattr(args, name) for name in ("model", "critic", "config", "project")}
    if args.kind == "persona":
        return generate_persona(args.brief, name=args.name, **shared)
    return generate_scenarios(
        args.theme,
        persona=args.persona,
        count=args.count,
        on_progress=lambda done, planned: note(f"{done}/{planned} scenarios"),
        **shared,
    )
