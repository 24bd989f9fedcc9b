"""What apps share, however they are reached: identities, accounts, retries and secrets."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from duologue.config.placeholders import names_in
from duologue.config.target import TargetConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.errors import InputError
from duologue.core.failure import CallFailed, failing_as
from duologue.core.protocols import Chat, Opening
from duologue.core.text import count
from duologue.providers.retry import with_retries
from duologue.targets.accounts import (
    ACCOUNT,
    IDENTITY,
    OPENED,
    WARMED,
    Account,
    AccountPool,
    assign,
)
from duologue.targets.connection import AppSession, Connection, Driver, no_telling
from duologue.targets.replies import reply_of
from duologue.targets.secrets import Secrets
from duologue.targets.variables import Variables

ONLY_ACCOUNT = "default"


class AppTarget:
    def __init__(self, config: TargetConfig, driver: Driver, variables: Variables) -> None:
        self.name = config.label
        self.keeps_memory = config.keeps_memory
        self.max_message_chars = config.max_message_chars
        self.config = config
        self.resets = driver.resets
        self._driver = driver
        self._variables = variables
        names = [account["name"] for account in config.accounts]
        own_identities = driver.own_identities or "identity" in names_in(config.variables)
        if config.keeps_memory and not (names or own_identities):
            names = [ONLY_ACCOUNT]
        self._pool = AccountPool(names) if names else None
        self._recalled = False
        self._room = asyncio.Semaphore(driver.at_once) if driver.at_once else None
        # A warm-up's cookies are never stored, so its connection waits here for what follows.
        self._waiting: dict[str, Connection] = {}
        self._next_send = 0.0

    def require_accounts(self, warm_ups: int, others: bool) -> None:
        """A reset would wipe one persona's warm-up to make room for the next."""
        needed = warm_ups + others
        if (
            warm_ups
            and self._pool
            and self.resets
            and self.keeps_memory
            and len(self._pool) < needed
        ):
            raise InputError(
                f"{self.name} has {count(len(self._pool), 'account')}, and this run needs {needed} "
                "to keep each warm-up from being reset. Add 'accounts', or run fewer personas "
                "at a time."
            )

    async def aclose(self) -> None:
        while self._waiting:
            await self._waiting.popitem()[1].close(finished=False)

    @asynccontextmanager
    async def open(self, opening: Opening) -> AsyncIterator[Chat]:
        async with AsyncExitStack() as stack:
            account = None
            if self._pool:
                if opening.folder and not self._recalled:
                    self._pool.recall(opening.folder, self.name)
                    self._recalled = True
                wanted = opening.saved.get(ACCOUNT) if self.keeps_memory else None
                account = await stack.enter_async_context(self._pool.lease(wanted))
            if self._room:
                await stack.enter_async_context(self._room)
            opening.pause_point()
            connection, started = await self._connection(opening, account)
            chat = AppChat(self, connection, account if self.keeps_memory else None)
            stack.push_async_callback(self._leave, chat, account)
            if not started:
                with hiding(connection.session.secrets):
                    greeting = await connection.start()
                chat.greeting = _hidden(greeting, connection.session.secrets) if greeting else None
            chat.usable = True
            yield chat

    async def pace(self) -> None:
        if rate := self.config.requests_per_minute:
            now = time.monotonic()
            wait, self._next_send = self._next_send - now, max(self._next_send, now) + 60 / rate
            await asyncio.sleep(wait)

    async def _connection(
        self, opening: Opening, account: Account | None
    ) -> tuple[Connection, bool]:
        resumed = opening.resumed and self.keeps_memory
        displaced = (
            resumed and account is not None and account.identity not in ("", opening.identity)
        )
        if displaced and self.resets:
            raise CallFailed(
                "interrupted", "its account has since been reset for another conversation"
            )
        if waiting := self._waiting.pop(opening.identity, None):
            if not displaced:
                waiting.session.opening = opening
                return waiting, True
            await waiting.close(finished=False)
        saved = dict(opening.saved) if resumed else {}
        saved.setdefault(OPENED, str(time.time_ns()))
        if account:
            saved |= {ACCOUNT: account.name, IDENTITY: opening.identity}
            if opening.followed and self.keeps_memory:
                saved[WARMED] = ""
            assign(account, saved)
        values = self._variables.values(
            opening, account.name if account else None, int(saved[OPENED])
        )
        session = AppSession(opening, values, saved, Secrets(self._variables.secrets))
        with failing_as(self.name):
            return self._driver.connect(session), False

    async def _leave(self, chat: "AppChat", account: Account | None) -> None:
        connection = chat.connection
        opening = connection.session.opening
        if self.keeps_memory and chat.usable and opening.followed:
            self._waiting[opening.identity] = connection
            return
        finished = not self.keeps_memory or (chat.usable and opening.finished())
        if account and finished:
            account.warmed = False
        with hiding(connection.session.secrets):
            await connection.close(finished=finished)


class AppChat:
    def __init__(self, target: AppTarget, connection: Connection, account: Account | None) -> None:
        self.greeting: Reply | None = None
        self.saved: Mapping[str, str] = connection.session.saved
        self.shared_account = account.name if account else None
        self.connection = connection
        self.usable = False
        """Started, with no message of unknown fate."""
        self._target = target
        self._secrets = connection.session.secrets
        self._unreadable = False

    async def send(self, history: Sequence[Turn], turn: Turn) -> Reply:
        config = self._target.config
        if (limit := config.max_message_chars) and len(turn.user) > limit:
            detail = f"the message has {len(turn.user):,} characters, and the limit is {limit:,}"
            raise CallFailed("rejected", detail, undelivered=True)

        async def attempt() -> Reply:
            await self._target.pace()
            with failing_as(config.label):
                reply = await self.connection.deliver(history, turn)
                if not reply.text.strip():
                    raise CallFailed("empty", f"{config.label} gave no text")
            return reply

        def may_repeat(failed: CallFailed) -> bool:
            """An app with memory is sent again only what certainly never arrived."""
            harmless = failed.undelivered or not config.keeps_memory
            return harmless and failed.failure.kind != "unparseable"

        self.usable = False
        try:
            with hiding(self._secrets):
                reply = await with_retries(attempt, config.retries, only_if=may_repeat)
        except CallFailed as failed:
            # Recovering these would paper over a wrong config or a runaway app.
            self._unreadable = failed.failure.kind in ("unparseable", "oversized", "interrupted")
            raise
        self.usable = True
        return _hidden(reply, self._secrets)

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply | None:
        """Never None: a message that the app does not show may still be on its way."""
        self.usable = False
        if self._unreadable:
            raise no_telling("the app did answer")
        with hiding(self._secrets):
            reply = await self.connection.recover(history, turn)
        self.usable = True
        return _hidden(reply, self._secrets)


@contextmanager
def hiding(secrets: Secrets) -> Iterator[None]:
    try:
        with failing_as("The target"):
            yield
    except CallFailed as failed:
        kind, detail = failed.failure.kind, secrets.hide(failed.failure.detail)
        raise CallFailed(kind, detail, undelivered=failed.undelivered) from None


def _hidden(reply: Reply, secrets: Secrets) -> Reply:
    return reply_of(map(secrets.hide, reply.bubbles), map(secrets.hide, reply.notices))
