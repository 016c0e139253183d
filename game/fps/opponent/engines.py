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
from game.core.match.contracts import EngineContext
from game.core.match.dial import extended
from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT
from game.core.match.seeds import derive
from game.fps.content.rulebase import SCRIPT_SIZE, RuleText
from game.fps.level import Level
from game.fps.opponent.bot import Bot, Script
from game.fps.opponent.reflexes import Reflexes, reflexes_at
from game.fps.opponent.rivals import TACTICS, Tactics
from game.fps.rules.hands import Hands
from game.fps.rules.rounds import Duel
from game.fps.rules.steering import THINK_S, Intent
from game.fps.settings import FpsSettings
from game.fps.snapshot import MAX_HP, Command
from game.fps.view import View

EXPLAIN_EVERY_S = 0.5
SCALINGS: dict[str, type[Scaling]] = {
    "learning": Scaling,
    "penalising": HighFitnessPenalising,
    "clipping": WeightClipping,
    "culling": TopCulling,
}
PUBLISHED_WEIGHTS = LearningParameters(SCRIPT_SIZE)
# The default keeps every rule in play and lets none take over, so its tactics never stop changing.
ADAPTIVE_WEIGHTS = LearningParameters(SCRIPT_SIZE, min_weight=25, max_weight=400)
# The default's cap runs from here at strength 0 up to the greatest weight at this strength.
WEAKEST_CAP, UNCAPPED_STRENGTH = 120, 0.7


class ScriptedOpponent:
    """What all the engines share. As it stands, it is dynamic scripting as published."""

    def __init__(
        self,
        context: EngineContext[Level, FpsSettings],
        scaling: Scaling,
        weights: LearningParameters,
        own_rules: Sequence[RuleText] = (),
    ) -> None:
        level = context.level
        rules = [text.rule() for text in own_rules or level.rulebase.rules]
        self.scripting = DynamicScripting(rules, derive(context.seed, "script"), weights, scaling)
        habits = level.rulebase.habits or level.rulebase.static
        self.habits = [rule for rule in rules if rule.name in habits]
        self.explanation: Explanation | None = None
        self._random = random.Random(context.seed)
        self._hands = Hands(OPPONENT, self._think)
        self._explained_at = 0.0
        self.configure(context.settings)

    @property
    def strength(self) -> float | None:
        return None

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
        self.bot = Bot(rules.view(OPPONENT), self._random, self.scripting, script, habits)
        self._explained_at = 0.0
        self._thoughts: Counter[str] = Counter()
        self._book = self._read_book()
        names = ", ".join(rule.name for rule in script)
        self._explain(f"My script for this duel: {names}.", 0.0)

    def command(self, rules: Duel, /) -> Command:
        return self._hands.command(rules)

    def finish_round(self, rules: Duel, outcome: Outcome, /) -> Mapping[str, Any]:
        me, won = rules.sides[OPPONENT], outcome.winner == "opponent"
        duration = rules.tick / rules.limit_ticks
        fitness = duel_fitness(me.hp / MAX_HP, me.dealt / MAX_HP, duration, won)
        why, changes = self._learn(outcome, fitness)
        self._book = self._read_book()
        self._explain(why, rules.lead, fitness, changes)
        return {
            "fitness": fitness.value,
            "script": [rule.name for rule in self.bot.script],
            "rule_seconds": {name: round(n * THINK_S, 1) for name, n in self._thoughts.items()},
        }

    def aim_for(self, target: float, /) -> None: ...

    def save(self) -> dict[str, Any]:
        return {"scripting": self.scripting.save()}

    def load(self, state: Mapping[str, Any], /) -> None:
        if "scripting" in state:
            self.scripting.load(state["scripting"])

    def _choose_script(self) -> tuple[Script, Script]:
        """The script, and the habits on which the bot falls back."""
        return self.scripting.draw_script(), ()

    def _manner(self) -> tuple[Reflexes, Policy]:
        return reflexes_at(self._learning.reflexes), self._learning.policy

    def _account(self) -> Explanation:
        """This engine's own sentence and figures, to which the script's are added."""
        return Explanation("", changed=self.scripting.scaling.save())

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        if outcome.winner == "draw":
            return "A draw changes no weights.", {}
        won, scripting = outcome.winner == "opponent", self.scripting
        change = scripting.scaling.change(fitness.value, won, scripting.parameters)
        changes = scripting.learn(self.bot.script, fitness.value, won)
        verdict = "I lost" if not won else "I won" if change >= 0 else "I won too well"
        moves = "gains" if change >= 0 else "loses"
        limits = "".join(
            f" The {k} is now {round(v, 2 if v < 1 else None)}."
            for k, v in scripting.scaling.save().items()
        )
        why = f"{verdict}, with fitness {fitness.value:.2f}, so each rule of my script {moves}"
        return f"{why} up to {abs(change):.0f} weight.{limits}", changes

    def _think(self, view: View) -> Intent:
        lead, before = (view.foe_hp - view.me.hp) / MAX_HP, self.bot.rule
        if due := view.seconds >= self._explained_at + EXPLAIN_EVERY_S:
            self._explained_at = view.seconds
        intent = self.bot.think(view, *self._manner())
        self._thoughts[self.bot.firing] += 1
        if due or self.bot.rule is not before:
            self._explain(self._describe_rule(), lead)
        return intent

    def _describe_rule(self) -> str:
        if self.bot.rule is None:
            return "No rule of my script applies, so I idle."
        if self.bot.rule not in self.bot.script:
            return f"By habit, I am following {self.bot.firing}."
        return f"The rule I am following is {self.bot.firing}."

    def _read_book(self) -> dict[str, Any]:
        scripting = self.scripting
        capped = scripting.scaling.cap < scripting.parameters.max_weight
        return {
            "script": [rule.name for rule in self.bot.script],
            "weights": {name: round(weight, 1) for name, weight in scripting.weights.items()},
            "cap": round(scripting.scaling.cap, 1) if capped else None,
            "culled": scripting.culled,
        }

    def _explain(
        self,
        why: str,
        lead: float,
        fitness: Fitness | None = None,
        changes: Mapping[str, float] | None = None,
    ) -> None:
        own, bot = self._account(), self.bot
        observed, changed = {"lead": lead}, dict[str, float]()
        arena = {
            **self._book,
            "firing": bot.firing,
            "goal": bot.actions.goal and list(bot.actions.goal),
            "trail": bot.mind.trail and list(bot.mind.trail[:2]),
        }
        if fitness:
            observed |= {**fitness._asdict(), "fitness": fitness.value}
            changed |= {f"weight.{name}": each for name, each in self._book["weights"].items()}
            arena |= {"fitness": list(fitness), "changes": dict(changes or {})}
        words = f"{own.why} {why}".strip()
        self.explanation = extended(
            own, words, observed=observed, changed=changed, detail={"arena": arena}
        )


