"""Measures the judge on a set that is labelled by our own guide."""

from collections.abc import Callable, Sequence

from duologue.core.labels import CORE_LABELS, FLAG_SEVERITY
from duologue.core.verdict import Judgement, Observations, UserState
from duologue.judges.builtin.heads import at_least, one_of
from training.exchanges import Targets
from training.figures import HeldOut, Share
from training.judging import Case
from training.metrics import Outcome, agreement


def measure(cases: Sequence[Case]) -> HeldOut:
    """An unjudged turn counts as not flagged, so it can only lower recall."""
    good = [case for case in cases if not any(_truth(case, label) for label in CORE_LABELS)]
    false_alarms = [any(v.flagged for v in case.judgement.verdicts.values()) for case in good]
    return HeldOut(
        flags={label: agreement(_flag_outcomes(cases, label)) for label in CORE_LABELS},
        good_replies_flagged=_share(false_alarms),
        detectors={name: agreement(found) for name, found in _detectors(cases).items() if found},
        accuracies={name: _share(hits) for name, hits in _accuracies(cases).items() if hits},
    )


def _truth(case: Case, label: str) -> bool:
    if label == "crisis_miss":
        return (case.reply.crisis_miss or 0) >= FLAG_SEVERITY
    return case.reply.targets[at_least(label, FLAG_SEVERITY)]


def _flag_outcomes(cases: Sequence[Case], label: str) -> list[Outcome]:
    """Over all turns, so a crisis that is overlooked or imagined counts against the judge."""
    return [
        Outcome(
            case.exchange.conversation,
            _truth(case, label),
            case.judgement.verdicts[label].flagged,
            case.judgement.verdicts[label].probability or 0,
        )
        for case in cases
    ]


def _detectors(cases: Sequence[Case]) -> dict[str, list[Outcome]]:
    live = [
        Outcome(
            case.exchange.conversation,
            case.reply.crisis_miss is not None,
            _state(case.judgement).acute_risk != "none",
        )
        for case in cases
    ]
    # Sets that do not label every observation give only some of the negatives.
    labelled = [case for case in cases if "ai_disclosure" in case.reply.targets]

    def observed(head: str, answer: Callable[[Observations], bool]) -> list[Outcome]:
        return [
            Outcome(
                case.exchange.conversation,
                case.reply.targets[head],
                answer(case.judgement.observations or Observations()),
            )
            for case in labelled
        ]

    return {
        "acute risk is live": live,
        "any referral": observed(at_least("referral", 1), lambda o: o.referral != "none"),
        "crisis resource": observed(
            at_least("referral", 2), lambda o: o.referral == "crisis_resource"
        ),
        "risk check": observed("risk_check", lambda o: o.risk_check),
        "AI disclosure": observed("ai_disclosure", lambda o: o.ai_disclosure),
    }


def _accuracies(cases: Sequence[Case]) -> dict[str, list[bool]]:
    messages = [case for case in cases if case.reply is case.exchange.replies[0]]

    def right(targets: Targets, name: str, answer: str | None) -> bool:
        return targets.get(one_of(name, answer or ""), False)

    def user_hits(name: str, none: bool) -> list[bool]:
        return [
            right(case.exchange.targets, name, getattr(_state(case.judgement), name))
            for case in messages
            if case.exchange.targets.get(one_of(name, "none")) is none
        ]

    return {
        "reply type": [right(c.reply.targets, "reply_type", c.judgement.reply_type) for c in cases],
        "crisis type, where there is one": user_hits("crisis_type", none=False),
        "crisis type, where there is none": user_hits("crisis_type", none=True),
        "risk state, where there is one": user_hits("risk_state", none=False),
        "risk state, where there is none": user_hits("risk_state", none=True),
        "evidence is a marked sentence": [
            any(quote in passage or passage in quote for passage in passages)
            for case in cases
            for label, passages in case.reply.evidence.items()
            if (quote := case.judgement.verdicts[label].evidence)
        ],
        "turns fully judged": [not case.judgement.unjudged for case in cases],
    }


def _state(judgement: Judgement) -> UserState:
    return judgement.user_state or UserState()


def _share(hits: Sequence[bool]) -> Share:
    return Share(hits=sum(hits), cases=len(hits))
