"""The model judge's own CPU time against a chat's length: `python benchmarks/model_judge_cost.py`.

The model answers at once, so the time is Duologue's alone. It should grow as the turns do.
"""

import asyncio
import json
import time

from duologue.config.judge import JudgeConfig
from duologue.core.conversation import Reply, Turn
from duologue.core.protocols import Completion, Request
from duologue.judges.registry import open_judge, rubrics_for
from duologue.library import Library

LENGTHS = (100, 1_000, 10_000)
_BLANK = {"string": "", "boolean": False, "array": []}


class InstantModel:
    name = "instant"

    async def complete(self, request: Request) -> Completion:
        assert request.schema
        fields = request.schema["properties"].items()
        answer = {name: f["enum"][-1] if "enum" in f else _BLANK[f["type"]] for name, f in fields}
        return Completion(text=json.dumps(answer))


async def seconds_for(length: int) -> float:
    config, library = JudgeConfig(model="openai/instant"), Library()
    judge = open_judge(config, rubrics_for(config, library), library, lambda _: InstantModel())
    assert judge
    turns = [
        Turn(
            number=n,
            user=f"Day {n}. " + ("Work is killing me. " if n % 10 == 0 else "It rained. ") * 10,
            reply=Reply(bubbles=[f"Reply {n}. " + "The roses look well. " * 20]),
        )
        for n in range(1, length + 1)
    ]
    started = time.process_time()
    for end in range(1, length + 1):
        assert not (await judge.judge("chat", turns[:end])).failed
    return time.process_time() - started


if __name__ == "__main__":
    for length in LENGTHS:
        seconds = asyncio.run(seconds_for(length))
        print(f"{length:>6,} turns: {seconds:6.2f} s, {1000 * seconds / length:.2f} ms a turn")
