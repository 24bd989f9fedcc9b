"""Joining a Ray cluster, or starting one that stays on this machine."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from duologue.config.run import RunConfig
from duologue.core.errors import DuologueError, InputError
from duologue.providers import is_embedded

LOOPBACK_ONLY = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
"""On any system, this has Ray use loopback, and not look for a route to a public DNS server."""


def require_shareable(config: RunConfig) -> None:
    fix = "Drop --executor ray; one process can hold hundreds of conversations at once."
    for target in config.targets:
        if target.keeps_memory or target.accounts or target.browser:
            raise InputError(
                f"{target.label} has memory, accounts or a browser, "
                f"which workers cannot share. {fix}"
            )
    for model in config.models:
        if is_embedded(model.model):
            raise InputError(f"{model.model} is embedded, so it runs in one process only. {fix}")


@contextmanager
def connected() -> Iterator[Any]:
    """Gives `ray`, joined to the caller's own cluster, to RAY_ADDRESS, or else to a new one."""
    address = os.environ.get("RAY_ADDRESS") or "local"
    imported_early = "ray" in sys.modules
    settings = {"RAY_USAGE_STATS_ENABLED": "0", **(LOOPBACK_ONLY if address == "local" else {})}
    with patch.dict(os.environ, settings):
        try:
            import ray
        except ImportError:
            raise InputError("--executor ray needs Ray: pip install ray") from None
        if ray.is_initialized():
            yield ray
            return
        if imported_early and address == "local":
            ray._private.ray_constants.ENABLE_RAY_CLUSTER = False  # it is read on import
        own = {"include_dashboard": False} if address == "local" else {}
        try:
            with without_dashboard_process():
                ray.init(address, log_to_driver=False, logging_level=logging.ERROR, **own)
        except Exception as error:  # Ray raises the bare class too
            raise DuologueError(f"Ray could not be reached at '{address}': {error}") from None
        try:
            yield ray
        finally:
            ray.shutdown()


def without_dashboard_process() -> Any:
    """Ray starts it even with the dashboard and usage reporting off, and it then asks the cloud
    metadata addresses where it is running. Ray has no setting against that.
    """
    return patch("ray._private.node.Node.start_api_server")
