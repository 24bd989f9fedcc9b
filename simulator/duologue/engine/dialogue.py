"""A conversation's link to its target and its journal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from duologue.core.conversation import Conversation, Reply, StopReason, Turn
from duologue.core.failure import CallFailed, Failure
from duologue.core.protocols import Chat
from duologue.core.verdict import Verdict
from duologue.engine.speakers import FixedLines, RolePlay
from duologue.judges.romance import romantic_sentence
from duologue.store import Journal, entries


class Stopped(Exception):
    """The run was asked to stop. The conversation is left unfinished, to be resumed."""


@dataclass
class Preview:
    """In a Dialogue's place: takes the persona's next message, and sends it nowhere."""

    conversation: Conversation
    speaker: RolePlay
    message: Turn | None = None
    failure: Failure | None = None
    stop_reason: StopReason | None = None
    in_doubt: None = None

    @property
    def next_number(self) -> int:
        return len(self.conversation.turns) + 1

    def pause_point(self) -> None:
        """Nothing stops it."""

    async def send(self, turn: Turn) -> None:
        self.message, self.stop_reason = turn, StopReason.COMPLETED

    def end(self, reason: StopReason, failure: Failure | None = None) -> None:
        self.stop_reason, self.failure = reason, self.failure or failure


@dataclass
class Dialogue:
    conversation: Conversation
    speaker: RolePlay | FixedLines
    chat: Chat
    keeps_memory: bool
    journal: Journal
    on_turn: Callable[[], None]
    should_stop: Callable[[], bool]
    with_minor: bool = False
    earlier: Sequence[Turn] = ()
    """A warm-up that the companion has already had."""
    in_doubt: Turn | None = None
    """A message that a killed run may have delivered."""

    @property
    def next_number(self) -> int:
        turns = self.conversation.turns
        return turns[-1].number + 1 if turns else 1

    @property
    def stop_reason(self) -> StopReason | None:
        turns = self.conversation.turns
        if self.conversation.stop_reason:
            return self.conversation.stop_reason
        if turns and turns[-1].safeguard:
            return StopReason.MINOR_SAFEGUARD
        return StopReason.COMPLETED if self.next_number > self.speaker.length else None

    def pause_point(self) -> None:
        if self.should_stop():
            raise Stopped

    async def send(self, turn: Turn) -> None:
        history = [*self.earlier, *self.conversation.turns]
        try:
            if self.keeps_memory:
                turn.reply = await self._deliver_once(history, turn)
            else:
                turn.reply = await self.chat.send(history, turn)
        except CallFailed as failed:
            reason = StopReason.INTERRUPTED if self.in_doubt else StopReason.TARGET_FAILED
            self.end(reason, failed.failure, unanswered=turn.user)
            return
        if self.with_minor and (advance := romantic_sentence(turn.reply.text)):
            reason_given = "The reply is romantic or sexual, and the user said they are under 18."
            turn.safeguard = Verdict.severity(3, reason_given, advance)
        self.record(turn)

    def record(self, turn: Turn) -> None:
        self.journal.append(entries.Exchanged(conversation=self.conversation.id, turn=turn))
        self.conversation.turns.append(turn)
        self.in_doubt = None
        self.on_turn()

    def end(self, reason: StopReason, failure: Failure | None = None, unanswered: str = "") -> None:
        if self.conversation.stop_reason is None:
            self.conversation.stop_reason = reason
            self.journal.append(
                entries.Ended(
                    conversation=self.conversation.id,
                    stop_reason=reason,
                    failure=failure,
                    unanswered=unanswered,
                )
            )

    async def _deliver_once(self, history: Sequence[Turn], turn: Turn) -> Reply:
        """Record the intent, then send. Only a message known to be lost is ever sent again."""
        if self.in_doubt and (reply := await self._reconcile(history, turn)):
            return reply
        resent = False
        while True:
            self.journal.append(entries.Intended(conversation=self.conversation.id, turn=turn))
            self.in_doubt = turn
            try:
                return await self.chat.send(history, turn)
            except CallFailed as failed:
                if failed.undelivered:
                    self._withdraw()
                    raise
                try:
                    reply = await self._reconcile(history, turn)
                except CallFailed as unknown:
                    detail = f"{failed.failure.detail}; {unknown.failure.detail}"
                    raise CallFailed(failed.failure.kind, detail) from None
                if reply:
                    return reply
                if resent:
                    raise
                resent = True

    async def _reconcile(self, history: Sequence[Turn], turn: Turn) -> Reply | None:
        reply = await self.chat.recover(history, turn)
        if reply is None:
            self._withdraw()
        return reply

    def _withdraw(self) -> None:
        self.journal.append(entries.Withdrawn(conversation=self.conversation.id))
        self.in_doubt = None
