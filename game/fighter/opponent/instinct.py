"""How the default opponent attacks when it is not searching: close in, wind up, and swing.

A weak one keeps as busy as a strong one. It announces its attacks, and misjudges many of them.
"""

import random
from collections.abc import Callable, Collection, Sequence

from game.fighter.content.rival_file import Play
from game.fighter.level import Level
from game.fighter.opponent.attacks import Attack, Standoff
from game.fighter.opponent.strength import Abilities
from game.fighter.rules import array_fields
from game.fighter.rules.move_reach import described_moves
from game.fighter.rules.state import Body
from game.fighter.snapshot import Command

Glance = Callable[[], Collection[int]]  # a short search, giving the rows that are not plainly bad

# These are all judgements. The distances are in arena units.
SHORTEST_WIND_UP_TICKS = 8  # any less would be a flicker
MISJUDGED_DISTANCES = (135, 215)
LEAST_MISS, WIDEST_MISS = 12, 110
# The very weakest winds up within the player's reach, and shies away as it swings.
SHY_DISTANCES, SHYNESS = (85, 135), 2
JUMPING_DISTANCES, STRAIGHT_UP_WITHIN = (170, 270), 140
SHOOTING_DISTANCES = (300, 520)
POINT_BLANK = 200
DASH_BEYOND, BACK_STEP_BEYOND, SLACK = 130, 90, 25
CORNER = 50
GETTING_UP_TICKS = 25  # an attack may start this long before a floored foe is up
JUMP_IN_HEIGHT = 185  # on the way down, the height from which a blow meets a standing foe
SUPER_WEIGHT = 0.3


