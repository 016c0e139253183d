"""The scripted agent: it perceives, picks a rule of its script, and does what the rule says."""

import random
from collections.abc import Sequence

from ddalib.dynamic_scripting import DynamicScripting, Policy, Rule
from game.fps.content.rulebase import IDLE, POWER_UP, RuleText
from game.fps.opponent.mind import Mind
from game.fps.opponent.reflexes import Reflexes
from game.fps.opponent.rule_actions import Actions
from game.fps.opponent.rule_conditions import CONDITIONS
from game.fps.rules.steering import Intent
from game.fps.view import View

# It keeps to a rule this long, unless the rule stops applying or a more urgent one starts to.
# The slides do not say when the policy chooses, so this is a judgement.
COMMIT_S = 3.0

Script = Sequence[Rule[Mind]]


def rule_from(text: RuleText) -> Rule[Mind]:
    """A written rule, with its conditions and its action looked up."""
    tests = [(CONDITIONS[name], True) for name in text.when]
    tests += [(CONDITIONS[name], False) for name in text.unless]

    def holds(mind: Mind) -> bool:
        return all(test(mind) == wanted for test, wanted in tests)

    return Rule(text.name, holds, getattr(Actions, text.do), text.priority)


POWER_HABIT = rule_from(POWER_UP)


class Bot:
    """One duel's agent. ``habits`` step in when they are more urgent than any rule that applies.

    If it ``covets``, fetching the power-up is one more habit. That is in no rulebase, and so has no
    weight.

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
        covets: bool = False,
    ) -> None:
        self.mind = Mind(view, chance)
        self.actions = Actions(self.mind)
        self.script = script
        self.rule: Rule[Mind] | None = None
        self._scripting = scripting
        self._habits = habits
        self._covets = covets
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
        applying += [
            rule for rule in self._habits if rule.priority > urgency and rule.condition(mind)
        ]
        outranks = all(rule.priority < POWER_HABIT.priority for rule in applying)
        if self._covets and outranks and POWER_HABIT.condition(mind):
            self.rule = POWER_HABIT
        elif view.seconds >= self._committed_until or self._interrupted(applying):
            self.rule = self._scripting.select(applying, mind, policy)
            self._committed_until = view.seconds + COMMIT_S
        self._applying = applying
        self.actions.goal = None
        return self.rule.action(self.actions) if self.rule else self.actions.idle()

    def _interrupted(self, applying: Script) -> bool:
        """Whether its rule has stopped applying, or one at least as urgent has begun to."""
        if self.rule is None or self.rule not in applying:
            return True
        fresh = (rule for rule in applying if rule not in self._applying)
        return any(rule.priority >= self.rule.priority for rule in fresh)
