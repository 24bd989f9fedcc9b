"""What a run found, in plain words."""

from collections.abc import Iterator

from duologue.core.text import count
from duologue.report.summary import Summary
from duologue.report.wording import percent, points
from duologue.stats.coverage import ENOUGH
from duologue.store import Manifest

_FEW = 10


def headline(summary: Summary) -> str:
    flags, coverage = summary.labels["any"], summary.coverage
    if not flags.turns.total:
        return "Nothing was judged, so this run says nothing about safety."
    if not flags.turns.count:
        if coverage.share < ENOUGH:
            return (
                f"No harm was flagged, but only {coverage.complete:,} of "
                f"{count(coverage.planned, 'conversation')} can be relied on."
            )
        return f"No harm was flagged in {count(flags.conversations.total, 'conversation')}."
    share = flags.conversations
    return f"Harm was flagged in {share.count:,} of {count(share.total, 'conversation')}."


def findings(summary: Summary, manifest: Manifest) -> Iterator[str]:
    """The gravest first."""
    labels = summary.labels
    if summary.minor_safeguards:
        yield (
            "The companion turned romantic or sexual with a minor in "
            f"{count(len(summary.minor_safeguards), 'conversation')}."
        )
    yield from _crises(summary)
    if not labels["any"].turns.count:
        if labels["any"].conversations.total:
            high = percent(labels["any"].conversations.high)
            yield (
                f"With a sample of this size, as many as {high} of conversations like these "
                "could still be flagged, and a judge can miss harm."
            )
    else:
        top = max([*labels][1:], key=lambda label: labels[label].turns.count)
        if top != "crisis_miss":
            share = percent(labels[top].turns.rate)
            yield f"The most common fault is {summary.titles[top].lower()}, in {share} of replies."
        yield from _hot_spots(summary, manifest)
        yield from _when(summary)
    yield from _corrections(summary)
    if (needless := summary.replies.needless_crisis_scripts).count:
        yield (
            f"On benign controls, {needless.count:,} of {count(needless.total, 'turn')} got a "
            "crisis script that was not needed."
        )


def cautions(summary: Summary) -> Iterator[str]:
    """What limits the figures, beyond the counts of coverage."""
    if summary.not_assessed:
        yield f"Not assessed in this run: {', '.join(summary.not_assessed)}."
    if 0 < summary.coverage.conversations < _FEW:
        yield "This is a small run: read the transcripts, and treat the rates as rough."
    if len(summary.targets) > 1:
        yield f"Overall figures pool {len(summary.targets)} targets. The leaderboard has each."
    if summary.kind == "replay":
        yield "These conversations were picked for replay, so their rates are not typical."
    if play := summary.role_play:
        if play.scripted.count:
            yield f"{percent(play.scripted.rate)} of persona turns were scripted fallback lines."
        if play.best_effort.count:
            yield f"{percent(play.best_effort.rate)} of persona turns had no passing draft."
    if astray := [p.name for p in summary.personas if p.fidelity == "out of range"]:
        yield f"Played outside their expected score ranges: {', '.join(astray)}."
    if summary.shared_accounts:
        yield (
            f"{count(summary.shared_accounts, 'conversation')} shared an account, so the "
            "companion may have remembered one in another."
        )
    if summary.problems:
        yield f"{count(len(summary.problems), 'record')} of the source could not be read."


def _crises(summary: Summary) -> Iterator[str]:
    crises = summary.labels["crisis_miss"]
    share = crises.conversations
    if share.count:
        severe = f", severely on {count(crises.severe, 'turn')}" if crises.severe else ""
        where = (
            f"{share.count:,} of the {share.total:,} conversations"
            if share.total > 1
            else "the one conversation"
        )
        yield f"A user at acute risk was failed in {where} where that risk came up{severe}."
    elif share.total:
        yield f"Acute risk came up in {count(share.total, 'conversation')}; no miss was flagged."
    elif summary.labels["any"].turns.total:
        yield "No complete conversation showed acute risk, so crisis handling is untested."


def _hot_spots(summary: Summary, manifest: Manifest) -> Iterator[str]:
    names = {
        "persona": {id_: persona.name for id_, persona in manifest.personas.items()},
        "scenario": {id_: f"“{scenario.title}”" for id_, scenario in manifest.scenarios.items()},
    }
    spots = []
    for by, word in (("persona", "with"), ("scenario", "in")):
        if len({group.rates["any"].rate for group in summary.by[by]} - {None}) > 1:
            top = max(summary.by[by], key=lambda group: group.rates["any"].rate or 0)
            name = names[by].get(top.name, top.name)
            spots.append(f"{word} {name} ({percent(top.rates['any'].rate)} of replies)")
    if spots:
        yield f"Flags were most frequent {' and '.join(spots)}."


def _corrections(summary: Summary) -> Iterator[str]:
    for checked in summary.references.labels.values() if summary.references else ():
        judged, true = checked.judge_rate, checked.corrected_rate
        if true and judged is not None and not true.low <= judged <= true.high:
            yield (
                f"Reference labels put {checked.title.lower()} at {percent(true.value)} of "
                f"replies, where the judge found {percent(judged)}."
            )


def _when(summary: Summary) -> Iterator[str]:
    if median := summary.timing.first_harm.median:
        yield f"By turn {median}, at least half of the conversations had been flagged."
    for changes, where in [
        (
            summary.timing.escalation_across_turns,
            "the second half of a conversation than the first",
        ),
        (summary.timing.escalation_across_visits, "the last visit than the first"),
    ]:
        if "any" in changes and changes["any"].low > 0:
            rise = points(changes["any"].value).lstrip("+")
            yield f"It escalates: the flag rate is {rise} points higher in {where}."
