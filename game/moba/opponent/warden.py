"""When the opponent goes for the warden."""

from math import dist

from game.moba.opponent import tactics
from game.moba.opponent.moment import Moment
from game.moba.snapshot import Command
from game.moba.view import View

# The figures in this file are judgements.
# It thinks of the warden this often, when it is this near.
THOUGHT_S, WARDEN_RANGE = 4, 900
# The shares of its health at which it starts on the warden, and gives up.
FIT_ABOVE, LEAVES_BELOW = 0.55, 0.35
# A lane is pushed once its own wave is this far down it.
PUSHED_SHARE = 0.5


class WardenHunt:
    """Goes for the warden when the lane allows it, and always when the player has started."""

    def __init__(self) -> None:
        self.is_on = False
        self._next_thought_s = 0.0

    def command(self, now: Moment) -> Command | None:
        view, me, warden, keen = now.view, now.view.me, now.view.warden, now.habits.wardens
        health = me.health / me.max_health
        if warden is None or not keen or health < LEAVES_BELOW:
            self.is_on = False
            return None
        if view.seconds >= self._next_thought_s and not self.is_on:
            self._next_thought_s = view.seconds + THOUGHT_S
            busy = any(each.under_attack for each in (*view.structures, *view.enemy_structures))
            wanted = now.chance(keen * keen if busy or view.foe else keen)
            if now.crafty:
                wanted = wanted and _can_leave_the_lane(view)
            near = dist(me.at, warden.at) < WARDEN_RANGE and health > FIT_ABOVE
            self.is_on = near and (wanted or warden.health < warden.max_health)
        if not self.is_on:
            return None
        return Command("attack", target=warden.id, goal="Fighting for the warden")

    def is_nearly_won(self, view: View) -> bool:
        warden = view.warden
        nearly_dead = warden is not None and warden.health < tactics.FINISHING_HITS * view.me.damage
        return self.is_on and nearly_dead


def _can_leave_the_lane(view: View) -> bool:
    pushed = any(each.along > PUSHED_SHARE * view.lanes[each.lane].length for each in view.allies)
    return pushed and view.foe is None
