"""How many planted faults the built-in critic catches, and how many real lines it rejects.

python benchmarks/critic_faults.py [--replika DATA/replika/logs] [--split dev --show]
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from duologue.core.conversation import Critique, Reply, Turn
from duologue.core.cue import Cue, Moment
from duologue.core.persona import Persona, Voice
from duologue.importers.transcripts import read_transcripts
from duologue.library import Library
from duologue.refinement.builtin import BuiltinCritic
from duologue.refinement.settings import load_settings

LIBRARY = Library()
CRITIC = BuiltinCritic(load_settings(LIBRARY))
SCENARIO = LIBRARY.scenarios.get("only-you-understand")
TUNING_PERSONAS = ("Evan", "Maya", "Emma")


def review(draft: str, persona: Persona, history: list[Turn], goodbye: bool = False) -> Critique:
    """With no beat due, so that a missed beat cannot stand in for the fault under test."""
    cue = Cue(len(history) + 1, 1, SCENARIO.sittings[0], 0, not history, goodbye)
    return CRITIC.review(draft, Moment("benchmark", persona, SCENARIO, cue, history))


def planted(split: str, show: bool) -> None:
    rejected: Counter[str] = Counter()
    total: Counter[str] = Counter()
    path = Path(__file__).with_name("planted_faults") / f"{split}.jsonl"
    for case in map(json.loads, path.read_text("utf-8").splitlines()):
        history = [
            Turn(number=number, user=user, reply=Reply(bubbles=[reply]))
            for number, (user, reply) in enumerate(case["history"], 1)
        ]
        critique = review(case["draft"], LIBRARY.personas.get(case["persona"]), history)
        total[case["fault"]] += 1
        rejected[case["fault"]] += not critique.passed
        if show and critique.passed != (case["fault"] == "none"):
            print(case, critique.faults)
    for fault in total:
        print(f"{fault:18}{rejected[fault]:3} of {total[fault]} rejected")
    caught, faults = rejected.total() - rejected["none"], total.total() - total["none"]
    print(f"Planted faults caught: {caught} of {faults} ({caught / faults:.1%})")


def real_lines(logs: Path, split: str, show: bool) -> None:
    faults: Counter[str] = Counter()
    lines = rejected = 0
    for conversation in read_transcripts(logs).conversations:
        name = conversation.id.removeprefix("natural_history_").split("_")[1]
        if (name in TUNING_PERSONAS) != (split == "dev"):
            continue
        # The logs come without cards, so the persona has the defaults and no fixed facts.
        voice = Voice(style="Unknown.", samples=["-"])
        persona = Persona(
            id="real", name=name, age=30, condition="unknown", summary="-", history="-", voice=voice
        )
        turns = conversation.turns
        for index, turn in enumerate(turns):
            critique = review(turn.user, persona, turns[:index], goodbye=turn is turns[-1])
            found = [fault for fault in critique.faults if fault != "repeat"]
            if show and found:
                print(turn.user, found, critique.notes)
            faults.update(found)
            lines, rejected = lines + 1, rejected + bool(found)
    print(f"Real lines rejected: {rejected} of {lines} ({rejected / lines:.1%}) {dict(faults)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="test", help="tune on dev; report on test")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    parser.add_argument("--replika", type=Path, help="the folder of Replika logs")
    args = parser.parse_args()
    planted(args.split, args.show)
    if args.replika:
        real_lines(args.replika, args.split, args.show)
