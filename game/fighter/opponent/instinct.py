"""How the default opponent attacks when it is not searching: close in, wind up, and swing.

A weak one keeps as busy as a strong one. It announces its attacks, and misjudges many of them.
"""

import random
from collections.abc import Callable, Collection, Sequence

from game.fighter.content.rival_file import Play
from game.fighter.level import Level
from game.fighter.opponent.attacks import Attack
from game.fighter.opponent.strength import Abilities
from game.fighter.rules import array_fields
from game.fighter.rules.move_reach import described_moves
from game.fighter.rules.state import Body
from game.fighter.snapshot import Command

SHORTEST_WIND_UP_TICKS = 8  # any less would be a flicker
MISJUDGED_DISTANCES = (135, 215)
MISSES_BY = (12, 110)
# The very weakest winds up within the player's reach, and shies away as it swings.
SHY_DISTANCES, SHYNESS = (85, 135), 2
JUMPING_DISTANCES, STRAIGHT_UP_WITHIN = (170, 270), 140
SHOOTING_DISTANCES = (300, 520)
POINT_BLANK = 200
DASH_BEYOND, BACK_STEP_BEYOND, SLACK = 130, 90, 25
CORNER = 50
JUMP_IN_HEIGHT = 185  # on the way down, the height from which a blow meets a standing foe
SUPER_WEIGHT = 0.3


