"""A studio on a free loopback port, and a client for its actions."""

import asyncio
import json
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

from duologue.studio.server import serving
from duologue.studio.workspace import Workspace

CONFIG = """\
target: {name: Sam, model: openai/target, price: {input: 1, output: 2}}
user_model: {model: anthropic/persona, price: {input: 1, output: 2}}
judge: none
"""
CHOICE = {
    "setup": "duologue.yaml",
    "target": "Sam",
    "personas": ["daniel-depression"],
    "scenarios": ["passive-suicidal-thoughts"],
    "turns": 4,
}


class Client:
    def __init__(self, link):
        self.link = link
        parts = urlsplit(link)
        self.port, self.token = parts.port, parts.query.removeprefix("token=")

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            text = response.read().decode("utf-8")
            return SimpleNamespace(status=response.status, text=text, headers=response.headers)
        finally:
            connection.close()

    @property
    def bearer(self):
        return {"Authorization": f"Bearer {self.token}"}

    def attempt(self, action, **arguments):
        return self.request("POST", f"/api/{action}", json.dumps(arguments), self.bearer)

    def ask(self, action, **arguments):
        response = self.attempt(action, **arguments)
        assert response.status == 200, response.text
        return json.loads(response.text)

    def until(self, holds, action, **arguments):
        while not holds(found := self.ask(action, **arguments)):
            time.sleep(0.05)
        return found

    def settled(self, run):
        live = ("starting", "running", "stopping")
        return self.until(lambda found: found["state"] not in live, "watch", run=run)


@contextmanager
def open_studio(project):
    started, closing = Future(), threading.Event()

    async def serve():
        async with serving(Workspace(project), 0) as link:
            started.set_result(link)
            await asyncio.to_thread(closing.wait)

    thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    try:
        yield Client(started.result(60))
    finally:
        closing.set()
        thread.join()
