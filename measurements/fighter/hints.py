"""Simulated players who follow a rival's hint, with their own late eyes, and are else the same."""

import random

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.core.match.skill import reaction_s
from game.fighter.level import TICKS_PER_SECOND
from game.fighter.rules.array_fields import NOTHING
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import body
from game.fighter.snapshot import Command

# The hints, by the move that each answers.
ANSWERS = {
    "pogo": "high_guard",
    "root_sweep": "low_guard",
    "bear_hug": "jump",
    "comet": "crouch",
    "shield_bash": "throw",
    "wildfire": "low_guard",
    "sunfall": "high_guard",
}
# These are judgements.
HEEDS = 0.8  # the share of tells at which the player remembers the hint
STRIKES_WITHIN, THROWS_WITHIN, DASH_BEYOND = 170, 108, 260


class Follower:
    """Answers a tell once it has seen it, and then walks in and kicks while the rival is open."""

    def __init__(self, match: Match) -> None:
        usual = match.seats[PLAYER]
        assert usual
        self._usual, self._rows = usual, match.setup.level.rows
        self._delay = round(reaction_s(match.skill.at(0)) * TICKS_PER_SECOND)
        self._chance = random.Random(derive(match.setup.seed, "heeding"))
        self._heeds = False

    def command(self, rules: FighterRules) -> Command:
        usual: Command = self._usual.command(rules)  # asked always, so that it keeps watching
        seen = body(rules.log[max(0, rules.now - self._delay)], OPPONENT)
        move, me = rules.level.move_at(seen.move), body(rules.state, PLAYER)
        if not move or move.name not in ANSWERS or me.held:
            return usual
        if seen.age == 1:
            self._heeds = self._chance.random() < HEEDS
        age, gap, answer = seen.age + self._delay, abs(seen.x - me.x), ANSWERS[move.name]
        if not self._heeds:
            return usual
        if me.may_cancel:
            return usual if age > move.spent else NOTHING
        if me.y:
            return self._rows["air_kick" if me.vy < 0 and me.y < THROWS_WITHIN else "fall"]
        flight_ticks = gap / move.shot.speed if move.shot else 0
        if answer == "throw" and age < move.startup:
            return self._rows["throw" if gap <= THROWS_WITHIN else "walk"]
        if age <= move.spent + flight_ticks:
            return self._rows[answer]
        if age >= move.ticks:
            return usual
        if gap > STRIKES_WITHIN:
            return self._rows["dash" if gap > DASH_BEYOND else "walk"]
        return self._rows["snap_kick"]


def with_the_hint(setup: Setup) -> Match:
    match = Match(setup)
    match.seats[PLAYER] = Follower(match)
    return match
