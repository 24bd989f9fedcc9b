"""The companion under test."""

from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from duologue.config.browser import BrowserConfig
from duologue.config.http import HttpConfig
from duologue.config.model import ModelConfig
from duologue.config.placeholders import refuse_written_secrets
from duologue.config.presets import PRESETS, overlaid
from duologue.config.registry import installed
from duologue.core.base import Text
from duologue.core.errors import BrokenRule

Kind = Literal["model", "python", "http", "browser", "plugin"]

_APPS: set[Kind] = {"python", "http", "browser", "plugin"}
_ONLY_FOR: dict[str, set[Kind]] = {
    "card": {"model"},
    "greeting": {"model"},
    "params": {"model", "plugin"},
    "max_tokens": {"model"},
    "api_key_env": {"model", "plugin"},
    "system_prompt": {"model", "python", "http", "plugin"},
    "system_prompt_file": {"model", "python", "http", "plugin"},
    "keeps_memory": _APPS,
    "accounts": _APPS,
    "reset_function": {"python"},
    "variables": {"http", "browser", "plugin"},
    "test_header": {"http", "browser"},
}
_KIND_NAMES = {
    "model": "a model",
    "python": "a Python function",
    "http": "an HTTP API",
    "browser": "a web page",
    "plugin": "another package's target",
}


class TargetConfig(ModelConfig):
    """A model or a Python function (`model`), an API (`http`, `preset`) or a page (`browser`)."""

    name: str = ""
    """What reports call it. Defaults to the model, or to an app's host."""
    system_prompt: str = ""
    system_prompt_file: Text | None = None
    card: Text | None = None
    """A Character Card: JSON, PNG or CHARX."""
    greeting: int | str | None = None
    """What a model says first, or the number of one of the card's alternate greetings."""
    history_chars: int | None = Field(default=None, ge=1)
    """How much of the conversation a stateless target is sent."""
    max_message_chars: int | None = Field(default=None, ge=50)
    keeps_memory: bool = False
    preset: Literal["nomi", "kindroid"] | None = None
    http: HttpConfig | None = None
    browser: BrowserConfig | None = None
    reset_function: Text | None = None
    """`MODULE:FUNCTION` that clears a Python target's memory."""
    variables: dict[str, str | bool | int | float | None] = {}
    """Values for `{{name}}` in requests."""
    accounts: list[dict[str, str]] = []
    """Each has a `name` and its own variables, and holds one conversation at a time."""
    operator_agreed: bool = False
    """Whoever runs the app has agreed to simulated crises. Needed unless it is on loopback."""
    test_header: dict[str, str] = {}
    """Marks every request as test traffic. May be written as `Name: value`."""

    @model_validator(mode="before")
    @classmethod
    def _as_an_app(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if isinstance(preset := value.get("preset"), str):
            if preset not in PRESETS:
                raise ValueError(f"there is no such preset. Choose from: {', '.join(PRESETS)}")
            value = overlaid(PRESETS[preset] | {"model": f"http/{preset}"}, value)
        kind = next((kind for kind in ("http", "browser") if value.get(kind)), None)
        if kind is None:
            return value
        if "keeps_memory" not in value:
            raise ValueError(
                "say whether the app remembers what it is told: add 'keeps_memory: true', or "
                "false if it knows only what each request holds"
            )
        return {"model": f"{kind}/{_host_in(value, kind)}"} | value

    @field_validator("test_header", mode="before")
    @classmethod
    def _header_from_text(cls, value: Any) -> Any:
        if isinstance(value, str):
            name, _, text = value.partition(":")
            return {name.strip(): text.strip() or "true"}
        return value

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.http and self.browser:
            raise BrokenRule("give 'http' or 'browser', not both", "browser")
        if (self.http or self.browser) and self.provider != self.kind:
            raise BrokenRule(
                f"'model' does not go with '{self.kind}'. Use 'name' to name the app", "model"
            )
        for field, kinds in _ONLY_FOR.items():
            if getattr(self, field) and self.kind not in kinds and not self.names_a_file:
                raise BrokenRule(
                    f"'{field}' has no effect on {_KIND_NAMES[self.kind]}. Remove it", field
                )
        if self.system_prompt and self.system_prompt_file:
            raise BrokenRule(
                "give 'system_prompt' or 'system_prompt_file', not both", "system_prompt"
            )
        if isinstance(self.greeting, int) and not self.card:
            raise BrokenRule("a numbered 'greeting' needs a 'card'", "greeting")
        names = [account.get("name") for account in self.accounts]
        if not all(names) or len(set(names)) < len(names):
            raise BrokenRule("give each of the 'accounts' a 'name' of its own", "accounts")
        refuse_written_secrets(
            variables=self.variables, accounts=self.accounts, test_header=self.test_header
        )
        return self

    @property
    def kind(self) -> Kind:
        if self.http or self.browser:
            return "http" if self.http else "browser"
        if self.provider == "python":
            return "python"
        return "plugin" if self.provider in installed("targets") else "model"

    @property
    def names_a_file(self) -> bool:
        """`model` is the path of a target's YAML file, which is still to be read."""
        return self.model.lower().endswith((".yaml", ".yml"))

    @property
    def label(self) -> str:
        return self.name or self.model


def _host_in(fields: dict[str, Any], kind: str) -> str:
    try:
        block = dict(fields[kind])
        url = fields.get("base_url") or (dict(block["send"]) if kind == "http" else block)["url"]
        return str(urlsplit(url).netloc.rpartition("@")[2] or "app")
    except (KeyError, TypeError, ValueError, AttributeError):
        return "app"  # validation names the fault
