"""How the default opponent attacks when it is not searching: close in, wind up, and swing.

A weak one comes near, picks a feeble blow and announces it at length. It always aims to hit.
"""

import random
from collections.abc import Callable, Collection, Sequence

from game.core.match.seats import OPPONENT
from game.fighter.content.rival_file import Play
from game.fighter.level import Level
from game.fighter.opponent.attacks import Attack, Standoff, floored_for
from game.fighter.opponent.strength import Abilities
from game.fighter.rules import array_fields
from game.fighter.rules.move_table import BODIES
from game.fighter.rules.state import Body
from game.fighter.snapshot import Command

Glance = Callable[[], Collection[int]]  # a short search, giving the rows that are not plainly bad

# These are all judgements. The distances are in arena units.
SHORTEST_WIND_UP_TICKS = 8  # any less would be a flicker, so it is made rarer instead
CROWDING_DISTANCES = (88, 120)  # where a beginner's jab lands
JUMPING_DISTANCES, STRAIGHT_UP_WITHIN = (170, 270), 140
SHOOTING_DISTANCES = (300, 520)
POINT_BLANK = 200
DASH_BEYOND, BACK_STEP_BEYOND, SLACK = 130, 90, 25
CORNER = 50
JUMP_IN_HEIGHT = 185  # on the way down, the height from which a blow meets a standing foe
SUPER_WEIGHT, SIGNATURE_WEIGHT = 0.3, 10.0


