"""The engines. Each plays the same opponent, and differs only in how it picks its habits."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ddalib import Explanation
from ddalib.ladder import Ladder
from ddalib.level_switching import Evaluation, Switcher
from ddalib.strength import clip
from game.core.match.contracts import USER_ENGINE, Engine, EngineContext
from game.core.match.dial import extended
from game.core.match.rounds import Outcome
from game.core.match.seats import OPPONENT
from game.core.match.seeds import derive
from game.moba.content.parts import PAPER_AGENTS, Habits
from game.moba.content.rival_file import Play
from game.moba.level import Level
from game.moba.opponent import sentences
from game.moba.opponent.behaviour import Opponent
from game.moba.opponent.matchups import Matchups
from game.moba.rules.rounds import MobaRules
from game.moba.settings import ANY_HERO, MobaSettings, ticks
from game.moba.snapshot import Command, Score

SCALE_VERSION = 2  # 1 is that of 0.2.0, whose ladder was weaker at the top
OBSERVE_TICKS = ticks(5)
# Until it knows the player, it waits only this share of the usual time to switch. A judgement.
PLACING_HOLD = 0.25
# Judgements. A beginner may build a lead of this much a minute, so only what lies beyond that marks
# a strong newcomer. It counts in full once it is as large as the second figure.
BEGINNERS_LEAD, CLEARLY_MORE = 0.09, 0.25


class HeroEngine(Engine[MobaRules, Command, MobaSettings]):
    """One opponent level for the whole match, and the bookkeeping that every engine shares.

    Attributes:
        index: The present opponent level, counted from the weakest.
    """

    def __init__(self, context: EngineContext[Level, MobaSettings], index: int = 0) -> None:
        self.level = context.level
        self.settings = context.settings
        self.index = index
        self.switches = 0
        self._all_habits = self.level.opponents.levels
        self._opponent = Opponent(OPPONENT, context.seed, self._all_habits[index])
        self._evaluation = Evaluation()
        self._checked_at = 0

    @property
    def strength(self) -> float | None:
        return (PAPER_AGENTS.index(self.name) + 1) / (len(PAPER_AGENTS) + 1)

    @property
    def name(self) -> str:
        return self._all_habits[self.index].name

    def start_round(self, rules: MobaRules) -> None:
        self.switches, self._checked_at = 0, 0
        self._evaluation = Evaluation(*_performances(rules))
        self._publish(rules, self._open(rules))

    def command(self, rules: MobaRules) -> Command:
        now = rules.world.tick
        if not now:  # it makes no plan until it has its own hero
            return Command(pick=self._pick(rules.round))
        if now - self._checked_at >= ticks(self.settings.switcher.period_s):
            self._checked_at = now
            self._check(rules, self._evaluation.alpha(*_performances(rules)))
        elif now % OBSERVE_TICKS == 0:
            self._observe(rules, None)
        return self._opponent.command(rules)

    def finish_round(self, rules: MobaRules, outcome: Outcome) -> Mapping[str, Any]:
        self._publish(rules, self._close(outcome))
        return {"switches": self.switches}

    def configure(self, settings: MobaSettings) -> None:
        self.settings = settings

    def _pick(self, round_index: int) -> int | None:
        """The opponent's hero in the roster. As in the paper, it is by default the player's."""
        return None if self.settings.enemy_hero == ANY_HERO else 0

    def _habits(self, rules: MobaRules) -> Habits:
        return self._all_habits[self.index]

    def _open(self, rules: MobaRules) -> Explanation:
        """Choose the opponent level at which a match begins, and say why."""
        return Explanation(sentences.unchanging(self.name))

    def _check(self, rules: MobaRules, alpha: float) -> None:
        """Make the paper's periodic check. Every engine reports α, whether or not it acts on it."""
        self._publish(rules, self._open(rules), alpha)

    def _observe(self, rules: MobaRules, alpha: float | None) -> None: ...

    def _close(self, outcome: Outcome) -> Explanation:
        return Explanation(sentences.unchanging(self.name))

    def _publish(
        self, rules: MobaRules, said: Explanation, alpha: float | None = None, reason: str = ""
    ) -> None:
        """Take up the opponent level, and add what the overlay plots. A reason marks a switch."""
        self._opponent.habits = self._habits(rules)
        if reason:
            self.switches += 1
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
    """Silva et al.'s mechanism over their three agents."""

    def __init__(self, context: EngineContext[Level, MobaSettings]) -> None:
        super().__init__(context, context.level.opponents.index_of("regular"))
        self.switcher = Switcher(PAPER_AGENTS, self.settings.switcher.beta)

    def configure(self, settings: MobaSettings) -> None:
        super().configure(settings)
        self.switcher.beta = settings.switcher.beta

    def _open(self, rules: MobaRules) -> Explanation:
        said = self.switcher.start(*_performances(rules))
        self.index = self.level.opponents.index_of(self.switcher.level)
        return _reworded(said, said.why)

    def _check(self, rules: MobaRules, alpha: float) -> None:
        said = self.switcher.check(*_performances(rules))
        before, self.index = self.index, self.level.opponents.index_of(self.switcher.level)
        alpha = said.estimate["alpha"]
        why = sentences.checked(alpha, self.switcher.beta, self.index - before, self.name)
        said = _reworded(said, why)
        self._publish(rules, said, alpha, f"α = {alpha:+g}" if self.index != before else "")

    def _close(self, outcome: Outcome) -> Explanation:
        return Explanation(sentences.forgetting(self.switches))


