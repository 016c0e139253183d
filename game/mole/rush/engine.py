"""Rush's engine. It places nothing and learns nothing; it only explains each wave."""

from collections.abc import Mapping
from typing import Any

from ddalib import Explanation
from game.core.match.contracts import EngineContext
from game.core.match.rounds import Outcome
from game.mole.rush.level import RushLevel
from game.mole.rush.rules import RushRules
from game.mole.settings import MoleSettings


class Announcer:
    strength = None

    def __init__(self, context: EngineContext[RushLevel, MoleSettings]) -> None:
        self.explanation: Explanation | None = None

    def start_round(self, rules: RushRules) -> None:
        self._explain(rules)

    def command(self, rules: RushRules) -> None:
        if rules.wave_number != self._explained:
            self._explain(rules)

    def finish_round(self, rules: RushRules, outcome: Outcome) -> Mapping[str, Any]:
        return {}

    def configure(self, settings: MoleSettings) -> None:
        """It has no settings."""

    def aim_for(self, target: float, /) -> None: ...

    def save(self) -> dict[str, Any]:
        return {}

    def load(self, state: Mapping[str, Any]) -> None:
        """The player's reach travels in the level, so that a replay can be run again."""

    def _explain(self, rules: RushRules) -> None:
        wave, pace_s = rules.wave, rules.selector.pace_s
        self._explained = rules.wave_number
        self.explanation = Explanation(
            f"Nothing adapts in a run. In wave {rules.wave_number}, a mole stays for "
            f"{wave.stay:g} times the player's pace of {pace_s:.2f}\N{NBSP}s.",
            estimate={"pace_s": pace_s},
            changed={"stay_s": wave.stay * pace_s, "gap_s": wave.gap * pace_s},
        )
