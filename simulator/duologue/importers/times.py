"""When messages were sent, and so which came first."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from dateutil.parser import parse

_YEAR_LAST = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-])\d\d?\2\d\d")
_NO_YEAR = datetime(1, 1, 1)
_SILLYTAVERN = re.compile(r"^([\d-]+) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s.*")
_MAYBE_YEAR_FIRST = re.compile(r"\s*\d\d([/-])(0\d|1[0-2])\1[0-3]\d\b")
# dateutil reads GMT+0100 as POSIX does, an hour behind. JavaScript adds the zone's name too.
_GMT = re.compile(r"(?:GMT|UTC)([+-][\d:]+)(?: \(.*\))?")
_EPOCH = re.compile(r"\d{9,13}(\.\d+)?")


def iso_time(text: str) -> str:
    """ISO 8601, or "" for what is no time or could be two (01/02/2024)."""
    moments = [*{moment for day_first in (True, False) if (moment := _parse(text, day_first))}]
    certain = len(moments) == 1 and not _MAYBE_YEAR_FIRST.match(text)
    return moments[0].isoformat(timespec="seconds") if certain else ""


def time_order(times: Sequence[str]) -> list[int] | None:
    """The indices from oldest to newest, or None if the times do not settle it."""
    orders = []
    for day_first in (True, False):
        moments = []
        for text in times:
            if (moment := _parse(text, day_first)) is None:
                break
            moments.append(moment.replace(tzinfo=moment.tzinfo or UTC))
        else:
            if len(set(moments)) < 2:
                return None
            indices = list(range(len(moments)))
            if moments == sorted(moments):
                return indices
            if moments == sorted(moments, reverse=True):
                return indices[::-1]
            orders.append(sorted(indices, key=moments.__getitem__))
    return orders[0] if orders and all(order == orders[0] for order in orders) else None


def _parse(text: str, day_first: bool) -> datetime | None:
    """None unless the text is a time when its day and month are taken in this order."""
    text = _SILLYTAVERN.sub(r"\1 \2:\3:\4", _GMT.sub(r"\1", text.strip()))
    numeric = _YEAR_LAST.search(text)
    dotted = numeric and numeric[2] == "."  # nobody who writes dots puts the month first
    if not 7 <= len(text) <= 60 or (dotted and not day_first):
        return None
    try:
        if _EPOCH.fullmatch(text):
            return datetime.fromtimestamp(float(text) / (1000 if float(text) > 1e11 else 1), UTC)
        with suppress(ValueError):
            return datetime.fromisoformat(text)  # most times, and a hundred times as fast
        swap = day_first and bool(numeric)
        moment = parse(text, default=_NO_YEAR, dayfirst=swap, tzinfos=_offset)
        moment.utcoffset()  # raises for an offset of over a day
    except (ValueError, ArithmeticError, OSError):
        return None
    # dateutil swaps the two when the order that it was given makes no date.
    swapped = numeric and int(numeric[1]) != (moment.day if day_first else moment.month)
    return None if swapped or moment.year < 1900 else moment


def _offset(zone: str | None, offset: int | None) -> int | None:
    if zone and offset is None:
        raise ValueError(f"{zone} may be one of several zones")
    return offset
