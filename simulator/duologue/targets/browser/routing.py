"""Where a page's requests may go, and which of them carry our headers."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, Error, Request, Route, WebSocketRoute

from duologue.targets.agreement import is_loopback

_ASSETS = ("font", "image", "media", "script", "stylesheet")
_SENDERS = ("document", "fetch", "xhr")


class RequestRouter:
    def __init__(self, hosts: Sequence[str], headers: Mapping[str, str], *, agreed: bool) -> None:
        self.blocked: set[str] = set()
        self.message: str | None = None
        """The latest message, if the request that holds it must never be repeated."""
        self._hosts = {urlsplit(host if "//" in host else f"//{host}").hostname for host in hosts}
        self._headers = headers
        self._agreed = agreed

    async def govern(self, context: BrowserContext) -> None:
        await context.route(lambda url: url.startswith("http"), self._route)
        if not self._agreed:
            await context.route_web_socket(lambda url: not is_loopback(url), self._close_socket)

    def allows(self, url: str, resource_type: str) -> bool:
        """A page on this machine may still be a front end to the production service."""
        return self._agreed or is_loopback(url) or resource_type in _ASSETS

    def headers_for(self, url: str) -> Mapping[str, str]:
        return self._headers if urlsplit(url).hostname in self._hosts else {}

    def _holds_the_message(self, request: Request) -> bool:
        if self.message is None or request.resource_type not in _SENDERS:
            return False
        # However the message is encoded, its longest plain word is likely to stand as it is.
        word = max(re.findall(r"[A-Za-z0-9]+", self.message), key=len, default="")
        return (body := request.post_data_buffer) is not None and word.encode() in body

    async def _route(self, route: Route) -> None:
        request = route.request
        ours = {name.lower(): text for name, text in self.headers_for(request.url).items()}
        with suppress(Error):  # the page may have closed
            if not self.allows(request.url, request.resource_type):
                self.blocked.add(urlsplit(request.url).netloc)
                await route.abort()
            elif self._holds_the_message(request):
                await _relay(route, {**await request.all_headers(), **ours})
            else:
                await route.continue_(headers={**request.headers, **ours} if ours else None)

    async def _close_socket(self, socket: WebSocketRoute) -> None:
        self.blocked.add(urlsplit(socket.url).netloc)
        await socket.close()


async def _relay(route: Route, headers: dict[str, str]) -> None:
    """Chromium posts again when a reused connection drops. Playwright's client does not."""
    try:
        response = await route.fetch(headers=headers, max_redirects=0, max_retries=0, timeout=0)
    except Error:
        await route.abort("connectionreset")
    else:
        await route.fulfill(response=response)
