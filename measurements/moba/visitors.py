"""More MOBA players written from the manual alone, for one lane.

No number was tuned on these, though their first results showed that the ladder was too steep.
"""

from collections import deque
from math import atan2, cos, dist, radians, sin
from random import Random

from game.moba.choices import suggested_spell, suggested_ware
from game.moba.snapshot import BOLT, DASH, FROST, METEOR, POTION, Command
from game.moba.view import View

Point = tuple[float, float]
BEAT_S = 0.2  # between calls of act
MELEE, BODY, STEP, SKIRMISH, SAFE = 90, 45, 130, 330, 520  # lengths, in pixels
RESTED, DIRE, FINISH = 0.9, 0.25, 2.5  # two shares of health, and a number of blows
ESCORT, WAVE, ARMY = 2, 3, 999  # creeps: to hold a tower's fire, worth a spell, never seen
BLOW_ITEMS = ("Keen Blade", "Oak Heart", "Gale Bow", "Wolf Fang", "Stone Shield", "Sun Crown")


def toward(start: Point, end: Point, length: float, turn: float = 0.0) -> Point:
    """Give the point `length` from `start` on the way to `end`, turned by `turn` degrees."""
    angle = atan2(end[1] - start[1], end[0] - start[0]) + radians(turn)
    return start[0] + length * cos(angle), start[1] + length * sin(angle)


def health(view: View) -> float:
    """Give the share of its health that the hero has left."""
    return view.me.health / view.me.max_health


def gap(view: View) -> float:
    """Give the distance to the enemy hero, which is endless if it is unseen."""
    return dist(view.me.at, view.foe.at) if view.foe else float("inf")


def crowd(view: View, at: Point, radius: float) -> int:
    """Count the enemy creeps near a point."""
    return sum(dist(creep.at, at) < radius for creep in view.enemies)


def guarded(view: View, at: Point, escort: int = ARMY) -> bool:
    """Say whether a point is under an enemy tower with fewer than `escort` creeps to shoot."""
    return any(
        dist(at, tower.at) < tower.range + BODY
        and sum(dist(creep.at, tower.at) < tower.range for creep in view.allies) < escort
        for tower in view.enemy_structures
    )


def down_lane(view: View, length: float) -> Point:
    """Give the point of the lane that is `length` ahead of the hero."""
    return view.lanes[0].at(view.lanes[0].locate(view.me.at)[1] + length)


def front(view: View, behind: float) -> Point:
    """Give the place behind the leading creep, or the outermost tower if there is none."""
    along = max((creep.along for creep in view.allies), default=None)
    return view.structures[0].at if along is None else view.lanes[0].at(along - behind)


