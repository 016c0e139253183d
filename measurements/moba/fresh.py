"""MOBA players written from the manual alone: strong, ordinary, new and one-trick."""

from math import dist
from random import Random

from game.moba.choices import suggested_spell, suggested_ware
from game.moba.snapshot import BOLT, DASH, FROST, METEOR, POTION, Command
from game.moba.view import Creep, Foe, Structure, View

Point = tuple[float, float]
DELAY_S = 0.2  # between calls, and so the age of what a strong player sees
AIM_ERROR = 5.0
MARGIN = 45.0  # kept from the edge of a tower's ring or of a spell
STEP = 160.0
NEAR = 420.0
SAFE_TO_RECALL = 520.0
HEALED = 0.9


def toward(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def behind_creeps(view: View, gap: float) -> Point:
    """A point behind the leading creep, or the first tower if there are no creeps."""
    leader = max(view.allies, key=lambda creep: creep.along, default=None)
    return view.lanes[leader.lane].at(leader.along - gap) if leader else view.structures[0].at


def equip(view: View, command: Command) -> Command:
    """Add the suggested spell and item to a command."""
    ware, _ = suggested_ware(view.level.shop, view.me.items)
    spell = suggested_spell(view.level.hero, view.me.level, view.me.ranks)
    return command._replace(buy=ware, learn=spell)


class Player:
    """Has dice and an unsteady hand."""

    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)
        self.seen: View | None = None
        self.healing = False

    def blur(self, point: Point, error: float) -> Point:
        return self.dice.gauss(point[0], error), self.dice.gauss(point[1], error)