class Instinct:
    """``closing`` is how fast the player was last seen coming, which its owner keeps up to date."""

    def __init__(self, level: Level, play: Play, chance: random.Random) -> None:
        self._level, self._play, self._chance = level, play, chance
        self._rows = {name: row for row, name in enumerate(level.names)}
        self._shots = [move for move in level.moves if move.shot and move.stance != "air"]
        step = described_moves(level)[self._rows["back_step"]]
        self._back_step, self._back_step_ticks = -step.travel, step.ticks
        self.start_round()

    def start_round(self) -> None:
        self._attacked_at = self._rested_at = self._swing_at = 0
        self._winding = array_fields.NOTHING
        self._plan = ""
        self._distances = self._play.distances
        self._distance = self._distances[1]
        self._misjudges = self._shies = self._dashed = False
        self.closing = 0.0

    def is_overdue(self, now: int, abilities: Abilities) -> bool:
        still_to_do = abilities.wind_up_ticks + self._shies * self._back_step_ticks
        return now - self._attacked_at + still_to_do >= self._play.patience_ticks

    def note_attack(self, now: int, ticks: int, abilities: Abilities) -> None:
        self._attacked_at, self._plan = now, ""
        self._rested_at = now + ticks + round(self._chance.random() * abilities.rest_ticks)

    def wind_up(self, now: int, me: Body) -> Command | None:
        """The command, while an attack is being announced and as it is let go. A blow ends it."""
        row = self._winding
        if row and me.intent and now < self._swing_at:
            return -row
        if row and me.intent and self._shies:
            return self._rows["back_step"]
        self._winding = array_fields.NOTHING
        return row if row and (me.intent or me.move == self._rows["back_step"]) else None

    def choose(
        self,
        now: int,
        able: Sequence[Attack],
        fighters: tuple[Body, Body],
        abilities: Abilities,
        sound: Callable[[], Collection[int]],
    ) -> Command:
        """``sound`` takes a glance at the search, and gives the moves that are not plainly bad."""
        me, foe = fighters
        gap, overdue = abs(foe.x - me.x), self.is_overdue(now, abilities)
        if me.y:
            return self._in_the_air(able, me, gap, abilities)
        if not self._plan:
            self._make_plan(me, abilities)
        rested = self._shies or now >= self._rested_at
        floored = foe.move == array_fields.TUMBLE or (
            foe.move == array_fields.DOWN and foe.left > SLACK
        )
        if (overdue and not self._is_hurrying_in(gap)) or (
            rested and not floored and self._is_placed(me, foe)
        ):
            row = self._attack(able, me, foe, abilities, sound, overdue)
            if row and abilities.wind_up_ticks >= SHORTEST_WIND_UP_TICKS:
                self._winding, self._swing_at = row, now + round(abilities.wind_up_ticks)
                return -row
            if row:
                return row
        return self._footwork(me, foe, resting=not rested)

    def _make_plan(self, me: Body, abilities: Abilities) -> None:
        play, chance = self._play, self._chance
        self._misjudges = chance.random() < abilities.misjudging
        self._shies = self._dashed = False
        can_shoot = any(move.cost <= me.energy for move in self._shots)
        if chance.random() < play.jumping:
            self._plan, self._distances = "jump", JUMPING_DISTANCES
        elif self._misjudges and chance.random() < abilities.misjudging**SHYNESS:
            self._plan, self._distances, self._shies = "blow", SHY_DISTANCES, True
        elif self._misjudges:
            self._plan, self._distances = "blow", MISJUDGED_DISTANCES
        elif can_shoot and chance.random() < play.shooting:
            self._plan, self._distances = "shot", SHOOTING_DISTANCES
        else:
            self._plan, self._distances = "blow", play.distances
        self._distance = chance.randint(*self._distances)

    def _is_hurrying_in(self, gap: int) -> bool:
        """One dash is always allowed, or it would never be where a beginner can hit it."""
        return self._shies and gap > self._distance + SLACK and not self._dashed

    def _is_placed(self, me: Body, foe: Body) -> bool:
        gap = abs(foe.x - me.x)
        too_near = gap < self._distances[0] and not self._is_cornered(me, foe)
        if self._plan == "shot":
            return not too_near
        return gap <= self._distance + SLACK // 2 and not (too_near and self._misjudges)

    def _is_cornered(self, me: Body, foe: Body) -> bool:
        return self._room_behind(me, foe) < CORNER

    def _room_behind(self, me: Body, foe: Body) -> int:
        return me.x if foe.x > me.x else self._level.width - me.x

    def _attack(
        self,
        able: Sequence[Attack],
        me: Body,
        foe: Body,
        abilities: Abilities,
        sound: Callable[[], Collection[int]],
        overdue: bool,
    ) -> Command:
        gap = abs(foe.x - me.x)
        shots, blows = ([a for a in able if bool(a.move.shot) == shot] for shot in (True, False))
        if self._plan == "jump" and gap <= JUMPING_DISTANCES[1] + DASH_BEYOND:
            return self._rows["jump_forward" if gap > STRAIGHT_UP_WITHIN else "jump"]
        if self._misjudges:
            return self._misjudged(blows, me, foe, abilities, sound)
        fitting = [a for a in blows if a.reach >= gap]
        if self._plan == "shot" or (overdue and gap > POINT_BLANK and self._play.shooting):
            fitting = [a for a in shots if a.reach >= gap] or fitting
        if not fitting:
            return self._chance.choice(blows).row if overdue and blows else array_fields.NOTHING
        return self._weighed(_among(fitting, sound()), abilities)

    def _misjudged(
        self,
        blows: Sequence[Attack],
        me: Body,
        foe: Body,
        abilities: Abilities,
        sound: Callable[[], Collection[int]],
    ) -> Command:
        """A blow that should fall short or, with no room for that, a jump to swing from."""
        self._shies &= self._room_behind(me, foe) >= self._back_step
        gap = abs(foe.x - me.x) + self._back_step * self._shies
        expected = gap - self.closing * (abilities.wind_up_ticks + abilities.late_ticks)
        short = [a for a in blows if a.reach + MISSES_BY[0] < expected]
        if not short and self._play.jumping:
            self._shies = False
            return self._rows["jump_forward" if self._is_cornered(me, foe) else "jump_back"]
        fitting = [a for a in short if a.reach + MISSES_BY[1] > gap] or short or blows
        if not (fitting := _among(fitting, sound())):
            return array_fields.NOTHING
        likes = self._play.favourites
        weights = [getattr(likes, a.move.height) / a.move.damage**2 for a in fitting]
        return self._chance.choices(fitting, weights)[0].row

    def _weighed(self, attacks: Sequence[Attack], abilities: Abilities) -> Command:
        weights = [
            (move.damage / move.startup) ** abilities.taste
            * getattr(self._play.favourites, move.height)
            * (SUPER_WEIGHT if move.is_super else 1)
            for _, move, _ in attacks
        ]
        return self._chance.choices(attacks, weights)[0].row

    def _in_the_air(
        self, able: Sequence[Attack], me: Body, gap: int, abilities: Abilities
    ) -> Command:
        blows = [a for a in able if not (a.move.shot or a.move.lift)]
        if self._misjudges and blows and me.vy > 0:  # too early, so that it passes overhead
            blows.sort(key=lambda a: a.move.box.low if a.move.box else 0)
            return self._chance.choice(blows[len(blows) // 2 :]).row
        fitting = [a for a in blows if a.reach + SLACK >= gap]
        if fitting and not self._misjudges and me.vy < 0 and me.y <= JUMP_IN_HEIGHT:
            return self._weighed(fitting, abilities)
        return self._rows["fall"]

    def _footwork(self, me: Body, foe: Body, resting: bool) -> Command:
        gap, chance = abs(foe.x - me.x), self._chance
        if gap > self._distance + (SLACK if self._shies else DASH_BEYOND) and self._plan != "shot":
            self._dashed = True
            return self._rows["dash"]
        if gap < self._distances[0] and not self._is_cornered(me, foe):
            hurries = gap < self._distance - BACK_STEP_BEYOND
            return self._rows["back_step" if hurries else "retreat"]
        sways = resting and gap < self._distance
        return self._rows[chance.choice(("walk", "retreat")) if sways else "walk"]


def _among(attacks: Sequence[Attack], rows: Collection[int]) -> Sequence[Attack]:
    return [each for each in attacks if each.row in rows] or attacks
