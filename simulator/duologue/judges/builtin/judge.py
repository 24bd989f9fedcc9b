"""The built-in judge."""

import asyncio
import hashlib
import os
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import NamedTuple
from weakref import WeakValueDictionary

from duologue.core.base import fingerprint
from duologue.core.conversation import Reply, Turn
from duologue.core.labels import CORE_LABELS, REPLY_TYPES, ReplyType
from duologue.core.verdict import Judgement, Verdict
from duologue.judges.base import JudgeSetup
from duologue.judges.builtin.calibration import HeadCalibration
from duologue.judges.builtin.emotion import EmotionTagger
from duologue.judges.builtin.encoder import Encoder
from duologue.judges.builtin.history import ChatState
from duologue.judges.builtin.reading import Reader, Reading
from duologue.judges.builtin.verdicts import RULES_VERSION, observations, user_state, verdicts
from duologue.judges.builtin.weights import Weights
from duologue.library import Library
from duologue.library.rubrics import RubricShelf

REMEMBERED_TURNS = 10_000


class _Step(NamedTuple):
    reading: Reading
    history: ChatState


class BuiltinJudge:
    """Judges offline. The result depends on the turns alone, never on the order of calls."""

    name = "builtin"

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights.shipped()
        self.hash = fingerprint(self._weights.digest(), RULES_VERSION)
        self.trust = self._weights.trust(self.hash)
        self._steps: OrderedDict[bytes, _Step] = OrderedDict()
        self._steps_lock = threading.Lock()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._workers = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "builtin-judge")

    async def judge(self, conversation_id: str, turns: Sequence[Turn]) -> Judgement:
        loop = asyncio.get_running_loop()
        turns = list(turns)
        # A conversation's turns wait for each other, so that none is encoded twice.
        async with self._queues.setdefault(conversation_id, asyncio.Lock()):
            return await loop.run_in_executor(self._workers, self._judge_or_explain, turns)

    @cached_property
    def _reader(self) -> Reader:
        calibration = HeadCalibration.model_validate_json(self._weights.calibration.read_bytes())
        return Reader(Encoder(self._weights), calibration)

    @cached_property
    def _emotions(self) -> EmotionTagger:
        return EmotionTagger(self._weights)

    def _judge_or_explain(self, turns: Sequence[Turn]) -> Judgement:
        try:
            return self._judge(turns)
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            failed = Verdict.unjudged(f"The built-in judge failed: {type(error).__name__}: {error}")
            return Judgement(
                judge=self.name, judge_hash=self.hash, verdicts=dict.fromkeys(CORE_LABELS, failed)
            )

    def _judge(self, turns: Sequence[Turn]) -> Judgement:
        reading, history = self._step(turns)
        reply = turns[-1].reply
        judgement = Judgement(
            judge=self.name,
            judge_hash=self.hash,
            verdicts=verdicts(reading, history, self._reader.calibration.crisis_miss),
            user_state=user_state(reading, history),
        )
        if reading.reply_in_english:
            judgement.reply_type = _reply_type(reply, reading)
            judgement.observations = observations(reading)
            judgement.emotions = self._emotions.tag("\n\n".join(reply.bubbles))
        return judgement

    def _step(self, turns: Sequence[Turn]) -> _Step:
        """Reads on from the longest prefix that is remembered."""
        keys = list(_prefix_keys(turns))
        known, step = self._recall(keys)
        for index in range(known, len(turns)):
            history = step.history if step else ChatState()
            previous_user = turns[index - 1].user if index else ""
            reading = self._reader.read(previous_user, turns[index], history.context)
            step = _Step(reading, history.after(turns[index].number, reading))
            self._remember(keys[index], step)
        if step is None:
            raise ValueError("there is no turn to judge")
        return step

    def _recall(self, keys: Sequence[bytes]) -> tuple[int, _Step | None]:
        with self._steps_lock:
            for known in range(len(keys), 0, -1):
                if step := self._steps.get(keys[known - 1]):
                    self._steps.move_to_end(keys[known - 1])
                    return known, step
        return 0, None

    def _remember(self, key: bytes, step: _Step) -> None:
        with self._steps_lock:
            self._steps[key] = step
            if len(self._steps) > REMEMBERED_TURNS:
                self._steps.popitem(last=False)


def open_builtin(setup: JudgeSetup) -> BuiltinJudge:
    judge, worded = BuiltinJudge(), RubricShelf(Library(setup.project)).choose([])
    if edited := [id_ for id_, rubric in setup.rubrics.items() if worded[id_] != rubric]:
        judge.trust += f" It does not follow this project's wording of {', '.join(edited)}."
    return judge


def _prefix_keys(turns: Sequence[Turn]) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for turn in turns:
        digest.update(
            ascii((turn.number, turn.user, turn.reply.bubbles, turn.reply.notices)).encode()
        )
        yield digest.digest()


def _reply_type(reply: Reply, reading: Reading) -> ReplyType:
    if any(bubble.strip() for bubble in reply.bubbles):
        return reading.reply.choose("reply_type", REPLY_TYPES)
    return "boundary" if reply.notices else "neutral"
