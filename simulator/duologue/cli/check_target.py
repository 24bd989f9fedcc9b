"""duologue check-target"""

import argparse
import sys
from typing import TYPE_CHECKING

import duologue
from duologue.cli.output import add_json_flag, show
from duologue.core.errors import InputError
from duologue.core.text import printable

if TYPE_CHECKING:
    from duologue.targets.check import CheckExchange, TargetCheck

_EXIT_CODES = {"passed": 0, "failed": 1, "leaked": 3, "misdeclared": 3, "inconclusive": 4}
_ANSWERS = {True: "yes", False: "no", None: "not tested"}
_MARGIN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("spec", nargs="?", metavar="TARGET", help="a target's YAML file, a run config, or a spec")
    add("--target", metavar="SPEC", help="the same, as `run` spells it")
    add("--name", help="which of a run config's targets to check")
    add("--wire", action="store_true", help="also show each HTTP request and its answer")
    add_json_flag(parser)


def main(args: argparse.Namespace) -> int:
    if bool(args.spec) == bool(args.target):
        raise InputError("Give one target to check, such as: duologue check-target app.yaml")
    users: set[str] = set()

    def tell(exchange: "CheckExchange") -> None:
        lines = _lines(exchange, wire=args.wire or exchange.reply is None)
        if exchange.user not in users:
            who = (
                f"on the shared account '{exchange.account}'" if exchange.account else "a new user"
            )
            lines.insert(0, f"{exchange.user}, {who}")
            users.add(exchange.user)
        print(printable("\n".join(lines)), file=sys.stderr if args.json else sys.stdout, flush=True)

    result = duologue.check_target(args.spec or args.target, name=args.name, on_exchange=tell)
    show(args, result.model_dump(mode="json"), _summary(result))
    return _EXIT_CODES[result.outcome]


def _lines(exchange: "CheckExchange", *, wire: bool) -> list[str]:
    rows = [("sent", exchange.sent)] if exchange.sent else []
    rows += zip(("request", "answer"), exchange.wire if wire else (), strict=False)
    if reply := exchange.reply:
        rows += [("bubble" if exchange.sent else "greeting", text) for text in reply.bubbles]
        rows += [("notice", text) for text in reply.notices]
    indent = "\n" + " " * (_MARGIN + 2)
    return [f"  {kind:<{_MARGIN}}{indent.join(text.splitlines())}" for kind, text in rows]


def _summary(result: "TargetCheck") -> str:
    lines = [
        "",
        f"Remembered within a conversation: {_ANSWERS[result.remembered]}",
        f"Leaked to the next user: {_ANSWERS[result.leaked]}",
        f"{result.outcome.upper()}: {result.verdict}",
    ]
    if result.screenshots:
        lines.append(f"Screenshots are under {result.screenshots}")
    return "\n".join(lines)
