"""A rival's puzzle: the signature move that it shows every few seconds, whatever else goes on."""

import random

from game.core.match.seats import OPPONENT
from game.fighter.content.rival_file import Play
from game.fighter.level import Level
from game.fighter.opponent.attacks import Standoff, floored_for
from game.fighter.opponent.reflexes import Answer

# These are all judgements.
UNEVENNESS = 0.3  # each pause may be this share shorter or longer, so that it has to be watched for
SURE_REACH_SHARE = 0.85  # of a move's reach, so that a small step does not escape it
DASH_BEYOND = 100  # from that distance
SHOWS_KEPT_IN_HAND = 2  # it spends on other moves only the energy beyond this many shows


class Showpiece:
    """Times the moves in ``play.shows``. Their own long startup is the tell."""

    def __init__(self, level: Level, play: Play, chance: random.Random) -> None:
        self._level, self._play, self._chance, self._rows = level, play, chance, level.rows
        self.rows = [self._rows[name] for name in play.shows if name in self._rows]
        self._due_at = 0
        costs = {row: move.cost for row, move in level.moves_of(OPPONENT).items()}
        self._kept = SHOWS_KEPT_IN_HAND * max((costs.get(row, 0) for row in self.rows), default=0)
        self._other_costs = {row: cost for row, cost in costs.items() if row not in self.rows}

    def start_round(self) -> None:
        self._due_at = self._pause() // 2

    def too_dear(self, energy: int) -> set[int]:
        """The moves that it could pay for, but only with energy that it keeps for its puzzle."""
        spare = max(0, energy - self._kept)
        return {row for row, cost in self._other_costs.items() if spare < cost <= energy}

    def answer(self, now: int, standoff: Standoff) -> Answer | None:
        """The move, or a step toward its range, once it is due."""
        able = [each for each in standoff.attacks if each.row in self.rows]
        if now < self._due_at or not able or standoff.me.left:
            return None
        doing = self._level.move_at(standoff.foe.move)
        if doing and doing.armour:  # a player's own slow move is to be punished, not copied
            return None
        attack = self._chance.choice(able)
        short_by = standoff.gap - attack.reach * SURE_REACH_SHARE
        if short_by > 0:
            return Answer(self._rows["dash" if short_by > DASH_BEYOND else "walk"], "I close in")
        if floored_for(standoff.foe):  # who could neither see it nor answer it
            return None
        self._due_at = now + attack.move.ticks + self._pause()
        return Answer(attack.row, "My signature move")

    def _pause(self) -> int:
        return round(self._play.pause_ticks * self._chance.uniform(1 - UNEVENNESS, 1 + UNEVENNESS))
