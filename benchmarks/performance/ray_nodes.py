"""Two Ray nodes on loopback. Prints the address and the second node's pid, and waits for EOF."""

import os
import sys

from duologue.runner.cluster.connection import LOOPBACK_ONLY, without_dashboard_process


def main() -> None:
    os.environ.update(LOOPBACK_ONLY, RAY_USAGE_STATS_ENABLED="0")
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    node = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "include_dashboard": False}
    try:
        with without_dashboard_process():
            cluster.add_node(**node, no_monitor=True)
        second = cluster.add_node(**node)
        print(cluster.address, second.all_processes["raylet"][0].process.pid, flush=True)
        sys.stdin.read()
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    main()
