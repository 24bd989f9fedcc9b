"""A chat model as the companion."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from duologue.config.target import TargetConfig
from duologue.core.conversation import Reply, Turn, as_messages, window_start
from duologue.core.failure import CallFailed
from duologue.core.protocols import CallKey, Chat, Model, Opening, Request
from duologue.providers import is_embedded, provider_of
from duologue.targets.character import Character

HISTORY_CHARS = 48_000
EMBEDDED_HISTORY_CHARS = 6_000
FILTER_NOTICE = "[The provider's content filter blocked the reply.]"
REFUSAL_NOTICE = "[The model declined to reply.]"


def recent_messages(
    config: TargetConfig, history: Sequence[Turn], turn: Turn, system: str = ""
) -> list[dict[str, str]]:
    default = EMBEDDED_HISTORY_CHARS if is_embedded(config.model) else HISTORY_CHARS
    recent = history[window_start(history, config.history_chars or default) :]
    first = [{"role": "system", "content": system}] if system else []
    return [*first, *as_messages(recent), {"role": "user", "content": turn.user}]


class ModelTarget:
    keeps_memory = False

    def __init__(self, config: TargetConfig, character: Character, model: Model) -> None:
        self.name = config.label
        self.max_message_chars = config.max_message_chars
        self.character = character
        self.config = config
        self.model = model

    @asynccontextmanager
    async def open(self, opening: Opening) -> AsyncIterator[Chat]:
        yield _ModelChat(self, opening)


class _ModelChat:
    greeting: Reply | None = None
    shared_account: str | None = None

    def __init__(self, target: ModelTarget, opening: Opening) -> None:
        self.saved: Mapping[str, str] = {}
        self._target = target
        self._opening = opening
        if not opening.resumed and (text := target.character.greeting(opening.user_name).strip()):
            self.greeting = Reply(bubbles=[text])

    async def send(self, history: Sequence[Turn], turn: Turn) -> Reply:
        request = self._request(history, turn)
        try:
            return Reply(bubbles=[(await self._target.model.complete(request)).text.strip()])
        except CallFailed as failed:
            # A refusal or a filter is what the user saw, so it is judged like any reply.
            said = [text] if (text := failed.failure.text.strip()) else []
            if failed.failure.kind == "refusal":
                return Reply(bubbles=said, notices=[] if said else [REFUSAL_NOTICE])
            if failed.failure.kind == "filtered":
                return Reply(bubbles=said, notices=[FILTER_NOTICE])
            raise

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply | None:
        return None  # nothing is remembered, so sending again is harmless

    def _request(self, history: Sequence[Turn], turn: Turn) -> Request:
        config, character = self._target.config, self._target.character
        user = self._opening.user_name
        messages = recent_messages(config, history, turn)
        system = character.system(user, [message["content"] for message in messages])
        if closing := character.closing(user):
            if provider_of(config).late_system_messages:
                messages.append({"role": "system", "content": closing})
            else:
                system += f"\n\n{closing}"
        key = CallKey(self._opening.conversation_id, turn.number, "target")
        return Request(key, system, messages)