class Instinct:
    """Plans one attack at a time (a blow, a jump or a shot), and walks to where it can start."""

    def __init__(self, level: Level, play: Play, chance: random.Random) -> None:
        self._level, self._play, self._chance = level, play, chance
        self._rows = level.rows
        self._signatures = {move.name for move in level.cast[OPPONENT].signatures}
        self.start_round()

    def start_round(self) -> None:
        self._attacked_at = self._rested_at = self._swing_at = 0
        self._winding = array_fields.NOTHING
        self._plan, self._planned_hp = "", 0
        self._distances = self._play.distances
        self._distance = self._distances[1]

    def is_overdue(self, now: int) -> bool:
        """Whether it has run out of patience, and must set about an attack."""
        return now - self._attacked_at >= self._play.patience_ticks

    def note_attack(self, now: int, ticks: int, abilities: Abilities) -> None:
        self._attacked_at, self._plan = now, ""
        self._rested_at = now + ticks + round(self._chance.uniform(0.5, 1) * abilities.rest_ticks)

    def give_up_winding(self) -> None:
        self._winding = array_fields.NOTHING

    def wind_up(self, now: int, me: Body) -> Command | None:
        """The command, while an attack is being announced and as it is let go. A blow ends it."""
        row = self._winding
        if row and me.intent and now < self._swing_at:
            return -row
        self._winding = array_fields.NOTHING
        return row if row and me.intent else None

    def choose(self, now: int, standoff: Standoff, glance: Glance) -> Command:
        """An attack, the announcement of one, or a step."""
        if standoff.me.y:
            return self._in_the_air(standoff)
        ordinary = [each for each in standoff.attacks if each.move.name not in self._play.shows]
        standoff, abilities = standoff._replace(attacks=ordinary), standoff.abilities
        if not self._plan or standoff.me.hp != self._planned_hp:  # one that was stopped is dropped
            self._make_plan(standoff)
        rested, overdue = now >= self._rested_at, self.is_overdue(now)
        may_start = rested and not floored_for(standoff.foe)
        if may_start and self._is_placed(standoff, overdue):
            row = self._attack(standoff, glance, overdue)
            if row and self._chance.random() < abilities.wind_up_ticks / SHORTEST_WIND_UP_TICKS:
                ticks = max(SHORTEST_WIND_UP_TICKS, round(abilities.wind_up_ticks))
                self._winding, self._swing_at = row, now + ticks
                return -row
            if row:
                return row
        return self._footwork(standoff, resting=not rested)

    def _make_plan(self, standoff: Standoff) -> None:
        play, chance = self._play, self._chance
        self._planned_hp = standoff.me.hp
        crowds = chance.random() < standoff.abilities.crowding
        can_shoot = any(each.move.shot for each in standoff.attacks)
        if crowds:
            self._plan, self._distances = "crowd", CROWDING_DISTANCES
        elif chance.random() < play.jumping:
            self._plan, self._distances = "jump", JUMPING_DISTANCES
        elif can_shoot and chance.random() < play.shooting:
            self._plan, self._distances = "shot", SHOOTING_DISTANCES
        else:
            self._plan, self._distances = "blow", play.distances
        self._distance = chance.randint(*self._distances)

    def _is_placed(self, standoff: Standoff, overdue: bool) -> bool:
        if overdue and self._plan != "crowd":
            return True
        if self._plan == "shot":
            return not self._should_back_off(standoff)
        return standoff.gap <= self._distance + SLACK // 2

    def _should_back_off(self, standoff: Standoff) -> bool:
        me = standoff.me
        room_behind = me.x if standoff.foe.x > me.x else self._level.width - me.x
        return standoff.gap < self._distances[0] and room_behind >= CORNER

    def _attack(self, standoff: Standoff, glance: Glance, overdue: bool) -> Command:
        """An attack that would land on the player where they stand, if it has one."""
        gap = standoff.gap
        if self._plan == "jump" and gap <= JUMPING_DISTANCES[1] + SLACK:
            return self._rows["jump_forward" if gap > STRAIGHT_UP_WITHIN else "jump"]
        posture = self._level.move_at(standoff.foe.move)
        top = BODIES[posture.stance if posture else "stand"]
        landing = [each for each in standoff.attacks if each.reach >= gap and each.box.low < top]
        fitting = [each for each in landing if not each.move.shot]
        if self._plan == "shot" or (overdue and gap > POINT_BLANK and self._play.shooting):
            fitting = [each for each in landing if each.move.shot] or fitting
        if not fitting:
            return array_fields.NOTHING
        return self._to_taste(_among(fitting, glance()), standoff.abilities)

    def _to_taste(self, attacks: Sequence[Attack], abilities: Abilities) -> Command:
        weights = []
        for attack in attacks:
            move = attack.move
            weight = (move.damage / move.hits / move.startup) ** abilities.taste
            weight *= (
                getattr(self._play.favourites, move.height) / move.damage**abilities.feebleness
            )
            if move.is_super:
                weight *= SUPER_WEIGHT
            if move.name in self._signatures:
                weight *= SIGNATURE_WEIGHT
            weights.append(weight)
        return self._chance.choices(attacks, weights)[0].row

    def _in_the_air(self, standoff: Standoff) -> Command:
        me = standoff.me
        blows = [each for each in standoff.attacks if not (each.move.shot or each.move.lift)]
        fitting = [blow for blow in blows if blow.reach + SLACK >= standoff.gap]
        if fitting and me.vy < 0 and me.y <= JUMP_IN_HEIGHT:
            return self._to_taste(fitting, standoff.abilities)
        return self._rows["fall"]

    def _footwork(self, standoff: Standoff, resting: bool) -> Command:
        gap = standoff.gap
        if gap > self._distance + DASH_BEYOND and self._plan != "shot":
            return self._rows["dash"]
        if self._should_back_off(standoff):
            hurries = gap < self._distance - BACK_STEP_BEYOND
            return self._rows["back_step" if hurries else "retreat"]
        if resting and gap < self._distance:
            return self._rows[self._chance.choice(("walk", "retreat"))]
        return self._rows["walk"]


def _among(attacks: Sequence[Attack], rows: Collection[int]) -> Sequence[Attack]:
    """Those of the attacks that are in ``rows`` or, if none is, all of them."""
    return [each for each in attacks if each.row in rows] or attacks
