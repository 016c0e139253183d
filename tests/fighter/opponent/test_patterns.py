"""What is read from a player's track, which is written out here move by move."""

import random

import numpy as np
import pytest

from game.fighter.opponent.patterns import Patterns
from game.fighter.rules.array_fields import FIGHTER
from tests.fighter.ring import LEVEL, MOVES

FOUR = ["sweep", "roundhouse", "axe_kick", "bolt"]
MANY = [*FOUR, "jab", "cross", "low_jab", "snap_kick", "throw", "uppercut"]


def read(names, announced=0):
    ticks = [(LEVEL.rows["stand"], 0, -1)]
    for name in names:
        length = MOVES[name].ticks if name in MOVES else 10
        touched_at = ticks[-1][2] if name in MOVES else len(ticks)
        ticks += [(LEVEL.rows[name], age + 1, touched_at) for age in range(length)]
    track, own = np.zeros(len(ticks), FIGHTER), np.zeros(len(ticks), FIGHTER)
    track["move"], track["age"], track["struck_at"] = zip(*ticks, strict=True)
    own["intent"] = announced
    patterns = Patterns(LEVEL)
    patterns.note(track, own)
    sureness, words = patterns.clearest()
    return words if sureness > 0.9 else "" if sureness < 0.1 else "unsure"


def between(attacks, *others):
    return [name for attack in attacks for name in (attack, *others)]


SHUFFLED = random.Random(1).choices(MANY, k=24)


@pytest.mark.parametrize(
    ("names", "pattern"),
    [
        (between(["jab"] * 6, *["stand"] * 9), "You keep using Jab"),
        (SHUFFLED, "You only attack"),
        (between(SHUFFLED, "walk"), "You never guard"),
        (between(FOUR * 6, "stand", "retreat"), "You keep to one order"),
        (["low_guard"] * 22, "You only defend"),
        (between(SHUFFLED, "high_guard"), "You never wait for an opening"),
        (between(SHUFFLED, "high_guard", "walk"), ""),
        (between(FOUR * 6, "stand", "retreat", "hit"), "You keep to one order"),
        (between(FOUR * 6, "stand", "retreat", "block"), ""),  # blocks are better than luck
        (between(FOUR * 3, *["stand"] * 9), ""),  # a beginner's pace
    ],
)
def test_a_pattern_is_named_only_when_it_is_there(names, pattern):
    assert read(names) == pattern


def test_guarding_through_a_wind_up_is_not_hiding():
    assert read(["low_guard"] * 22, announced=LEVEL.rows["sweep"]) == ""
