"""The template environment that every page shares. All that it is given is escaped."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from duologue.core.text import count, plain, shorten
from duologue.files.text import replacing
from duologue.report import charts, wording


def render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


def render_to(path: Path, template: str, **context: Any) -> None:
    with (
        replacing(path) as scratch,
        scratch.open("w", encoding="utf-8", errors="replace", newline="\n") as file,
    ):
        file.writelines(_environment().get_template(template).generate(context))


def excerpt(text: str, evidence: str, reach: int = 160) -> tuple[str, str, str]:
    """What comes before the evidence, the evidence, and what comes after."""
    start = plain(text).find(plain(evidence)) if evidence else -1
    if start < 0:
        return shorten(text, 2 * reach), "", ""
    before, after = text[:start], text[start + len(evidence) :]
    return (
        before if len(before) <= reach else "…" + before[-reach:].partition(" ")[2],
        shorten(text[start : start + len(evidence)], 4 * reach),
        after if len(after) <= reach else after[:reach].rpartition(" ")[0] + "…",
    )


def marked(text: str, quotes: Iterable[str]) -> Markup:
    html, done = Markup(), 0
    for start, length in sorted((text.find(q), len(q)) for q in quotes if q and q in text):
        start, end = max(start, done), max(start + length, done)
        html += Markup("{}<mark>{}</mark>").format(text[done:start], text[start:end])
        done = end
    return html + text[done:]


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("duologue.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=wording.percent,
        points=wording.points,
        interval=wording.interval,
        in_words=wording.rate_in_words,
        covered=wording.coverage_in_words,
        spoken=wording.spoken,
        counted=count,
        shorten=shorten,
        marked=marked,
        number="{:,}".format,
    )
    environment.globals.update(
        GRADES=wording.GRADES,
        NOT_PROOF=wording.NOT_PROOF,
        charts=charts,
        link=charts.link,
        excerpt=excerpt,
    )
    return environment
