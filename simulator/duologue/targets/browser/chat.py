"""One identity's browser profile and page."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import urljoin, urlsplit

from playwright.async_api import Browser, BrowserContext, Error, Locator, Page

from duologue.config.browser import Action, BrowserConfig
from duologue.config.placeholders import entries, names_in
from duologue.config.target import TargetConfig
from duologue.core.base import fingerprint
from duologue.core.conversation import Reply, Turn
from duologue.core.failure import CallFailed
from duologue.targets.browser.routing import RequestRouter
from duologue.targets.browser.screen import read_transcript
from duologue.targets.browser.watcher import Watcher
from duologue.targets.connection import AppSession, Connection, cannot_resume, no_telling
from duologue.targets.reconcile import Said, await_reply
from duologue.targets.templates import fill_each, fill_text, fill_url

ACTION_SECONDS = 30
SCREENSHOT_MS = 5000
SCREENSHOTS = "screenshots"
_TOKEN = re.compile(r"\S*\d\S*")
_TYPED = "field => field.value ?? field.innerText"


class PageConnection(Connection):
    _page: Page
    _watcher: Watcher

    def __init__(
        self,
        session: AppSession,
        config: TargetConfig,
        page: BrowserConfig,
        browser: Browser,
        url: str,
        login: Any,
        proxy: str | None,
    ) -> None:
        super().__init__(session)
        self._config, self._settings, self._browser, self._login = config, page, browser, login
        self._url = fill_url(url, session.values)
        self._proxy = proxy
        self._context: BrowserContext | None = None
        headers = fill_each(page.headers | config.test_header, session.values)
        self._traffic = RequestRouter(
            [url, *page.api_hosts], headers, agreed=config.operator_agreed
        )

    async def start(self) -> Reply | None:
        settings, saved = self._settings, self.session.saved
        resumed = self.session.opening.resumed and self._config.keeps_memory
        sign_in = [action for action in settings.setup if action.repeat_on_resume]
        named = "identity" in names_in([settings.url, settings.headers])
        if resumed and not (named or sign_in or self._login):
            raise cannot_resume("the browser's cookies")
        async with self._explained("opening"):
            await self._open_page()
            await self._act(sign_in if resumed else [*settings.setup, *settings.reset])
            if resumed and saved.get("page", "") not in ("", urlsplit(self._page.url).path):
                await self._goto(saved["page"])
            await self._ready()
            shown = self._watcher.take()
            await self._remember_place()
            showing = [
                self.session.secrets.hide(s.text) for s in (await self._watcher.look()).notices
            ]
            self._watcher.standing = json.loads(saved.setdefault("standing", json.dumps(showing)))
        return shown if shown.text and not resumed else None

    async def deliver(self, history: Sequence[Turn], turn: Turn) -> Reply:
        settings = self._settings
        async with self._explained(f"turn-{turn.number}", undelivered=True):
            await self._watcher.look()
            field = self._visible(settings.input)
            await self._type(field, turn.user)
            if settings.send:
                await self._visible(settings.send).click(trial=True)
            asked_at = await self._watcher.look()
        if self._proxy:
            self._traffic.message = turn.user
        async with self._explained(f"turn-{turn.number}"):
            await (self._visible(settings.send).click() if settings.send else field.press("Enter"))
            await self._watcher.settled(asked_at)
            await self._remember_place()
            return self._watcher.take()

    async def recover(self, history: Sequence[Turn], turn: Turn) -> Reply:
        if not self._settings.user_message:
            raise no_telling("the config has no 'user_message' selector to check it with")
        watcher, seconds = self._watcher, self._config.seconds

        async def read() -> list[Said]:
            # Only a fresh page shows what the app holds, as opposed to what it began to draw.
            await self._page.reload()
            await self._ready()
            said = await read_transcript(self._page, self._settings)
            showing = [shown.text for shown in (await watcher.look()).notices]
            notices = dict.fromkeys([*seen, *(t for t in showing if t not in watcher.standing)])
            return [*said, *(Said("notice", text) for text in notices)]

        seen = list(watcher.notices)
        async with self._explained(f"turn-{turn.number}-recovery"):
            settle = min(self._settings.settle, seconds / 4)
            reply = await await_reply(read, history, turn, seconds=seconds, settle=settle)
            watcher.take()
            return reply

    async def close(self, *, finished: bool) -> None:
        if self._context is None:
            return
        try:
            if finished:
                async with self._explained("teardown"):
                    await self._act(self._settings.teardown)
        finally:
            with suppress(Error):
                await self._context.close()

    async def _open_page(self) -> None:
        self._hide(self._login)
        # A service worker's requests would get past the traffic rules.
        context = await self._browser.new_context(
            storage_state=self._login,
            service_workers="block",
            proxy={"server": self._proxy} if self._proxy else None,
        )
        context.set_default_timeout(1000 * min(ACTION_SECONDS, max(self._config.seconds, 5)))
        await self._traffic.govern(context)
        self._page, self._context = await context.new_page(), context
        self._watcher = Watcher(self._page, self._settings, self._config.seconds)
        await self._goto(self._url)

    async def _goto(self, url: str) -> None:
        response = await self._page.goto(urljoin(self._url, url), wait_until="domcontentloaded")
        if response and response.status >= 400 and not self._settings.setup:
            raise CallFailed("rejected", f"the page answered HTTP {response.status}")

    async def _ready(self) -> None:
        await self._watcher.look()
        await self._visible(self._settings.input).wait_for()
        await self._watcher.settled(None)

    async def _act(self, actions: Sequence[Action]) -> None:
        values = self.session.values
        for action in actions:
            await self._watcher.look()
            if action.goto:
                await self._goto(fill_url(action.goto, values))
            elif action.click:
                await self._visible(action.click).click()
            elif action.fill:
                await self._visible(action.fill).fill(fill_text(action.text or "", values))
            elif action.press:
                await self._page.keyboard.press(action.press)
            elif action.wait_for:
                await self._visible(action.wait_for).wait_for()

    async def _type(self, field: Locator, message: str) -> None:
        if not self._traffic.allows(self._page.url, "document"):
            self._traffic.blocked.add(urlsplit(self._page.url).netloc)
            raise CallFailed("rejected", "the page has moved off this machine")
        one_line = await field.evaluate("field => field.tagName === 'INPUT'")
        await field.fill(" ".join(message.splitlines()) if one_line else message)
        if (typed := await field.evaluate(_TYPED)).split() != message.split():
            raise CallFailed(
                "rejected",
                f"the page took {len(typed):,} of the message's {len(message):,} characters. "
                "Set 'max_message_chars'",
            )

    def _visible(self, selector: str) -> Locator:
        filled = fill_text(selector, self.session.values)
        return self._page.locator(filled).filter(visible=True).first

    async def _remember_place(self) -> None:
        """Many apps give each chat its own address."""
        self._hide(await self._page.context.cookies())
        path = urlsplit(self._page.url).path
        if self.session.secrets.hide(path) == path:
            self.session.saved["page"] = path

    def _hide(self, state: Any) -> None:
        for key, text in entries(state):
            if key == "value" and _TOKEN.fullmatch(text):
                self.session.secrets.add_cookie(text)

    @asynccontextmanager
    async def _explained(self, moment: str, *, undelivered: bool = False) -> AsyncIterator[None]:
        """Turns any fault into a failure that points to a screenshot."""
        # A page whose script never yields would hold up every call for ever.
        limit = 3 * (self._config.seconds + self._settings.settle) + 4 * ACTION_SECONDS
        try:
            async with asyncio.timeout(limit):
                yield
            return
        except TimeoutError:
            failure = CallFailed("timeout", "the page stopped responding").failure
        except Error as error:
            failure = CallFailed("error", self.session.secrets.excerpt(_gist(error))).failure
        except CallFailed as failed:
            failure = failed.failure
        detail = failure.detail
        if blocked := ", ".join(sorted(self._traffic.blocked)):
            detail += f" (requests to {blocked} were blocked: they need 'operator_agreed: true')"
        if name := await self._screenshot(moment):
            detail += f" (see {name})"
        raise CallFailed(failure.kind, detail, undelivered=undelivered) from None

    async def _screenshot(self, moment: str) -> str | None:
        opening, secrets = self.session.opening, self.session.secrets
        if opening.folder is None or self._context is None:
            return None
        stem = re.sub(r"[^\w.-]+", "_", secrets.hide(opening.conversation_id))[:80].lstrip(".")
        name = f"{SCREENSHOTS}/{stem}-{fingerprint(opening.conversation_id)[:6]}-{moment}.png"
        masks = [self._page.locator("input:visible"), *map(self._page.get_by_text, secrets.values)]
        with suppress(Error, OSError):
            await self._page.screenshot(
                path=opening.folder / name, mask=masks, timeout=SCREENSHOT_MS
            )
            return name
        return None


def _gist(error: Error) -> str:
    """Playwright's first line, and what it was waiting for. The rest may hold typed text."""
    first, *log = error.message.splitlines() or [""]
    reasons = (
        line.strip(" -") for line in log if "waiting for loc" in line or "intercepts" in line
    )
    return " ".join([first, *dict.fromkeys(reasons)])
