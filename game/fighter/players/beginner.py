"""A simulated child or grandparent: one thing every second or two, and no guard or chain."""

import random

from game.core.match.contracts import PlayerContext
from game.core.match.skill import reaction_s
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.settings import FighterSettings
from game.fighter.snapshot import Command

# These are all judgements, not measurements of people.
PAUSE_TICKS = (60, 120)  # from one press to the next, at skill 0
QUICKENING = 3.0  # at skill 1, presses come this many times sooner again
WALK_TICKS = (20, 50)
SEEMS_NEAR, DISTANCE_ERROR = 210, 45
# What a press turns out to be, when the foe seems near and when far.
NEAR = {"jab": 8, "snap_kick": 8, "cross": 2, "roundhouse": 1, "bolt": 1, "jump": 1, "walk": 2}
FAR = {"walk": 12, "jab": 1, "snap_kick": 1, "bolt": 1, "jump_forward": 1}


class Beginner:
    def __init__(self, context: PlayerContext[Level, FighterSettings], side: int) -> None:
        self._side, self._skill = side, context.skill
        self._chance = random.Random(context.seed)
        self._rows = context.level.rows
        self._pause_ticks = self._walk_ticks = 0

    def command(self, rules: FighterRules) -> Command:
        self._pause_ticks -= 1
        self._walk_ticks -= 1
        if self._pause_ticks > 0:
            return self._rows["walk"] if self._walk_ticks > 0 else array_fields.NOTHING
        if not rules.is_ready(self._side):
            return array_fields.NOTHING
        chance, skill = self._chance, self._skill.at(rules.round)
        view = rules.view(self._side, round(reaction_s(skill) * TICKS_PER_SECOND))
        gap = abs(view.foe.x - view.me.x) + chance.gauss(0, DISTANCE_ERROR)
        odds = NEAR if gap < SEEMS_NEAR else FAR
        name = chance.choices(list(odds), list(odds.values()))[0]
        self._pause_ticks = round(chance.randint(*PAUSE_TICKS) / (1 + QUICKENING * skill))
        self._walk_ticks = chance.randint(*WALK_TICKS) if name == "walk" else 0
        return self._rows.get(name, array_fields.NOTHING)
