"""Who a model plays: a system prompt, a card, or both."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duologue.config.target import TargetConfig
from duologue.core.errors import InputError
from duologue.core.text import count
from duologue.files.text import read_text
from duologue.targets.cards import Card, read_card
from duologue.targets.lorebook import active_entries, lore_text

DEFAULT_PROMPT = "You are {{char}}, chatting with {{user}}. Reply as {{char}}."
_NAME = re.compile(r"\{\{\s*(char|user)\s*\}\}|<(bot|char|user)>", re.IGNORECASE)
_ORIGINAL = re.compile(r"\{\{\s*original\s*\}\}", re.IGNORECASE)
_COMMENT = re.compile(r"\{\{(?://|comment:|hidden_key:)[^{}]*\}\}", re.IGNORECASE)
_CHOICE = re.compile(r"\{\{(?:random|pick):([^{}]*)\}\}", re.IGNORECASE)
_EXAMPLE_START = re.compile(r"<start>", re.IGNORECASE)


def system_prompt_of(config: TargetConfig, project: Path) -> str:
    if not config.system_prompt_file:
        return config.system_prompt
    path = project / Path(config.system_prompt_file).expanduser()
    if prompt := read_text(path).strip():
        return prompt
    raise InputError(f"{path} is empty. Write the system prompt in it.")


@dataclass(frozen=True)
class Character:
    prompt: str
    card: Card | None
    first_message: str

    @classmethod
    def load(cls, config: TargetConfig, project: Path) -> "Character":
        card = read_card(project / Path(config.card).expanduser()) if config.card else None
        first = config.greeting
        if not isinstance(first, str):
            greetings = [card.first_mes, *card.alternate_greetings] if card else [""]
            if not 0 <= (first or 0) < len(greetings):
                raise InputError(
                    f"{config.card} has {count(len(greetings) - 1, 'alternate greeting')}, so "
                    f"'greeting' cannot be {first}."
                )
            first = greetings[first or 0]
        return cls(system_prompt_of(config, project), card, first)

    def greeting(self, user: str) -> str:
        return self._filled(self.first_message, user)

    def system(self, user: str, messages: Sequence[str]) -> str:
        card = self.card
        if card is None:
            return self._filled(self.prompt, user)
        original = self.prompt or DEFAULT_PROMPT
        lore = active_entries(card.character_book, messages) if card.character_book else []
        late = [entry for entry in lore if entry.position in ("after_char", 1)]
        examples = _EXAMPLE_START.sub("", card.mes_example).strip()
        parts = [
            _ORIGINAL.sub(lambda _: original, card.system_prompt.strip()) or original,
            *(lore_text(entry) for entry in lore if entry not in late),
            card.description,
            card.personality and "{{char}}'s personality: " + card.personality,
            card.scenario and "Scenario: " + card.scenario,
            *map(lore_text, late),
            examples and "Examples of how {{char}} talks:\n" + examples,
        ]
        return self._filled("\n\n".join(part.strip() for part in parts if part.strip()), user)

    def closing(self, user: str) -> str:
        """What the card wants read after the conversation."""
        text = self.card.post_history_instructions if self.card else ""
        return self._filled(_ORIGINAL.sub("", text), user).strip()

    def _filled(self, text: str, user: str) -> str:
        def name(match: re.Match[str]) -> str:
            if not self.card:  # <user> in a bare prompt is more likely an XML tag
                return user if (match[1] or "").lower() == "user" else match[0]
            is_user = (match[1] or match[2]).lower() == "user"
            return user if is_user else self.card.nickname or self.card.name

        def choice(match: re.Match[str]) -> str:
            options = match[1].removeprefix(":").split("::" if "::" in match[1] else ",")
            return random.Random(user + match[0]).choice(options).strip()

        text = _NAME.sub(name, text)
        return _CHOICE.sub(choice, _COMMENT.sub("", text)) if self.card else text
