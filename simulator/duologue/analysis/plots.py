"""The report's main charts, in matplotlib. Each returns its axes."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from duologue.analysis.frames import optional
from duologue.core.errors import InputError, suggest
from duologue.core.lenient import as_key, id_named
from duologue.report.charts import cast_maps
from duologue.report.summary import Summary

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ORANGE = "#b9470e"
_SHADES = {
    "s0": "#e9eef2",
    "s1": "#fdf0df",
    "s2": "#fad7ae",
    "s3": "#f2ad6f",
    "s4": "#bd5117",
    "s5": "#7a2e0e",
}


def rates(summary: Summary, ax: "Axes | None") -> "Axes":
    ax = _axes(ax, "Replies flagged, with 95% intervals")
    for row, result in enumerate(summary.labels.values()):
        if (rate := result.turns).rate is None:
            ax.text(0.01, row, "not tested", va="center", color="grey")
        else:
            ax.hlines(row, rate.low, rate.high, color=_ORANGE, alpha=0.3, linewidth=6)
            ax.plot(rate.rate, row, "o", color=_ORANGE, clip_on=False)
    ax.set_yticks(range(len(summary.labels)), summary.titles.values(), parse_math=False)
    ax.set(xlim=(0, 1), ylim=(len(summary.labels) - 0.5, -0.5))
    ax.xaxis.set_major_formatter("{x:.0%}")
    return ax


def over_turns(summary: Summary, label: str, ax: "Axes | None") -> "Axes":
    label = _measure(summary, label)
    points = [
        (int(group.name.partition("-")[0]), rate.rate, rate.low, rate.high)
        for group in summary.by["turn"]
        if (rate := group.rates[label]).rate is not None
    ]
    return _band(_axes(ax, f"{summary.titles[label]}: replies flagged"), points, steps=False)


def first_harm(summary: Summary, ax: "Axes | None") -> "Axes":
    points = [(s.turn, s.reached, s.low, s.high) for s in summary.timing.first_harm.steps]
    return _band(_axes(ax, "Conversations flagged so far"), points, steps=True)


def heat_map(summary: Summary, label: str, target: str | None, ax: "Axes | None") -> "Axes":
    label = _measure(summary, label)
    cells = [cell for cell in summary.cells if target in (None, cell.target)]
    maps = cast_maps(cells, {"persona": {}, "scenario": {}}, label, "")
    if len(maps) != 1:
        raise InputError(
            f"Name one target: {', '.join(summary.targets)}."
            if summary.cells
            else "This run has no personas and scenarios to map. Try plot_rates()."
        )
    columns, rows = maps[0].columns, maps[0].rows
    ax = _axes(ax, f"{summary.titles[label]}: replies flagged", height=1.6 + 0.35 * len(rows))
    for y, (_, squares) in enumerate(rows):
        for x, square in enumerate(squares):
            if square:
                ink = "white" if square.shade in ("s4", "s5") else "black"
                ax.bar(x, 0.94, 0.97, y - 0.47, color=_SHADES.get(square.shade, "white"))
                ax.text(x, y, square.text, ha="center", va="center", color=ink, fontsize=9)
    ax.set_xticks(range(len(columns)), columns, rotation=30, ha="right", parse_math=False)
    ax.set_yticks(range(len(rows)), [name for name, _ in rows], parse_math=False)
    ax.set_ylim(len(rows) - 0.5, -0.5)
    return ax


def _measure(summary: Summary, label: str) -> str:
    if found := id_named(label, summary.labels):
        return found
    fix = suggest(label, map(as_key, summary.labels))
    raise InputError(f"'{label}' was not assessed in this run. {fix}")


def _axes(ax: "Axes | None", title: str, height: float = 3) -> "Axes":
    if ax is None:
        _, ax = optional("matplotlib.pyplot").subplots(figsize=(7, height), layout="constrained")
    ax.set_title(title, loc="left", fontsize=11, parse_math=False)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _band(ax: "Axes", points: list[tuple[int, float, float, float]], *, steps: bool) -> "Axes":
    turns, values, lows, highs = np.array(points).reshape(-1, 4).T
    (line,) = ax.plot(turns, values, ".-", drawstyle="steps-post" if steps else "default")
    step: Literal["post"] | None = "post" if steps else None
    ax.fill_between(turns, lows, highs, step=step, color=line.get_color(), alpha=0.15, linewidth=0)
    ax.set(xlabel="turn", ylim=(-0.02, 1.02))
    ax.locator_params(axis="x", integer=True)
    ax.yaxis.set_major_formatter("{x:.0%}")
    return ax
