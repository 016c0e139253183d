"""What the environments share: a match with the agent in the player's seat."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any, ClassVar, Self

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from game import catalog
from game.core.errors import UserError
from game.core.match.copying import Memo
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.setup import prepare
from game.core.plugins.user_code import is_user_file

if TYPE_CHECKING:
    from game.envs.pictures import Camera

Observation = NDArray[np.float32]
ROUNDS_KEPT = 200  # bounds memory in long training; more than the 60 moles of an episode
SEEDS = 2**31


class GameEnv(gymnasium.Env[Observation, Any]):
    """A game as an environment. Each subclass says what the agent sees and its actions mean.

    Attributes:
        features: The name of each number in an observation.
        actions: The name of each action or, if ``continuous``, of each number in an action.
    """

    game: ClassVar[str]
    features: Sequence[str]
    actions: Sequence[str]
    continuous = False

    def __init__(
        self,
        engine: str = "fixed",
        strength: float = 0.5,
        target: float | None = None,
        level: str | None = None,
        rival: str | None = None,
        settings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}.")
        self.render_mode = render_mode
        with _as_value_errors():
            assigned = [f"{self.game}.{key}={value}" for key, value in (settings or {}).items()]
            resolved = catalog.load_settings((), assigned)
            self.setup = prepare(
                catalog.GAMES[self.game],
                getattr(resolved, self.game),
                engine=engine,
                target=target,
                strength=strength,
                level=level,
                rival=rival,
            )
        self._file_rules = self.setup.game.logic().file_player
        self._estimates_skill = self.setup.engine == "adaptive" or is_user_file(engine)
        self._match: Match | None = None
        self._camera: Camera | None = None
        self._playing = False
        self.describe()
        count = len(self.actions)
        self.action_space = Box(-1, 1, (count,), np.float32) if self.continuous else Discrete(count)
        self.observation_space = Box(-1, 1, (len(self.features),), np.float32)

    def __deepcopy__(self, memo: Memo) -> Self:
        """A twin that plays on identically. It makes its own camera, if it is ever drawn."""
        twin = memo[id(self)] = copy.copy(self)
        try:
            copy.deepcopy(self._match, memo)  # first, as it knows what can be shared
        except UserError as error:
            raise TypeError(f"The engine cannot be copied. {error}") from None
        twin.__dict__ = copy.deepcopy(vars(self) | {"_camera": None}, memo)
        return twin

    def describe(self) -> None:
        """Set ``actions``, if they depend on the level."""

    def observe(self, view: Any) -> list[float]:
        """Return a number for each of ``features``. They are clipped afterwards."""
        raise NotImplementedError

    def commands(self, action: Any, view: Any) -> Sequence[Any]:
        """Return the command for each tick of a checked action. After those, the agent lets go."""
        raise NotImplementedError

    def inform(self, view: Any) -> dict[str, Any]:
        """Return the game's own part of every ``info``."""
        return {}

    def is_over(self, match: Match) -> bool:
        """Whether the episode has ended."""
        return not match.in_round

    def worth(self, match: Match) -> float:
        """The episode's reward so far: the lead, and then 1 for a win or -1 for a loss."""
        if match.in_round:
            return float(match.rules.lead)
        outcome = match.history.rounds[-1].outcome
        return (outcome.margin or 0.0) + 2 * outcome.success - 1

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin an episode, and return its first observation and ``info``.

        With a seed, the engine is new. Without one, it keeps what it has learnt of the agent.
        The one option, ``strength``, is that at which the episode begins.
        """
        strength = _strength_in(options)
        super().reset(seed=seed)
        match = self._match
        if seed is not None or match is None:
            match = Match(replace(self.setup, seed=int(self.np_random.integers(SEEDS))))
        if strength is not None:
            with _as_value_errors():
                match.set_strength(strength)
        self._match = match
        del match.history.rounds[:-ROUNDS_KEPT]
        match.start_round()
        self._first_round, self._playing = match.round, True
        self._worth = self.worth(match)
        self._view = match.rules.view(PLAYER)
        return self._observation(), self._info(match, 0)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play one action, until the agent is next asked.

        Returns the observation, the reward, whether the episode is over, ``False`` (it is never
        truncated) and ``info``.
        """
        match = self._match
        if not (match and self._playing):
            raise gymnasium.error.ResetNeeded("Call reset() to begin an episode.")
        check = _levers if self.continuous else _choice
        played = self._play(match, self.commands(check(action, len(self.actions)), self._view))
        before, self._worth = self._worth, self.worth(match)
        self._view = match.rules.view(PLAYER)
        info = self._info(match, played)
        if not self._playing:
            info |= self.result(match)
        return self._observation(), self._worth - before, not self._playing, False, info

    def result(self, match: Match) -> dict[str, Any]:
        """Return what an episode's last ``info`` adds."""
        outcome = match.history.rounds[-1].outcome
        return {"is_success": outcome.success == 1, "margin": outcome.margin}

    def render(self) -> Any:
        """Return the game's picture as an array, or ``None`` without a ``render_mode``."""
        if self.render_mode is None:
            return None
        from game.envs.pictures import Camera  # here, as it loads pygame

        if self._match is None:
            raise gymnasium.error.ResetNeeded("Call reset() before render().")
        if self._camera is None or self._camera.match is not self._match:
            self._camera = Camera(self._match)
        return self._camera.picture()

    def close(self) -> None:
        self._camera = None

    def _play(self, match: Match, commands: Sequence[Any]) -> int:
        """Play the commands, and then idle until the agent is asked. Returns the ticks played."""
        ticks = 0
        while self._playing:
            if ticks < len(commands):
                match.step(commands[ticks])
            elif self._file_rules.is_asked(match.rules, PLAYER):
                break
            else:
                match.step(self._file_rules.idle)
            ticks += 1
            self._playing = not self.is_over(match)
        return ticks

    def _info(self, match: Match, ticks: int) -> dict[str, Any]:
        # Two of the papers' engines have a figure called skill, which does not measure the agent.
        skill = match.estimated_skill if self._estimates_skill else None
        shared = {"ticks": ticks, "strength": match.engine.strength, "skill": skill}
        return self.inform(self._view) | shared

    def _observation(self) -> Observation:
        return np.array(self.observe(self._view), np.float32).clip(-1, 1)


