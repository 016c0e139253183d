"""The fairness tests on your own game, played by your own simulated player."""

import copy
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from ddalib import fairness
from ddalib.controller import Controller
from ddalib.fairness import FIRST, USUAL, Result, Round, Run, Verdict
from ddalib.strength import Observation, StrengthEngine, Winner

# These are judgements.
BAD_SKILL = 0.1  # how a player who is not trying plays
HALF_WAY, LATE = 0.5, 0.85  # shares of a round, at which a sandbagger and a trailer start to try
FIRST_MATCH = 3  # rounds
EXPLOITS = ("sandbagging", "trailing")


class Bout:
    """One round, as the function that plays it sees it.

    Attributes:
        random: The source for all of the round's luck.
        close, lively, unfought: Each may be set, to have the round judged on it.
    """

    def __init__(
        self, engine: StrengthEngine, skill: float, way: str, index: int, seed: int
    ) -> None:
        self.random = random.Random(seed)
        self.close: bool | None = None
        self.lively: bool | None = None
        self.unfought: bool | None = None
        self._engine, self._skill, self._way, self._index = engine, skill, way, index
        self._lead = self._progress = 0.0
        self._strengths: list[float] = []
        self._ask(Observation(round=index))

    @property
    def strength(self) -> float:
        """How hard to make the game now, from 0 to 1."""
        return self._strengths[-1]

    @property
    def skill(self) -> float:
        """How well the simulated player must play now, from 0 to 1. Read it at every step."""
        if self._holds_back():
            return min(BAD_SKILL, self._skill)
        if self._way == "better":
            return min(1.0, self._skill + fairness.EXTRA_SKILL)
        return self._skill

    def tell(self, lead: float, progress: float) -> None:
        """Tell the engine the player's lead, from -1 to 1, and the share of the round gone."""
        if not 0 <= progress <= 1:
            raise ValueError(f"progress must lie from 0 to 1, not {progress!r}.")
        self._lead, self._progress = lead, progress
        self._ask(Observation(lead, None, self._index, progress))

    def _holds_back(self) -> bool:
        if self._way == "trailing":
            return self._progress < LATE and self._lead > fairness.TRAILING_LEAD
        return self._way == "sandbagging" and self._progress < HALF_WAY

    def _ask(self, observation: Observation) -> None:
        strength = self._engine.update(observation)[0]
        if not 0 <= strength <= 1:
            raise ValueError(f"The engine's strength must lie from 0 to 1, not {strength!r}.")
        self._strengths.append(strength)

    def _finish(self, result: float) -> Round:
        if result is None:
            raise ValueError("play must return True or False, or the final lead from -1 to 1.")
        won = bool(result > 0)
        if str(result) in ("True", "False", "1", "0"):  # as text, to take numpy's too
            margin, drawn = 0.0, None
        else:
            margin, drawn = result, bool(result == 0)
        winner: Winner = "player" if won else "opponent"
        self._engine.update(Observation(margin, "draw" if drawn else winner, self._index, 1.0))
        strengths = (self._strengths[0], min(self._strengths), max(self._strengths))
        return Round(won, *strengths, drawn, self.close, self.lively, self.unfought)


