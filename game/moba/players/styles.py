"""A simulated person, written apart from the opponent so that tests are not mirror matches.

It weighs a handful of urges and follows the strongest. Skill sets how fast it reacts, how well it
reads health bars and aims, and how often it remembers the finer points.
"""

from dataclasses import dataclass
from math import dist

from game.core.match.contracts import COMMON_STYLE
from game.core.match.seats import PLAYER
from game.core.match.skill import Skill, reaction_s
from game.moba.choices import suggested_spell, suggested_ware
from game.moba.content.geometry import Point, gap_to_segment, sidestep, toward
from game.moba.players import abilities
from game.moba.rules.reactions import Bot
from game.moba.snapshot import BOLT, FROST, POTION, Command
from game.moba.view import Foe, View

# The figures in this file are judgements. Lengths are in map units.
LAPSE_S, MISCLICK = 1.2, 60
# Shares of its health, and of its mana.
FLEE_BELOW, DRINK_BELOW, HEALED_ABOVE, FIT_FOR_WARDEN = 0.28, 0.31, 0.85, 0.5
SPARE_MANA = 0.35
# It attends to what is this near, and to a warden from further.
NOTICE, WARDEN_RANGE = 330, 700
# With no enemy this near, it looks up only this often.
QUIET, QUIET_REACTION_S = 650, 0.7
# How far it walks behind its wave, and the room that it gives a tower's ring or a spell.
TRAIL, BERTH = 120, 30
# A hider comes out when the match is this far gone.
LAST_MOMENT = 0.85


@dataclass(frozen=True)
class Style:
    """A way of playing, at any skill.

    It attacks a hero within ``reach`` if its own health is over ``nerve`` times that hero's.
    """

    nerve: float = 1.0
    reach: float = 260
    hides: bool = False


STYLES = {
    COMMON_STYLE: Style(),
    "brawler": Style(nerve=0.6, reach=380),
    "farmer": Style(nerve=2.0, reach=200),
    "hider": Style(hides=True),
}


