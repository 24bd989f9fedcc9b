"""What the commands that fill a run folder share."""

import argparse
import signal
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import duologue
from duologue.cli.gate_flags import show_summary
from duologue.cli.output import add_json_flag, note
from duologue.core.text import count

T = TypeVar("T")
_SHARED = ("out", "concurrency", "max_cost", "batch", "resume", "retry_errors")


def add_running_flags(parser: argparse.ArgumentParser) -> None:
    add, batch = parser.add_argument, "half the price, and up to a day's wait"
    add("--concurrency", type=int, metavar="N", help="conversations at once")
    add("--max-cost", type=float, metavar="USD", help="stop, resumably, before spending more")
    add("--batch", action=argparse.BooleanOptionalAction, help=f"judge by a batch API: {batch}")
    add("--resume", action="store_true", help="continue the run in --out")
    add("--retry-errors", action="store_true", help="resume, and retry what failed")
    add_json_flag(parser)


def watch(work: Callable[..., T], args: argparse.Namespace, **options: Any) -> T:
    """Call an API function with the shared flags, showing its progress."""
    from duologue.cli.progress import live_progress

    if threading.current_thread() is threading.main_thread():
        # A CI runner ends a job with SIGTERM, which deserves the same clean stop as Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with live_progress() as on_progress:
            shared = {name: getattr(args, name) for name in _SHARED}
            return work(on_progress=on_progress, **shared | options)
    except KeyboardInterrupt:
        if Path(args.out, "manifest.json").exists():
            note(f"What finished is saved. To continue, add: --out {args.out} --resume")
        raise


def finish(run: "duologue.Run", args: argparse.Namespace) -> int:
    """Print the summary. The exit code is the gate's, or else 1 if any part of the run failed."""
    for line in run.manifest.notes:
        note(line)
    gate_code, failure_code = show_summary(run, args), report_failures(run)
    return gate_code or failure_code


def report_failures(run: "duologue.Run") -> int:
    failures, finished, waiting = [], 0, 0
    for conversation in run.conversations():
        finished += conversation.stop_reason is not None
        if conversation.failed:
            failures.append(
                f"{conversation.id}: {conversation.stop_reason} ({conversation.failure})"
            )
        for turn in conversation.turns:
            waiting += turn.judgement is None and run.manifest.judge is not None
            if turn.judgement and turn.judgement.failed:
                cause = next(v.cause for v in turn.judgement.verdicts.values() if v.failure)
                failures.append(f"{conversation.id}, turn {turn.number}: not judged ({cause})")
    if failures:
        note(f"{count(len(failures), 'failure')}. Add --retry-errors to try again.")
    problems = run.manifest.problems
    for line in [*failures[:10], *problems[:10]]:
        note(f"  {line}")
    if len(failures) > 10 or len(problems) > 10:
        note("  The report lists the rest.")
    if unfinished := run.manifest.planned - finished:
        note(f"{count(unfinished, 'conversation')} did not finish. Add --resume to continue.")
    elif waiting:
        note(f"{count(waiting, 'turn')} still to judge. Add --resume to continue.")
    return 1 if failures or unfinished or waiting or problems else 0