class Instinct:
    """Plans one attack at a time (a blow, a jump or a shot), and walks to where it can start.

    Attributes:
        closing: How fast the player was last seen coming. Its owner keeps this up to date.
    """

    def __init__(self, level: Level, play: Play, chance: random.Random) -> None:
        self._level, self._play, self._chance = level, play, chance
        self._rows = level.rows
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
        """Whether it must set about an attack now, to start one within its patience."""
        still_to_do = abilities.wind_up_ticks + (self._back_step_ticks if self._shies else 0)
        return now - self._attacked_at + still_to_do >= self._play.patience_ticks

    def note_attack(self, now: int, ticks: int, abilities: Abilities) -> None:
        self._attacked_at, self._plan = now, ""
        self._rested_at = now + ticks + round(self._chance.random() * abilities.rest_ticks)

    def wind_up(self, now: int, me: Body) -> Command | None:
        """The command, while an attack is being announced and as it is let go. A blow ends it."""
        row, back_step = self._winding, self._rows["back_step"]
        if not row:
            return None
        if me.intent and now < self._swing_at:
            return -row
        if me.intent and self._shies:
            return back_step
        self._winding = array_fields.NOTHING
        return row if me.intent or me.move == back_step else None

    def choose(self, now: int, standoff: Standoff, glance: Glance) -> Command:
        """An attack, the announcement of one, or a step."""
        foe, abilities = standoff.foe, standoff.abilities
        overdue = self.is_overdue(now, abilities)
        if standoff.me.y:
            return self._in_the_air(standoff)
        if not self._plan:
            self._make_plan(standoff.me, abilities)
        rested = self._shies or now >= self._rested_at
        stays_down = foe.move == array_fields.DOWN and foe.left > GETTING_UP_TICKS
        floored = stays_down or foe.move == array_fields.TUMBLE
        is_ready = rested and not floored and self._is_placed(standoff)
        if is_ready or (overdue and not self._is_hurrying_in(standoff.gap)):
            row = self._attack(standoff, glance, overdue)
            if row and abilities.wind_up_ticks >= SHORTEST_WIND_UP_TICKS:
                self._winding, self._swing_at = row, now + round(abilities.wind_up_ticks)
                return -row
            if row:
                return row
        return self._footwork(standoff, resting=not rested)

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

    def _is_placed(self, standoff: Standoff) -> bool:
        too_near = self._should_back_off(standoff)
        if self._plan == "shot":
            return not too_near
        return standoff.gap <= self._distance + SLACK // 2 and not (too_near and self._misjudges)

    def _should_back_off(self, standoff: Standoff) -> bool:
        return standoff.gap < self._distances[0] and self._room_behind(standoff) >= CORNER

    def _room_behind(self, standoff: Standoff) -> int:
        me = standoff.me
        return me.x if standoff.foe.x > me.x else self._level.width - me.x

    def _attack(self, standoff: Standoff, glance: Glance, overdue: bool) -> Command:
        gap = standoff.gap
        shots = [each for each in standoff.attacks if each.move.shot]
        blows = [each for each in standoff.attacks if not each.move.shot]
        if self._plan == "jump" and gap <= JUMPING_DISTANCES[1] + DASH_BEYOND:
            return self._rows["jump_forward" if gap > STRAIGHT_UP_WITHIN else "jump"]
        if self._misjudges:
            return self._misjudged(standoff, blows, glance)
        fitting = [blow for blow in blows if blow.reach >= gap]
        if self._plan == "shot" or (overdue and gap > POINT_BLANK and self._play.shooting):
            fitting = [shot for shot in shots if shot.reach >= gap] or fitting
        if not fitting:
            return self._chance.choice(blows).row if overdue and blows else array_fields.NOTHING
        return self._to_taste(_among(fitting, glance()), standoff.abilities)

    def _misjudged(self, standoff: Standoff, blows: Sequence[Attack], glance: Glance) -> Command:
        """A light blow that should fall short or, with no room for that, a jump to swing from."""
        room, abilities = self._room_behind(standoff), standoff.abilities
        if room < self._back_step:
            self._shies = False
        gap = standoff.gap + (self._back_step if self._shies else 0)
        expected = gap - self.closing * (abilities.wind_up_ticks + abilities.late_ticks)
        short = [blow for blow in blows if blow.reach + LEAST_MISS < expected]
        if not short and self._play.jumping:
            self._shies = False
            return self._rows["jump_forward" if room < CORNER else "jump_back"]
        near_misses = [blow for blow in short if blow.reach + WIDEST_MISS > gap]
        fitting = _among(near_misses or short or blows, glance())
        if not fitting:
            return array_fields.NOTHING
        weights = [self._liking(blow) / blow.move.damage**2 for blow in fitting]
        return self._chance.choices(fitting, weights)[0].row

    def _to_taste(self, attacks: Sequence[Attack], abilities: Abilities) -> Command:
        weights = []
        for attack in attacks:
            move = attack.move
            weight = (move.damage / move.startup) ** abilities.taste * self._liking(attack)
            weights.append(weight * SUPER_WEIGHT if move.is_super else weight)
        return self._chance.choices(attacks, weights)[0].row

    def _liking(self, attack: Attack) -> float:
        return getattr(self._play.favourites, attack.move.height)

    def _in_the_air(self, standoff: Standoff) -> Command:
        me = standoff.me
        blows = [each for each in standoff.attacks if not (each.move.shot or each.move.lift)]
        if self._misjudges and blows and me.vy > 0:  # too early, so that it passes overhead
            blows.sort(key=lambda blow: blow.box.low)
            return self._chance.choice(blows[len(blows) // 2 :]).row
        fitting = [blow for blow in blows if blow.reach + SLACK >= standoff.gap]
        if fitting and not self._misjudges and me.vy < 0 and me.y <= JUMP_IN_HEIGHT:
            return self._to_taste(fitting, standoff.abilities)
        return self._rows["fall"]

    def _footwork(self, standoff: Standoff, resting: bool) -> Command:
        gap = standoff.gap
        if gap > self._distance + (SLACK if self._shies else DASH_BEYOND) and self._plan != "shot":
            self._dashed = True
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