class SteeredOpponent(ScriptedOpponent):
    """``adaptive``, or an engine from a file: strength sets reflexes and bars the best rules."""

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

    def _manner(self) -> tuple[Reflexes, Policy]:
        return reflexes_at(self.dial.strength), "priority"

    def _account(self) -> Explanation:
        return self.dial.explanation

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        changes = super()._learn(outcome, fitness)[1]
        moved = round(sum(changes.get(rule.name, 0.0) for rule in self.bot.script))
        said = f"My script {'gains' if moved > 0 else 'loses'} weight."
        return said if moved else "My script keeps its weight.", changes


class FixedOpponent(SteeredOpponent):
    """``fixed``: the habits are its script, and every other rule a habit. It learns nothing."""

    def save(self) -> dict[str, Any]:
        return {}

    def load(self, state: Mapping[str, Any], /) -> None:
        pass

    def _choose_script(self) -> tuple[Script, Script]:
        return self.habits, self.scripting.rules

    def _learn(self, outcome: Outcome, fitness: Fitness) -> tuple[str, dict[str, float]]:
        return "I keep the same rules.", {}


class RivalOpponent(FixedOpponent):
    def __init__(self, context: EngineContext[Level, FpsSettings], tactics: Tactics) -> None:
        self._reflexes = tactics.reflexes(context.strength)
        super().__init__(context, tactics.rules)

    def _choose_script(self) -> tuple[Script, Script]:
        return self.scripting.rules, ()

    def _manner(self) -> tuple[Reflexes, Policy]:
        return self._reflexes, "priority"


def build_engine(context: EngineContext[Level, FpsSettings]) -> ScriptedOpponent:
    if context.rival:
        return RivalOpponent(context, TACTICS[context.rival.name])
    if context.name in SCALINGS:
        return ScriptedOpponent(context, SCALINGS[context.name](), PUBLISHED_WEIGHTS)
    return FixedOpponent(context) if context.name == "fixed" else SteeredOpponent(context)
