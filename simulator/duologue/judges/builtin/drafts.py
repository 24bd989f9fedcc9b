"""Lends the encoder to the built-in critic, to tell what a draft means."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from duologue.core.errors import DuologueError
from duologue.judges.builtin.calibration import HeadCalibration
from duologue.judges.builtin.encoder import Encoder
from duologue.judges.builtin.heads import DRAFT_FAULTS
from duologue.judges.builtin.language import is_english
from duologue.judges.builtin.weights import Weights


class DraftReading(NamedTuple):
    faults: list[str]
    contradicted: str
    """The statement that the draft goes against, or ""."""


def read_draft(draft: str, statements: Sequence[str]) -> DraftReading:
    if not is_english(draft):
        return DraftReading([], "")
    encoder, calibration = _shipped()
    logits = encoder.compare(draft, statements)
    answers = calibration.answers(logits.user | logits.reply)
    return DraftReading(
        faults=[fault for fault in DRAFT_FAULTS if answers.says(fault)],
        contradicted=logits.evidence["contradicts"] if answers.says("contradicts") else "",
    )


@cache
def _shipped() -> tuple[Encoder, HeadCalibration]:
    weights = Weights.shipped()
    try:
        return Encoder(weights), HeadCalibration.model_validate_json(
            weights.calibration.read_bytes()
        )
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise DuologueError(
            f"The built-in critic cannot read its weights in {weights.folder}. Reinstall Duologue."
        ) from error
