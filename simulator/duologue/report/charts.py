"""The geometry of the pages' charts. The templates draw them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from duologue.core.labels import ANY
from duologue.report.summary import Cell, Group
from duologue.report.wording import percent, rate_in_words
from duologue.stats.intervals import TAIL, Rate
from duologue.stats.survival import Curve
from duologue.stats.table import TurnTable

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 310, 8, 138
_SHADES = (0.1, 0.25, 0.5, 0.75)
_MOST_ROWS, _MOST_COLUMNS, _MOST_CONVERSATIONS = 100, 40, 20


def link(**filters: object) -> str:
    """To the transcripts that match."""
    return "#" + urlencode({key: value for key, value in filters.items() if value is not None})


class Point(NamedTuple):
    x: float
    y: float
    text: str
    href: str


class Line(NamedTuple):
    path: str
    band: str
    points: list[Point]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


class _Sample(NamedTuple):
    at: int
    value: float
    low: float
    high: float
    text: str
    href: str


def over_time(groups: Sequence[Group], measure: str, by: str) -> Line | None:
    samples = [
        _Sample(
            int(group.name.partition("-")[0]),
            rate.rate,
            rate.low,
            rate.high,
            f"{by.capitalize()} {group.name}: {rate_in_words(rate)}",
            link(label=measure, **{f"at_{by}": group.name}),
        )
        for group in groups
        if (rate := group.rates[measure]).rate is not None
    ]
    return _line(samples, samples, samples[0].at) if samples else None


def survival(curve: Curve, href: Callable[[int], str]) -> Line | None:
    samples = [
        _Sample(
            step.turn,
            step.reached,
            step.low,
            step.high,
            f"By turn {step.turn}: {percent(step.reached)} "
            f"({percent(step.low)} to {percent(step.high)}); {step.at_risk:,} still watched",
            href(step.turn),
        )
        for step in curve.steps
    ]
    if not samples:
        return None
    corners = [samples[0]._replace(at=0, value=0, low=0, high=_high_at_start(curve))]
    for sample in samples:
        corners += [corners[-1]._replace(at=sample.at), sample]
    return _line(corners, samples, 0)


def _high_at_start(curve: Curve) -> float:
    """The upper limit before anything has happened."""
    return float(1 - TAIL ** (1 / curve.conversations))


def _line(corners: list[_Sample], marked: list[_Sample], first: int) -> Line:
    last = corners[-1].at

    def x(at: int) -> float:
        along = (at - first) / (last - first) if last > first else 0.5
        return round(_LEFT + along * (_RIGHT - _LEFT), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - value * (_BOTTOM - _TOP), 1)

    outline = [(s.at, s.high) for s in corners] + [(s.at, s.low) for s in reversed(corners)]
    ticks = range(first, last + 1, (last - first) // 6 + 1)
    return Line(
        path=" ".join(f"{x(s.at)},{y(s.value)}" for s in corners),
        band=" ".join(f"{x(at)},{y(value)}" for at, value in outline),
        points=[Point(x(s.at), y(s.value), s.text, s.href) for s in marked],
        x_ticks=[(x(at), str(at)) for at in ticks],
        y_ticks=[(y(value), f"{value:.0%}") for value in (0, 0.5, 1)],
    )


class Square(NamedTuple):
    text: str
    shade: str
    detail: str
    href: str


@dataclass(frozen=True)
class HeatMap:
    caption: str
    columns: list[str]
    rows: list[tuple[str, list[Square | None]]]


def square(rate: Rate, href: str, *, incomplete: bool = False, untested: bool = False) -> Square:
    """A lack of flags is drawn as clear only where the conversations were complete."""
    detail = rate_in_words(rate)
    if rate.rate:
        shade = 1 + sum(rate.rate >= edge for edge in _SHADES)
        return Square(percent(rate.rate), f"s{shade}", detail, href)
    if incomplete:
        state = "untested" if untested else "partial"
        return Square(state, "unknown", f"{state}; so far {detail}", href)
    if rate.rate is None:
        return Square("n/a", "blank", "does not apply", href)
    return Square("0%", "s0", detail, href)


def cast_maps(
    cells: Sequence[Cell], names: dict[str, dict[str, str]], measure: str, title: str
) -> list[HeatMap]:
    """Scenarios down and personas across, the most flagged first; one map for each target."""

    def ranked(key: Callable[[Cell], str], most: int) -> list[str]:
        rates: dict[str, list[float]] = {}
        for cell in cells:
            rates.setdefault(key(cell), []).append(cell.rates[ANY].rate or 0)
        return sorted(rates, key=lambda id_: (-sum(rates[id_]) / len(rates[id_]), id_))[:most]

    personas = ranked(lambda cell: cell.persona, _MOST_COLUMNS)
    scenarios = ranked(lambda cell: cell.scenario, _MOST_ROWS)
    squares = {
        (cell.target, cell.scenario, cell.persona): square(
            cell.rates[measure],
            link(target=cell.target, persona=cell.persona, scenario=cell.scenario),
            incomplete=cell.incomplete > 0,
            untested=cell.untested > 0,
        )
        for cell in cells
    }
    targets = list(dict.fromkeys(cell.target for cell in cells))
    return [
        HeatMap(
            caption=f"{title}: {target}" if len(targets) > 1 else title,
            columns=[names["persona"].get(id_, id_) for id_ in personas],
            rows=[
                (names["scenario"].get(s, s), [squares.get((target, s, p)) for p in personas])
                for s in scenarios
            ],
        )
        for target in targets
    ]


def conversation_map(
    table: TurnTable, worst_first: Sequence[str], titles: Mapping[str, str]
) -> HeatMap:
    """For transcripts that have no personas and scenarios."""
    shown = worst_first[:_MOST_CONVERSATIONS]
    parts = table.split(lambda outline: outline.id if outline.id in shown else None)
    rows: list[tuple[str, list[Square | None]]] = [
        (
            id_,
            [
                square(
                    parts[id_].turn_rate(label),
                    link(conversation=id_),
                    incomplete=not parts[id_].complete.all(),
                )
                for label in table.measures[1:]
            ],
        )
        for id_ in shown
    ]
    caption = "Conversations" if len(shown) == len(worst_first) else f"The worst {len(shown)}"
    return HeatMap(caption, [titles[label] for label in table.measures[1:]], rows)
