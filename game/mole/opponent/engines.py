"""The link between the rules and whichever target engine places the moles."""

import math
from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import Any

from ddalib import Explanation
from ddalib.evolution import Evolution
from ddalib.reach import ReachModel
from ddalib.reach.model import BREAK_AFTER, EXPLORING
from ddalib.reach.range import IN_RANGE
from ddalib.reach.sides import LEFT, RIGHT, SideQuota, side_of
from ddalib.staircase import FixedPace, Pace, Staircase
from ddalib.targets import Attempt, Target, TargetObservation
from game.core.match.contracts import USER_ENGINE, Engine, EngineContext
from game.core.match.rounds import Outcome
from game.core.match.seeds import derive
from game.mole.level import Level
from game.mole.opponent.form import Form
from game.mole.opponent.sentences import in_plain_words
from game.mole.rules.cues import FIRST_DELAY_S, next_delay_s
from game.mole.rules.rounds import MoleRules
from game.mole.settings import MoleSettings
from game.mole.snapshot import NO_PLACEMENT, TICK_S, Placement

SCRIPTED = "Adaptation is off: this board's script shows the same targets every time."
FAR_OFF_THE_BOARD = 1e6  # an engine from a file that answers with more has gone wrong
SIDES = {"left": LEFT, "right": RIGHT}
SWITCH = "switch"  # the way of selecting, and the key under which what it teaches is saved
LEARNERS = (ReachModel, Evolution, Staircase)  # the methods that have something to save
# Beyond the scanning itself, in scan steps: from time for a second try, to a press at once.
# A judgement.
SWITCH_SLOWEST, SWITCH_QUICKEST = 15.0, 0.05


