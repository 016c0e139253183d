"""Simulated players, written apart from the opponent so that tests are not mirror matches.

A player weighs a handful of urges and follows the strongest. Skill sets how fast it reacts, how
well it reads health bars and aims, and how often it remembers the finer points.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import PLAYER
from game.core.match.skill import reaction_s
from game.moba.choices import suggested_spell, suggested_ware
from game.moba.content.geometry import Point, gap_to_segment, sidestep, toward
from game.moba.level import Level
from game.moba.rules.reactions import Bot
from game.moba.settings import MobaSettings
from game.moba.snapshot import BOLT, FROST, POTION, Command
from game.moba.view import Foe, View

# Each pair is a value at skill 0 and at skill 1.
LAPSE_CHANCE = (0.13, 0.008)
MISCLICK_CHANCE = (0.38, 0.07)
AIM_ERROR = (100.0, 24.0)
MISREADING = (0.35, 0.08)
SPELL_CHANCE = (0.025, 0.42)
WAVE_CLEARING = (0.02, 0.7)
HOARDED_GOLD = (1150.0, 0.0)
TOWER_SENSE = (0.55, 1.0)
FINESSE = (0.05, 0.6)
OPPORTUNISM = (0.0, 0.9)
WATCHES_HEALTH = (0.22, 0.45)
WEIGHS_ODDS = (0.15, 0.5)
EARLY_BLOOM, LATE_BLOOM = 0.6, 2.7
LAPSE_S = 1.2
MISCLICK = 60
FLEE_BELOW, DRINK_BELOW, HEALED_ABOVE = 0.28, 0.31, 0.85
SPARE_MANA = 0.35
NOTICE = 330
QUIET = 650
QUIET_REACTION_S = 0.7
TRAIL = 120
TOWER_BERTH = 30
WARDEN_SENSE = (0.0, 0.25)
WARDEN_RANGE, FIT_FOR_WARDEN = 700, 0.5
# A beginner acts this often, and then strays or pushes on blindly this often.
BEGINNER_PAUSE_S = (1.0, 2.0)
STRAYS, STRAY, BLUNDERS = 0.3, 160, 0.4
# A hider comes out when the match is this far gone.
LAST_MOMENT = 0.85


@dataclass(frozen=True)
class Temper:
    """``nerve`` is the share of the foe's health that its own must exceed before it attacks."""

    nerve: float = 1.0
    reach: float = 260
    hides: bool = False


TEMPERS = {
    COMMON_STYLE: Temper(),
    "brawler": Temper(nerve=0.6, reach=380),
    "farmer": Temper(nerve=2.0, reach=200),
    "hider": Temper(hides=True),
}


