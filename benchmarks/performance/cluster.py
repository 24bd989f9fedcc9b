"""A run on two Ray nodes, with the second node's worker killed midway. Linux only."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.performance.faults import Trial
from benchmarks.performance.harness import ROOT, provider, start, wait_for_calls
from duologue.runner.cluster.connection import LOOPBACK_ONLY


@contextmanager
def two_nodes(env: dict[str, str]) -> Iterator[tuple[dict[str, str], int]]:
    """Gives the environment that joins the cluster, and the second node's pid."""
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as home:
        own = LOOPBACK_ONLY | {"HOME": home, "RAY_TMPDIR": home, "RAY_AUTH_MODE": "token"}
        # The nodes get no key and no address, so the workers must be handed both.
        bare = {name: value for name, value in env.items() if not name.startswith("OPENAI_")}
        command = [sys.executable, "-m", "benchmarks.performance.ray_nodes"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with start(command, bare | own, cwd=ROOT, stderr=None, **pipes) as nodes:
            assert nodes.stdout
            address, pid = nodes.stdout.readline().decode().split()
            yield env | own | {"RAY_ADDRESS": address}, int(pid)


def killed_worker(out: Path, trial: Trial) -> dict[str, int | bool]:
    with provider("--latency", 0.2) as server, two_nodes(server.env) as (env, node):
        run = start(trial.command(out, "--executor", "ray"), env, stderr=subprocess.PIPE)
        try:
            wait_for_calls(out, len(trial.clean) * trial.turns, run)
            workers = _workers_under(node)
            for pid in workers:
                os.kill(pid, signal.SIGKILL)
            errors = run.communicate(timeout=240)[1].decode()
        finally:
            run.kill()
    if run.returncode:
        raise RuntimeError(errors)
    return {"workers killed": len(workers)} | trial.ending(out)


def _workers_under(node: int) -> list[int]:
    listing = ["ps", "--ppid", str(node), "-o", "pid=,args="]
    lines = subprocess.run(listing, capture_output=True, encoding="utf-8", check=True).stdout
    return [int(line.split()[0]) for line in lines.splitlines() if "ray::Worker" in line]