class Placer(Engine[MoleRules, Placement, MoleSettings]):
    """The engine. It asks its method for a cell and a deadline at the moment that a mole is due."""

    def __init__(self, context: EngineContext[Level, MoleSettings]) -> None:
        self.method = _method(context)
        self._board = [context.level.columns, context.level.rows]
        self._last: Attempt | None = None
        self._by_switch = context.settings.selection == SWITCH
        self._paces_a_switch = self._by_switch and context.name == "adaptive"
        self._quota = SideQuota(derive(context.seed, "side"), context.level.centre)
        self._cue_delay_s = FIRST_DELAY_S
        self._loaded: Mapping[str, Any] = {}
        self._ranks = context.level.refereed and isinstance(self.method, ReachModel)
        self._form = Form()
        self.configure(context.settings)

    @property
    def strength(self) -> float | None:
        """That of the mole that is up, or of the next. A method hears of a mole only then."""
        if isinstance(self.method, Staircase) and self._last:
            return self.method.strength_after(self._last)
        return self.method.strength if isinstance(self.method, FixedPace | Staircase) else None

    def start_round(self, rules: MoleRules) -> None:
        if rules.scripted:
            self.explanation = Explanation(SCRIPTED)

    def command(self, rules: MoleRules) -> Placement:
        if not rules.due or rules.scripted:
            return NO_PLACEMENT
        level, limits = rules.level, rules.settings.limits
        observation = TargetObservation(
            rules.pointer,
            level.columns,
            level.rows,
            rules.limits.cells,
            self._last,
            limits.shortest_s,
            limits.longest_s,
            rules.round,
        )
        self._last = None
        if rules.settings.attention.side in SIDES:
            placement = self._place_for_a_side(observation, rules)
        else:
            placement = Placement(*self._ask(observation))
        assert self.explanation
        why = in_plain_words(self.method, self.explanation, self._paces_a_switch)
        self.explanation = replace(self.explanation, why=why)
        if self._ranks:
            self.explanation = self._with_form(self.explanation, counts=not rules.rested)
        warm_up = isinstance(self.method, ReachModel) and self.method.reaches < EXPLORING
        hit_rate = self.method.target if isinstance(self.method, ReachModel | Staircase) else None
        chance = self.explanation.changed["chance"] if isinstance(self.method, ReachModel) else None
        return placement._replace(warm_up=warm_up, hit_rate=hit_rate, chance=chance)

    def finish_round(self, rules: MoleRules, outcome: Outcome) -> Mapping[str, Any]:
        attempt, gone = rules.attempt, rules.departure
        if rules.scripted or not (attempt and gone):
            return {}
        if self._ranks and rules.call and self._shows_form(rules, attempt):
            self._form.learn(attempt, rules.call)
        if gone.paused:  # were it heard as a miss, pausing would buy more time
            return {}
        if gone.mole.cue is not None:
            self._cue_delay_s = next_delay_s(self._cue_delay_s, gone.mole.cue, gone.hit)
        may_have_left = self._paces_a_switch and rules.still > 1
        if not may_have_left:
            self._last = attempt._replace(
                deadline_s=attempt.deadline_s - rules.granted_s,
                seconds=max(TICK_S, attempt.seconds - rules.granted_s),
            )
        return {}

    def configure(self, settings: MoleSettings) -> None:
        method, stairs = self.method, settings.staircase
        if isinstance(method, ReachModel):
            method.parameters = settings.adaptive.parameters()
        if isinstance(method, Evolution):
            method.parameters = settings.evolution.parameters()
        if isinstance(method, FixedPace | Staircase):
            method.pace = Pace(stairs.slowest_s, stairs.quickest_s)
        if self._paces_a_switch:
            method.pace = Pace(SWITCH_SLOWEST * settings.scan_s, SWITCH_QUICKEST * settings.scan_s)
        if isinstance(method, Staircase):
            method.step = stairs.step

    def aim_for(self, target: float, /) -> None:
        if isinstance(self.method, ReachModel) or self._paces_a_switch:
            self.method.target = target

    def start_at(self, strength: float, /) -> bool:
        if not isinstance(self.method, FixedPace | Staircase):
            return False
        self.method.strength = strength
        self._last = None  # or a staircase would step away before its first mole
        return True

    def save(self) -> dict[str, Any]:
        """The method's state, with the last mole, which it has yet to hear about.

        What is learnt in switch play lies apart, and neither kind of play disturbs the other's.
        """
        own: dict[str, Any] = {}
        if isinstance(self.method, LEARNERS):
            last = [list(part) if isinstance(part, tuple) else part for part in self._last or ()]
            own = {"method": self.method.save(), "board": list(self._board), "last": last}
        if self._ranks:
            own["form"] = self._form.save()
        if self._cue_delay_s != FIRST_DELAY_S:
            own["cue_delay_s"] = self._cue_delay_s
        if self._by_switch:
            return {**self._loaded, SWITCH: own}
        if SWITCH in self._loaded:
            own[SWITCH] = self._loaded[SWITCH]
        return own

    def load(self, state: Mapping[str, Any]) -> None:
        self._loaded = state
        if self._by_switch:
            state = state.get(SWITCH, {})
        self._cue_delay_s = state.get("cue_delay_s", FIRST_DELAY_S)
        if "form" in state:
            self._form.load(state["form"])
        if "method" in state and isinstance(self.method, LEARNERS):
            self.method.load(state["method"])
            if state["last"] and state["board"] == self._board:
                last: list[Any] = [
                    tuple(part) if isinstance(part, list) else part for part in state["last"]
                ]
                self._last = Attempt(*last)

    def _with_form(self, said: Explanation, counts: bool) -> Explanation:
        """The explanation with form for its skill, or no skill if the mole is not to be ranked."""
        estimate = {name: value for name, value in said.estimate.items() if name != "skill"}
        skill = self._form.skill if counts else None
        return replace(said, estimate=estimate if skill is None else {"skill": skill, **estimate})

    def _shows_form(self, rules: MoleRules, attempt: Attempt) -> bool:
        """Whether a mole says anything of the player's speed, and nothing that flatters it."""
        if rules.call and rules.call.wild:
            return True
        if attempt.hit:
            return not rules.rested  # a pause gives time to choose where to wait
        in_range = self.method.range.belief[attempt.cell] >= IN_RANGE
        overlooked = self.method.ignored.side and not attempt.moved
        return in_range and not overlooked and rules.still < BREAK_AFTER

    def _place_for_a_side(self, observation: TargetObservation, rules: MoleRules) -> Placement:
        """Place a mole so that an overlooked side gets its share, and its cues."""
        attention = rules.settings.attention
        side = SIDES[attention.side]
        cells = self._quota.cells(observation.clear_cells, side, attention.share, rules.still)
        wanted, deadline_s = self._ask(replace(observation, cells=tuple(cells)))
        # Not every method keeps to the cells on offer.
        cell = min(cells, key=lambda each: math.dist(each, wanted))
        if attention.cues and side_of(cell, rules.level.centre) == side:
            return Placement(cell, deadline_s, cue_delay_s=self._cue_delay_s)
        return Placement(cell, deadline_s)

    def _ask(self, observation: TargetObservation) -> Target:
        """The method's next target. Its answer is checked, since it may come from a file."""
        answer = self.method.update(observation)
        match answer:
            case (((x, y), deadline_s), Explanation() as why) | (
                (x, y),
                deadline_s,
                Explanation() as why,
            ) if all(map(_is_usable, (x, y, deadline_s))) and deadline_s > 0:
                self.explanation = why
                return Target((round(float(x)), round(float(y))), float(deadline_s))
        raise self.method.wrong_answer(
            answer, "((x, y), deadline in seconds above 0) and an Explanation"
        )


def _is_usable(number: object) -> bool:
    return isinstance(number, Real) and math.fabs(number) < FAR_OFF_THE_BOARD


def _method(context: EngineContext[Level, MoleSettings]) -> Any:
    """The target engine of that name, from ddalib or from a user's file."""
    seed, level = context.seed, context.level
    if context.name == USER_ENGINE:
        return context.user_code
    if context.name == "evolution":
        return Evolution(seed, level.columns, level.rows)
    by_switch = context.settings.selection == SWITCH  # in which there is no reach to model
    if context.name == "staircase" or (by_switch and context.name == "adaptive"):
        return Staircase(seed, context.target)
    if context.name == "fixed":
        return FixedPace(seed, context.strength)
    return ReachModel(seed, context.target, level.columns, level.rows)
