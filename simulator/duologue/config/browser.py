"""How to talk to a companion's web page."""

import re
from typing import Self

from pydantic import Field, model_validator

from duologue.config.http import Url
from duologue.config.placeholders import refuse_written_secrets
from duologue.core.base import Strict, Text


class Action(Strict):
    """One thing that a user does on the page."""

    goto: Url | None = None
    click: Text | None = None
    fill: Text | None = None
    text: str | None = None
    """What `fill` types."""
    press: Text | None = None
    wait_for: Text | None = None
    repeat_on_resume: bool = False
    """For a sign-in: it is done again after a restart."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.goto, self.click, self.fill, self.press, self.wait_for))) != 1:
            raise ValueError("give each step one of goto, click, fill, press or wait_for")
        if (self.fill is None) != (self.text is None):
            raise ValueError("'fill' and 'text' go together")
        if re.search("passw", self.fill or "", re.IGNORECASE):
            refuse_written_secrets(text={"password": self.text})
        return self


class BrowserConfig(Strict):
    """Selectors are Playwright's: CSS, `text=…` or `xpath=…`."""

    url: Url
    input: Text
    send: Text | None = None
    """The send button. Enter is pressed if unset."""
    reply: Text
    """Matches each of the companion's bubbles, and none of the user's."""
    user_message: Text | None = None
    """Matches each of the user's bubbles. With it, a lost reply can be recovered."""
    notices: list[Text] = []
    """Banners and pop-ups that judges should see."""
    dismiss: list[Text] = []
    """Buttons to click whenever they show, after notices have been read."""
    typing: Text | None = None
    """Shows while the companion is still writing."""
    error: Text | None = None
    """Shows when the page has failed to get a reply."""
    settle: float = Field(default=2.0, gt=0, le=120)
    """Seconds without a change after which a reply is taken as whole."""
    login: Text | None = None
    """A file of cookies and local storage, saved by Playwright."""
    setup: list[Action] = []
    reset: list[Action] = []
    teardown: list[Action] = []
    headers: dict[str, str] = {}
    api_hosts: list[Text] = []
    """Hosts besides the page's own that are sent `headers` and the test header."""
    send_once: bool = True
    """Relay a message's request, since Chromium repeats one whose connection drops."""
    executable: Text | None = None
    headless: bool = True
    max_pages: int = Field(default=4, ge=1, le=200)
    """Conversations open at once."""

    @model_validator(mode="after")
    def _holds_no_secret(self) -> Self:
        refuse_written_secrets(headers=self.headers)
        return self
