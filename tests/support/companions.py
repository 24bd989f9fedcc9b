"""Companion apps on loopback: the example app with faults to inject, and one-off imitations."""

import asyncio
import json
import os
import shutil
import threading
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml
from aiohttp import web

from duologue.config.target import TargetConfig
from duologue.core.conversation import Turn
from duologue.core.protocols import Opening
from duologue.files.validation import validate
from duologue.targets.browser.driver import BROWSER_NAMES
from duologue.targets.example.server import ExampleApp, config_text, serving
from duologue.targets.registry import open_target

_HAS_BROWSER = find_spec("playwright") and any(map(shutil.which, BROWSER_NAMES))
needs_browser = pytest.mark.skipif(
    not _HAS_BROWSER and os.environ.get("CI") != "true", reason="needs Playwright and Chromium"
)


@contextmanager
def in_thread(app):
    """Serves an aiohttp app on a free port, for code that runs its own event loop."""
    loop, stack = asyncio.new_event_loop(), AsyncExitStack()
    port = loop.run_until_complete(stack.enter_async_context(serving(app, 0)))
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield port
    finally:
        asyncio.run_coroutine_threadsafe(stack.aclose(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class Pip:
    """The example app. `faults[n]` is played on the nth message that reaches it, from 1."""

    def __init__(self, folder, leak=False):
        self.folder, self.log = folder, folder / "pip.log"
        self.faults, self.requests, self.posts = {}, [], 0
        self.holding, self.release = threading.Event(), threading.Event()
        self.app = ExampleApp(leak=leak, log=self.log).web
        self.app.middlewares.append(self._interfere)

    @property
    def received(self):
        lines = self.log.read_text(encoding="utf-8").splitlines() if self.log.exists() else []
        return [json.loads(line) for line in lines]

    def settings(self, kind="http", **changes):
        return yaml.safe_load(config_text(f"example-{kind}.yaml", self.port)) | changes

    def file(self, settings):
        path = self.folder / "target.yaml"
        path.write_text(yaml.safe_dump(settings), encoding="utf-8")
        return path

    @web.middleware
    async def _interfere(self, request, handler):
        self.requests.append((request.method, request.path))
        if request.method != "POST" or not request.path.endswith("/messages"):
            return await handler(request)
        self.posts += 1
        fault = self.faults.get(self.posts)
        await request.read()
        if fault == "busy":
            return web.Response(status=429, headers={"Retry-After": "0"})
        if fault == "queued":  # not in the history until released, and then taken after all
            await self._hold()
        response = web.Response() if fault == "lost" else await handler(request)
        if fault == "slow":
            await self._hold()
        if fault in ("dropped", "lost"):
            request.transport.abort()
        return web.Response(status=502) if fault == "gateway" else response

    async def _hold(self):
        self.holding.set()
        while not self.release.is_set():
            await asyncio.sleep(0.01)


@contextmanager
def running_pip(folder, leak=False):
    pip = Pip(folder, leak)
    with in_thread(pip.app) as pip.port:
        try:
            yield pip
        finally:
            pip.release.set()


def answering(handler):
    """An app that gives every request to `handler`."""
    app = web.Application()
    app.router.add_route("*", r"/{path:[\s\S]*}", handler)
    return app


@asynccontextmanager
async def opened(settings, project=Path()):
    async with AsyncExitStack() as stack:
        config = validate(settings, TargetConfig, "the test")
        yield await open_target(config, project=project, open_model=None, exit_stack=stack)


@asynccontextmanager
async def target_at(handler, **settings):
    async with serving(answering(handler), 0) as port:
        usual = {"base_url": f"http://127.0.0.1:{port}", "keeps_memory": True}
        async with opened(usual | settings) as target:
            yield target


def opening(identity="ada", **fields):
    return Opening(f"chat-{identity}", identity, "Ada", **fields)


async def say(target, *messages, **fields):
    """The turns of one short conversation."""
    turns = []
    async with target.open(opening(**fields)) as chat:
        for number, message in enumerate(messages, 1):
            turn = Turn(number=number, user=message)
            turn.reply = await chat.send(turns, turn)
            turns.append(turn)
    return turns


def everything_in(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return b"\n".join(path.name.encode() + path.read_bytes() for path in files)
