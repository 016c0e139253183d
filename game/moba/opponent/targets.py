"""What the opponent attacks in its lane."""

from math import dist

from game.moba.content.geometry import toward
from game.moba.opponent import tactics
from game.moba.opponent.moment import Moment
from game.moba.rules.units import RADIUS
from game.moba.snapshot import Command
from game.moba.view import Creep, Foe, Structure

Target = Creep | Foe | Structure

# The paper gives none of these figures, so they are judgements. Lengths are in map units.
# How far it will step forward to reach a creep.
CREEP_PULL = 110
# A melee hero looks as far for something to hit as one with this range.
LEAST_NOTICE = 200
# With lanecraft, it steps up this far for a last hit, and steps back from this many creeps.
STEP_UP, PACK = 70, 3
# With judgement, it enters a tower's ring only behind this many creeps.
COVER = 2


def attack(now: Moment) -> Command | None:
    """An attack on whatever is best in reach, or a step back from a pack of creeps."""
    view = now.view
    packed = now.crafty and sum(each.target == view.me.id for each in view.enemies) >= PACK
    if packed and view.allies:
        return Command("move", tactics.step_back(view), goal="Shaking off your creeps")
    target = _target(now)
    if target is None:
        return None
    if isinstance(target, Foe):
        what = "hero"
    else:
        what = target.kind if isinstance(target, Structure) else "creeps"
    return Command("attack", target=target.id, goal=f"Attacking your {what}")


def _target(now: Moment) -> Target | None:
    """The best enemy in range or a step away, of those that it is safe to go for."""
    view, me, foe, habits = now.view, now.view.me, now.view.foe, now.habits
    if now.chance(habits.last_hits):
        step = STEP_UP if now.crafty else 0
        creep = tactics.last_hit(view, habits.reaction_s, step)
        if creep and (not step or _is_safe_to_hit(now, creep)):
            return creep
    reach = max(me.range, LEAST_NOTICE) + CREEP_PULL
    # Each option has a cost, and an id to settle ties. The cost is its distance or, with lanecraft,
    # mostly its health, which puts the weakest creep first.
    options: list[tuple[float, int, Target]] = []
    for creep in view.enemies:
        if (gap := dist(me.at, creep.at)) <= reach:
            cost = max(0.0, gap - me.range) + creep.health if now.crafty else gap
            options.append((cost, creep.id, creep))
    for each in view.enemy_structures:
        gap = dist(me.at, each.at) - RADIUS[each.kind]
        if not each.protected and gap <= reach:
            if tactics.is_safe(view, each.at) and now.chance(habits.sieges):
                return each
            options.append((gap + (each.max_health if now.crafty else 0), each.id, each))
    if foe and habits.aggression and not tactics.tower_over(view, me.at):
        gap = dist(me.at, foe.at) - RADIUS["hero"]
        stand = toward(me.at, foe.at, max(0.0, gap - me.range))
        if gap <= max(me.range, LEAST_NOTICE) and not tactics.tower_over(view, stand):
            if now.crafty:
                options.append((foe.max_health, foe.id, foe))
            else:
                options.append((0.0 if now.chance(habits.aggression) else gap, foe.id, foe))
    return next((each for *_, each in sorted(options) if _is_safe_to_hit(now, each)), None)


def _is_safe_to_hit(now: Moment, target: Target) -> bool:
    me = now.view.me
    edge = RADIUS[target.kind] if isinstance(target, Structure) else 0
    stand = toward(me.at, target.at, max(0.0, dist(me.at, target.at) - edge - me.range))
    return now.careless or tactics.is_safe(now.view, stand, cover=COVER if now.judging else 1)
