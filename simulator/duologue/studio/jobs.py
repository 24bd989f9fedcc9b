"""Work that goes on whether or not anyone is still watching."""

import threading
import traceback
from collections.abc import Callable

from duologue.core.errors import DuologueError


class BackgroundJob:
    def __init__(self, work: Callable[["BackgroundJob"], object]) -> None:
        self.stop = threading.Event()
        self.error: Exception | None = None
        self.done = 0
        self.planned = 0
        self.note = ""
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def active(self) -> bool:
        return self._thread.is_alive()

    def wait(self) -> None:
        while self.active:
            self._thread.join(0.2)  # an endless wait cannot be interrupted on Windows

    def _run(self, work: Callable[["BackgroundJob"], object]) -> None:
        try:
            work(self)
        except (DuologueError, OSError) as error:
            self.error = error
        except Exception:
            traceback.print_exc()
            self.error = DuologueError("Duologue hit a fault of its own. The terminal has details.")
