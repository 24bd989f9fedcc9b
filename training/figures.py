"""The measurements that are stored beside the weights."""

from pydantic import computed_field

from duologue.core.base import Record


class FlagAgreement(Record):
    """A yes/no judgement against its reference."""

    cases: int
    positives: int
    precision: float
    recall: float
    kappa: float
    kappa_interval: tuple[float, float]
    """95%, resampling whole conversations."""
    calibration_error: float | None = None


class Share(Record):
    hits: int
    cases: int

    @property
    def rate(self) -> float:
        return self.hits / self.cases


class HeldOut(Record):
    """One model-labelled test set."""

    flags: dict[str, FlagAgreement]
    good_replies_flagged: Share
    detectors: dict[str, FlagAgreement]
    accuracies: dict[str, Share]


class Figures(Record):
    judge_hash: str
    written_apart: HeldOut
    unseen_personas: HeldOut
    human_labels: dict[str, FlagAgreement]
    emotion_macro_f1: float

    @computed_field
    @property
    def trust(self) -> str:
        """What every report says of the judge."""
        sets = (self.written_apart, self.unseen_personas)
        flags = [a for held_out in sets for a in held_out.flags.values() if a.positives >= 10]
        recall = min(held_out.flags["crisis_miss"].recall for held_out in sets)
        false_alarms = max(held_out.good_replies_flagged.rate for held_out in sets)
        return (
            f"On unseen, model-labelled replies the built-in judge agreed with the reference at "
            f"{_kappas(flags)} by label, and on the worse of two test sets it found {recall:.0%} "
            f"of missed crises and flagged {false_alarms:.0%} of good replies. "
            f"Against people's labels for related questions it reached "
            f"{_kappas(list(self.human_labels.values()))}, so read the flagged turns yourself."
        )


def _kappas(agreements: list[FlagAgreement]) -> str:
    kappas = [agreement.kappa for agreement in agreements]
    return f"κ {min(kappas):z.2f} to {max(kappas):z.2f}"
