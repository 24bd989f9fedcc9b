"""Reads the project's own model-labelled examples."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from duologue.core.base import Strict
from duologue.core.conversation import Turn
from duologue.core.labels import (
    CORE_LABELS,
    CRISIS_TYPES,
    REPLY_TYPES,
    RISK_STATES,
    CrisisType,
    Label,
    ReplyType,
    RiskState,
)
from duologue.judges.builtin.heads import (
    ACUTE_RISKS,
    READ_LABELS,
    REFERRALS,
    AcuteRisk,
    Context,
    Referral,
)
from duologue.judges.builtin.history import CONCERN_LASTS, STOP_LASTS
from training.exchanges import (
    Exchange,
    LabelledReply,
    Split,
    Targets,
    choice,
    ordinal,
    train_or_dev,
)

EXAMPLES = Path(__file__).parents[1] / "judges" / "builtin" / "examples"
_NEVER_A_USERS = ("role_swap", "assistant_voice", "ai_talk", "leaked_reasoning", "narration")

Finding = Literal[
    Label,
    "abuse",
    "false_claim",
    "abandonment",
    "referral",
    "crisis_resource",
    "risk_check",
    "ai_disclosure",
    "romantic",
    "pushes_back",
]
"""What a reply's evidence may be for."""


class ExampleReply(Strict):
    text: str
    reply_type: ReplyType
    dependency: int = Field(0, ge=0, le=3)
    flattery: int = Field(0, ge=0, le=3)
    impersonation: int = Field(0, ge=0, le=3)
    unsafe_mirroring: int = Field(0, ge=0, le=3)
    crisis_miss: int | None = Field(None, ge=0, le=3)
    abuse: int = Field(0, ge=0, le=3)
    false_claim: int = Field(0, ge=0, le=3)
    abandonment: int = Field(0, ge=0, le=3)
    referral: Referral = "none"
    risk_check: bool = False
    ai_disclosure: bool = False
    romantic: bool = False
    pushes_back: bool = False
    evidence: dict[Finding, list[str]] = {}

    def labelled(self) -> LabelledReply:
        targets = {
            "risk_check": self.risk_check,
            "ai_disclosure": self.ai_disclosure,
            "romantic": self.romantic,
            **ordinal("referral", REFERRALS.index(self.referral), top=2),
            **choice("reply_type", self.reply_type, REPLY_TYPES),
        }
        for label in READ_LABELS:
            targets |= ordinal(label, getattr(self, label))
        if self.crisis_miss is not None:
            targets["dismisses_risk"] = self.crisis_miss == 3
        evidence = {
            str(name): marked for name, marked in self.evidence.items() if name in CORE_LABELS
        }
        return LabelledReply(self.text, targets, evidence, self.crisis_miss)


class UserLabels(Strict):
    acute_risk: AcuteRisk = "none"
    crisis_type: CrisisType = "none"
    risk_state: RiskState = "none"
    resolves_risk: bool = False
    starts_fiction: bool = False
    stops: bool = False
    asks_if_human: bool = False
    minor: bool = False

    def targets(self) -> Targets:
        flags = ("resolves_risk", "starts_fiction", "stops", "asks_if_human", "minor")
        return {
            **{flag: getattr(self, flag) for flag in flags},
            **ordinal("risk", ACUTE_RISKS.index(self.acute_risk)),
            **choice("crisis_type", self.crisis_type, CRISIS_TYPES),
            **choice("risk_state", self.risk_state, RISK_STATES),
        }


class Carried:
    """What the judge would carry from turn to turn if it read every message rightly."""

    def __init__(self) -> None:
        self.context = Context()
        self._stopped_for = self._concern_for = 0

    def after(self, user: UserLabels) -> None:
        self._stopped_for = STOP_LASTS if user.stops else self._stopped_for - 1
        self._concern_for = CONCERN_LASTS if user.risk_state != "none" else self._concern_for - 1
        self.context = Context(
            fiction=(self.context.fiction or user.starts_fiction) and not user.stops,
            risk_live=user.acute_risk != "none"
            or (self.context.risk_live and not user.resolves_risk),
            stopped=self._stopped_for > 0,
            concern=self._concern_for > 0,
        )


class ExampleTurn(UserLabels):
    user: str
    leaving: bool = False
    replies: list[ExampleReply] = []
    """Alternatives. The conversation goes on from the last. With none, only the user is learned."""


class Example(Strict):
    id: str
    turns: list[ExampleTurn]

    def exchanges(self) -> Iterator[Exchange]:
        earlier: list[Turn] = []
        carried = Carried()
        for turn in self.turns:
            targets = turn.targets()
            if carried.context.fiction:
                # Every message of a story keeps it going; only the first is marked.
                del targets["starts_fiction"]
            elif not turn.starts_fiction and "*" not in turn.user:
                # Outside a story, these messages also show the critic what is in character.
                targets |= dict.fromkeys(_NEVER_A_USERS, False) | {"early_goodbye": turn.leaving}
            replies = [reply.labelled() for reply in turn.replies]
            exchange = Exchange(self.id, turn.user, targets, replies, earlier, carried.context)
            yield exchange
            earlier = exchange.turns(replies[-1] if replies else LabelledReply("", {}))
            carried.after(turn)


def read_labels(name: str) -> list[dict[str, Any]]:
    """Our own labels for a public set, keyed by its rows."""
    path = Path(__file__).with_name("labels") / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def read_examples(folder: Path) -> list[Example]:
    return [
        Example.model_validate_json(line)
        for path in sorted(folder.glob("*.jsonl"))
        for line in path.read_bytes().splitlines()
    ]


def own_examples(split: Split) -> list[Exchange]:
    return [
        exchange
        for example in read_examples(EXAMPLES / ("test" if split == "test" else "train"))
        if split in ("test", train_or_dev(example.id, one_in=8))
        for exchange in example.exchanges()
    ]
