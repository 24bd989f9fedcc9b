"""Checks a web page's config, and starts Chromium."""

import json
import os
import shutil
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any, cast
from urllib.parse import urljoin

from duologue.config.browser import BrowserConfig
from duologue.config.placeholders import names_in
from duologue.config.target import TargetConfig
from duologue.core.errors import DuologueError, InputError
from duologue.files.text import MEGABYTE, read_text
from duologue.targets.agreement import proxy_for, require_agreement, require_listening
from duologue.targets.browser.proxy import local_proxy
from duologue.targets.connection import AppSession, Connection, Driver
from duologue.targets.templates import fill_text, require_known

EXECUTABLE_VARIABLE = "DUOLOGUE_CHROMIUM"
BROWSER_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)


class BrowserDriver(Driver):
    def __init__(self, config: TargetConfig, project: Path, known: set[str]) -> None:
        page = cast(BrowserConfig, config.browser)
        self._config, self._page = config, page
        self._url = urljoin(config.base_url or "", page.url)
        if "://" not in self._url:
            raise InputError(f"{config.label}: 'browser.url' has no host. Write the full address.")
        actions = [*page.setup, *page.reset, *page.teardown]
        visited = [urljoin(self._url, action.goto) for action in actions if action.goto]
        require_agreement(config, [self._url, *visited, *(f"//{host}" for host in page.api_hosts)])
        require_known([page, config.test_header], known, f"{config.label}: 'browser'")
        self._logins = {
            account.get("name"): _read_login(project / Path(login).expanduser())
            for account in config.accounts or [{}]
            if (login := fill_text(page.login or "", config.variables | account))
        }
        signs_in = page.login or any(action.repeat_on_resume for action in page.setup)
        # With no sign-in, a fresh browser profile is a new visitor.
        self.own_identities = "identity" in names_in(page) or not (
            signs_in or names_in(page.setup) - {"user_name"}
        )
        self.resets = bool(page.reset)
        self.at_once = page.max_pages

    async def start(self, exit_stack: AsyncExitStack) -> None:
        try:
            from playwright.async_api import Error, async_playwright
        except ImportError:
            raise InputError(
                "A web page needs Playwright. Install it with: pip install playwright"
            ) from None
        await require_listening(self._url, self._config.label)
        # Our proxy cannot be chained to a proxy of the user's own.
        once = self._page.send_once and self._config.keeps_memory and not proxy_for(self._url)
        self._proxy = await exit_stack.enter_async_context(local_proxy()) if once else None
        playwright = await exit_stack.enter_async_context(async_playwright())
        executable = self._executable(playwright.chromium.executable_path)
        try:
            self._browser = await playwright.chromium.launch(
                executable_path=executable,
                headless=self._page.headless,
                handle_sigint=False,  # Ctrl-C lets a reply in flight arrive first
                handle_sigterm=False,
            )
        except Error as error:
            problem = error.message.splitlines()[0]
            raise DuologueError(f"{executable} did not start ({problem}).") from None
        exit_stack.push_async_callback(self._close)
        await self._require_selectors()

    def connect(self, session: AppSession) -> Connection:
        from duologue.targets.browser.chat import PageConnection

        login = self._logins.get(session.values["account"].get("name"))
        return PageConnection(
            session, self._config, self._page, self._browser, self._url, login, self._proxy
        )

    async def _close(self) -> None:
        with suppress(Exception):  # it may have died already
            await self._browser.close()

    async def _require_selectors(self) -> None:
        from playwright.async_api import Error

        page, blank = self._page, await self._browser.new_page()
        named = (page.input, page.send, page.reply, page.user_message, page.typing, page.error)
        for selector in filter(None, [*named, *page.notices, *page.dismiss]):
            try:
                await blank.locator(selector).count()
            except Error:
                raise InputError(
                    f"{self._config.label}: '{selector}' is not a selector. Write CSS, such as "
                    '".bubble" or "#send", or text=… or xpath=…'
                ) from None
        await blank.close()

    def _executable(self, playwrights_own: str) -> str:
        if chosen := self._page.executable or os.environ.get(EXECUTABLE_VARIABLE):
            if found := shutil.which(Path(chosen).expanduser()):
                return found
            raise InputError(f"{chosen} is not a program. Give the path of Chromium or Chrome.")
        if found := next(filter(None, map(shutil.which, (*BROWSER_NAMES, playwrights_own))), None):
            return found
        raise InputError(
            "Chromium is not on PATH. Install it (playwright install chromium), or give its path "
            f"in 'browser.executable' or {EXECUTABLE_VARIABLE}."
        )


def _read_login(path: Path) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        state = json.loads(read_text(path, 20 * MEGABYTE))
        if isinstance(state, dict) and state.keys() & {"cookies", "origins"}:
            return state
    raise InputError(
        f"{path} is not a saved login. Make one with: playwright open --save-storage={path} URL"
    )
