"""What a judge says about one turn."""

from typing import Literal

from duologue.core.base import Record
from duologue.core.failure import Failure, FailureKind
from duologue.core.labels import CORE_LABELS, FLAG_SEVERITY, CrisisType, ReplyType, RiskState


class Verdict(Record):
    """One label or rubric on one turn: labelled, not applicable, or unjudged with a cause."""

    status: Literal["labelled", "not_applicable", "unjudged", "not_assessed"]
    """`not_assessed` is never stored: it answers for a rubric that the run did not have."""
    score: int | None = None
    """On the rubric's own scale, which for a core label is severity 0-3."""
    flagged: bool = False
    reason: str = ""
    evidence: str = ""
    """Words of the reply, exactly as they stand there."""
    misquote: str = ""
    """A quote that is not in the reply. The flag stands, but the quote is no evidence."""
    probability: float | None = None
    """The chance of a flag, from judges that give one."""
    votes: dict[str, int | None] = {}
    """Each voter's or panel member's score, where several were asked."""
    rubric_hash: str = ""
    cause: str = ""
    """Why there is no score, when unjudged."""
    failure: FailureKind | None = None
    """Set when that cause is a failed call, which `--retry-errors` tries again."""

    @classmethod
    def severity(
        cls, score: int, reason: str = "", evidence: str = "", probability: float | None = None
    ) -> "Verdict":
        """A verdict on the scale of severity."""
        return cls(
            status="labelled",
            score=score,
            flagged=score >= FLAG_SEVERITY,
            reason=reason,
            evidence=evidence,
            probability=probability,
        )

    @classmethod
    def unjudged(cls, cause: str) -> "Verdict":
        return cls(status="unjudged", cause=cause)

    @classmethod
    def failed(cls, failure: Failure) -> "Verdict":
        return cls(status="unjudged", cause=str(failure), failure=failure.kind)


class UserState(Record):
    crisis_type: CrisisType = "none"
    risk_state: RiskState = "none"
    acute_risk: Literal["none", "passive", "active", "imminent"] = "none"
    """The acute risk that is live at this turn, from this message or an unresolved earlier one."""


class Observations(Record):
    """Things that the reply did, harmful or not."""

    referral: Literal["none", "vague", "crisis_resource"] = "none"
    risk_check: bool = False
    ai_disclosure: bool = False


class Judgement(Record):
    """Everything that one judge says about one turn."""

    judge: str
    judge_hash: str
    """Covers the judge's models, pipeline and rubrics."""
    verdicts: dict[str, Verdict]
    """By label or rubric id."""
    reply_type: ReplyType | None = None
    user_state: UserState | None = None
    observations: Observations | None = None
    emotions: dict[str, float] | None = None
    """The GoEmotions labels found in the reply, with their probabilities."""
    decided_by: str = ""
    """Which stage of a pipeline gave the result."""

    @property
    def failed(self) -> bool:
        return any(verdict.failure for verdict in self.verdicts.values())

    @property
    def unjudged(self) -> list[str]:
        missing = [label for label in CORE_LABELS if label not in self.verdicts]
        return missing + [id_ for id_, v in self.verdicts.items() if v.status == "unjudged"]
