"""How the MOBA's opponent behaves, read from the world alone."""

from collections import Counter
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.moba.rules.rounds import MobaRules
from game.moba.rules.world import World
from game.moba.snapshot import NEUTRAL

STRUCK = ("Hero", "Creeps", "Structures", "Warden")
HEADING_OF_KIND = {"hero": "Hero", "tower": "Structures", "ancient": "Structures"}
FORMATS = {
    **dict.fromkeys(STRUCK, ".0%"),
    "Diving": ".1%",
    "Backing off": ".0%",
    "After the warden": ".0%",
}
NEAR = 300  # chosen by eye: about a spell's reach


def habits(match: Match, matches: int) -> dict[str, float]:
    """Play some matches. Returns what the opponent struck, and how it moved near the player."""
    rules, counts = cast(MobaRules, match.rules), Counter[str]()
    for _ in range(matches):
        match.start_round()
        while match.in_round:
            match.step()
            _count_tick(rules.world, counts)
    blows = sum(counts[heading] for heading in STRUCK)
    return {
        **{heading: counts[heading] / blows for heading in STRUCK},
        "Diving": counts["diving"] / counts["near"],
        "Backing off": counts["backing off"] / counts["near"],
        "After the warden": counts["after the warden"] / max(1, counts["warden awake"]),
    }


def _count_tick(world: World, counts: Counter[str]) -> None:
    player, hero = world.heroes
    target = hero.target
    if target and hero.struck_at == world.tick - 1:
        is_warden = target.team == NEUTRAL
        counts["Warden" if is_warden else HEADING_OF_KIND.get(target.kind, "Creeps")] += 1
    if world.warden and hero.alive:
        counts["warden awake"] += 1
        counts["after the warden"] += target is world.warden
    if hero.alive and player.alive and hero.gap_to(player) < NEAR:
        counts["near"] += 1
        counts["backing off"] += hero.vx * (hero.x - player.x) + hero.vy * (hero.y - player.y) > 0
        under_fire = any(tower.target is hero for tower in world.structures[PLAYER])
        counts["diving"] += target is player and under_fire