class SimulatedPlayer(Bot):
    def __init__(self, seed: int, skill: Skill, style: Style) -> None:
        super().__init__(PLAYER, seed)
        self._skill_over_time, self._style = skill, style
        self._skill = 0.0
        self.forget()

    def forget(self) -> None:
        self._going_home = self._after_warden = False
        self._lane: int | None = None

    def decide(self, view: View) -> tuple[Command, float]:
        progress = view.seconds / view.level.map.expected_s
        self._skill = self._skill_over_time.at(view.round, progress)
        if self._does(abilities.LAPSES):
            return Command(), LAPSE_S
        me = view.me
        command = Command()
        if me.alive:
            command = self._strongest_urge(view, progress)
            if command.order == "attack" and self._does(abilities.MISCLICKS):
                command = command._replace(order="move", to=self._blur(me.at, MISCLICK))
        else:
            self._going_home = False
        others = [each.at for each in (*view.enemies, view.foe) if each]
        quiet = all(dist(me.at, each) > QUIET for each in others) and not self._covered(view)
        delay_s = reaction_s(self._skill)
        return self._chores(view, command), max(delay_s, QUIET_REACTION_S) if quiet else delay_s

    def _strongest_urge(self, view: View, progress: float) -> Command:
        hiding = self._style.hides and progress < LAST_MOMENT and view.structures[-1].protected
        meet = self._hide if hiding else self._brawl
        for urge in (self._flee, self._sidestep, meet, self._seize, self._tame, self._farm):
            if command := urge(view):
                return command
        return self._roam(view)

    def _does(self, ability: abilities.Ability) -> bool:
        return self.chance(ability.at(self._skill))

    def _blur(self, point: Point, error: float) -> Point:
        return self.random.gauss(point[0], error), self.random.gauss(point[1], error)

    def _covered(self, view: View, point: Point | None = None) -> list[Point]:
        """The enemy towers whose ring holds a point, or else the hero."""
        point = point or view.me.at
        towers = view.enemy_structures
        return [each.at for each in towers if dist(point, each.at) < each.range + BERTH]

    def _unescorted(self, view: View, point: Point) -> bool:
        """Whether a tower covers a point, and has no creep to shoot at instead."""
        reach = view.level.army.tower.range
        return any(
            all(dist(creep.at, tower) > reach for creep in view.allies)
            for tower in self._covered(view, point)
        )

    def _chores(self, view: View, command: Command) -> Command:
        """Add shopping, drinking and learning. Everyone learns, since the game prompts it."""
        me, shop = view.me, view.level.shop
        buy = None
        ware, cost = suggested_ware(shop, me.items)
        potions_wanted = round(self._skill * shop.potion.carried + 0.25)
        if me.at_fountain and me.potions < potions_wanted:
            buy = POTION if me.gold >= shop.potion.cost else None
        elif me.gold >= cost + abilities.HOARD.at(self._skill):
            buy = ware
        thirsty = me.potions and not me.at_fountain and me.health < DRINK_BELOW * me.max_health
        learn = suggested_spell(view.level.hero, me.level, me.ranks)
        if buy is None and learn is None and not thirsty:
            return command
        return command._replace(buy=buy, learn=learn, drink=bool(thirsty))

    def _flee(self, view: View) -> Command | None:
        me, foe = view.me, view.foe
        health = me.health / me.max_health
        if health > HEALED_ABOVE:
            self._going_home = False
        elif health < FLEE_BELOW and self._does(abilities.WATCHES_HEALTH):
            self._going_home = True
        if self._going_home:
            chased = foe is not None and dist(me.at, foe.at) < NOTICE
            alone = not chased and all(dist(me.at, each.at) > NOTICE for each in view.enemies)
            far = dist(me.at, view.fountain) > QUIET and not self._covered(view)
            if alone and far and (me.recalling or self._does(abilities.FINESSE)):
                return Command("recall")
            dash = view.level.hero.escape if chased and self._does(abilities.CASTS) else None
            return Command("move", view.fountain, cast=dash, aim=view.fountain)
        shot_at = any(each.target == me.id for each in view.enemy_structures)
        if shot_at and self._does(abilities.MINDS_TOWERS):
            return Command("move", toward(me.at, view.fountain, NOTICE))
        return None

    def _sidestep(self, view: View) -> Command | None:
        here = view.me.at
        for danger in view.dangers:
            inside = gap_to_segment(here, danger.start, danger.end) < danger.radius + BERTH
            if inside and self._does(abilities.FINESSE):
                if danger.start == danger.end:
                    return Command("move", toward(danger.start, here, 2 * danger.radius))
                return Command("move", sidestep(here, danger.start, danger.end, TRAIL))
        return None

    def _hide(self, view: View) -> Command:
        return Command("move", toward(view.structures[0].at, view.fountain, NOTICE))

    def _brawl(self, view: View) -> Command | None:
        me, foe = view.me, view.foe
        if foe is None or dist(me.at, foe.at) > max(NOTICE, self._style.reach):
            return None
        cast, aim = self._spell_at_hero(view, foe)
        gap = dist(me.at, foe.at)
        health_as_read = me.health * self.random.gauss(1, abilities.MISREADING.at(self._skill))
        bold = health_as_read > self._style.nerve * foe.health
        bold = bold or (gap < me.range + BERTH and not self._does(abilities.WEIGHS_ODDS))
        closing = toward(me.at, foe.at, max(0.0, gap - me.range))
        wary = self._covered(view, closing) and self._does(abilities.MINDS_TOWERS)
        if gap < self._style.reach and bold and not wary:
            return Command("attack", target=foe.id, cast=cast, aim=aim)
        outmatched = gap < me.range + BERTH and me.health < foe.health / 2
        if outmatched and self._does(abilities.FINESSE):
            return Command("move", toward(me.at, view.fountain, TRAIL), cast=cast, aim=aim)
        return None if cast is None or wary else Command(cast=cast, aim=aim)

    def _spell_at_hero(self, view: View, foe: Foe) -> tuple[int | None, Point]:
        me = view.me
        gap = dist(me.at, foe.at)
        ready = [
            slot
            for slot, spell in enumerate(view.level.hero.spells)
            if me.ready[slot] and gap < spell.reach + BERTH
            if spell.shape != "dash" or (spell.harms and not self._covered(view, foe.at))
        ]
        if not ready or not self._does(abilities.CASTS):
            return None, me.at
        # Better players aim where the foe is going.
        lead_s = self._skill * abilities.FINESSE.at(self._skill)
        ahead = (foe.at[0] + foe.velocity[0] * lead_s, foe.at[1] + foe.velocity[1] * lead_s)
        return self.random.choice(ready), self._blur(ahead, abilities.AIM_ERROR.at(self._skill))

    def _seize(self, view: View) -> Command | None:
        """Attack a structure, and not the creeps round it, while the foe is out of sight."""
        if view.foe is None and self._does(abilities.SEIZES_OPENINGS):
            return self._besiege(view, NOTICE)
        return None

    def _tame(self, view: View) -> Command | None:
        """Go for the warden while the foe is away, or once the foe has started on it."""
        me, warden = view.me, view.warden
        fit = me.health > FIT_FOR_WARDEN * me.max_health
        if not (warden and fit) or any(each.under_attack for each in view.structures):
            self._after_warden = False
            return None
        opening = view.foe is None or warden.health < warden.max_health
        if opening and dist(me.at, warden.at) < WARDEN_RANGE:
            self._after_warden |= self._does(abilities.MINDS_WARDEN)
        return Command("attack", target=warden.id) if self._after_warden else None

    def _besiege(self, view: View, reach: float) -> Command | None:
        for tower in view.enemy_structures:
            in_reach = not tower.protected and dist(view.me.at, tower.at) < reach
            if in_reach and not self._unescorted(view, tower.at):
                return Command("attack", target=tower.id)
        return None

    def _farm(self, view: View) -> Command | None:
        me = view.me
        creeps = []
        for each in view.enemies:
            gap = dist(me.at, each.at)
            if gap >= NOTICE:
                continue
            if not self._unescorted(view, toward(me.at, each.at, max(0.0, gap - me.range))):
                creeps.append(each)
        if creeps:
            if self._does(abilities.FINESSE):
                creep = min(creeps, key=lambda each: each.health)
            else:
                creep = min(creeps, key=lambda each: dist(me.at, each.at))
            spare = len(creeps) > 1 and me.mana > SPARE_MANA * me.max_mana
            if spare and self._does(abilities.CLEARS_WAVES):
                aim = self._blur(creep.at, abilities.AIM_ERROR.at(self._skill))
                slot = BOLT if me.ready[BOLT] else FROST
                return Command("attack", target=creep.id, cast=slot, aim=aim)
            return Command("attack", target=creep.id)
        return self._besiege(view, QUIET)

    def _roam(self, view: View) -> Command:
        """Run to a tower in trouble, or else tag along behind the leading creep of its lane."""
        me = view.me
        for home in reversed(view.structures):
            needed = home.under_attack and dist(me.at, home.at) > NOTICE
            if needed and self._does(abilities.MINDS_TOWERS):
                self._lane = home.lane if home.kind == "tower" else self._lane
                return Command("move", toward(home.at, me.at, TRAIL))
        if self._lane is None:
            self._lane = len(view.lanes) // 2
        lane = view.lanes[self._lane]
        leader = max((each.along for each in view.allies if each.lane == self._lane), default=0.0)
        rearmost = lane.length / 4 if view.structures[-1].protected else 0.0
        place = lane.at(max(leader - TRAIL, rearmost))
        if self._unescorted(view, place):
            place = lane.at(leader - NOTICE)
        return Command("attack_move", self._blur(place, BERTH))