class Start(NamedTuple):
    """The dial as a match began. ``chance`` is the player's, once it has seen them play."""

    strength: float
    chance: float | None
    matches_known: int


class LadderEngine(HeroEngine):
    """A strength engine (``adaptive``, ``fixed`` or one from a file) on the whole ladder.

    A match opens at exactly the strength asked for, which may lie between two opponent levels.
    From there it moves by one whole rung at a time.
    """

    def __init__(self, context: EngineContext[Level, MobaSettings]) -> None:
        super().__init__(context)
        self._dial, self._seed = context.dial, context.seed
        self._play: Play | None = context.rival.play if context.rival else None
        self._all_habits = self.level.opponents.rungs
        self._top = len(self._all_habits) - 1
        self._ladder = Ladder(len(self._all_habits), stride=1)
        self._offset = context.dial.strength
        self._kind = context.name
        self._matchups = Matchups([each.name for each in self.level.roster])
        self._start = self._read_the_dial()

    @property
    def strength(self) -> float:
        return max(0.0, min(1.0, round(self.index / self._top + self._offset, 9)))

    def finish_round(self, rules: MobaRules, outcome: Outcome) -> Mapping[str, Any]:
        if self._has_learnt and self._start.chance is not None:
            hero = rules.world.heroes[OPPONENT].character
            self._matchups.learn(hero.name, outcome.success - self._start.chance)
        return super().finish_round(rules, outcome)

    def save(self) -> dict[str, Any]:
        return {"matchups": dict(self._matchups.extras)} if self._matchups.extras else {}

    def load(self, state: Mapping[str, Any]) -> None:
        self._matchups.extras.update(state.get("matchups", {}))

    @property
    def _has_learnt(self) -> bool:
        """Whether the controller has learnt from this match. It ignores one lost while away."""
        return self._dial.rounds_learnt > self._start.matches_known

    def _read_the_dial(self) -> Start:
        dial = self._dial
        return Start(dial.strength, dial.chance(dial.strength), dial.rounds_learnt)

    def _pick(self, round_index: int) -> int | None:
        looks = [each.look for each in self.level.roster]
        if self._play and self._play.hero in looks:
            return looks.index(self._play.hero)
        return derive(self._seed, "pick", round_index) % len(looks)

    def _habits(self, rules: MobaRules) -> Habits:
        opponents = self.level.opponents
        if self._play:
            return self._play.applied_to(opponents.habits_at(self.strength))
        hero = rules.world.heroes[OPPONENT].character
        return opponents.habits_at(self.strength, hero.look, self._matchups.extra(hero.name))

    def _open(self, rules: MobaRules) -> Explanation:
        self._ladder.start(self._dial.strength)
        self.index = self._ladder.index
        self._offset = self._dial.strength - self.index / self._top
        self._start = self._read_the_dial()
        return self._explain(sentences.opening(self.name, self._start.matches_known > 0))

    def _check(self, rules: MobaRules, alpha: float) -> None:
        self._observe(rules, alpha)

    def _observe(self, rules: MobaRules, alpha: float | None) -> None:
        lead = rules.lead
        self._scale_gains(rules)
        wanted, known = self._dial.strength - self._offset, self._dial.chance(0) is not None
        self._ladder.hysteresis = self.settings.ladder.hysteresis
        self._ladder.hold_s = self.settings.ladder.hold_s * (1 if known else PLACING_HOLD)
        step = self._ladder.follow(wanted, rules.seconds)
        self.index = self._ladder.index
        reason = ""
        if step:
            words = sentences.stepping(lead, step, self.name)
            reason = f"your lead is {lead:+z.0%}"
        elif self._ladder.wants_to_move(wanted):
            words = sentences.waiting(lead, self._ladder.nearest(wanted) - self.index, self.name)
        else:
            words = sentences.staying(lead, self.name, self.index, self._top)
        self._publish(rules, self._explain(words, step), alpha, reason)

    def _scale_gains(self, rules: MobaRules) -> None:
        """Give the controller only a share of each gain, for the next lead that it is told.

        Here any winner ends far ahead, so only a large and early lead marks a strong newcomer. And
        at the foot of the ladder it cannot step down, so it is as slow to step up. With the whole
        gains, a beginner's slow win would be pressed into a loss.
        """
        usual = self.settings.adaptive.parameters()
        beyond_a_beginner = rules.lead - BEGINNERS_LEAD * rules.seconds / 60
        room_below = clip(self._start.strength * self._top)
        first_gain = usual.first_gain * clip(beyond_a_beginner / CLEARLY_MORE) * rules.haste**2
        self._dial.configure(replace(usual, gain=usual.gain * room_below, first_gain=first_gain))

    def _close(self, outcome: Outcome) -> Explanation:
        if self._kind == USER_ENGINE:
            return self._dial.explanation
        coming = self._ladder.nearest(self._dial.strength)
        name = self._all_habits[coming].name
        if not self._has_learnt:
            return self._explain(sentences.learnt_nothing(name))
        assert outcome.winner
        step = coming - self._ladder.nearest(self._start.strength)
        return self._explain(sentences.learnt(outcome.winner, step, name))

    def _explain(self, adaptives_words: str, step: int = 0) -> Explanation:
        """The dial's figures, under the sentence that suits whichever engine turns it."""
        said = extended(self._dial.explanation, changed={"strength": self._dial.strength})
        if self._kind == USER_ENGINE:
            return extended(said, f"{said.why} {sentences.obeying(step, self.name)}")
        if self._kind == "adaptive":
            return _reworded(said, adaptives_words)
        return _reworded(said, sentences.RIVAL if self._play else sentences.unchanging(self.name))


def build_engine(context: EngineContext[Level, MobaSettings]) -> HeroEngine:
    if context.name in PAPER_AGENTS:
        return HeroEngine(context, context.level.opponents.index_of(context.name))
    return SwitcherEngine(context) if context.name == "switcher" else LadderEngine(context)


def _reworded(said: Explanation, why: str) -> Explanation:
    """An explanation in a player's words. The method's own are kept for the overlay's figures."""
    return extended(said, why, detail={"working": said.why})


def _performances(rules: MobaRules) -> tuple[int, int]:
    player, opponent = rules.world.heroes
    return player.score.performance, opponent.score.performance