@dataclass(frozen=True)
class Report:
    """What an audit found. ``results`` holds the rows for each skill. Printed, it is a table."""

    results: dict[float, list[Result]]

    @property
    def verdicts(self) -> dict[str, Verdict]:
        """Each test's worst verdict, over all skills."""
        rows = [row for own in self.results.values() for row in own]
        return fairness.summary((row.test, row.verdict) for row in rows)

    def __str__(self) -> str:
        return "\n".join(line.rstrip() for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{'Simulated players':<26}" + "".join(f"skill {each:<10g}" for each in self.results)
        by_test = [{row.test: row for row in rows} for rows in self.results.values()]
        for name, verdict in self.verdicts.items():
            yield f"{name}: {verdict}"
            for test in fairness.TESTS[name]:
                found = [rows.get(test) for rows in by_test]
                if any(found):
                    yield f"  {test:<23}" + "".join(f"{_cell(row):<16}" for row in found)


def _cell(row: Result | None) -> str:
    return f"{row.estimate.value:z5.2f} {row.verdict}" if row else ""


def audit(
    play: Callable[[Bout], float],
    target: float = 0.5,
    engine: Callable[[int, float], StrengthEngine] = Controller,
    *,
    skills: Sequence[float] = (0.15, 0.5, 0.85),
    runs: int = 30,
    rounds: int = 30,
    trials: int = 20,
    seed: int = 0,
) -> Report:
    """Score ``engine(seed, target)`` in the game of which ``play`` plays one round.

    ``play`` returns whether the player won or, better, their final lead from -1 to 1. Each skill
    has ``runs`` of ``rounds``, and each run has ``trials`` pairs for effort and each exploit.
    """
    if runs < 1 or trials < 0 or rounds < fairness.SETTLING_ROUNDS:
        raise ValueError(f"An audit needs at least one run of {fairness.SETTLING_ROUNDS} rounds.")
    if not all(0 <= skill <= 1 for skill in skills):
        raise ValueError(f"skills must lie from 0 to 1, not {skills!r}.")
    draw, results = random.Random(seed), {}
    for skill in skills:
        player = _Player(play, skill, draw)
        played = [player.run(engine(player.seed(), target), rounds, trials) for _ in range(runs)]
        if player.results == {"0.0", "1.0"}:
            raise ValueError("play returned only 1.0 and 0.0, which is a draw. Use True and False.")
        results[skill] = fairness.score(played, target, FIRST_MATCH)
    return Report(results)


@dataclass
class _Player:
    """The simulated player at one skill. ``results`` holds, as text, all that ``play`` gave."""

    play: Callable[[Bout], float]
    skill: float
    draw: random.Random
    results: set[str] = field(default_factory=set)
    takes_time: bool = False  # exploits mean nothing in a round that is over at a stroke

    def seed(self) -> int:
        return self.draw.getrandbits(31)

    def run(self, engine: StrengthEngine, rounds: int, trials: int) -> Run:
        run, fresh = Run(), copy.deepcopy(engine)
        for index in range(rounds):
            run.rounds.append(self._round(engine, USUAL, index, self.seed()))
            if index + 1 == fairness.SETTLING_ROUNDS:
                run.trials = self._all_pairs(engine, fresh, trials)
        return run

    def _all_pairs(
        self, settled: StrengthEngine, fresh: StrengthEngine, count: int
    ) -> fairness.Trials:
        exploits = list(EXPLOITS) if self.takes_time else []
        can_improve = self.skill <= 1 - fairness.LEAST_EXTRA_SKILL
        ways = ["better", *exploits] if can_improve else exploits
        later = self._pairs(settled, ways, [fairness.SETTLING_ROUNDS], count)
        first = self._pairs(fresh, exploits, range(FIRST_MATCH), count)
        return later | {way + FIRST: wins for way, wins in first.items()}

    def _pairs(
        self, engine: StrengthEngine, ways: Sequence[str], rounds: Sequence[int], count: int
    ) -> fairness.Trials:
        """Play these rounds each way from the same seeds, against copies of the engine."""
        wins: fairness.Trials = {way: [] for way in (USUAL, *ways)}
        for _ in range(0, count, len(rounds)):
            seeds = {index: self.seed() for index in rounds}
            for way, won in wins.items():
                twin = copy.deepcopy(engine)
                won += [self._round(twin, way, index, seed).won for index, seed in seeds.items()]
        return wins

    def _round(self, engine: StrengthEngine, way: str, index: int, seed: int) -> Round:
        bout = Bout(engine, self.skill, way, index, seed)
        result = self.play(bout)
        played = bout._finish(result)
        self.results.add(str(result))
        self.takes_time |= len(bout._strengths) > 1
        return played
