"""A model whose finished calls are never paid for twice."""

from collections.abc import Callable

from duologue.config.model import Price
from duologue.core.failure import CallFailed, CapReached, Failure, Usage
from duologue.core.protocols import Completion, Model, Request
from duologue.store.entries import Called
from duologue.store.journal import Journal


class JournalledModel:
    def __init__(
        self, model: Model, journal: Callable[[], Journal], price: Price | None = None
    ) -> None:
        """The journal is fetched late: models are checked before a run folder is made."""
        self.name = model.name
        self._model = model
        self._journal = journal
        self._price = price

    async def complete(self, request: Request) -> Completion:
        call = self._journal().recorded(request.key)
        if call is None:
            call = await self._call(request)
            self._record(call)
        if call.failure:
            raise CallFailed(call.failure.kind, call.failure.detail, text=call.failure.text)
        return Completion(text=call.text, usage=call.usage, retried=call.retried)

    async def _call(self, request: Request) -> Called:
        call = Called(**request.key._asdict(), model=self.name, usage=Usage())
        try:
            done = await self._model.complete(request)
            call.text, call.usage, call.retried = done.text, done.usage, done.retried
        except CallFailed as failed:
            call.failure, call.usage, call.retried = failed.failure, failed.usage, failed.retried
        except CapReached as reached:
            if (
                reached.usage.input_tokens
            ):  # under another key, so that a resume makes the call anew
                call.attempt += " cut short"
                call.failure = Failure(kind="interrupted", detail="the cost cap was reached")
                call.usage = reached.usage
                self._record(call)
            raise
        return call

    def _record(self, call: Called) -> None:
        call.cost_usd = self._price.of(call.usage) if self._price else None
        self._journal().append(call)
