"""The one bridge from ordinary code to the async core."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from duologue.providers.threads import on_a_thread

T = TypeVar("T")


def block_on(work: Coroutine[Any, Any, T], stop: threading.Event | None = None) -> T:
    """Run on a loop of its own, so that it also works inside a notebook's running loop.

    Ctrl-C sets `stop` and waits for the work to wind down; with no `stop`, or pressed again, it
    cancels the work. Either way KeyboardInterrupt follows.
    """
    started: Future[asyncio.Task[Any]] = Future()

    async def main() -> T:
        task = asyncio.current_task()
        assert task
        started.set_result(task)
        return await work

    outcome = on_a_thread(lambda: asyncio.run(main()))
    interrupted = False
    while not outcome.done():
        try:
            wait([outcome], timeout=0.2)  # an endless wait cannot be interrupted on Windows
        except KeyboardInterrupt:
            interrupted = True
            if stop and not stop.is_set():
                stop.set()
            elif not (task := started.result()).done():
                task.get_loop().call_soon_threadsafe(task.cancel)
    if interrupted:
        raise KeyboardInterrupt
    return outcome.result()