class Person:
    """Sees late, aims imperfectly, and knows the basic moves. Each kind chooses among them."""

    lag, aim_degrees, pause_s = 1, 1.2, (0.0, 0.0)  # lag is in beats
    drink_below, leave_below, behind = 0.45, 0.42, 80.0
    foresight, wave_mana, warden_reach, pluck = 0.6, 0.0, 700.0, 0.9
    shops, casts = 1.0, 1.0  # chances at each decision
    build: tuple[str, ...] = ()

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.seen: deque[View] = deque(maxlen=self.lag + 1)
        self.next_s, self.leaving = 0.0, False

    def act(self, view: View) -> Command | None:
        """Answer what was on the screen `lag` beats ago."""
        if self.seen and view.round != self.seen[-1].round:
            self.seen.clear()
            self.next_s, self.leaving = 0.0, False
        self.seen.append(view)
        if len(self.seen) <= self.lag or view.seconds < self.next_s:
            return None
        self.next_s = view.seconds + self.random.uniform(*self.pause_s)
        return self.decide(self.seen[0])

    def decide(self, view: View) -> Command:
        """Join an order, a spell and the shopping into one command."""
        me = view.me
        spent = health(view) < self.leave_below and not (me.potions or me.healing)
        self.leaving = health(view) < RESTED if self.leaving and me.at_fountain else spent
        order = self.go_home(view) if self.leaving else self.order(view)
        if order.order != "recall" and self.chance(self.casts) and (spell := self.spell(view)):
            order = order._replace(cast=spell[0], aim=self.shaky(view, spell[1]))
        drink = health(view) < self.drink_below and not (me.healing or me.at_fountain)
        learn = suggested_spell(view.level.hero, me.level, me.ranks)
        buy = self.ware(view) if me.at_fountain or self.chance(self.shops) else None
        return order._replace(learn=learn, buy=buy, drink=drink)

    def chance(self, share: float) -> bool:
        """Come true this share of the time."""
        return self.random.random() < share

    def shaky(self, view: View, at: Point) -> Point:
        """Add the hand's error to an aim."""
        length = dist(view.me.at, at) * self.random.gauss(1, radians(self.aim_degrees))
        return toward(view.me.at, at, length, self.random.gauss(0, self.aim_degrees))

    def ware(self, view: View) -> int | None:
        """Choose potions where they are sold, and otherwise the next item."""
        me, shop = view.me, view.level.shop
        if (me.at_fountain or not me.alive) and me.items and me.potions < shop.potion.carried:
            return POTION
        places = {item.name: place for place, item in enumerate(shop.items)}
        wanted = (places[name] for name in self.build if name in places)
        return next((p for p in wanted if p not in me.items), suggested_ware(shop, me.items)[0])

    def go_home(self, view: View) -> Command:
        """Run until it is safe to recall."""
        at = view.me.at
        chased = gap(view) < SAFE or crowd(view, at, SKIRMISH) or guarded(view, at)
        walk = chased or dist(at, view.fountain) < SAFE
        return Command("move", view.fountain) if walk else Command("recall")

    def spell(self, view: View) -> tuple[int, Point] | None:
        """Choose a spell and its aim: at the hero, or else at a bunch of creeps."""
        me, foe = view.me, view.foe
        for slot in (s for s in (METEOR, FROST, BOLT, DASH) if me.ready[s]):
            spell = view.level.hero.spells[slot]
            reach = spell.radius if spell.shape == "burst" else spell.range
            if spell.shape == "self":
                marks = [each.at for each in (*view.enemy_structures, foe, view.warden) if each]
                if not self.leaving and any(dist(me.at, at) < me.range + BODY for at in marks):
                    return slot, me.at
            elif spell.shape == "dash" and (self.leaving or "damage" not in spell.effects):
                if gap(view) < SKIRMISH and health(view) < self.drink_below:
                    return slot, toward(me.at, view.fountain, reach)
            elif foe and not (self.leaving and "pull" in spell.effects):
                ahead = (self.lag * BEAT_S + spell.delay_s / 2) * self.foresight
                at = foe.at[0] + foe.velocity[0] * ahead, foe.at[1] + foe.velocity[1] * ahead
                closes = spell.shape == "dash" or "pull" in spell.effects
                weak = closes and me.health < foe.health * self.pluck
                rash = weak or guarded(view, at if spell.shape == "dash" else me.at)
                if dist(me.at, at) < reach and (not rash or foe.health < FINISH * me.damage):
                    return slot, at
            spare = me.mana > self.wave_mana * me.max_mana + spell.mana and slot < DASH
            if spare and "damage" in spell.effects and "pull" not in spell.effects:
                for creep in view.enemies:
                    if dist(me.at, creep.at) < reach and crowd(view, creep.at, MELEE) >= WAVE:
                        return slot, creep.at
        return None

    def shelter(self, view: View) -> Command | None:
        """Step out of a tower's ring if it is about to shoot the hero."""
        aimed = any(tower.target == view.me.id for tower in view.enemy_structures)
        unsafe = aimed or guarded(view, view.me.at, 1)
        return Command("move", down_lane(view, -SKIRMISH)) if unsafe else None

    def fell_warden(self, view: View) -> Command | None:
        """Attack the warden if it is near and unwatched, or nearly down."""
        me, warden = view.me, view.warden
        if not warden or dist(me.at, warden.at) > self.warden_reach:
            return None
        free = gap(view) > SKIRMISH and health(view) > self.drink_below
        keen = free or warden.health < warden.max_health * DIRE
        return Command("attack", target=warden.id) if keen else None

    def siege(self, view: View) -> Command | None:
        """Strike the open structure while creeps hold its fire."""
        for tower in (tower for tower in view.enemy_structures if not tower.protected):
            if dist(view.me.at, tower.at) < SAFE and not guarded(view, tower.at, ESCORT):
                return Command("attack", target=tower.id)
        return None

    def farm(self, view: View) -> Command:
        """Hit the weakest creep in reach, or follow the wave."""
        me, reach = view.me, max(view.me.range + BODY, 2 * STEP)
        prey = [c for c in view.enemies if dist(me.at, c.at) < reach]
        prey = [c for c in prey if not guarded(view, toward(c.at, me.at, me.range), ESCORT)]
        if prey:
            return Command("attack", target=min(prey, key=lambda creep: creep.health).id)
        post = front(view, self.behind)
        barred = guarded(view, post, 1) or guarded(view, down_lane(view, STEP), 1)
        return Command("move", down_lane(view, -BODY) if barred else post)

    def order(self, view: View) -> Command:
        """Choose where to go or what to hit."""
        return self.shelter(view) or self.siege(view) or self.farm(view)


