"""The engines. Each plays the same opponent, and differs only in how it picks the level."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ddalib import Explanation
from ddalib.ladder import Ladder
from ddalib.level_switching import Evaluation, Switcher
from game.core.contracts import Engine, EngineContext
from game.core.dial import Dial
from game.core.rounds import Outcome
from game.moba.level import Level
from game.moba.opponent import Opponent
from game.moba.parts import PAPER_LEVELS
from game.moba.rules import MobaRules
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import OPPONENT, Command, Score
from game.moba.units import Hero

OBSERVE_TICKS = ticks(5)
# The gap in P that the controller is told is a lead of 1.
FULL_LEAD_IN_P = 10
# The lead's floor follows the margin in structure health, less a slack that is gone by the storm.
FLOOR_PER_MARGIN = 0.5
EARLY_SLACK = 0.2
# The floor only ever raises the lead. This is what it adds to a level match once the slack is gone,
# which the controller would otherwise take for skill.
FLOOR_BIAS = 0.05


class LevelEngine:
    """One level for the whole match, and the bookkeeping that every engine shares.

    Attributes:
        index: The present level's place among all of the opponent's levels.
    """

    def __init__(self, context: EngineContext, index: int = 0) -> None:
        self.level: Level = context.level
        self.settings: MobaSettings = context.settings
        self.index = index
        self.switches = 0
        self.explanation: Explanation | None = None
        self._levels = self.level.opponents.levels
        self._opponent = Opponent(OPPONENT, context.seed, self._levels[index])
        self._evaluation = Evaluation()
        self._checked_at = 0

    @property
    def strength(self) -> float | None:
        return self.index / (len(self._levels) - 1)

    @property
    def name(self) -> str:
        return self._levels[self.index].name

    def start_round(self, rules: MobaRules) -> None:
        self.switches, self._checked_at = 0, 0
        self._evaluation = Evaluation(*_performances(rules))
        self._publish(rules, self._open(rules))

    def command(self, rules: MobaRules) -> Command:
        now = rules.world.tick
        if now - self._checked_at >= ticks(self.settings.switcher.period_s):
            self._checked_at = now
            self._check(rules, self._evaluation.alpha(*_performances(rules)))
        elif now and now % OBSERVE_TICKS == 0:
            self._observe(rules, None)
        return self._opponent.command(rules)

    def finish_round(self, rules: MobaRules, outcome: Outcome) -> Mapping[str, Any]:
        self._publish(rules, self._close(outcome))
        return {"switches": self.switches}

    def configure(self, settings: MobaSettings) -> None:
        self.settings = settings

    def save(self) -> dict[str, Any]:
        return {}

    def load(self, state: Mapping[str, Any]) -> None: ...

    def _open(self, rules: MobaRules) -> Explanation:
        about = self._levels[self.index].about.lower()
        return Explanation(f"Adaptation is off: I stay at {self.name}, which {about}.")

    def _check(self, rules: MobaRules, alpha: float) -> None:
        """The paper's periodic check. Every engine reports α, whether or not it acts on it."""
        self._publish(rules, self._open(rules), alpha)

    def _observe(self, rules: MobaRules, alpha: float | None) -> None: ...

    def _close(self, outcome: Outcome) -> Explanation:
        return Explanation(f"I played the whole match at {self.name}.")

    def _publish(
        self, rules: MobaRules, said: Explanation, alpha: float | None = None, reason: str = ""
    ) -> None:
        """Take up the level, and add what the overlay plots. A reason marks a switch."""
        self._opponent.habits = self._levels[self.index]
        self.switches += bool(reason)
        observed = {"lead": player_lead(rules), **said.observed}
        for side, hero in zip(("player", "opponent"), rules.world.heroes, strict=True):
            terms = zip(Score._fields, hero.score, strict=True)
            observed[f"{side}_p"] = hero.score.performance
            observed |= {f"{side}_{term}": value for term, value in terms}
        self.explanation = replace(
            said,
            observed=observed,
            estimate={**said.estimate, **({} if alpha is None else {"alpha": alpha})},
            target={**said.target, "beta": self.settings.switcher.beta},
            changed={**said.changed, "level": self.index},
            detail={**said.detail, "switch": reason},
        )


