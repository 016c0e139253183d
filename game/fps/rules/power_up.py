"""The power-up: when it comes, and who has it for how long."""

import math

from game.fps.rules.side import Side
from game.fps.snapshot import (
    PICKUP_REACH,
    POWER_FIRST_S,
    POWER_RETURN_S,
    POWER_S,
    POWER_WARNING_S,
    TICKS_PER_SECOND,
    Event,
    Point,
    Power,
)


class PowerUp:
    """One duel's power-up. What happens to it is added to ``events``.

    Attributes:
        due_at: The tick from which it is there to be taken.
    """

    def __init__(self, place: Point, sides: tuple[Side, Side], events: list[Event]) -> None:
        self.place = place
        self.due_at = POWER_FIRST_S * TICKS_PER_SECOND
        self._sides = sides
        self._events = events

    def step(self, tick: int) -> None:
        """Announce it, hand it to a side that has reached it, and run its holder's time down."""
        if tick == self.due_at - POWER_WARNING_S * TICKS_PER_SECOND:
            self._events.append(Event("power_soon", 0, *self.place))
        elif tick == self.due_at:
            self._events.append(Event("power_here", 0, *self.place))
        for side, foe in (self._sides, self._sides[::-1]):
            if side.power_ticks:
                side.power_ticks -= 1
                side.hear(foe, tick)
                if not side.power_ticks:
                    self._events.append(Event("power_over", side.index, *side.place))
        if tick >= self.due_at:
            self._hand_out(tick)

    def state(self, tick: int) -> Power:
        first, second = (side.power_ticks / TICKS_PER_SECOND for side in self._sides)
        return Power(self.place, max(0, self.due_at - tick) / TICKS_PER_SECOND, (first, second))

    def _hand_out(self, tick: int) -> None:
        """Both may be waiting on the spot, so it goes to whoever is nearer its middle."""
        side, foe = sorted(self._sides, key=lambda each: math.dist(each.place, self.place))
        if math.dist(side.place, self.place) < PICKUP_REACH:
            side.power_ticks = POWER_S * TICKS_PER_SECOND
            side.tally.power_ups += 1
            self.due_at = tick + POWER_RETURN_S * TICKS_PER_SECOND
            self._events.append(Event("power", side.index, *self.place))
            foe.hear(side, tick)
