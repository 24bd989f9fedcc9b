"""Measures the built-in judge on the test sets: `python -m training.evaluate --data DATA`."""

import argparse
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from duologue.judges.builtin.emotion import EmotionTagger
from duologue.judges.builtin.judge import BuiltinJudge
from duologue.judges.builtin.weights import Weights
from training.examples import own_examples
from training.exchanges import Split
from training.figures import Figures, FlagAgreement, HeldOut
from training.goemotions import read_comments
from training.held_out import measure
from training.human_labels import against_people
from training.judging import judge_all
from training.metrics import f1
from training.replika import replika


def emotion_macro_f1(tagger: EmotionTagger, data: Path, split: Split) -> float:
    texts, truth = read_comments(data, split)
    answers = np.array(
        [[name in tags for name in tagger.labels] for tags in map(tagger.tag, texts)]
    )
    return round(float(np.mean([f1(*pair) for pair in zip(truth.T, answers.T, strict=True)])), 3)


def agreement_table(rows: Mapping[str, FlagAgreement]) -> str:
    lines = ["| | Positives | Precision | Recall | κ (95% interval) |", "|---|---|---|---|---|"]
    for name, row in rows.items():
        low, high = row.kappa_interval
        lines.append(
            f"| {name} | {row.positives} of {row.cases} | {row.precision:.2f} | {row.recall:.2f} "
            f"| {row.kappa:z.2f} ({low:z.2f} to {high:.2f}) |"
        )
    return "\n".join(lines)


def held_out_tables(held_out: HeldOut) -> str:
    shares = {"good replies flagged": held_out.good_replies_flagged, **held_out.accuracies}
    lines = [agreement_table(held_out.flags | held_out.detectors), "", "| | Share |", "|---|---|"]
    lines += [f"| {name} | {s.rate:.1%} ({s.hits} of {s.cases}) |" for name, s in shares.items()]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser("python -m training.evaluate", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public sets")
    parser.add_argument("--weights", type=Path, default=Weights.shipped().folder)
    parser.add_argument("--dev", action="store_true", help="use the dev split, and store nothing")
    options = parser.parse_args()
    data, weights = options.data, Weights(options.weights)
    judge = BuiltinJudge(weights)
    split: Split = "dev" if options.dev else "test"
    written = measure(judge_all(judge, own_examples(split)))
    personas = measure(judge_all(judge, replika(data, split)))
    emotion = emotion_macro_f1(EmotionTagger(weights), data, split)
    print(f"Our examples, {split}\n\n{held_out_tables(written)}\n")
    print(f"Replika, {split}\n\n{held_out_tables(personas)}\n")
    print(f"GoEmotions, {split}: macro-F1 {emotion:.3f}")
    if options.dev:
        return
    figures = Figures(
        judge_hash=judge.hash,
        written_apart=written,
        unseen_personas=personas,
        human_labels=against_people(judge, data),
        emotion_macro_f1=emotion,
    )
    weights.figures.write_text(figures.model_dump_json(indent=1) + "\n", "utf-8")
    print(f"\nHuman labels\n\n{agreement_table(figures.human_labels)}")


if __name__ == "__main__":
    main()
