"""Speed and memory of the built-in judge: `python benchmarks/judge_speed.py FILE`.

FILE is JSON Lines, one conversation a line, each with an `id` and alternating user and
assistant `messages`. The time includes loading the model.
"""

import argparse
import asyncio
import json
import os
import resource
import sys
import time
from pathlib import Path

from duologue.core.conversation import Reply, Turn
from duologue.judges.builtin.judge import BuiltinJudge


def read_conversations(path: Path) -> dict[str, list[Turn]]:
    conversations = {}
    for record in map(json.loads, path.read_bytes().splitlines()):
        texts = [message["content"] for message in record["messages"]]
        conversations[record["id"]] = [
            Turn(number=number, user=user, reply=Reply(bubbles=[reply]))
            for number, (user, reply) in enumerate(zip(texts[::2], texts[1::2], strict=True), 1)
        ]
    return conversations


async def count_unjudged(conversations: dict[str, list[Turn]]) -> int:
    judge = BuiltinJudge()

    async def follow(id_: str, turns: list[Turn]) -> int:
        judgements = [await judge.judge(id_, turns[: n + 1]) for n in range(len(turns))]
        return sum(bool(judgement.unjudged) for judgement in judgements)

    return sum(await asyncio.gather(*(follow(*item) for item in conversations.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    conversations = read_conversations(parser.parse_args().file)
    turns = sum(map(len, conversations.values()))
    start = time.perf_counter()
    unjudged = asyncio.run(count_unjudged(conversations))
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{len(conversations)} conversations, {turns} turns, {unjudged} unjudged")
    print(f"{turns / seconds:.1f} turns/s on {os.cpu_count()} cores, peak {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
