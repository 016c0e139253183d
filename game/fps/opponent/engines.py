"""The opponent: one scripted bot, under six ways of choosing its script and its reflexes."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ddalib import Explanation
from ddalib.dynamic_scripting import (
    DynamicScripting,
    Fitness,
    LearningParameters,
    Policy,
    Scaling,
    duel_fitness,
)
from ddalib.script_scaling import HighFitnessPenalising, MovingCap, TopCulling, WeightClipping
from game.core.match.contracts import Engine, EngineContext
from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT
from game.core.match.seeds import derive
from game.fps.content.rival_file import Play
from game.fps.content.rulebase import SCRIPT_SIZE, RuleText
from game.fps.level import Level
from game.fps.opponent import explaining
from game.fps.opponent.bot import Bot, Script, rule_from
from game.fps.opponent.reflexes import Reflexes, reflexes_at
from game.fps.rules.hands import Hands
from game.fps.rules.rounds import Duel
from game.fps.rules.steering import THINK_S, Intent
from game.fps.settings import FpsSettings
from game.fps.snapshot import MAX_HP, Act
from game.fps.view import View

EXPLAIN_EVERY_S = 0.5  # as often as the dial turns
SCALINGS: dict[str, type[Scaling]] = {
    "learning": Scaling,
    "penalising": HighFitnessPenalising,
    "clipping": WeightClipping,
    "culling": TopCulling,
}
PUBLISHED_WEIGHTS = LearningParameters(SCRIPT_SIZE)
# The default's bounds are judgements. They keep every rule in play and let none take over, so
# that its tactics never stop changing.
ADAPTIVE_WEIGHTS = LearningParameters(SCRIPT_SIZE, min_weight=25, max_weight=400)
# Its cap runs from here at strength 0 up to the greatest weight at this strength.
WEAKEST_CAP, UNCAPPED_STRENGTH = 120, 0.7


class ScriptedOpponent(Engine[Duel, Act, FpsSettings]):
    """Dynamic scripting as published. The other engines are variations on it."""

    covets = False  # the slides have no power-up, so their engines have no habit of fetching it

    def __init__(
        self,
        context: EngineContext[Level, FpsSettings],
        scaling: Scaling,
        weights: LearningParameters,
        own_rules: Sequence[RuleText] = (),
    ) -> None:
        level = context.level
        rules = [rule_from(text) for text in own_rules or level.rulebase.rules]
        self.scripting = DynamicScripting(rules, derive(context.seed, "script"), weights, scaling)
        habits = level.rulebase.habits or level.rulebase.static
        self.habits = [rule for rule in rules if rule.name in habits]
        self._random = random.Random(context.seed)
        self._hands = Hands(OPPONENT, self._think)
        self.configure(context.settings)

    def configure(self, settings: FpsSettings, /) -> None:
        learning = self._learning = settings.learning
        self.scripting.parameters = replace(
            self.scripting.parameters, max_reward=learning.reward, max_penalty=learning.penalty
        )
        match self.scripting.scaling:
            case MovingCap() as scaling:
                scaling.step = learning.cap_step
            case HighFitnessPenalising() as scaling:
                scaling.step = learning.peak_step

    def start_round(self, rules: Duel, /) -> None:
        script, habits = self._choose_script()
        view = rules.view(OPPONENT)
        self.bot = Bot(view, self._random, self.scripting, script, habits, self.covets)
        self._explained_at = 0.0
        self._thoughts: Counter[str] = Counter()
        self._figures = explaining.script_figures(self.scripting, self.bot)
        names = ", ".join(rule.name for rule in script)
        self.explanation = self._say(f"My tactics for this duel: {names}.", 0.0)

    def command(self, rules: Duel, /) -> Act:
        command = self._hands.command(rules)
        return Act(command, self.bot.actions.attacks.tell)

    def finish_round(self, rules: Duel, outcome: Outcome, /) -> Mapping[str, Any]:
        me, won = rules.sides[OPPONENT], outcome.winner == "opponent"
        duration = rules.tick / rules.limit_ticks
        fitness = duel_fitness(me.hp / MAX_HP, me.dealt / MAX_HP, duration, won)
        why, changes = self._learn(outcome, fitness)
        self._figures = explaining.script_figures(self.scripting, self.bot)
        self.explanation = explaining.explain_result(self._say(why, rules.lead), fitness, changes)
        seconds = {name: round(count * THINK_S, 1) for name, count in self._thoughts.items()}
        return {
            "fitness": fitness.value,
            "script": [rule.name for rule in self.bot.script],
            "rule_seconds": seconds,
        }

    def save(self) -> dict[str, Any]:
        return {"scripting": self.scripting.save()}

    def load(self, state: Mapping[str, Any], /) -> None:
        if "scripting" in state:
            self.scripting.load(state["scripting"])

    def _think(self, view: View) -> Intent:
        rule_before = self.bot.rule
        intent = self.bot.think(view, *self._reflexes_and_policy())
        self._thoughts[self.bot.firing] += 1
        due = view.seconds >= self._explained_at + EXPLAIN_EVERY_S
        if due:
            self._explained_at = view.seconds
        if due or self.bot.rule is not rule_before:
            lead = (view.foe_hp - view.me.hp) / MAX_HP
            self.explanation = self._say(explaining.rule_sentence(self.bot), lead)
        return intent

    def _say(self, why: str, lead: float) -> Explanation:
        return explaining.explain_play(self._own_explanation(), why, lead, self.bot, self._figures)

    def _choose_script(self) -> tuple[Script, Script]:
        """The script, and the habits on which the bot falls back."""
        return self.scripting.draw_script(), ()

    def _reflexes_and_policy(self) -> tuple[Reflexes, Policy]:
        return reflexes_at(self._learning.reflexes), self._learning.policy

    def _own_explanation(self) -> Explanation:
        """This engine's own sentence and figures, to which the script's are added."""
        return Explanation("", changed=self.scripting.scaling.save())

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        """Change the weights. Returns a sentence about that, and each rule's change."""
        if outcome.winner == "draw":
            return "A draw teaches me nothing.", {}
        won, scripting = outcome.winner == "opponent", self.scripting
        change = scripting.scaling.change(fitness.value, won, scripting.parameters)
        cap_before = scripting.scaling.save().get("cap", 0.0)
        changes = scripting.learn(self.bot.script, fitness.value, won)
        cap_moved = scripting.scaling.save().get("cap", 0.0) - cap_before
        return explaining.learning_sentence(won, change, self._moved(changes), cap_moved), changes

    def _moved(self, changes: Mapping[str, float]) -> float:
        """The change in the script's total weight."""
        return sum(changes.get(rule.name, 0.0) for rule in self.bot.script)


