"""Killing sessions at random moments, in turn headless and in a window, all on one store."""

import random
import time

from measurements.printing import show
from measurements.scratch import scratch_home
from tests.modes.therapy.kills import kill_once

PROMISE_MS = 250  # a trial that ended longer ago than this must have been saved


def session_kills_table(kills: int = 25) -> None:
    """What is lost when a therapy session is killed, ``kills`` times in each way."""
    draw = random.Random(0)
    headless, windowed = [], []

    def wait(_: object) -> None:
        time.sleep(draw.random())

    with scratch_home() as folder:
        for _ in range(kills):
            headless.append(kill_once(folder / "home", False, wait))
            windowed.append(kill_once(folder / "home", True, wait))
    rows, oldest_ms = [], 0
    for name, own in (("Headless", headless), ("In the window", windowed)):
        lost_ms = sorted(round(1000 * k.lost_age_s) for k in own if k.lost_age_s is not None)
        oldest_ms = max([oldest_ms, *lost_ms])
        in_a_commit, kept = sum(k.in_a_commit for k in own), sum(k.trials_kept for k in own)
        rows.append([name, kills, in_a_commit, kept, ", ".join(map(str, lost_ms)) or None])
    show(("Session", "Kills", "In a commit", "Trials kept", "Ages of lost trials (ms)"), rows)
    print("The store was sound after each.")
    if oldest_ms > PROMISE_MS:
        raise SystemExit(f"A trial was lost more than {PROMISE_MS} ms after it ended.")
