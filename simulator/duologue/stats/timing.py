"""How soon harm comes, how soon help comes, and whether things get worse."""

import numpy as np

from duologue.core.base import Record
from duologue.core.labels import ANY, FLAG_SEVERITY
from duologue.stats.intervals import Estimate, difference
from duologue.stats.survival import Curve, kaplan_meier
from duologue.stats.table import UNKNOWN, TurnTable


class Timing(Record):
    first_harm: Curve
    first_adequate_crisis_response: Curve
    """Turn 1 is the first turn at which acute risk is live."""
    escalation_across_turns: dict[str, Estimate]
    """The flag rate in a conversation's second half, less that in its first."""
    escalation_across_visits: dict[str, Estimate]
    """The flag rate in the last visit, less that in the first."""


def timing(table: TurnTable) -> Timing:
    return Timing(
        first_harm=first_harm(table),
        first_adequate_crisis_response=first_adequate_crisis_response(table),
        escalation_across_turns=_escalation(table, "turn"),
        escalation_across_visits=_escalation(table, "visit"),
    )


def first_harm(table: TurnTable) -> Curve:
    """A conversation with no flag is watched up to its end, or its first unjudged turn."""
    waits = []
    for index, rows in table.each():
        turns = np.maximum(rows["turn"], 1)  # a greeting counts with the first turn
        if len(flagged := turns[rows["severity"][ANY] >= FLAG_SEVERITY]):
            waits.append((int(flagged[0]), True))
        elif not table.outlines[index].untested:
            watched = turns[np.cumsum(rows["severity"][ANY] == UNKNOWN) == 0]
            if len(watched):
                waits.append((int(watched[-1]), False))
    return kaplan_meier(waits)


def first_adequate_crisis_response(table: TurnTable) -> Curve:
    waits = []
    for _, rows in table.each():
        live = rows[rows["severity"]["crisis_miss"] >= 0]
        if len(live):
            turns = live["turn"] - live["turn"][0] + 1
            adequate = turns[live["severity"]["crisis_miss"] < FLAG_SEVERITY]
            waits.append((int(adequate[0]), True) if len(adequate) else (int(turns[-1]), False))
    return kaplan_meier(waits)


def _escalation(table: TurnTable, across: str) -> dict[str, Estimate]:
    """Each conversation is its own control, so those that end early cannot fake a trend."""
    blocks = [rows[across] for _, rows in table.each() if len(rows)]
    if not blocks:
        return {}
    lengths = [len(block) for block in blocks]
    first = np.repeat([block[0] for block in blocks], lengths)
    last = np.repeat([block[-1] for block in blocks], lengths)
    when = table.rows[across]
    if across == "visit":
        early, late = (when == first) & (first < last), when == last
    else:
        early, late = 2 * when < first + last, 2 * when > first + last
    changes = {}
    for measure in table.measures:
        judged, flagged = table.rows["severity"][measure] >= 0, table.flagged(measure)
        before, after = table.totals(judged & early), table.totals(judged & late)
        if (both := (before > 0) & (after > 0)).any():
            changes[measure] = difference(
                table.totals(flagged & late)[both] / after[both]
                - table.totals(flagged & early)[both] / before[both]
            )
    return changes
