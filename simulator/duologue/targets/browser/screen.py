"""What a page shows, and which of it is new."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playwright.async_api import Page

from duologue.config.browser import BrowserConfig
from duologue.providers.retry import MAX_ANSWER_CHARS
from duologue.targets.reconcile import Said

# An element keeps its number for as long as it stays in the page. Of nested matches, the outer
# one counts. `place` is the path of child indexes, which sorts into reading order.
_READ = """(elements, limit) => {
  const known = (window.__duologue ??= {numbers: new WeakMap(), next: Date.now() * 1000});
  const matched = new Set(elements), shown = [];
  for (const element of elements) {
    if (!element.checkVisibility({visibilityProperty: true})) continue;
    const place = [];
    let nested = false;
    for (let node = element, up; (up = node.parentNode ?? node.host); node = up) {
      nested ||= matched.has(up);
      place.unshift([...up.childNodes].indexOf(node));
    }
    if (!known.numbers.has(element)) known.numbers.set(element, known.next++);
    const text = (element.innerText ?? element.textContent).trim().slice(0, limit);
    if (text && !nested) shown.push([known.numbers.get(element), text, place]);
  }
  return shown;
}"""


class Shown(NamedTuple):
    number: int
    text: str
    place: Sequence[int] = ()


@dataclass(frozen=True)
class Screen:
    bubbles: Sequence[Shown] = ()
    notices: Sequence[Shown] = ()
    typing: bool = False
    errors: Sequence[Shown] = ()


async def read_screen(page: Page, config: BrowserConfig) -> Screen:
    return Screen(
        typing=bool(config.typing) and await is_shown(page, config.typing or ""),
        bubbles=await _shown(page, config.reply),
        notices=[shown for selector in config.notices for shown in await _shown(page, selector)],
        errors=await _shown(page, config.error),
    )


async def read_transcript(page: Page, config: BrowserConfig) -> list[Said]:
    said = [(s.place, Said("user", s.text)) for s in await _shown(page, config.user_message)]
    said += [(s.place, Said("companion", s.text)) for s in await _shown(page, config.reply)]
    return [item for _, item in sorted(said)]


async def is_shown(page: Page, selector: str) -> bool:
    return await page.locator(selector).filter(visible=True).count() > 0


def new_bubbles(before: Sequence[Shown], after: Sequence[Shown]) -> list[str]:
    """A page may append, redraw everything, drop old bubbles, or show only the latest."""
    old, new = [shown.text for shown in before], [shown.text for shown in after]
    if not before:
        return new
    numbers = [shown.number for shown in after]
    if before[-1].number in numbers:
        at = numbers.index(before[-1].number)
        if new[at] == old[-1]:
            return new[at + 1 :]
        if new[at].startswith(old[-1]):  # it went on growing
            return [new[at].removeprefix(old[-1]), *new[at + 1 :]]
        if len(after) == 1:
            return new
    for overlap in range(min(len(old), len(new)), 0, -1):
        if old[-overlap:] == new[:overlap]:
            return new[overlap:]
    # Nothing lines up: either old bubbles changed (a time, a tick), or they are all gone.
    kept = {shown.number for shown in before} & set(numbers) or set(old) & set(new)
    return new[len(old) :] if kept else new


def newly_shown(before: Sequence[Shown], after: Sequence[Shown]) -> list[str]:
    seen = {(shown.number, shown.text) for shown in before}
    return [shown.text for shown in after if (shown.number, shown.text) not in seen]


async def _shown(page: Page, selector: str | None) -> list[Shown]:
    if not selector:
        return []
    rows = await page.locator(selector).evaluate_all(_READ, MAX_ANSWER_CHARS + 1)
    return [Shown(*row) for row in rows]
