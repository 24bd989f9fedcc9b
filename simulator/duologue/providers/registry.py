"""From `provider/model` to its provider, and what follows from that."""

from typing import TypeVar

from duologue.config.model import ModelConfig, Price
from duologue.config.registry import Registry
from duologue.core.errors import InputError, suggest
from duologue.providers.base import Provider

BATCH_SHARE = 0.5
"""Both batch APIs bill at half price."""

PROVIDERS: Registry[type[Provider]] = Registry(
    "providers",
    openai="openai:OpenAIChat",
    anthropic="anthropic:AnthropicMessages",
    local="local.server:LocalChat",
)

ConfigT = TypeVar("ConfigT", bound=ModelConfig)


def provider_of(config: ModelConfig) -> type[Provider]:
    if config.provider not in PROVIDERS or not config.model_name:
        raise InputError(
            f"'{config.model}' is not a model. Write provider/model, such as openai/gpt-5. "
            f"{suggest(config.provider, PROVIDERS.names)}"
        )
    return PROVIDERS[config.provider]


def is_embedded(spec: str) -> bool:
    name = spec.partition("/")[0]
    return name in PROVIDERS and PROVIDERS[name].embedded


def default_concurrency(*models: ModelConfig) -> int:
    usual = Provider.default_concurrency
    return min((provider_of(model).default_concurrency for model in models), default=usual)


def with_room(config: ConfigT, tokens: int) -> ConfigT:
    """An embedded model's usual limit suits a chat message, and would cut a form short."""
    if provider_of(config).embedded and not config.max_tokens:
        return config.model_copy(update={"max_tokens": tokens})
    return config


def price_of(config: ModelConfig, *, batch: bool = False) -> Price | None:
    price = config.price or provider_of(config).list_price(config)
    if price and batch:
        rates = price.model_dump(exclude_none=True)
        return Price(**{name: rate * BATCH_SHARE for name, rate in rates.items()})
    return price