class SimulatedPlayer(Bot):
    def __init__(self, context: PlayerContext[Level, MobaSettings]) -> None:
        super().__init__(PLAYER, context.seed)
        self._skill = context.skill
        self._temper = TEMPERS[context.style]
        self._level = 0.0
        self.forget()

    def forget(self) -> None:
        self._going_home = self._after_warden = False
        self._lane: int | None = None

    def decide(self, view: View) -> tuple[Command, float]:
        progress = view.seconds / view.level.map.expected_s
        self._level = self._skill.at(view.round, progress)
        if self.chance(self._scaled(LAPSE_CHANCE)):
            return Command(), LAPSE_S
        me = view.me
        command = Command()
        if me.alive:
            hiding = self._temper.hides and progress < LAST_MOMENT
            urges: tuple[Callable[[View], Command | None], ...] = (
                self._flee,
                self._sidestep,
                self._hide if hiding and view.structures[-1].protected else self._brawl,
                self._seize,
                self._tame,
                self._farm,
            )
            command = next(filter(None, (urge(view) for urge in urges)), None) or self._roam(view)
            if command.order == "attack" and self.chance(self._scaled(MISCLICK_CHANCE)):
                command = command._replace(order="move", to=self._blur(me.at, MISCLICK))
        else:
            self._going_home = False
        others = [each.at for each in view.enemies] + ([view.foe.at] if view.foe else [])
        quiet = all(dist(me.at, each) > QUIET for each in others) and not self._covered(view)
        return self._chores(view, command), max(reaction_s(self._level), QUIET_REACTION_S * quiet)

    def _scaled(self, ends: tuple[float, float]) -> float:
        """A value between its ends, for the basics, which are learnt quickly at first."""
        return ends[0] + (ends[1] - ends[0]) * self._level**EARLY_BLOOM

    def _mastered(self, ends: tuple[float, float]) -> float:
        """Like :meth:`_scaled`, for the finer points, which come late."""
        return ends[0] + (ends[1] - ends[0]) * self._level**LATE_BLOOM

    def _misread(self, value: float) -> float:
        return value * self.random.gauss(1, self._scaled(MISREADING))

    def _blur(self, point: Point, error: float) -> Point:
        return self.random.gauss(point[0], error), self.random.gauss(point[1], error)

    def _covered(self, view: View, point: Point | None = None) -> list[Point]:
        """The enemy towers whose ring holds a point, or else the hero."""
        point = point or view.me.at
        towers = view.enemy_structures
        return [each.at for each in towers if dist(point, each.at) < each.range + TOWER_BERTH]

    def _unescorted(self, view: View, point: Point) -> bool:
        reach = view.level.army.tower.range
        return any(
            all(dist(creep.at, tower) > reach for creep in view.allies)
            for tower in self._covered(view, point)
        )

    def _chores(self, view: View, command: Command) -> Command:
        """A beginner sits on a pile of gold; everyone learns spells, since the game prompts it."""
        me, shop = view.me, view.level.shop
        buy = None
        ware, cost = suggested_ware(shop, me.items)
        if me.at_fountain and me.potions < round(self._level * shop.potion.carried + 0.25):
            buy = POTION if me.gold >= shop.potion.cost else None
        elif me.gold >= cost + self._scaled(HOARDED_GOLD):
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
        elif health < FLEE_BELOW and self.chance(self._scaled(WATCHES_HEALTH)):
            self._going_home = True
        if self._going_home:
            chased = foe is not None and dist(me.at, foe.at) < NOTICE
            alone = not chased and all(dist(me.at, each.at) > NOTICE for each in view.enemies)
            far = dist(me.at, view.fountain) > QUIET and not self._covered(view)
            if alone and far and (me.recalling or self.chance(self._mastered(FINESSE))):
                return Command("recall")
            dash = (
                view.level.hero.escape
                if chased and self.chance(self._mastered(SPELL_CHANCE))
                else None
            )
            return Command("move", view.fountain, cast=dash, aim=view.fountain)
        shot_at = any(each.target == me.id for each in view.enemy_structures)
        if shot_at and self.chance(self._scaled(TOWER_SENSE)):
            return Command("move", toward(me.at, view.fountain, NOTICE))
        return None

    def _sidestep(self, view: View) -> Command | None:
        here = view.me.at
        for danger in view.dangers:
            inside = gap_to_segment(here, danger.start, danger.end) < danger.radius + TOWER_BERTH
            if inside and self.chance(self._mastered(FINESSE)):
                if danger.start == danger.end:
                    return Command("move", toward(danger.start, here, 2 * danger.radius))
                return Command("move", sidestep(here, danger.start, danger.end, TRAIL))
        return None

    def _hide(self, view: View) -> Command:
        return Command("move", toward(view.structures[0].at, view.fountain, NOTICE))

    def _brawl(self, view: View) -> Command | None:
        me, foe = view.me, view.foe
        if foe is None or dist(me.at, foe.at) > max(NOTICE, self._temper.reach):
            return None
        cast, aim = self._spell_at_hero(view, foe)
        gap = dist(me.at, foe.at)
        bold = self._misread(me.health) > self._temper.nerve * foe.health
        bold = bold or (gap < me.range + TOWER_BERTH and not self.chance(self._scaled(WEIGHS_ODDS)))
        closing = toward(me.at, foe.at, max(0.0, gap - me.range))
        wary = self._covered(view, closing) and self.chance(self._scaled(TOWER_SENSE))
        if gap < self._temper.reach and bold and not wary:
            return Command("attack", target=foe.id, cast=cast, aim=aim)
        outmatched = gap < me.range + TOWER_BERTH and me.health < foe.health / 2
        if outmatched and self.chance(self._mastered(FINESSE)):
            return Command("move", toward(me.at, view.fountain, TRAIL), cast=cast, aim=aim)
        return None if cast is None or wary else Command(cast=cast, aim=aim)

    def _spell_at_hero(self, view: View, foe: Foe) -> tuple[int | None, Point]:
        me = view.me
        gap = dist(me.at, foe.at)
        ready = [
            slot
            for slot, spell in enumerate(view.level.hero.spells)
            if me.ready[slot] and gap < spell.reach + TOWER_BERTH
            if spell.shape != "dash" or (spell.harms and not self._covered(view, foe.at))
        ]
        if not ready or not self.chance(self._mastered(SPELL_CHANCE)):
            return None, me.at
        # Better players aim where the foe is going.
        lead_s = self._level * self._mastered(FINESSE)
        ahead = (foe.at[0] + foe.velocity[0] * lead_s, foe.at[1] + foe.velocity[1] * lead_s)
        return self.random.choice(ready), self._blur(ahead, self._scaled(AIM_ERROR))

    def _seize(self, view: View) -> Command | None:
        """With the foe out of sight, a structure matters more than the creeps round it."""
        if view.foe is None and self.chance(self._scaled(OPPORTUNISM)):
            return self._besiege(view, NOTICE)
        return None

    def _tame(self, view: View) -> Command | None:
        """Go for the warden while the foe is away, or once the foe has started on it."""
        me, warden = view.me, view.warden
        fit = me.health > FIT_FOR_WARDEN * me.max_health
        if not (warden and fit) or any(each.under_attack for each in view.structures):
            self._after_warden = False
            return None
        chance = view.foe is None or warden.health < warden.max_health
        if chance and dist(me.at, warden.at) < WARDEN_RANGE:
            self._after_warden |= self.chance(self._scaled(WARDEN_SENSE))
        return Command("attack", target=warden.id) if self._after_warden else None

    def _besiege(self, view: View, reach: float) -> Command | None:
        for tower in view.enemy_structures:
            in_reach = not tower.protected and dist(view.me.at, tower.at) < reach
            if in_reach and not self._unescorted(view, tower.at):
                return Command("attack", target=tower.id)
        return None

    def _farm(self, view: View) -> Command | None:
        me = view.me
        creeps = [
            each
            for each in view.enemies
            if (gap := dist(me.at, each.at)) < NOTICE
            and not self._unescorted(view, toward(me.at, each.at, max(0.0, gap - me.range)))
        ]
        if creeps:
            if self.chance(self._mastered(FINESSE)):
                creep = min(creeps, key=lambda each: each.health)
            else:
                creep = min(creeps, key=lambda each: dist(me.at, each.at))
            spare = len(creeps) > 1 and me.mana > SPARE_MANA * me.max_mana
            if spare and self.chance(self._mastered(WAVE_CLEARING)):
                aim = self._blur(creep.at, self._scaled(AIM_ERROR))
                slot = BOLT if me.ready[BOLT] else FROST
                return Command("attack", target=creep.id, cast=slot, aim=aim)
            return Command("attack", target=creep.id)
        return self._besiege(view, QUIET)

    def _roam(self, view: View) -> Command:
        """Run to a tower in trouble, or else tag along behind the leading creep of its lane."""
        me = view.me
        for home in reversed(view.structures):
            needed = home.under_attack and dist(me.at, home.at) > NOTICE
            if needed and self.chance(self._scaled(TOWER_SENSE)):
                self._lane = home.lane if home.kind == "tower" else self._lane
                return Command("move", toward(home.at, me.at, TRAIL))
        if self._lane is None:
            self._lane = len(view.lanes) // 2
        lane = view.lanes[self._lane]
        leader = max((each.along for each in view.allies if each.lane == self._lane), default=0.0)
        place = lane.at(max(leader - TRAIL, lane.length / 4 * view.structures[-1].protected))
        if self._unescorted(view, place):
            place = lane.at(leader - NOTICE)
        return Command("attack_move", self._blur(place, TOWER_BERTH))


class Beginner(Bot):
    """Clicks every second or two, and never shops, heals, retreats or learns a spell."""

    def decide(self, view: View) -> tuple[Command, float]:
        (x, y), gauss = view.me.at, self.random.gauss
        lane = len(view.lanes) // 2
        leader = max((each.along for each in view.allies if each.lane == lane), default=0.0)
        if self.chance(STRAYS):
            command = Command("move", (gauss(x, STRAY), gauss(y, STRAY)))
        else:
            ahead = NOTICE * self.chance(BLUNDERS)
            command = Command("attack_move", view.lanes[lane].at(leader + ahead))
        return command, self.random.uniform(*BEGINNER_PAUSE_S)


def build_player(context: PlayerContext[Level, MobaSettings]) -> Bot:
    if context.style == "beginner":
        return Beginner(PLAYER, context.seed)
    return SimulatedPlayer(context)