class SteeredOpponent(ScriptedOpponent):
    """The opponent under ``adaptive`` or a file: strength sets reflexes and bars heavy rules."""

    covets = True

    def __init__(
        self, context: EngineContext[Level, FpsSettings], own_rules: Sequence[RuleText] = ()
    ) -> None:
        self.dial = context.dial
        super().__init__(context, Scaling(), ADAPTIVE_WEIGHTS, own_rules)

    @property
    def strength(self) -> float:
        return self.dial.strength

    def _choose_script(self) -> tuple[Script, Script]:
        span = ADAPTIVE_WEIGHTS.max_weight - WEAKEST_CAP
        self.scripting.scaling.cap = WEAKEST_CAP + span * self.strength / UNCAPPED_STRENGTH
        return self.scripting.draw_script(), self.habits

    def _reflexes_and_policy(self) -> tuple[Reflexes, Policy]:
        return reflexes_at(self.dial.strength), "priority"

    def _own_explanation(self) -> Explanation:
        return self.dial.explanation

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        _, changes = super()._learn(outcome, fitness)
        return explaining.weight_sentence(self._moved(changes)), changes


class FixedOpponent(SteeredOpponent):
    """The opponent under ``fixed``: the habits are its script, and it falls back on any rule."""

    def save(self) -> dict[str, Any]:
        return {}

    def load(self, state: Mapping[str, Any], /) -> None:
        pass

    def _choose_script(self) -> tuple[Script, Script]:
        return self.habits, self.scripting.rules

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        return "I keep the same tactics.", {}


class RivalOpponent(FixedOpponent):
    """A rival, who has the script and the quirks of its file."""

    def __init__(self, context: EngineContext[Level, FpsSettings], play: Play) -> None:
        quirks = play.quirks.model_dump(exclude_none=True)
        self._reflexes = reflexes_at(context.strength + play.edge)._replace(**quirks)
        super().__init__(context, play.rules)

    def _choose_script(self) -> tuple[Script, Script]:
        return self.scripting.rules, ()

    def _reflexes_and_policy(self) -> tuple[Reflexes, Policy]:
        return self._reflexes, "priority"


def build_engine(context: EngineContext[Level, FpsSettings]) -> ScriptedOpponent:
    if context.rival:
        return RivalOpponent(context, context.rival.play)
    if context.name in SCALINGS:
        return ScriptedOpponent(context, SCALINGS[context.name](), PUBLISHED_WEIGHTS)
    return FixedOpponent(context) if context.name == "fixed" else SteeredOpponent(context)
