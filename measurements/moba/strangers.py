"""MOBA players that use only what the manual lists, and share no code with the built-in ones."""

import random
from math import dist

from game.moba.choices import suggested_item, suggested_spell
from game.moba.content.geometry import Point, toward
from game.moba.snapshot import BOLT, FROST, METEOR, POTION, Command
from game.moba.view import View

ATTACKS = (BOLT, FROST, METEOR)
HEALED, THIRSTY = 0.9, 0.4
NEAR, SPELL_REACH, AIM_ERROR, CAST_CHANCE = 250, 330, 40, 0.3
OWN_HALF, BESIDE = 0.45, 70


class Lost:
    """Every two seconds, attack-moves at the enemy or strays. Never shops, casts or retreats."""

    thinks, strays, stray = 0.1, 0.3, 200

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def act(self, view: View) -> Command | None:
        return self.decide(view) if self.random.random() < self.thinks else None

    def decide(self, view: View) -> Command:
        if self.random.random() < self.strays:
            return Command("move", self.blur(view.me.at, self.stray))
        return Command("attack_move", view.enemy_structures[0].at)

    def blur(self, at: Point, error: float) -> Point:
        return self.random.gauss(at[0], error), self.random.gauss(at[1], error)


class Sitter(Lost):
    """Stands beside its front tower, where its hero attacks by itself. It shops and learns."""

    def decide(self, view: View) -> Command:
        me, post = view.me, toward(view.structures[0].at, view.fountain, BESIDE)
        return Command(
            "move" if dist(me.at, post) > BESIDE else "keep",
            post,
            learn=suggested_spell(view.level.hero, me.level, me.ranks),
            buy=suggested_item(view.level.shop, me.items),
        )


class OneClick(Lost):
    """Attack-moves once, to a little short of the middle, and lets go."""

    def act(self, view: View) -> Command | None:
        lane = view.lanes[len(view.lanes) // 2]
        return None if view.seconds else Command("attack_move", lane.at(OWN_HALF * lane.length))


class Ordinary(Lost):
    """Follows its creeps, fights a weaker hero, shops, and goes home when hurt."""

    thinks, flees_below, trail, healing = 0.35, 0.3, 80, False

    def decide(self, view: View) -> Command:
        me = view.me
        health = me.health / me.max_health
        self.healing = health < (HEALED if self.healing else self.flees_below)
        shot_at = any(each.target == me.id for each in view.enemy_structures)
        command = Command("move", view.fountain) if self.healing or shot_at else self.order(view)
        dry = me.at_fountain and not me.potions
        aim = self.aim(view)
        return command._replace(
            learn=suggested_spell(view.level.hero, me.level, me.ranks),
            buy=POTION if dry else suggested_item(view.level.shop, me.items),
            drink=health < THIRSTY,
            cast=self.random.choice(ATTACKS) if aim else None,
            aim=aim or me.at,
        )

    def aim(self, view: View) -> Point | None:
        foe = view.foe
        if foe and dist(view.me.at, foe.at) < SPELL_REACH and self.random.random() < CAST_CHANCE:
            return self.blur(foe.at, AIM_ERROR)
        return None

    def lane(self, view: View) -> int:
        return len(view.lanes) // 2

    def along(self, view: View) -> float:
        own = [creep.along for creep in view.allies if creep.lane == self.lane(view)]
        return max(own, default=2 * NEAR) - self.trail

    def order(self, view: View) -> Command:
        me, foe = view.me, view.foe
        if foe and dist(me.at, foe.at) < NEAR and foe.health < me.health:
            return Command("attack", target=foe.id)
        return Command("attack_move", view.lanes[self.lane(view)].at(self.along(view)))


class Pusher(Ordinary):
    """Spends its spells on creeps, and hits any tower that is busy with its own."""

    thinks, trail = 0.6, 40

    def aim(self, view: View) -> Point | None:
        return next((c.at for c in view.enemies if dist(c.at, view.me.at) < SPELL_REACH), None)

    def order(self, view: View) -> Command:
        for each in view.enemy_structures:
            if each.target and not each.protected and dist(each.at, view.me.at) < SPELL_REACH:
                return Command("attack", target=each.id)
        return Command("attack_move", view.lanes[self.lane(view)].at(self.along(view)))


class SidePusher(Pusher):
    """The same, down the first lane."""

    def lane(self, view: View) -> int:
        return 0


class Defender(Ordinary):
    """Stays in its own half while the enemy hero is in sight, and runs to any tower in trouble."""

    flees_below = 0.45

    def order(self, view: View) -> Command:
        for each in reversed(view.structures):
            if each.under_attack:
                if view.foe and dist(view.foe.at, each.at) < each.range + AIM_ERROR:
                    return Command("attack", target=view.foe.id)
                return Command("attack_move", each.at)
        lane = view.lanes[self.lane(view)]
        limit = lane.length * (OWN_HALF if view.foe else 1)
        return Command("attack_move", lane.at(min(limit, self.along(view))))
