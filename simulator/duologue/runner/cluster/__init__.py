"""Conversations on a Ray cluster. The journal, the limits and the budget stay with the driver."""

from duologue.runner.cluster.connection import connected, require_shareable
from duologue.runner.cluster.driver import RayCluster

__all__ = ["RayCluster", "connected", "require_shareable"]
