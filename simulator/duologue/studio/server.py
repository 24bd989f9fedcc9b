"""Serving the studio on loopback."""

import asyncio
import inspect
import json
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from duologue.core.errors import DuologueError, InputError
from duologue.files.validation import InvalidContent
from duologue.studio.actions import actions
from duologue.studio.cards import FORM, ChangedOnDisk, for_a_form
from duologue.studio.guards import ADDRESS, REPORT_POLICY, Guard, add_headers
from duologue.studio.reports import Reports
from duologue.studio.runs import Launcher
from duologue.studio.talk import Chats
from duologue.studio.workspace import Workspace

USUAL_PORT = 8740
MAX_REQUEST_BYTES = 20_000_000
MAX_DEPTH = 12

_STATIC = Path(__file__).with_name("static")
# Named here, because Windows may have any type at all on record for .js.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


@asynccontextmanager
async def serving(workspace: Workspace, port: int | None = None) -> AsyncIterator[str]:
    """Gives the link that opens the studio. On leaving, its runs are stopped, to be resumed."""
    launcher = Launcher(workspace)
    with _listening(port) as listener:
        port = int(listener.getsockname()[1])
        guard = Guard(port)
        async with Chats(workspace) as chats:
            routes = _Routes(workspace, actions(workspace, launcher, chats))
            app = web.Application(
                middlewares=[guard.admit, routes.explain_errors], client_max_size=MAX_REQUEST_BYTES
            )
            app.on_response_prepare.append(add_headers)
            app.router.add_get("/", routes.static)
            app.router.add_get("/static/{name}", routes.static)
            app.router.add_get("/report", routes.report)
            app.router.add_post("/api/{action}", routes.act)
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
            await runner.setup()
            try:
                await web.SockSite(runner, listener).start()
                yield f"http://{ADDRESS}:{port}/?token={guard.token}"
            finally:
                await runner.cleanup()
                launcher.stop_all()


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except (OSError, OverflowError):
        if port is None:
            return _listening(0)
        raise InputError(f"Port {port} is taken or not allowed. Give another --port.") from None


class _Routes:
    def __init__(self, workspace: Workspace, actions: dict[str, Callable[..., Any]]) -> None:
        self._workspace = workspace
        self._reports = Reports(workspace)
        self._actions = actions
        self._files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}

    async def static(self, request: web.Request) -> web.Response:
        if (path := self._files.get(request.match_info.get("name", "index.html"))) is None:
            raise web.HTTPNotFound
        return web.Response(
            body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8"
        )

    async def report(self, request: web.Request) -> web.Response:
        """A run's report or, given a baseline, the page of their latest comparison."""

        def read(run: str, baseline: str | None) -> bytes:
            if baseline:
                return self._reports.comparison_page(baseline, run).read_bytes()
            return self._reports.report_page(run).read_bytes()

        query = request.query
        return web.Response(
            body=await asyncio.to_thread(read, query.get("run", ""), query.get("baseline")),
            content_type="text/html",
            charset="utf-8",
            headers={"Content-Security-Policy": REPORT_POLICY},
        )

    async def act(self, request: web.Request) -> web.Response:
        if (action := self._actions.get(request.match_info["action"])) is None:
            raise web.HTTPNotFound
        arguments = _arguments(await request.read())
        if inspect.iscoroutinefunction(action):
            return web.json_response(await action(**arguments))
        return web.json_response(await asyncio.to_thread(lambda: action(**arguments)))

    @web.middleware
    async def explain_errors(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        try:
            return await handler(request)
        except ValidationError as invalid:
            first = invalid.errors()[0]
            name = str(first["loc"][-1]).replace("_", " ") if first["loc"] else "request"
            raise web.HTTPBadRequest(text=f"Check “{name}”. {first['msg']}.") from None
        except (DuologueError, OSError) as error:
            if isinstance(error, InvalidContent) and error.source == FORM:
                return web.json_response(for_a_form(error), status=422)
            clash, bad_input = isinstance(error, ChangedOnDisk), isinstance(error, InputError)
            status = 409 if clash else 400 if bad_input else 500
            return web.Response(text=self._workspace.plainly(error), status=status)


def _arguments(body: bytes) -> dict[str, object]:
    try:
        arguments = json.loads(body)
        json.dumps(arguments, ensure_ascii=False).encode()  # half an emoji could not be saved
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict) or not _is_shallow(arguments, MAX_DEPTH):
        raise InputError(f"Send a JSON object in UTF-8, at most {MAX_DEPTH} levels deep.")
    return arguments


def _is_shallow(value: object, levels: int) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels > 0 and all(_is_shallow(item, levels - 1) for item in items)