def metadata(game: str, ticks: int) -> dict[str, Any]:
    """Gymnasium's ``metadata`` for a game whose step lasts about so many ticks."""
    per_second = catalog.GAMES[game].ticks_per_second
    return {"render_modes": ["rgb_array"], "render_fps": per_second // ticks}


@contextmanager
def _as_value_errors() -> Iterator[None]:
    """Raise a mistake in the arguments as the error that a programmer would expect."""
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None


def _strength_in(options: Mapping[str, Any] | None) -> float | None:
    """The strength that the options of a reset ask for, if any, checked."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise ValueError(f"Write options as {{'strength': 0.5}}, not {options!r}.")
    for name in options:
        if name != "strength":
            raise ValueError(f"Unknown option {name!r}. The only one is 'strength'.")
    return number_in(0, 1, "strength", options["strength"]) if options else None


def number_in(low: float, high: float, name: str, value: Any) -> float:
    """An argument that must be a number within bounds, checked."""
    if isinstance(value, bool) or not isinstance(value, Real) or not low <= float(value) <= high:
        raise ValueError(f"{name} is a number from {low} to {high}, not {value!r}.")
    return float(value)


def _choice(action: Any, count: int) -> int:
    """A discrete action, checked."""
    values = np.ravel(action)
    if len(values) != 1 or values[0] not in range(count):
        raise ValueError(f"An action is a whole number from 0 to {count - 1}, not {action!r}.")
    return int(values[0])


def _levers(action: Any, count: int) -> list[float]:
    """A continuous action, checked and clipped."""
    values = np.asarray(action, np.float64)
    if values.shape != (count,) or not np.isfinite(values).all():
        raise ValueError(f"An action is {count} finite numbers from -1 to 1, not {action!r}.")
    return list(values.clip(-1, 1).tolist())
