"""How each rival fights: its own script, and what it does better or worse than its strength."""

from typing import NamedTuple

from game.fps.content.rulebase import RuleText
from game.fps.opponent.reflexes import Reflexes, reflexes_at

NEVER_S = 1000.0
RESTOCK = RuleText(name="Restock", when=("low_bullets",), do="fetch_ammo")
HUNT = RuleText(name="Hunt", do="hunt", priority=0)


def _attack(name: str, do: str, *when: str, priority: int = 2) -> RuleText:
    return RuleText(name=name, when=when, do=do, priority=priority)


class Tactics(NamedTuple):
    """Attributes:
    knack: Strength that makes up for its script, so that it is about as hard as is claimed.
    quirks: Reflexes that it has whatever its strength.
    """

    rules: tuple[RuleText, ...]
    knack: float
    quirks: tuple[tuple[str, float], ...]

    def reflexes(self, strength: float) -> Reflexes:
        return reflexes_at(strength + self.knack)._replace(**dict(self.quirks))


TACTICS = {
    "rivet": Tactics(
        (
            _attack("Charge", "charge_fire", "sees_foe"),
            _attack("Brawl", "charge_fire", "foe_near", priority=3),
            RESTOCK,
            HUNT,
        ),
        0.21,
        (("footwork", 0.0), ("announces", 0.25)),
    ),
    "heron": Tactics(
        (
            _attack("Snipe", "stand_fire", "sees_foe", "has_bullets"),
            _attack("Back off", "retreat_fire", "foe_near", "has_bullets", priority=3),
            RESTOCK,
            RuleText(name="Ambush", do="ambush", priority=0),
        ),
        0.06,
        (("announces", 0.0),),
    ),
    "mortar": Tactics(
        (
            _attack("Lead rocket", "lead_rocket", "sees_foe", "has_rockets"),
            RuleText(name="Fetch rockets", unless=("has_rockets",), do="fetch_ammo"),
            RuleText(name="Patrol", unless=("has_trail",), do="patrol", priority=0),
            HUNT,
        ),
        0.12,
        (("burst_gap_s", NEVER_S), ("aim_error", 0.2), ("rocket_gap_s", 0.0)),
    ),
    "vesper": Tactics(
        (
            _attack("Strafe and fire", "strafe_fire", "sees_foe", "has_bullets"),
            _attack("Dodge", "dodge", "rocket_incoming", priority=5),
            _attack("Heal", "fetch_health", "hurt", "health_ready", priority=4),
            RESTOCK,
            HUNT,
        ),
        0.06,
        (("turn_speed", 2.2),),
    ),
}
