"""Turning the world into a snapshot. Only windows and recordings pay for this."""

from math import atan2, ceil

from game.core.match.seats import PLAYER
from game.moba.rules.combat import swings
from game.moba.rules.heroes import attack_wait
from game.moba.rules.units import Blast, Blow, Bolt, Hero, Unit
from game.moba.rules.world import World
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.snapshot import BlastState, HeroState, MissileState, Snapshot, UnitState

# An attack's animation is over by then, and small numbers compress well.
STRUCK_CAP = 99


def take_snapshot(world: World, round_index: int, winner: str, surrendered: bool) -> Snapshot:
    now = world.tick
    missiles = [
        _missile(blow, (now - blow.thrown_at) / (lands_at - blow.thrown_at))
        for lands_at, blows in world.blows.items()
        for blow in blows
        if not swings(blow.source)
    ]
    events = tuple(
        event._replace(x=round(event.x), y=round(event.y), amount=round(event.amount))
        for event in world.events
    )
    return Snapshot(
        round_index,
        now,
        tuple(_unit(world, unit) for unit in world.by_id.values()),
        (_hero(world, world.heroes[0]), _hero(world, world.heroes[1])),
        (*missiles, *(_bolt(world, bolt) for bolt in world.bolts)),
        tuple(_blast(world, blast) for blast in world.blasts),
        events,
        (round(world.standing(0), 3), round(world.standing(1), 3)),
        winner,
        ceil((world.warden_due - now) / TICKS_PER_SECOND) if world.warden_due else 0,
        surrendered,
    )


def _unit(world: World, unit: Unit) -> UnitState:
    return UnitState(
        unit.id,
        unit.kind,
        unit.team,
        round(unit.x, 1),
        round(unit.y, 1),
        max(1, round(unit.health)),
        round(unit.max_health),
        unit.facing,
        bool(unit.vx or unit.vy),
        min(STRUCK_CAP, world.tick - unit.struck_at),
        unit.target.id if unit.target else 0,
        world.sees(PLAYER, unit),
        unit.protected,
        world.tick < unit.slowed_until,
    )


def _hero(world: World, hero: Hero) -> HeroState:
    now, recall_ticks = world.tick, ticks(hero.character.recall_s)
    recalled = (now - hero.recall_from) / recall_ticks if hero.order == "recall" else 0
    return HeroState(
        id=hero.id,
        x=round(hero.x, 1),
        y=round(hero.y, 1),
        health=max(1, round(hero.health)) if hero.alive else 0,
        max_health=round(hero.max_health),
        mana=int(hero.mana),
        max_mana=round(hero.max_mana),
        shield=round(hero.shield),
        damage=round(hero.damage),
        attack_in_s=attack_wait(world, hero) / TICKS_PER_SECOND,
        spell_power=hero.spell_power,
        score=hero.score,
        xp_share=round(hero.xp / hero.xp_needed, 2),
        gold=int(hero.gold),
        last_hits=hero.last_hits,
        points=hero.points,
        ranks=tuple(hero.ranks),
        cooldowns_s=tuple(max(0, ready - now) / TICKS_PER_SECOND for ready in hero.ready_at),
        items=hero.items,
        potions=hero.potions,
        respawn_s=0 if hero.alive else (hero.respawn_at + 1 - now) / TICKS_PER_SECOND,
        recall_share=round(recalled, 2),
        stunned=now < hero.stunned_until,
        healing=now < hero.healing_until,
        at_fountain=world.is_home(hero),
        route=tuple((round(x), round(y)) for x, y in hero.route),
        goal=hero.goal,
        pick=hero.pick,
        kills=hero.tally.kills,
        banners=hero.banners,
        quickened=now < max(hero.hasted_until, hero.frenzied_until),
        charged=hero.charged,
    )


def _missile(blow: Blow, progress: float) -> MissileState:
    x, y = blow.origin
    dx, dy = blow.target.x - x, blow.target.y - y
    return MissileState(
        blow.id,
        blow.source.kind,
        blow.source.team,
        round(x + dx * progress),
        round(y + dy * progress),
        round(atan2(dy, dx), 2),
        round(progress, 2),
    )


def _blast(world: World, blast: Blast) -> BlastState:
    casting, (x, y) = blast.casting, blast.at
    progress = (world.tick - casting.cast_at) / (blast.lands_at + 1 - casting.cast_at)
    return BlastState(casting.slot, casting.caster.team, round(x), round(y), round(progress, 2))


def _bolt(world: World, bolt: Bolt) -> MissileState:
    heading = atan2(bolt.end[1] - bolt.origin[1], bolt.end[0] - bolt.origin[0])
    spell, team = bolt.casting.spell, bolt.casting.caster.team
    progress = (world.tick - bolt.casting.cast_at) / ticks(spell.delay_s)
    x, y = bolt.at
    return MissileState(
        bolt.id, spell.look, team, round(x), round(y), round(heading, 2), round(progress, 2)
    )