class Expert(Person):
    """What the strong players share: dodging, and weighing a fight."""

    odds, chase = 1.0, 60.0  # the odds it wants, and how far it goes for a blow
    creep_weight, home_edge, kite, nerve = 0.12, 1.6, 260.0, 0.8

    def dodge(self, view: View) -> Command | None:
        """Step aside from a spell, if there is time to."""
        at = view.me.at
        for danger in view.dangers:
            along = min(dist(danger.start, at), dist(danger.start, danger.end))
            nearest = toward(danger.start, danger.end, along)
            depth = danger.radius + BODY / 2 - dist(at, nearest)
            if 0 < depth < (danger.lands_in_s - BEAT_S) * view.level.hero.speed:
                sides = [toward(at, danger.start, STEP, turn) for turn in (90, -90)]
                return Command("move", max(sides, key=lambda side: dist(side, nearest)))
        return None

    def duel(self, view: View) -> Command | None:
        """Fight the enemy hero at good odds, and give ground at bad ones."""
        me, foe = view.me, view.foe
        if not foe or gap(view) > SKIRMISH + self.chase:
            return None
        help_ = sum(dist(creep.at, foe.at) < 2 * MELEE for creep in view.allies)
        edge = help_ - crowd(view, me.at, 2 * MELEE) + me.level - foe.level
        odds = me.health * (1 + me.potions * DIRE) / foe.health * (1 + self.creep_weight) ** edge
        if any(dist(foe.at, tower.at) < tower.range for tower in view.structures):
            odds *= self.home_edge
        open_ = not guarded(view, toward(foe.at, me.at, min(me.range, gap(view))))
        strike, back = Command("attack", target=foe.id), Command("move", down_lane(view, -SKIRMISH))
        if foe.hero.range <= MELEE < me.range and gap(view) < self.kite:
            return strike if open_ and me.attack_in_s <= 2 * BEAT_S and odds > DIRE else back
        if odds > self.odds:
            return strike if open_ and gap(view) < me.range + self.chase else None
        return back if odds < self.nerve and gap(view) < foe.hero.range + MELEE else None

    def order(self, view: View) -> Command:
        """Put safety first, and then the hero, the structures, the warden and the creeps."""
        steps = (self.shelter, self.dodge, self.duel, self.siege, self.fell_warden)
        return next(filter(None, (step(view) for step in steps)), None) or self.farm(view)


class HeroHunter(Expert):
    """Strong: keeps mana for the enemy hero, fights often, and pushes after a kill."""

    odds, chase, wave_mana, pluck, drink_below = 0.85, 140.0, 0.35, 0.7, 0.5


class WavePusher(Expert):
    """Strong: spends its mana on creeps, and keeps the lane at the enemy's tower."""

    odds, chase, warden_reach, kite, leave_below = 0.8, 20.0, 550.0, 320.0, 0.48


class PatientCaptain(Expert):
    """Strong: keeps its health, fights only when ahead, and crosses the map for the warden."""

    odds, warden_reach, leave_below, drink_below, behind = 1.1, 1400.0, 0.52, 0.52, 110.0


