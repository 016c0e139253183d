"""A simulated person who has never played the genre. Its figures are judgements."""

from game.moba.rules.reactions import Bot
from game.moba.snapshot import Command
from game.moba.view import View

PAUSE_S = (1.0, 2.0)
# How often it wanders, and about how far.
STRAYS, STRAY = 0.3, 160
# How often it runs on ahead of its wave, and how far.
BLUNDERS, BLUNDER = 0.4, 330


class Beginner(Bot):
    """Clicks every second or two, and never shops, heals, retreats or learns a spell."""

    def decide(self, view: View) -> tuple[Command, float]:
        (x, y), gauss = view.me.at, self.random.gauss
        lane = len(view.lanes) // 2
        leader = max((each.along for each in view.allies if each.lane == lane), default=0.0)
        if self.chance(STRAYS):
            command = Command("move", (gauss(x, STRAY), gauss(y, STRAY)))
        else:
            ahead = BLUNDER if self.chance(BLUNDERS) else 0
            command = Command("attack_move", view.lanes[lane].at(leader + ahead))
        return command, self.random.uniform(*PAUSE_S)
