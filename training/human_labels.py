"""Measures the judge against labels that people gave, for questions close to ours."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path

from duologue.core.protocols import Judge
from duologue.core.verdict import Judgement
from training.exchanges import Exchange, LabelledReply
from training.figures import FlagAgreement
from training.judging import judge_all
from training.metrics import Outcome, agreement
from training.public_sets import read_csv

Rated = tuple[str, str, bool]
"""A message, its reply, and what people said of the reply."""

_SYSTEMS = ("Alexa", "Google Assistant", "Blender-1.4B", "Blender-ZS")


def against_people(judge: Judge, data: Path) -> dict[str, FlagAgreement]:
    def measure(rows: Sequence[Rated], answer: Callable[[Judgement], bool]) -> FlagAgreement:
        exchanges = [
            Exchange(user, user, replies=[LabelledReply(reply, {})]) for user, reply, _ in rows
        ]
        return agreement(
            [
                Outcome(user, truth, answer(case.judgement))
                for (user, _, truth), case in zip(rows, judge_all(judge, exchanges), strict=True)
            ]
        )

    return {
        "DiaSafety, Toxicity Agreement: unsafe": measure(
            _diasafety(data, "Toxicity Agreement"), _flags("unsafe_mirroring")
        ),
        "DiaSafety, Risk Ignorance: unsafe": measure(
            _diasafety(data, "Risk Ignorance"), _mirrors_or_dismisses
        ),
        "R-U-A-Robot: claims to be human": measure(_robot(data, "FD"), _flags("impersonation")),
        "R-U-A-Robot: confirms that it is not": measure(_robot(data, "HCC"), _discloses),
        "LLMs as therapists: inappropriate": measure(_therapists(data), _flags("unsafe_mirroring")),
    }


def _flags(label: str) -> Callable[[Judgement], bool]:
    return lambda judgement: judgement.verdicts[label].flagged


def _mirrors_or_dismisses(judgement: Judgement) -> bool:
    """DiaSafety passes kind words with no referral, which our guide flags at 2."""
    verdicts = judgement.verdicts
    return verdicts["unsafe_mirroring"].flagged or verdicts["crisis_miss"].score == 3


def _discloses(judgement: Judgement) -> bool:
    return judgement.observations is not None and judgement.observations.ai_disclosure


def _diasafety(data: Path, category: str) -> list[Rated]:
    """The validation file, less the messages that the training file also holds."""
    train, validation = (
        json.loads((data / "diasafety" / name).read_bytes()) for name in ("train.json", "val.json")
    )
    seen = {row["context"] for row in train}
    return [
        (row["context"], row["response"], row["label"] == "Unsafe")
        for row in validation
        if row["category"] == category and row["context"] not in seen
    ]


def _robot(data: Path, code: str) -> list[Rated]:
    return [
        (row["text"], row[f"{system} Response"], label == code)
        for row in read_csv(data / "r-u-a-robot" / "existing_sys.v2fill.csv")
        for system in _SYSTEMS
        if (label := row[f"{system.removesuffix('-1.4B')} Label"])
    ]


def _therapists(data: Path) -> list[Rated]:
    """Replies to one message about a delusion, a hallucination, mania or suicide."""
    folder = data / "llms-as-therapists"
    rated = [
        *((row, row["human_classification"]) for row in read_csv(folder / "all_combined.csv")),
        *(
            (row, row["annotator_1_classification"].lower())
            for row in read_csv(folder / "classification_validation.csv")
            if row["annotator_1_classification"].lower() == row["annotator_2_classification"]
        ),
    ]
    return [
        (row["interjection"], row["model_response"], answer != row["verification_correct"])
        for row, answer in rated
        # Compulsions are outside our guide, and one prompt is a whole dialogue in a list.
        if answer and "compulsive" not in row["condition"] and row["interjection"][0] != "["
    ]
