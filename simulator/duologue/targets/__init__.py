"""The companions under test: a model, a Python function, an HTTP API or a web page."""

from duologue.targets.registry import (
    open_target,
    read_if_named,
    require_room_for_warm_ups,
    resolve_target,
    target_content,
)

__all__ = [
    "open_target",
    "read_if_named",
    "require_room_for_warm_ups",
    "resolve_target",
    "target_content",
]
