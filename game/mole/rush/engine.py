"""Rush's engine. It places nothing and learns nothing; it only explains each wave."""

from ddalib import Explanation
from game.core.match.contracts import Engine
from game.mole.rush.rules import RushRules
from game.mole.settings import MoleSettings


class Announcer(Engine[RushRules, bool, MoleSettings]):
    """An engine that saves nothing. The reach travels in the level, so replays can be rerun.

    Attributes:
        gives_up: The player has asked to end the run. It is the engine's command, so that a replay
            holds it too.
    """

    gives_up = False

    def start_round(self, rules: RushRules) -> None:
        self._explain(rules)

    def command(self, rules: RushRules) -> bool:
        if rules.wave_number != self._explained:
            self._explain(rules)
        return self.gives_up

    def _explain(self, rules: RushRules) -> None:
        self._explained = rules.wave_number
        if rules.warm_up:
            self.explanation = Explanation("I am timing these first moles, to find your pace.")
            return
        pace_s, stay_s = rules.selector.pace_s, rules.seconds(rules.wave.stay)
        self.explanation = Explanation(
            f"Your pace is {pace_s:.2f}\N{NBSP}s a mole, and every time is set from it. In wave "
            f"{rules.wave_number}, a mole stays for {stay_s:.1f}\N{NBSP}s.",
            estimate={"pace_s": pace_s},
            changed={"stay_s": stay_s, "gap_s": rules.seconds(rules.wave.gap)},
        )
