"""The engines. Each plays the same opponent, and differs only in how it picks the level."""

from collections.abc import Mapping
from typing import Any

from ddalib import Explanation
from ddalib.ladder import Ladder
from ddalib.level_switching import Evaluation, Switcher
from game.core.contracts import EngineContext
from game.core.dial import extended
from game.core.rounds import Outcome
from game.core.seats import OPPONENT
from game.moba.level import Level
from game.moba.opponent import Opponent
from game.moba.parts import PAPER_LEVELS
from game.moba.rules import MobaRules
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import Command, Score

OBSERVE_TICKS = ticks(5)


class HeroEngine:
    """One level for the whole match, and the bookkeeping that every engine shares.

    Attributes:
        index: The present level's place among all of the opponent's levels.
    """

    def __init__(self, context: EngineContext[Level, MobaSettings], index: int = 0) -> None:
        self.level = context.level
        self.settings = context.settings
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
        observed = {"lead": rules.lead, **said.observed}
        for side, hero in zip(("player", "opponent"), rules.world.heroes, strict=True):
            terms = zip(Score._fields, hero.score, strict=True)
            observed[f"{side}_p"] = hero.score.performance
            observed |= {f"{side}_{term}": value for term, value in terms}
        self.explanation = extended(
            said,
            observed=observed,
            estimate={} if alpha is None else {"alpha": alpha},
            target={"beta": self.settings.switcher.beta},
            changed={"level": self.index},
            detail={"switch": reason},
        )


class SwitcherEngine(HeroEngine):
    """Silva et al.'s mechanism over their three levels."""

    def __init__(self, context: EngineContext[Level, MobaSettings]) -> None:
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


class LadderEngine(HeroEngine):
    """A strength engine (``adaptive``, ``fixed`` or one from a file) on the whole ladder."""

    def __init__(self, context: EngineContext[Level, MobaSettings]) -> None:
        super().__init__(context)
        self._dial = context.dial
        self._ladder = Ladder(len(self._levels))
        self.configure(self.settings)

    @property
    def strength(self) -> float:
        return self._dial.strength

    def configure(self, settings: MobaSettings) -> None:
        super().configure(settings)
        self._ladder.hysteresis = settings.ladder.hysteresis
        self._ladder.hold_s = settings.ladder.hold_s

    def _open(self, rules: MobaRules) -> Explanation:
        self._ladder.start(self.strength)
        self.index = self._ladder.index
        return self._with(f"That is my {self.name} level.")

    def _check(self, rules: MobaRules, alpha: float) -> None:
        self._observe(rules, alpha)

    def _observe(self, rules: MobaRules, alpha: float | None) -> None:
        lead = rules.lead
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
        return self._dial.explanation

    def _with(self, words: str) -> Explanation:
        said = self._dial.explanation
        return extended(said, f"{said.why} {words}", changed={"strength": self.strength})


def build_engine(context: EngineContext[Level, MobaSettings]) -> HeroEngine:
    if context.name in PAPER_LEVELS:
        return HeroEngine(context, context.level.opponents.index_of(context.name))
    return SwitcherEngine(context) if context.name == "switcher" else LadderEngine(context)


def _performances(rules: MobaRules) -> tuple[int, int]:
    player, opponent = rules.world.heroes
    return player.score.performance, opponent.score.performance
