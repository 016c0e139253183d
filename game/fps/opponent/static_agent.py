"""The slides' static agent: the opponent's own bot, in the player's seat, with unchanging rules."""

from ddalib.dynamic_scripting import DynamicScripting
from game.fps.opponent.bot import Bot, rule_from
from game.fps.opponent.reflexes import reflexes_at
from game.fps.rules.stand_in import StandIn
from game.fps.rules.steering import Intent
from game.fps.view import View

# Its strength at skill 0 and 1. At its usual 0.5 it has the same reflexes as the published
# engines, so that behaviour is the only difference, as on the slides.
WEAKEST, STRONGEST = 0.2, 0.8


class StaticAgent(StandIn):
    """An agent that chooses among the rules that apply by weight. The weights stay equal."""

    def start(self, view: View) -> None:
        rulebase = self.context.level.rulebase
        script = [rule_from(text) for text in rulebase.rules if text.name in rulebase.static]
        scripting = DynamicScripting(script, self.random.getrandbits(32))
        self._bot = Bot(view, self.random, scripting, script)

    def play(self, view: View, skill: float) -> Intent:
        strength = WEAKEST + (STRONGEST - WEAKEST) * skill
        return self._bot.think(view, reflexes_at(strength), "weight")
