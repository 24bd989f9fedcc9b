"""Who may talk to the studio, and what its pages may do.

The launch token opens everything. Browsers send a cookie to every port of a host, so the cookie
is a second secret that only opens pages; actions need the token, which stays with this origin.
"""

import secrets
from collections.abc import Awaitable, Callable

from aiohttp import web

ADDRESS = "127.0.0.1"
STUDIO_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A report holds models' text, and a run folder may come from anyone: it gets no origin of ours.
REPORT_POLICY = (
    "sandbox allow-scripts allow-modals; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": STUDIO_POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_TOKEN = (
    "This studio opens only from its own link, which changes each time it starts. "
    "Use the link that “duologue view” printed."
)


class Guard:
    def __init__(self, port: int) -> None:
        self.token = secrets.token_urlsafe(32)
        self._page_pass = secrets.token_urlsafe(32)
        self._cookie = f"duologue-{port}"
        self._hosts = {f"{ADDRESS}:{port}", f"localhost:{port}"}

    @web.middleware
    async def admit(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:
            raise web.HTTPForbidden(text="The studio answers only at its own address.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="The studio answers only its own pages.")
        bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
        reading = request.method in ("GET", "HEAD")
        launching = reading and _same(request.query.get("token", ""), self.token)
        returning = reading and _same(request.cookies.get(self._cookie, ""), self._page_pass)
        if not (launching or returning or _same(bearer, self.token)):
            raise web.HTTPUnauthorized(text=_NO_TOKEN)
        response = await handler(request)
        if launching:
            response.set_cookie(self._cookie, self._page_pass, httponly=True, samesite="Lax")
        return response


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