class Tactician(Player):
    """Strong: farms, dodges, takes the warden, and fights only with an edge."""

    edge = 1.15  # the ratio of health and level at which it attacks the enemy hero
    retreat_below = 0.3
    wave_mana = 0.5  # the share of mana above which it casts at creeps
    takes_warden = True

    def act(self, view: View) -> Command | None:
        seen, self.seen = self.seen, view
        if seen is None or seen.round != view.round:
            return None
        me = seen.me
        health = me.health / me.max_health
        rescued = me.healing or (me.potions > 0 and not me.at_fountain)
        self.healing = not rescued and health < (HEALED if self.healing else self.retreat_below)
        command = equip(seen, self.cast(seen, self.order(seen)))
        if (me.at_fountain or not me.alive) and me.potions < seen.level.shop.potion.carried:
            command = command._replace(buy=POTION)
        return command._replace(drink=health < 0.4 and not me.healing and not me.at_fountain)

    def exposed(self, view: View, point: Point) -> bool:
        towers = view.enemy_structures
        return any(dist(point, tower.at) < tower.range + MARGIN for tower in towers)

    def wants_fight(self, view: View) -> bool:
        me, foe = view.me, view.foe
        if not foe or self.healing or dist(me.at, foe.at) > NEAR:
            return False
        if self.exposed(view, toward(foe.at, me.at, min(me.range, dist(me.at, foe.at)))):
            return foe.health < 2 * me.damage and me.health > me.max_health / 2
        crowd = sum(dist(creep.at, foe.at) < STEP for creep in view.enemies)
        crowd -= sum(dist(creep.at, foe.at) < STEP for creep in view.allies)
        odds = me.health * (1 + 0.4 * me.potions) / max(foe.health, 1)
        return odds * 1.1 ** (me.level - foe.level - crowd) > self.edge

    def order(self, view: View) -> Command:
        me, foe = view.me, view.foe
        gap = dist(me.at, foe.at) if foe else float("inf")
        flee = Command("move", view.fountain)
        if any(tower.target == me.id for tower in view.enemy_structures):
            return flee
        for danger in view.dangers:
            line = danger.start != danger.end and danger.radius < MARGIN
            spot = toward(danger.start, danger.end, dist(danger.start, me.at) * line)
            spot = spot if line else danger.end
            if dist(spot, me.at) < danger.radius + MARGIN / 2 and danger.lands_in_s > 2 * DELAY_S:
                return Command("move", toward(spot, self.blur(me.at, AIM_ERROR), 2 * STEP))
        creeps = [creep for creep in view.enemies if dist(me.at, creep.at) < 2 * STEP]
        if self.healing:
            if me.at_fountain or creeps or gap < SAFE_TO_RECALL:
                return flee
            return Command("keep" if me.recalling else "recall")
        if foe and self.wants_fight(view):
            return Command("attack", target=foe.id)
        if foe and foe.hero.range < me.range / 2 and gap < STEP and me.attack_in_s > 2 * DELAY_S:
            return flee
        if foe and gap < me.range + MARGIN / 2 and not self.exposed(view, me.at):
            return Command("attack", target=foe.id)
        return self.work(view)

    def work(self, view: View) -> Command:
        """Strike a covered tower, the warden or the weakest creep, or follow the wave."""
        me = view.me
        for tower in view.enemy_structures:
            cover = sum(dist(creep.at, tower.at) < tower.range for creep in view.allies)
            if not tower.protected and cover > 1 and dist(me.at, tower.at) < 2 * NEAR:
                return Command("attack", target=tower.id)
        creeps = [creep for creep in view.enemies if dist(me.at, creep.at) < NEAR]
        creeps = [c for c in creeps if not self.exposed(view, toward(c.at, me.at, me.range))]
        if creeps:
            return Command("attack", target=min(creeps, key=lambda creep: creep.health).id)
        if view.warden and self.takes_warden and not view.foe and me.health > me.max_health / 2:
            return Command("attack", target=view.warden.id)
        besieged = [tower.at for tower in view.structures if tower.under_attack]
        spot = besieged[0] if besieged else behind_creeps(view, MARGIN)
        while self.exposed(view, spot):
            spot = toward(spot, view.fountain, MARGIN)
        return Command("move", self.blur(spot, AIM_ERROR))

    def cast(self, view: View, command: Command) -> Command:
        """Add the best ready spell, aimed ahead of a moving hero."""
        me, foe = view.me, view.foe
        for slot in (METEOR, FROST, BOLT, DASH):
            spell, aim = view.level.hero.spells[slot], None
            if not me.ready[slot] or me.recalling:
                continue
            reach = spell.radius if spell.shape == "burst" else 0.9 * spell.range
            crowd = [creep.at for creep in view.enemies if dist(me.at, creep.at) < reach]
            if spell.shape == "self":
                aim = me.at if command.order == "attack" and me.attack_in_s > 0 else None
            elif foe and dist(me.at, foe.at) < reach:
                ahead = DELAY_S + spell.delay_s * 0.6
                aim = foe.at[0] + foe.velocity[0] * ahead, foe.at[1] + foe.velocity[1] * ahead
                if command.target != foe.id and (slot == DASH or "pull" in spell.effects):
                    aim = view.fountain if slot == DASH and command.to == view.fountain else None
            elif slot == BOLT and len(crowd) > 2 and me.mana > self.wave_mana * me.max_mana:
                aim = crowd[len(crowd) // 2]
            if aim:
                return command._replace(cast=slot, aim=self.blur(aim, AIM_ERROR))
        return command


class Duellist(Tactician):
    """Strong: saves its mana for the enemy hero, and fights at even odds or worse."""

    edge = 0.8
    retreat_below = 0.2
    wave_mana = 0.9


class Sieger(Tactician):
    """Strong: spends its mana on waves, stays in the lane, and pushes towers."""

    edge = 1.5
    wave_mana = 0.2
    takes_warden = False


class Regular(Player):
    """Follows "Your first match", but looks only about twice a second and forgets things."""

    def act(self, view: View) -> Command | None:
        seen, self.seen = self.seen, view
        if seen is None or self.dice.random() < 0.6:
            return None
        me, foe = seen.me, seen.foe
        health = me.health / me.max_health
        self.healing = health < (HEALED if self.healing else 0.3)
        shot = any(tower.target == me.id for tower in seen.enemy_structures)
        coins = [c for c in seen.enemies if c.health <= me.damage and dist(me.at, c.at) < STEP]
        if self.healing or (shot and self.dice.random() < 0.7):
            command = Command("move", seen.fountain, drink=self.healing)
        elif coins and self.dice.random() < 0.5:
            command = Command("attack", target=coins[0].id)
        else:
            command = Command("attack_move", self.blur(behind_creeps(seen, 60), 25))
        if foe and dist(me.at, foe.at) < 2 * STEP and self.dice.random() < 0.3:
            slot = self.dice.choice((BOLT, BOLT, FROST, METEOR))
            command = command._replace(cast=slot, aim=self.blur(foe.at, 30))
        return equip(seen, command) if self.dice.random() < 0.1 else command


class Child(Player):
    """A beginner who runs at whatever is red, and now and then mashes a key."""

    pause_s = (1.0, 1.5)
    click_error = 70.0
    shops = 0.03  # the chance at each press, as is `casts`
    casts = 0.1
    wait_s = 0.0

    def act(self, view: View) -> Command | None:
        self.wait_s -= DELAY_S
        if self.wait_s > 0:
            return None
        self.wait_s = self.dice.uniform(*self.pause_s)
        spot = self.blur(self.interest(view), self.click_error)
        if self.dice.random() < self.shops:
            return equip(view, Command("keep"))
        if self.dice.random() < self.casts:
            return Command("keep", cast=self.dice.randrange(4), aim=spot)
        units: list[Creep | Structure | Foe] = [*view.enemies, *view.enemy_structures]
        units += [view.foe] if view.foe else []
        hit = [unit for unit in units if dist(unit.at, spot) < MARGIN]
        return Command("attack", target=hit[0].id) if hit else Command("move", spot)

    def interest(self, view: View) -> Point:
        return (view.foe or (view.enemies or view.enemy_structures)[0]).at


class Grandparent(Child):
    """A slow beginner who stays with the little soldiers, and flees far too late."""

    pause_s = (1.6, 2.4)
    click_error = 50.0
    shops = 0.02
    casts = 0.02

    def interest(self, view: View) -> Point:
        hurt = view.me.health < 0.2 * view.me.max_health
        return view.fountain if hurt else behind_creeps(view, 0)


class Tourist(Child):
    """A beginner who heads for the enemy's towers, and wanders off to look at things."""

    pause_s = (1.0, 2.0)
    casts = 0.05

    def interest(self, view: View) -> Point:
        if self.dice.random() < 0.35:
            return view.warden.at if view.warden else self.blur(view.me.at, 2 * STEP)
        return view.enemy_structures[0].at


class Marcher(Player):
    """One trick: shops and attack-moves at the enemy ancient, whatever happens."""

    def act(self, view: View) -> Command:
        return equip(view, Command("attack_move", view.enemy_structures[-1].at))


class Poacher(Player):
    """One trick: takes every warden, and otherwise guards its first tower."""

    def act(self, view: View) -> Command:
        if view.warden:
            return equip(view, Command("attack", target=view.warden.id))
        return equip(view, Command("attack_move", view.structures[0].at))


class Spammer(Player):
    """One trick: walks behind its creeps, and casts at whatever it sees."""

    def act(self, view: View) -> Command:
        command = equip(view, Command("attack_move", behind_creeps(view, 120)))
        target = view.foe or next(iter(view.enemies), None)
        ready = [slot for slot in (METEOR, BOLT, FROST) if view.me.ready[slot]]
        if target and ready and dist(view.me.at, target.at) < 2 * STEP:
            return command._replace(cast=ready[0], aim=target.at)
        return command
