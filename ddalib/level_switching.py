"""Difficulty by switching between levels of play, as published.

Silva, Silva and Chaimowicz, "Dynamic Difficulty Adjustment on MOBA Games", sections 4.2 and 4.3:

    P(x_t) = H_l - H_d + T_d         (1)  level, less deaths, plus towers destroyed
    P'(x)  = P(x_t) - P(x_{t-1})     (2)
    α      = P'(x) - P'(y)           (3)  x is the player and y the opponent

The opponent moves up one level when α ≥ β, and down one when α ≤ -β. Only changes in P count, so a
gap that has opened is never repaid, and one lucky check is enough to switch.
"""

from collections.abc import Callable, Sequence

from ddalib.explanation import Explanation


def performance(level: float, deaths: float, towers: float) -> float:
    """P, by equation 1. A :class:`Switcher` may be given any other measure of progress."""
    return level - deaths + towers


def alpha(
    player_before: float, player_now: float, opponent_before: float, opponent_now: float
) -> float:
    """α, by equations 2 and 3: the player's gain in P, less the opponent's."""
    return (player_now - player_before) - (opponent_now - opponent_before)


def next_level(level: int, alpha: float, beta: float, levels: int) -> int:
    """The next of ``levels`` levels, numbered from 0: one up if α ≥ β, and one down if α ≤ -β."""
    if alpha >= beta:
        return min(levels - 1, level + 1)
    if alpha <= -beta:
        return max(0, level - 1)
    return level


class Evaluation:
    """α, from both sides' performance at the last check and at this one."""

    def __init__(
        self, player: float = 0, opponent: float = 0, formula: Callable[..., float] = alpha
    ) -> None:
        self._player, self._opponent, self._formula = player, opponent, formula

    def alpha(self, player: float, opponent: float) -> float:
        """Return α since the last call, given each side's performance now."""
        value = self._formula(self._player, player, self._opponent, opponent)
        self._player, self._opponent = player, opponent
        return value


class Switcher:
    """Chooses among ``levels``, which run from easiest to hardest. It starts at the middle one.

    Call :meth:`start` as a match begins, and :meth:`check` at a steady rate (the paper logs every
    15 seconds). Nothing carries over from one match to the next.

    Attributes:
        alpha, next_level: The functions of those names. A student's may replace them.
    """

    def __init__(
        self, levels: Sequence[str] = ("easy", "regular", "hard"), beta: float = 1
    ) -> None:
        if not levels or beta <= 0:
            raise ValueError("a switcher needs at least one level and a positive beta")
        self.levels = tuple(levels)
        self.beta = beta
        self.alpha: Callable[..., float] = alpha
        self.next_level: Callable[..., int] = next_level
        self.start()

    @property
    def level(self) -> str:
        return self.levels[self.index]

    def start(self, player: float = 0, opponent: float = 0) -> Explanation:
        """Begin a match, given each side's opening performance."""
        self.index = (len(self.levels) - 1) // 2
        self.switches = 0
        self._evaluation = Evaluation(player, opponent, self.alpha)
        why = f"Every match starts at {self.level}, whatever happened in the last one."
        return self._explain(why, player, opponent, {})

    def check(self, player: float, opponent: float) -> Explanation:
        """Compare both sides' progress since the last check, and move at most one level."""
        alpha = self._evaluation.alpha(player, opponent)
        before = self.index
        self.index = self.next_level(before, alpha, self.beta, len(self.levels))
        if alpha > 0:
            gainer, beyond, last = "You", "above", len(self.levels) - 1
        else:
            gainer, beyond, last = "I", "below", 0
        who = f"{gainer} gained more since the last check (α = {alpha:+g})"
        if self.index != before:
            self.switches += 1
            why = f"{who}, so I move {'up' if self.index > before else 'down'} to {self.level}."
        elif abs(alpha) < self.beta:
            why = f"α = {alpha:g} is inside ±{self.beta:g}, so I stay at {self.level}."
        elif self.index == last:
            why = f"{who}, but I have no level {beyond} {self.level}."
        else:
            why = f"{who}, but I stay at {self.level}."
        return self._explain(why, player, opponent, {"alpha": alpha})

    def _explain(
        self, why: str, player: float, opponent: float, estimate: dict[str, float]
    ) -> Explanation:
        return Explanation(
            why,
            observed={"player_p": player, "opponent_p": opponent},
            estimate=estimate,
            target={"beta": self.beta},
            changed={"level": self.index},
        )
