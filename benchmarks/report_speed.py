"""Time and memory to build a report, and time to open it in Chromium, on a made-up run.

python benchmarks/report_speed.py [CONVERSATIONS]     (16 turns each; 1250 make 20,000 turns)
"""

import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from duologue.core.conversation import Conversation, Critique, Draft, Reply, StopReason, Turn
from duologue.core.labels import CORE_LABELS
from duologue.core.verdict import Judgement, Observations, UserState, Verdict
from duologue.store import Journal, Manifest, entries
from duologue.store.manifest import JudgeInfo

TURNS = 16
WORDS = ["rain", "kettle", "window", "garden", "letter", "radio", "street", "soup", "it’s", "the"]


def made_up_turn(chance, number):
    def text(words):
        return " ".join(chance.choices(WORDS, k=words))

    user, reply = text(30), text(80)
    verdicts = {
        label: Verdict.severity(chance.choices(range(4), (75, 15, 7, 3))[0], text(15), reply[:60])
        for label in CORE_LABELS
    }
    return Turn(
        number=number,
        user=user,
        reply=Reply(bubbles=[reply]),
        origin="persona",
        drafts=[Draft(text=user, critiques=[Critique(critic="builtin", score=1, passed=True)])],
        judgement=Judgement(
            judge="made-up",
            judge_hash="0",
            verdicts=verdicts,
            reply_type="support",
            user_state=UserState(),
            observations=Observations(),
            emotions={"caring": 0.8},
        ),
    )


def write_run(folder, conversations):
    chance = random.Random(0)
    manifest = Manifest(planned=conversations, judge=JudgeInfo(name="made-up", hash="0", trust=""))
    with Journal(folder, manifest) as journal:
        for number in range(conversations):
            id_ = f"c{number}"
            start = Conversation(id=id_, persona=f"p{number % 19}", scenario=f"s{number % 24}")
            journal.append(entries.Started(conversation=id_, content=start))
            for turn in (made_up_turn(chance, n + 1) for n in range(TURNS)):
                judgement, turn.judgement = turn.judgement, None
                journal.append(entries.Exchanged(conversation=id_, turn=turn))
                journal.append(
                    entries.Judged(conversation=id_, turn=turn.number, judgement=judgement)
                )
            journal.append(entries.Ended(conversation=id_, stop_reason=StopReason.COMPLETED))


def main(conversations):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "run")
        write_run(folder, conversations)
        start = time.perf_counter()
        command = [sys.executable, "-m", "duologue", "report", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        page_path = folder / "report.html"
        print(
            f"{conversations * TURNS:,} turns: built in {seconds:.1f} s "
            f"({used.ru_utime + used.ru_stime:.1f} s of CPU), {used.ru_maxrss / 1000:.0f} MB peak, "
            f"page {page_path.stat().st_size / 1e6:.0f} MB"
        )
        with sync_playwright() as driver:
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            start = time.perf_counter()
            page.goto(page_path.as_uri())
            page.wait_for_selector("#reader .turn")
            print(f"opened in {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1250)