class SwitcherEngine(LevelEngine):
    """Silva et al.'s mechanism over their three levels."""

    def __init__(self, context: EngineContext) -> None:
        super().__init__(context, context.level.opponents.index_of("regular"))
        self._switcher = Switcher(PAPER_LEVELS, self.settings.switcher.beta)

    def configure(self, settings: MobaSettings) -> None:
        super().configure(settings)
        self._switcher.beta = settings.switcher.beta

    def _open(self, rules: MobaRules) -> Explanation:
        said = self._switcher.start(*_performances(rules))
        self.index = self.level.opponents.index_of(self._switcher.level)
        return said

    def _check(self, rules: MobaRules, alpha: float) -> None:
        said = self._switcher.check(*_performances(rules))
        before, self.index = self.index, self.level.opponents.index_of(self._switcher.level)
        self._publish(rules, said, alpha, f"α = {alpha:+g}" if self.index != before else "")

    def _close(self, outcome: Outcome) -> Explanation:
        return Explanation(
            f"Switches in this match: {self.switches}. The final gap in P was "
            f"{outcome.fields['final_gap']}. I remember none of it for the next."
        )


class LadderEngine(LevelEngine):
    """A strength engine (``adaptive``, ``fixed`` or one from a file) on the whole ladder."""

    def __init__(self, context: EngineContext) -> None:
        super().__init__(context)
        self._dial = Dial(context, self.settings.adaptive)
        self._ladder = Ladder(len(self._levels))
        self.configure(self.settings)

    @property
    def strength(self) -> float:
        return self._dial.strength

    def configure(self, settings: MobaSettings) -> None:
        super().configure(settings)
        self._dial.configure(settings.adaptive)
        self._ladder.hysteresis = settings.ladder.hysteresis
        self._ladder.hold_s = settings.ladder.hold_s

    def save(self) -> dict[str, Any]:
        return self._dial.save()

    def load(self, state: Mapping[str, Any]) -> None:
        self._dial.load(state)

    def _open(self, rules: MobaRules) -> Explanation:
        self._dial.start_round(rules.round)
        self._ladder.start(self.strength)
        self.index = self._ladder.index
        return self._with(f"That is my {self.name} level.")

    def _check(self, rules: MobaRules, alpha: float) -> None:
        self._observe(rules, alpha)

    def _observe(self, rules: MobaRules, alpha: float | None) -> None:
        lead = player_lead(rules)
        self._dial.observe(lead, rules.seconds)
        step = self._ladder.follow(self.strength, rules.seconds)
        self.index = self._ladder.index
        reason = ""
        if step:
            words = f"I move {'up' if step > 0 else 'down'} to {self.name}."
            reason = f"your lead {'rose' if step > 0 else 'fell'} to {lead:+.0%}"
        elif self._ladder.wants_to_move(self.strength):
            words = (
                f"I must stay at {self.name} for {self._ladder.wait_s(rules.seconds):.0f} s more."
            )
        else:
            words = f"I stay at {self.name}."
        self._publish(rules, self._with(words), alpha, reason)

    def _close(self, outcome: Outcome) -> Explanation:
        self._dial.finish_round(outcome)
        return self._dial.explanation

    def _with(self, words: str) -> Explanation:
        said = self._dial.explanation
        changed = {**said.changed, "strength": self.strength}
        return replace(said, why=f"{said.why} {words}", changed=changed)


def player_lead(rules: MobaRules) -> float:
    """The standing gap in P, but late in a match never far below the lead in structures.

    Deaths stay in P for ever, while a match is won at its end. Without that floor, dying early on
    purpose buys a weak opponent for the minutes that matter.
    """
    player, opponent = (_smooth_performance(rules, hero) for hero in rules.world.heroes)
    early = max(0.0, 1 - rules.seconds / rules.level.map.storm.start_s)
    floor = FLOOR_PER_MARGIN * rules.margin - EARLY_SLACK * early
    lead = max(floor, (player - opponent) / FULL_LEAD_IN_P)
    return min(1.0, lead - FLOOR_BIAS * (1 - early))


def build_engine(context: EngineContext) -> Engine:
    if context.name in PAPER_LEVELS:
        return LevelEngine(context, context.level.opponents.index_of(context.name))
    return SwitcherEngine(context) if context.name == "switcher" else LadderEngine(context)


def _performances(rules: MobaRules) -> tuple[int, int]:
    player, opponent = rules.world.heroes
    return player.score.performance, opponent.score.performance


def _smooth_performance(rules: MobaRules, hero: Hero) -> float:
    """P with part levels counted, so that levelling up a moment later is not taken for a lead."""
    return hero.score.performance + hero.xp / hero.xp_needed(rules.level.hero)
