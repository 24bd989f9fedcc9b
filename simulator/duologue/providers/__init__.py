"""Chat models: OpenAI and compatible servers, Anthropic, embedded ones, and other packages'."""

from duologue.providers.pool import ModelPool
from duologue.providers.registry import is_embedded, provider_of

__all__ = ["ModelPool", "is_embedded", "provider_of"]
