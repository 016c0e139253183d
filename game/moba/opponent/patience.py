"""How long the opponent waits for a player to come out and fight, before it pushes in earnest."""

from functools import lru_cache
from math import dist

from game.moba.content.geometry import Point
from game.moba.content.parts import Habits
from game.moba.opponent import tactics
from game.moba.view import Foe, View

# The figures in this file are judgements.
# It loses patience once the player has stayed away this long. Each second that it sees them out in
# the open makes up for several, and it relents when it has waited for less than the last figure.
PATIENCE_S, MAKES_UP_S, RELENTS_AT_S = 100, 8, 40
# A player who has kept within this distance of one spot for this long has let go of the controls.
SAME_SPOT, STILL_S = 80, 15
# Its habits in earnest, wherever its own are worse.
SLOWEST_S = 0.8
AT_LEAST = {"shopping": 1.0, "spells": 0.5, "clears_waves": 0.5, "tower_sense": 1.0}


class Patience:
    """So that nobody wins by absence, by sitting under a tower, or by standing still."""

    def __init__(self) -> None:
        self.is_lost = False
        self._waited_s = self._looked_at_s = self._moved_at_s = 0.0
        self._spot: Point = (0, 0)

    def watch(self, view: View) -> None:
        passed_s, self._looked_at_s = view.seconds - self._looked_at_s, view.seconds
        foe = view.foe
        if foe and self._is_moving(view, foe) and not tactics.tower_over(view, foe.at):
            passed_s *= -MAKES_UP_S
        self._waited_s = min(PATIENCE_S, max(0.0, self._waited_s + passed_s))
        self.is_lost = self._waited_s >= (RELENTS_AT_S if self.is_lost else PATIENCE_S)

    def _is_moving(self, view: View, foe: Foe) -> bool:
        if dist(foe.at, self._spot) > SAME_SPOT:
            self._spot, self._moved_at_s = foe.at, view.seconds
        return view.seconds < self._moved_at_s + STILL_S


@lru_cache(maxsize=1)
def in_earnest(habits: Habits) -> Habits:
    better = {name: max(least, getattr(habits, name)) for name, least in AT_LEAST.items()}
    quicker = {"hesitation": 0.0, "reaction_s": min(SLOWEST_S, habits.reaction_s)}
    return habits.model_copy(update=better | quicker)
