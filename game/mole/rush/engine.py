"""Rush's engine. It places nothing and learns nothing; it only explains each wave."""

from ddalib import Explanation
from game.core.match.contracts import Engine
from game.mole.rush.rules import RushRules
from game.mole.settings import MoleSettings


class Announcer(Engine[RushRules, None, MoleSettings]):
    """An engine that saves nothing. The reach travels in the level, so replays can be rerun."""

    def start_round(self, rules: RushRules) -> None:
        self._explain(rules)

    def command(self, rules: RushRules) -> None:
        if rules.wave_number != self._explained:
            self._explain(rules)

    def _explain(self, rules: RushRules) -> None:
        wave, pace_s = rules.wave, rules.selector.pace_s
        self._explained = rules.wave_number
        self.explanation = Explanation(
            f"Nothing adapts in a run. In wave {rules.wave_number}, a mole stays for "
            f"{wave.stay:g} times the player's pace of {pace_s:.2f}\N{NBSP}s.",
            estimate={"pace_s": pace_s},
            changed={"stay_s": wave.stay * pace_s, "gap_s": wave.gap * pace_s},
        )
