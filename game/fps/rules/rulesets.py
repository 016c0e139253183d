"""The numbers in which the arcade's rules differ from the slides'."""

from typing import NamedTuple

from game.fps.snapshot import BLAST_DAMAGE, MAX_HP


class Ruleset(NamedTuple):
    """One set of those numbers. ``spare_bullets`` is what an empty gun reloads with by itself."""

    blast_damage: int
    pack_hp: int
    spare_bullets: int
    has_power_up: bool


RULESETS = {
    # No blast or pack is worth over a quarter of a life, and nobody is left with nothing to fire.
    "arcade": Ruleset(50, 50, 40, True),
    "slides": Ruleset(BLAST_DAMAGE, MAX_HP, 0, False),
}
