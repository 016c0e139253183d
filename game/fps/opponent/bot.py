"""The scripted agent: it perceives, picks a rule of its script, and does what the rule says."""

import random
from collections.abc import Sequence

from ddalib.dynamic_scripting import DynamicScripting, Policy, Rule
from game.fps.content.rulebase import IDLE
from game.fps.opponent.mind import Mind
from game.fps.opponent.reflexes import Reflexes
from game.fps.opponent.rule_actions import Actions
from game.fps.rules.steering import Intent
from game.fps.view import View

# It keeps to a rule this long, unless the rule stops applying or a more urgent one starts to.
COMMIT_S = 3.0

Script = Sequence[Rule[Mind]]


class Bot:
    """One duel's agent. ``habits`` step in when they are more urgent than any rule that applies.

    Attributes:
        rule: The rule that is firing, or ``None`` for Idle.
    """

    def __init__(
        self,
        view: View,
        chance: random.Random,
        scripting: DynamicScripting[Mind],
        script: Script,
        habits: Script = (),
    ) -> None:
        self.mind = Mind(view, chance)
        self.actions = Actions(self.mind)
        self.script = script
        self.rule: Rule[Mind] | None = None
        self._scripting = scripting
        self._habits = habits
        self._applying: list[Rule[Mind]] = []
        self._committed_until = 0.0

    @property
    def firing(self) -> str:
        return self.rule.name if self.rule else IDLE

    def think(self, view: View, reflexes: Reflexes, policy: Policy) -> Intent:
        mind = self.mind
        mind.perceive(view, reflexes)
        applying = [rule for rule in self.script if rule.condition(mind)]
        urgency = max((rule.priority for rule in applying), default=-1)
        applying += [r for r in self._habits if r.priority > urgency and r.condition(mind)]
        if view.seconds >= self._committed_until or self._interrupted(applying):
            self.rule = self._scripting.select(applying, mind, policy)
            self._committed_until = view.seconds + COMMIT_S
        self._applying = applying
        self.actions.goal = None
        return self.rule.action(self.actions) if self.rule else self.actions.idle()

    def _interrupted(self, applying: Script) -> bool:
        if self.rule is None or self.rule not in applying:
            return True
        news = (rule for rule in applying if rule not in self._applying)
        return any(rule.priority >= self.rule.priority for rule in news)
