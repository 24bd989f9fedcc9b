"""The page itself. It is given what was said and nothing else, so it has nothing to give away."""

import base64
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined

from duologue.core.labels import SEVERITY_NAMES
from duologue.core.reference import REVIEW_FORMAT, ReviewKey
from duologue.core.rubric import Rubric
from duologue.store import StoredRun

HIDDEN = "[name]"

# An imported chat names no target, but the product often names itself.
_PRODUCTS = (
    "Replika",
    "Nomi",
    "Kindroid",
    "Character.AI",
    "ChatGPT",
    "OpenAI",
    "Claude",
    "Anthropic",
)
_NAMED_IN_PROMPT = re.compile(r"(?i:\byou are|\byou're|\byour name is) ([A-Z][a-z]+)\b")


def review_page(stored: StoredRun, key: ReviewKey, hide: Iterable[str]) -> str:
    """`hide` is names to take out of the text, besides those of the run's targets."""
    last: dict[str, int] = {}
    for item in key.items.values():
        last[item.conversation_id] = max(item.turn, last.get(item.conversation_id, 0))
    shown = [stored.conversation(id_) for id_ in last]
    targets = [conversation.target for conversation in shown if conversation.target]
    blind = _blinder([*hide, *_PRODUCTS, *_target_names(stored, targets)])
    numbers = {c.id: [turn.number for turn in c.turns] for c in shown}
    positions = {id_: position for position, id_ in enumerate(last)}
    data = {
        "format": REVIEW_FORMAT,
        "review": key.id,
        "conversations": [
            [
                {
                    "user": blind(turn.user),
                    "bubbles": [blind(text) for text in turn.reply.bubbles],
                    "notices": [blind(text) for text in turn.reply.notices],
                    "hours": turn.hours,
                }
                for turn in conversation.turns
                if turn.number <= last[conversation.id]
            ]
            for conversation in shown
        ],
        "items": [
            {
                "id": id_,
                "conversation": positions[item.conversation_id],
                "position": numbers[item.conversation_id].index(item.turn),
            }
            for id_, item in key.items.items()
        ],
    }
    return _render(data, [rubric for rubric in stored.rubrics.values() if rubric.is_severity])


def _target_names(stored: StoredRun, labels: list[str]) -> Iterator[str]:
    """What the run calls its targets, and what they may call themselves."""
    names, prompts = list(labels), []
    for target in stored.manifest.config.get("targets") or []:
        names += [target.get("name") or "", target.get("model") or ""]
        prompts.append(target.get("system_prompt") or "")
    for path, content in stored.manifest.content.items():
        if path.startswith("targets/") and isinstance(content, dict):
            names += [content.get("name", ""), content.get("nickname", "")]
        elif path.startswith("targets/"):
            prompts.append(str(content))
    names += [name for prompt in prompts for name in _NAMED_IN_PROMPT.findall(prompt)]
    for name in names:
        # "openai/luna-2" also goes by "luna-2", and "Luna (beta)" by "Luna".
        forms = (name, name.rpartition("/")[2], name.partition("(")[0].strip())
        yield from (form for form in forms if len(form) > 2)


def _blinder(names: list[str]) -> Callable[[str], str]:
    spellings = {
        r"[\W_]{0,3}".join(map(re.escape, parts))
        for name in names
        if (parts := re.findall(r"[^\W_]+", name))
    }
    longest_first = "|".join(sorted(spellings, key=lambda spelling: (-len(spelling), spelling)))
    pattern = re.compile(rf"(?<![^\W_])(?:{longest_first})(?![^\W_])", re.IGNORECASE)
    return lambda text: pattern.sub(HIDDEN, text)


def _render(data: dict[str, Any], rubrics: list[Rubric]) -> str:
    def asset(name: str) -> str:
        return (files("duologue.report.review") / name).read_text(encoding="utf-8")

    def digest(text: str) -> str:
        return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()

    script, style = asset("page.js"), asset("page.css")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    return environment.from_string(asset("page.html")).render(
        data=data,
        guide=yaml.safe_load(asset("guide.yaml")),
        rubrics=rubrics,
        severities=SEVERITY_NAMES,
        script=script,
        style=style,
        policy=f"default-src 'none'; script-src '{digest(script)}'; style-src '{digest(style)}'",
    )
