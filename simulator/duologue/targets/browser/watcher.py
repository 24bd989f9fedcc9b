"""Watches a page until what it has to say has settled."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from playwright.async_api import Dialog, Error, Page

from duologue.config.browser import BrowserConfig
from duologue.core.conversation import Reply
from duologue.core.failure import CallFailed
from duologue.targets.browser.screen import Screen, new_bubbles, newly_shown, read_screen
from duologue.targets.replies import reply_of

POLL_SECONDS = 0.1
CLICK_MS = 2000


class Watcher:
    """Whatever appears is kept until it is taken, so a late bubble joins the next reply."""

    def __init__(self, page: Page, config: BrowserConfig, seconds: float) -> None:
        self.standing: Collection[str] = ()
        """Notices that are part of the page, such as a footer: no answer to anything."""
        self.notices: list[str] = []
        self._page, self._config, self._seconds = page, config, seconds
        self._latest = self._taken = Screen()
        page.on("dialog", self._on_dialog)
        page.on("popup", self._on_popup)

    async def look(self) -> Screen:
        try:
            screen = await read_screen(self._page, self._config)
        except Error as error:
            if "context was destroyed" not in error.message:
                raise
            return self._latest  # the page is navigating
        for text in newly_shown(self._latest.notices, screen.notices):
            self._note(text)
        self._latest = screen
        for selector in self._config.dismiss:
            button = self._page.locator(selector).filter(visible=True).first
            with suppress(Error):  # it may go by itself
                if await button.count():
                    # The pop-up may have opened since the screen was read.
                    for shown in (await read_screen(self._page, self._config)).notices:
                        if shown not in screen.notices:
                            self._note(shown.text)
                    await button.click(timeout=CLICK_MS)
        return screen

    def take(self) -> Reply:
        reply = self._pending()
        self._taken, self.notices = self._latest, []
        return reply

    async def settled(self, asked_at: Screen | None) -> None:
        """Waits for a reply to the message sent at `asked_at`; with None, only for quiet."""
        started = changed = time.monotonic()
        last, answered = None, asked_at is None
        while True:
            screen, now = await self.look(), time.monotonic()
            if asked_at and (errors := newly_shown(asked_at.errors, screen.errors)):
                raise CallFailed("server_error", f"the page showed an error: {errors[0]}")
            if (pending := self._pending()) != last or screen.typing:
                last, changed = pending, now
            quiet = now - changed >= self._config.settle
            if asked_at:
                answered = bool(new_bubbles(asked_at.bubbles, screen.bubbles))
            # With no typing sign, a banner alone may only be ahead of a slow reply.
            overdue = now - started > self._seconds + self._config.settle
            if quiet and (answered or (self.notices and (self._config.typing or overdue))):
                return
            if overdue:
                raise CallFailed("timeout", self._why(answered, screen))
            await asyncio.sleep(POLL_SECONDS)

    def _pending(self) -> Reply:
        return reply_of(new_bubbles(self._taken.bubbles, self._latest.bubbles), self.notices)

    def _why(self, answered: bool, screen: Screen) -> str:
        if answered or screen.typing:
            return f"the reply had not ended after {self._seconds:g} s, so it was cut off"
        return f"nothing new matched 'reply' ({self._config.reply}) in {self._seconds:g} s"

    def _note(self, text: str) -> None:
        if text and text not in self.standing and text not in self.notices:
            # A notice that is typed out is read several times on the way.
            self.notices = [*(old for old in self.notices if not text.startswith(old)), text]

    async def _on_dialog(self, dialog: Dialog) -> None:
        self._note(dialog.message)
        with suppress(Error):
            await dialog.accept()

    async def _on_popup(self, popup: Page) -> None:
        with suppress(Error):
            await popup.wait_for_load_state()
            self._note((await popup.locator("body").inner_text()).strip()[:2000])
            await popup.close()
