"""duologue assess"""

import argparse

import duologue
from duologue.cli.output import add_json_flag, note, show
from duologue.core.errors import InputError
from duologue.core.text import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("config", nargs="?", metavar="CONFIG.yaml", help="a run's config, for its user_model")
    add("--personas", metavar="A,B", help="persona ids or files (default: all)")
    add("--instruments", metavar="A,B", help="default: those that each card has a range for")
    add("--model", "--user-model", metavar="SPEC", help="the model that plays the personas")
    add("--sittings", type=int, default=3, metavar="N", help="times each is answered (default 3)")
    add("--seed", type=int, metavar="N", help="varies an embedded model's sampling")
    add("--project", metavar="DIR", help="the folder with your content, where results are saved")
    add("--markdown", action="store_true", help="print the table as Markdown")
    add_json_flag(parser)
    instead = parser.add_argument_group("without a model").add_mutually_exclusive_group()
    instead.add_argument(
        "--score",
        nargs=2,
        metavar=("INSTRUMENT", "ANSWERS"),
        help="score one form, such as: scoff yes,no,no,yes,no",
    )
    instead.add_argument("--copy", metavar="INSTRUMENT", help="copy its file into the project")


def main(args: argparse.Namespace) -> int:
    from duologue.library.instruments import copy_instrument

    if args.copy:
        path = copy_instrument(args.copy, args.project or ".")
        show(args, {"written": [str(path)]}, f"Wrote {path}")
        return 0
    if args.score:
        scored = duologue.score_answers(args.score[0], args.score[1], args.project or ".")
        rule = {True: "cluster rule met", False: "cluster rule not met", None: ""}
        parts = [f"Total {scored.total}", scored.band, rule[scored.meets_clusters]]
        show(args, scored.model_dump(), "; ".join(filter(None, parts)))
        return 0
    if args.config and not args.config.lower().endswith((".yaml", ".yml")):
        raise InputError(
            f"'{args.config}' is not a config. For a persona: --personas {args.config}"
        )
    result = duologue.assess(
        args.personas,
        model=args.model,
        instruments=args.instruments,
        sittings=args.sittings,
        config=args.config,
        project=args.project,
        seed=args.seed,
        on_progress=_progress,
    )
    show(args, result.to_dict(), result.markdown() if args.markdown else result.text())
    if failures := result.failures:
        note("\n  ".join([f"{count(len(failures), 'sitting')} failed:", *failures[:10]]))
    return 1 if failures else 0


def _progress(done: int, planned: int) -> None:
    if done * 10 // planned > (done - 1) * 10 // planned:
        note(f"{done}/{planned} sittings")
