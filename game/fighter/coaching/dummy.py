"""A training dummy, and the match in which nobody is knocked out and the clock never runs down."""

import random
from dataclasses import replace

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.fighter.entry import DUMMY
from game.fighter.level import EMBER, TICKS_PER_SECOND, Level
from game.fighter.opponent.attacks import Attack, attacks_of
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.fighter.rules.state import Body, body, fields_of, opening
from game.fighter.snapshot import Command

# What it can be set to do. The last five are attacks, named by their height.
ROUTINES = {
    "stand": "Stands",
    "crouch": "Crouches",
    "jump": "Jumps",
    "guard": "Guards all",
    "high_guard": "Guards high",
    "low_guard": "Guards low",
    "mid": "Punches",
    "high": "Hits high",
    "low": "Hits low",
    "throw": "Throws",
    "any": "Mixes it up",
}
ROUND_S, REWIND_TICKS, MAX_HP = 300, 240 * TICKS_PER_SECOND, 500
# Its pace, and how far inside an attack's reach it walks, were chosen by eye.
WIND_UP_TICKS, REST_TICKS, HEAL_AFTER_TICKS = 45, 80, 60
READING_TICKS = 2 * TICKS_PER_SECOND
CLOSER_BY = 15


class Dummy:
    """Sits in the opponent's seat, and tops up both fighters between blows."""

    def __init__(self, level: Level) -> None:
        self.routine, self.energy = "stand", level.max_energy
        self._chance = random.Random(0)
        self._rows = level.rows
        own = level.moves_of(OPPONENT)
        self._attacks = [
            each
            for each in attacks_of(level).values()
            if each.row in own and each.move.stance != "air" and not each.move.cost
        ]
        self._next: Attack | None = None
        self._wait_ticks = self._winding_ticks = 0
        self._provoked = False  # once floored, it grabs without warning, or it might never get to

    def set_routine(self, routine: str) -> None:
        """Change to one of ``ROUTINES``. Before it attacks, it leaves time to read a task."""
        self.routine, self._wait_ticks, self._provoked = routine, READING_TICKS, False

    def command(self, rules: FighterRules) -> Command:
        self._top_up(rules)
        me, foe = body(rules.state, OPPONENT), body(rules.state, PLAYER)
        if self.routine == "guard":
            low = "low" in (rules.moves[foe.move].height, rules.moves[foe.shot_move].height)
            return self._rows["low_guard" if low else "high_guard"]
        if self.routine in ("stand", "crouch", "jump", "high_guard", "low_guard"):
            return self._rows[self.routine]
        if rules.is_ready(OPPONENT) and not me.left:
            return self._attack(me, foe)
        return array_fields.NOTHING

    def _attack(self, me: Body, foe: Body) -> Command:
        self._wait_ticks -= 1
        if me.move == array_fields.DOWN:
            self._provoked = True
        fitting = [each for each in self._attacks if self.routine in ("any", each.move.height)]
        if self._wait_ticks > 0 or not fitting:
            return array_fields.NOTHING
        if self._next not in fitting:
            self._next = self._chance.choice(fitting)
        assert self._next
        self._winding_ticks = self._winding_ticks + 1 if me.intent else 0
        if not me.intent and abs(foe.x - me.x) > self._next.reach - CLOSER_BY:
            return self._rows["walk"]
        if self._winding_ticks < WIND_UP_TICKS and not (self._provoked and self.routine == "throw"):
            return -self._next.row
        self._provoked = False
        row, self._next, self._wait_ticks = self._next.row, None, REST_TICKS
        return row

    def _top_up(self, rules: FighterRules) -> None:
        if rules.now >= REWIND_TICKS:
            rules.rewind_clock()
        fight = fields_of(rules.state)
        for fighter in (fight["player"], fight["opponent"]):
            rested = fighter["struck_at"] - rules.ticks_left > HEAL_AFTER_TICKS
            if not fighter["combo"] and (rested or fighter["hp"] < MAX_HP // 2):
                fighter["hp"] = MAX_HP
            if not rules.moves[fighter["move"]].damage:
                fighter["energy"] = self.energy


def dummy_match(setup: Setup) -> tuple[Match, Dummy]:
    """The setup's hero against a dummy, who is always Ember."""
    level = setup.level.with_character(OPPONENT, EMBER)
    level = level.model_copy(update={"round_s": ROUND_S, "max_hp": MAX_HP, "pair": None})
    game = replace(setup.game, intro_s=0.0)
    setup = replace(setup, game=game, level=level, engine=DUMMY)
    match = Match(replace(setup, player=None, rival=None, engine_state={}))
    match.seats[OPPONENT] = dummy = Dummy(level)
    return match, dummy


def face_off(rules: FighterRules, distance: int) -> None:
    """Stand both fighters in the middle, that far apart."""
    rules.rewind_clock()
    rules.log[0] = opening(rules.level, distance)
