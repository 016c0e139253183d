"""Difficulty for a game with no opponent: a few knobs, all turned by one :class:`Controller`."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

from ddalib.controller import Conditions, Controller
from ddalib.explanation import Explanation
from ddalib.knobs import check_knob, turned
from ddalib.levels import ORDINARY_HARDNESS, Level
from ddalib.strength import Observation, Winner, clip

# A score's distance from its goal is judged against the usual distance, so its units do not matter.
USUAL_MARGIN = 0.3  # a judgement: the margin that the usual distance stands for
SCORES_REMEMBERED = 20  # a judgement

# A game's levels learn what skill to expect of a newcomer. Both numbers are judgements.
PLACED_AFTER = 8  # attempts, after which a newcomer's skill is counted
NEWCOMERS_DIFFER = 0.2  # the standard deviation of their skill about the usual

# Programs written before these methods may have given their names to knobs, so a knob comes first.
GIVE_WAY_TO_KNOBS = frozenset({"begin", "chance", "limit_step", "pick", "start_at"})


class Difficulty:
    """Turns knobs so that the player succeeds at ``success_rate``.

    Each knob is given as ``name=(easiest, hardest)``, and read as ``difficulty.name``. A ``range``,
    or a list of anything but two numbers, is a set of steps from the easiest to the hardest.

    With no knobs, levels are taken to be played as they are, and :meth:`pick` chooses among them.

    Attributes:
        explanation: Why the knobs stand where they do.
    """

    explanation: Explanation
    _knobs: dict[str, Sequence[Any]]
    _controller: Controller
    _usual_gap: float
    _scores: int
    _level: Level | None
    _level_rate: float | None
    _failed_in: str | None  # the name, as JSON, of the level whose attempt has just failed
    _left_at: dict[str, float]  # where a saved game left the knobs, by its level's name as JSON
    _start_chosen: bool
    _strength: float
    _largest_step: float
    _held_back: float  # how far the limit keeps an ordinary level's strength from the controller's

    def __init__(self, success_rate: float = 0.75, **knobs: Sequence[Any]) -> None:
        _check_rate(success_rate)
        for name, knob in knobs.items():
            taken = hasattr(Difficulty, name) and name not in GIVE_WAY_TO_KNOBS
            if taken or name.startswith("_") or name == "explanation":
                raise ValueError(f"A knob cannot be called {name!r}: Difficulty uses that name.")
            check_knob(name, knob)
        self._knobs = knobs
        self._controller = Controller(target=success_rate)
        self._usual_gap, self._scores = 0.0, 0
        self.explanation = Explanation("I don't know you yet, so I start gently.")
        self._level = self._level_rate = self._failed_in = None
        self._start_chosen, self._left_at = False, {}
        self._largest_step, self._held_back = 1.0, 0.0
        self._turn_at_once()

    def __getattribute__(self, name: str) -> Any:
        if name in GIVE_WAY_TO_KNOBS and name in vars(self).get("_knobs", {}):
            return self.__getattr__(name)
        return super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        knobs = vars(self).get("_knobs", {})
        if name not in knobs:
            raise AttributeError(f"There is no knob {name!r}. The knobs are: {', '.join(knobs)}.")
        return turned(knobs[name], self.strength)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in vars(self).get("_knobs", {}):
            raise AttributeError(f"The knob {name!r} is turned by report(), and cannot be set.")
        super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Difficulty at {self.strength:.2f}: {self.knobs}>"

    @property
    def strength(self) -> float:
        """How far the knobs are turned, from 0 (easiest) to 1."""
        return self._strength

    @property
    def success_rate(self) -> float:
        """The wanted share of successes. Setting it keeps what is known of the player."""
        return self._controller.target

    @success_rate.setter
    def success_rate(self, rate: float) -> None:
        _check_rate(rate)
        self._controller.target = rate
        self._turn_at_once()

    @property
    def knobs(self) -> dict[str, Any]:
        """Each knob's present value, by name."""
        return self.knobs_at(self.strength)

    def knobs_at(self, strength: float) -> dict[str, Any]:
        """Return the value that each knob would have at this strength."""
        return {name: turned(knob, strength) for name, knob in self._knobs.items()}

    def start_at(self, strength: float) -> None:
        """Start a newcomer at this strength. It does nothing for a player who is already known."""
        self._controller.start_at(strength)
        if self._controller.rounds == 0:
            self._start_chosen = True
            self._turn_at_once()
            self.explanation = Explanation(f"I don't know you yet, so I start at {strength:.2f}.")

    def limit_step(self, step: float) -> None:
        """Let a report move the knobs by at most this share of their range. 1 is no limit.

        Beginning another level still moves them at once, by as much as the levels differ.
        """
        if not (isinstance(step, Real) and 0 < step <= 1):
            raise ValueError(f"The step must be above 0 and at most 1, not {step!r}.")
        self._largest_step = float(step)

    def begin(self, level: Level | None = None, *, success_rate: float | None = None) -> None:
        """Turn the knobs to allow for a level, before it is played.

        It holds for every attempt until the next ``begin``, as does ``success_rate``, which is for
        a level that should stay harder or easier. ``begin()`` goes back to no level.
        """
        if level is not None:
            _check_level(level)
        if success_rate is not None:
            _check_rate(success_rate)
        if level is self._level and success_rate == self._level_rate:
            return
        before = self.strength
        self._level, self._level_rate = level, success_rate
        if level and level.levels.usual_skill is not None and not self._start_chosen:
            self._controller.expect(level.levels.usual_skill, NEWCOMERS_DIFFER)
        self._turn_at_once()
        self._carry_on_in_the_level()
        self._explain(f"Level {level.name} begins" if level else "A new stage begins", before, {})

    def chance(self, level: Level | None = None) -> float:
        """The player's chance of success as the knobs stand, in this level or the one begun."""
        if level is not None:
            _check_level(level)
        level = level or self._level
        if level is None:
            return self._controller.chance(self.strength)
        return self._controller.chance(self._strength_in_a_level(), level.conditions)

    def pick(self, levels: Iterable[Level]) -> Level:
        """The level whose hardness best suits the player. Of equals, it is the least played."""
        offered = list(levels) if isinstance(levels, Iterable) else []
        if not offered:
            raise ValueError(f"pick() takes one or more levels to choose from, not {levels!r}.")
        for level in offered:
            _check_level(level)
        suited = self._ordinary_strength()
        return min(offered, key=lambda level: (abs(level.hardness - suited), level.attempts))

    def report(
        self, success: bool | None = None, *, score: float | None = None, goal: float | None = None
    ) -> None:
        """Say how an attempt went: ``report(True)``, or ``report(score=37, goal=50)``.

        A score that reaches its goal is a success. If less is better, negate both.
        """
        margin = 0.0
        if success is None and score is not None and goal is not None:
            success, margin = score >= goal, self._margin(score - goal)
        elif success not in (True, False) or score is not None or goal is not None:
            raise ValueError("Call report(True), report(False) or report(score=..., goal=...).")
        before, ordinary = self.strength, self._ordinary_strength()
        self._learn(margin, "player" if success else "opponent")
        wanted = self._controller.strength
        self._held_back = self._within_a_step(wanted, ordinary) - wanted
        self._strength = self._within_a_step(self._aim(), before)
        observed = {"success": float(bool(success))}
        self._explain("A success" if success else "A failure", before, observed)

    def save(self) -> dict[str, Any]:
        """What has been learnt about the player, as JSON values. Levels are saved apart."""
        optional = {
            "held_back": self._held_back,
            "start_chosen": self._start_chosen,
            "failed_in": self._failed_in,
            "left_at": dict(self._left_at),
        }
        if self._level and self._largest_step < 1:
            optional["left_at"] = {json.dumps(self._level.name): self._strength}
        return self._essentials() | {key: value for key, value in optional.items() if value}

    def load(self, state: Mapping[str, Any]) -> None:
        """Carry on from :meth:`save`."""
        if not (isinstance(state, Mapping) and self._essentials().keys() <= state.keys()):
            raise ValueError("load() takes what save() gave. For a new player, do not call it.")
        self._controller.load(state)
        self._usual_gap, self._scores = state["usual_gap"], state["scores"]
        self._held_back = state.get("held_back", 0.0)
        self._start_chosen = state.get("start_chosen", False)
        self._failed_in = state.get("failed_in")
        self._left_at = dict(state.get("left_at", {}))
        self._turn_at_once()
        self._carry_on_in_the_level()
        self.explanation = Explanation("I carry on from last time.")

    def _essentials(self) -> dict[str, Any]:
        """The part of a saved state that every release has written."""
        return {**self._controller.save(), "usual_gap": self._usual_gap, "scores": self._scores}

    def _conditions(self) -> Conditions | None:
        """What sets the attempt under way apart from an ordinary one, if anything does."""
        if self._level:
            retry = self._failed_in == json.dumps(self._level.name)
            return replace(self._level.conditions, target=self._level_rate, retry=retry)
        return Conditions(target=self._level_rate) if self._level_rate else None

    def _ordinary_strength(self) -> float:
        return clip(self._controller.strength + self._held_back)

    def _aim(self) -> float:
        """Where the knobs would stand but for the limit. With no knobs, the hardness that suits."""
        conditions = self._conditions()
        if conditions is None or (self._level and not self._knobs):
            return self._controller.strength
        return self._controller.strength_in(conditions)

    def _turn_at_once(self) -> None:
        """Turn the knobs to their aim, but for the part that the limit is still holding back."""
        self._strength = clip(self._aim() + self._held_back)

    def _carry_on_in_the_level(self) -> None:
        """Put the knobs back where the limit had them, if this is the level that was saved in."""
        if self._level:
            self._strength = self._left_at.get(json.dumps(self._level.name), self._strength)
            self._left_at = {}

    def _strength_in_a_level(self) -> float:
        """A level with no knobs counts as played with them half way, so its hardness is all."""
        return self.strength if self._knobs else ORDINARY_HARDNESS

    def _within_a_step(self, wanted: float, before: float) -> float:
        return clip(wanted, before - self._largest_step, before + self._largest_step)

    def _learn(self, margin: float, winner: Winner) -> None:
        played = self._strength_in_a_level() if self._level else self.strength
        end, conditions = Observation(margin, winner, strength=played), self._conditions()
        self._failed_in, self._left_at = None, {}
        if conditions is None:
            self._controller.update(end)
            return
        found = self._controller.finish_in(conditions, end)
        if self._level:
            self._level.learn(found)
            if winner != "player":
                self._failed_in = json.dumps(self._level.name)
            if self._controller.rounds == PLACED_AFTER:
                self._level.levels.count_newcomer(self._controller.skill)

    def _explain(self, event: str, before: float, observed: Mapping[str, float]) -> None:
        controller = self._controller
        estimate = {"skill": clip(controller.skill), "uncertainty": controller.uncertainty}
        if self._level:
            estimate["hardness"] = self._level.hardness
        self.explanation = Explanation(
            f"{event}, so difficulty goes from {before:.2f} to {self.strength:.2f}.",
            observed=observed,
            estimate=estimate,
            target={"success_rate": self._level_rate or self.success_rate},
            changed={"strength": self.strength},
        )

    def _margin(self, gap: float) -> float:
        if not math.isfinite(gap):
            raise ValueError("score and goal must be finite numbers.")
        self._scores = min(SCORES_REMEMBERED, self._scores + 1)
        self._usual_gap += (abs(float(gap)) - self._usual_gap) / self._scores
        return math.tanh(USUAL_MARGIN * gap / self._usual_gap) if gap else 0.0


def _check_rate(rate: float) -> None:
    if not (isinstance(rate, Real) and 0 < rate < 1):
        raise ValueError(f"success_rate must lie between 0 and 1, not {rate!r}.")


def _check_level(level: Level) -> None:
    if not isinstance(level, Level):
        raise ValueError(
            f"{level!r} is not a level. Make levels = Levels(), and give levels[name]."
        )