class WeekendPlayer(Person):
    """Ordinary: knows the plan, but is slow, aims where the enemy was, and never dodges."""

    lag, aim_degrees, pause_s = 2, 6.0, (0.2, 0.8)
    drink_below, leave_below, foresight, wave_mana, warden_reach = 0.4, 0.3, 0.2, 0.6, 450.0
    shops, casts, watches = 0.15, 0.5, 0.75

    def order(self, view: View) -> Command:
        """Fight when healthier than the enemy, and otherwise go with the creeps."""
        if self.chance(self.watches) and (escape := self.shelter(view)):
            return escape
        if (foe := view.foe) and gap(view) < 2 * STEP and view.me.health > foe.health:
            return Command("attack", target=foe.id)
        plain = Command("attack_move", self.shaky(view, front(view, self.behind)))
        return self.siege(view) or self.fell_warden(view) or plain


class CautiousNewcomer(Person):
    """Beginner: does one thing at a time, stands well back, and walks home early."""

    lag, aim_degrees, pause_s, foresight, wave_mana = 4, 12.0, (1.2, 2.2), 0.0, 1.0
    drink_below, leave_below, behind = 0.5, 0.5, 150.0
    chores, notices, casts, picks_fights = 0.15, 0.7, 0.3, 0.1  # chances at each press

    def decide(self, view: View) -> Command:
        """Press a single key or button."""
        me, foe = view.me, view.foe
        if self.chance(self.notices if me.at_fountain or not me.alive else self.chores):
            if (learn := suggested_spell(view.level.hero, me.level, me.ranks)) is not None:
                return Command(learn=learn)
            ware, cost = suggested_ware(view.level.shop, me.items)
            if ware is not None and me.gold >= cost:
                return Command(buy=ware)
            if me.at_fountain and self.chance(self.chores):
                return Command(buy=POTION)
        hurt = health(view) < self.leave_below and self.chance(self.notices)
        self.leaving = hurt or (self.leaving and health(view) < RESTED)
        if self.leaving:
            return Command(drink=True) if me.potions else Command("move", view.fountain)
        if self.chance(self.notices) and (escape := self.shelter(view)):
            return escape
        if self.chance(self.casts) and (spell := self.spell(view)):
            return Command(cast=spell[0], aim=self.shaky(view, spell[1]))
        if foe and gap(view) < SKIRMISH and self.chance(self.picks_fights):
            return Command("attack", target=foe.id)
        if self.chance(self.notices / 2) and crowd(view, me.at, SKIRMISH):
            return self.farm(view)
        follow = Command("move", self.shaky(view, front(view, self.behind)))
        return (self.siege(view) if self.chance(self.notices / 2) else None) or follow


class ExcitedNewcomer(CautiousNewcomer):
    """Beginner: runs ahead of the creeps, clicks on the enemy hero, and sees danger late."""

    lag, aim_degrees, pause_s, wave_mana = 3, 16.0, (0.9, 1.6), 0.0
    drink_below, leave_below, behind = 0.25, 0.25, -30.0
    chores, notices, casts, picks_fights = 0.07, 0.4, 0.5, 0.6


class TowerRusher(Person):
    """One trick: never duels, and hits a structure whenever creeps are beside it."""

    build, wave_mana, leave_below, behind = BLOW_ITEMS, 0.0, 0.2, 0.0


class WardenCamper(Person):
    """One trick: waits at its own tower, and comes out only for the warden and its march."""

    build, wave_mana, warden_reach = BLOW_ITEMS, 0.0, 4000.0

    def order(self, view: View) -> Command:
        """Fetch the warden, escort it, or guard the tower."""
        if any(creep.kind == "warden" for creep in view.allies):
            return super().order(view)
        post, ring = view.structures[0].at, view.structures[0].range
        if view.foe and dist(view.foe.at, post) < ring:
            return Command("attack", target=view.foe.id)
        guard = self.farm(view) if crowd(view, post, SKIRMISH) else Command("move", post)
        return self.fell_warden(view) or guard
