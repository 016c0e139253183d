"""What a simulated player, or a player in one file, is shown. Every value is read-only."""

from typing import NamedTuple


class Move(NamedTuple):
    """A move. A fighter who is reeling, floored or landing shows one too, in the group ``no_op``.

    Attributes:
        group: ``no_op``, ``move``, ``guard``, ``normal_attack`` or ``special_attack``.
        height: The guard that stops it: ``high``, ``low``, ``mid`` for either, or ``throw`` for
            neither. A guard has its own height, or ``air``; anything else has ``none``.
        startup: Ticks until it can hit.
        reach: The greatest distance in ``x`` at which it lands on a standing foe.
        travel: The distance that it moves toward the foe, negative for away.
        ticks: Its whole length.
        cost: The energy that it takes.
        row: Its place in the level's table, which is the command that starts it.
    """

    name: str
    group: str
    damage: int = 0
    height: str = "none"
    startup: int = 0
    reach: int = 0
    travel: int = 0
    ticks: int = 0
    cost: int = 0
    row: int = 0


class Projectile(NamedTuple):
    """A shot in flight. ``speed`` is the change in ``x`` each tick."""

    x: int
    y: int
    speed: int
    damage: int
    height: str


class Fighter(NamedTuple):
    """One fighter, as either side sees it.

    ``y`` is the height above the floor, and ``move_ticks`` the time since ``move`` began.
    ``announced`` is the move that it is standing still to wind up, as a weak opponent does.
    """

    hp: int
    energy: int
    x: int
    y: int
    move: Move | None
    move_ticks: int
    projectiles: tuple[Projectile, ...]
    announced: Move | None = None


class View(NamedTuple):
    """The fight from one side. ``moves`` are those that can start now."""

    me: Fighter
    foe: Fighter
    moves: tuple[Move, ...]
    ticks_left: int
    round: int
