"""The one bridge from ordinary code to the async core."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from typing import Any, TypeVar

T = TypeVar("T")


def block_on(work: Coroutine[Any, Any, T], stop: threading.Event | None = None) -> T:
    """Run on a loop of its own, so that it also works inside a notebook's running loop.

    Ctrl-C sets `stop` and waits for the work to wind down; with no `stop`, or pressed again, it
    cancels the work. Either way KeyboardInterrupt follows.
    """
    outcome: Future[T] = Future()
    started: Future[asyncio.Task[Any]] = Future()

    async def main() -> T:
        task = asyncio.current_task()
        assert task
        started.set_result(task)
        return await work

    def serve() -> None:
        try:
            outcome.set_result(asyncio.run(main()))
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=serve, daemon=True).start()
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
