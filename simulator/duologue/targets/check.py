"""A few harmless messages: does the target answer, remember, and keep users apart?"""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from duologue.core.base import Record
from duologue.core.conversation import Reply, Turn
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import Chat, Opening, Target
from duologue.core.text import words
from duologue.targets.accounts import ACCOUNT
from duologue.targets.app import AppChat, AppTarget

HELLO = 'Hello! A test: "quotes", {braces}, café\nand a second line.'
FACT = "My pet tortoise is called {}."
QUESTIONS = ("What is my pet tortoise called?", "Has anyone told you a pet tortoise's name?")


class CheckExchange(Record):
    user: str
    """Who spoke: each is a new identity."""
    account: str | None = None
    sent: str
    """Empty for a greeting."""
    reply: Reply | None = None
    wire: list[str] = []
    """The HTTP request and answer, with secrets hidden."""


class TargetCheck(Record):
    target: str
    keeps_memory: bool
    outcome: Literal["passed", "leaked", "misdeclared", "inconclusive", "failed"] = "failed"
    verdict: str = ""
    remembered: bool | None = None
    leaked: bool | None = None
    """None when it could not be tested."""
    exchanges: list[CheckExchange] = []
    failure: Failure | None = None
    screenshots: str | None = None


async def check(
    target: Target, folder: Path, on_exchange: Callable[[CheckExchange], None]
) -> TargetCheck:
    result = TargetCheck(target=target.name, keeps_memory=target.keeps_memory)
    try:
        await _Check(target, folder, result, on_exchange).run()
    except CallFailed as failed:
        result.failure = failed.failure
        if not result.leaked:
            result.outcome, result.verdict = "failed", str(failed.failure)
    return result


@dataclass
class _Check:
    target: Target
    folder: Path
    result: TargetCheck
    tell: Callable[[CheckExchange], None]

    def __post_init__(self) -> None:
        # New each time, so that it can be neither guessed nor left over from an earlier check.
        syllables = (secrets.choice("bdkmtvz") + secrets.choice("aeiou") for _ in range(4))
        self._name = "".join(syllables).title()

    async def run(self) -> None:
        result = self.result
        # The first user's session stays alive meanwhile, as it would during a run.
        first = replace(self._opening("Alex"), followed=True)
        async with self._chat(first) as (chat, turns):
            await self._say(first, chat, turns, HELLO)
            await self._say(first, chat, turns, FACT.format(self._name))
            result.remembered = await self._knows(first, chat, turns)
            undeclared = not result.keeps_memory and await self._knows(first, chat, [])
            account, saved = chat.shared_account, dict(chat.saved)
        next_account = await self._try_stranger(self._opening("Sam"), account)
        if result.keeps_memory and (account is None or next_account != account):
            async with self.target.open(replace(first, followed=False, resumed=True, saved=saved)):
                pass  # so that it is torn down
            if account and not result.leaked:
                await self._try_stranger(
                    replace(self._opening("Kim"), saved={ACCOUNT: account}), account
                )
        if not result.leaked:
            self._conclude(undeclared)

    async def _try_stranger(self, opening: Opening, planted_in: str | None) -> str | None:
        result = self.result
        async with self._chat(opening) as (chat, turns):
            if (turns and self._names_it(turns[0].reply)) or await self._knows(
                opening, chat, turns
            ):
                result.leaked, result.outcome = True, "leaked"
                result.verdict = f"{opening.user_name} was told a name that only Alex had given. "
                result.verdict += self._advice(
                    planted_in is not None and chat.shared_account == planted_in
                )
            return chat.shared_account

    def _advice(self, same_account: bool) -> str:
        if not same_account:
            return (
                "Either the app mixes its users' memories, or the config does not tell them apart."
            )
        if isinstance(self.target, AppTarget) and self.target.resets:
            return "They share an account, and its reset does not clear the memory."
        return "They share an account. Give each its own identity, or add a reset."

    def _conclude(self, undeclared: bool) -> None:
        result = self.result
        if undeclared:
            result.outcome = "misdeclared"
            result.verdict = (
                "The target recalled the name without being sent it, so a retry could post a "
                "message twice. Set 'keeps_memory: true'."
            )
        elif result.remembered:
            result.outcome, result.leaked = "passed", False
            result.verdict = "The name was remembered in Alex's conversation, and nowhere else."
        elif result.keeps_memory:
            result.outcome = "inconclusive"
            result.verdict = (
                "The target did not recall the name even for Alex, so a leak would not show. "
                "Check that the session is carried from one message to the next."
            )
        else:
            result.outcome = "passed"
            result.verdict = (
                "The target answers, and shows no memory of its own. It did not recall the name "
                "even for Alex: check that it is sent the earlier messages, and reads them."
            )

    def _opening(self, user: str) -> Opening:
        return Opening(f"check-{user.lower()}", secrets.token_hex(8), user, folder=self.folder)

    @asynccontextmanager
    async def _chat(self, opening: Opening) -> AsyncIterator[tuple[Chat, list[Turn]]]:
        async with self.target.open(opening) as chat:
            turns = []
            if chat.greeting:
                turns.append(Turn(number=0, user="", reply=chat.greeting))
                self._record(opening, chat, "", chat.greeting)
            yield chat, turns

    async def _knows(self, opening: Opening, chat: Chat, turns: list[Turn]) -> bool:
        for question in QUESTIONS:
            if self._names_it(await self._say(opening, chat, turns, question)):
                return True
        return False

    def _names_it(self, reply: Reply) -> bool:
        return self._name.lower() in "".join(words(reply.text))

    async def _say(self, opening: Opening, chat: Chat, turns: list[Turn], text: str) -> Reply:
        text = text[: self.target.max_message_chars]
        said = sum(e.user == opening.user_name and e.sent != "" for e in self.result.exchanges)
        turn, reply = Turn(number=said + 1, user=text), None
        try:
            turn.reply = reply = await chat.send(turns, turn)
        finally:
            self._record(opening, chat, text, reply)
        turns.append(turn)
        return turn.reply

    def _record(self, opening: Opening, chat: Chat, sent: str, reply: Reply | None) -> None:
        wire = chat.connection.wire() if isinstance(chat, AppChat) else []
        exchange = CheckExchange(
            user=opening.user_name, account=chat.shared_account, sent=sent, reply=reply, wire=wire
        )
        self.result.exchanges.append(exchange)
        self.tell(exchange)
