"""The fairness tests on your own game, played by your own simulated player."""

import copy
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from ddalib import fairness
from ddalib.controller import Controller
from ddalib.fairness import FIRST, USUAL, Result, Round, Run, Verdict
from ddalib.strength import Observation, StrengthEngine, Winner

BAD_SKILL = 0.1  # how a player who is not trying plays
HALF_WAY, LATE = 0.5, 0.85
FIRST_MATCH = 3
EXPLOITS = ("sandbagging", "trailing")


class Bout:
    """One round, as the function that plays it sees it.

    Attributes:
        strength: How hard to make the game now, from 0 to 1.
        random: The source for all of the round's luck.
        close: With ``lively`` and ``unfought``, may be set to have the round judged on that.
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
        return self._strengths[-1]

    @property
    def skill(self) -> float:
        """How well the simulated player must play now, from 0 to 1. Read it at every step."""
        holds_back = {
            "sandbagging": self._progress < HALF_WAY,
            "trailing": self._progress < LATE and self._lead > fairness.TRAILING_LEAD,
        }
        if holds_back.get(self._way):
            return min(BAD_SKILL, self._skill)
        return min(1.0, self._skill + fairness.EXTRA_SKILL * (self._way == "better"))

    def tell(self, lead: float, progress: float) -> None:
        """In a round that takes time: the player's lead from -1 to 1, and the share gone."""
        if not 0 <= progress <= 1:
            raise ValueError(f"progress must lie from 0 to 1, not {progress!r}.")
        self._lead, self._progress = lead, progress
        self._ask(Observation(lead, None, self._index, progress))

    def _ask(self, observation: Observation) -> None:
        strength = self._engine.update(observation)[0]
        if not 0 <= strength <= 1:
            raise ValueError(f"The engine's strength must lie from 0 to 1, not {strength!r}.")
        self._strengths.append(strength)

    def _finish(self, result: float) -> Round:
        if result is None:
            raise ValueError("play must return True or False, or the final lead from -1 to 1.")
        is_bare = str(result) in ("True", "False", "1", "0")  # numpy's too
        won, drawn = bool(result > 0), None if is_bare else bool(result == 0)
        winner: Winner = "player" if won else "draw" if drawn else "opponent"
        self._engine.update(Observation(0.0 if is_bare else result, winner, self._index, 1.0))
        strengths = (self._strengths[0], min(self._strengths), max(self._strengths))
        return Round(won, *strengths, drawn, self.close, self.lively, self.unfought)


@dataclass(frozen=True)
class Report:
    """``results`` holds the rows for each skill. Printed, it is a table."""

    results: dict[float, list[Result]]

    @property
    def verdicts(self) -> dict[str, Verdict]:
        """Each test's worst, over all skills."""
        return fairness.summary((r.test, r.verdict) for rows in self.results.values() for r in rows)

    def __str__(self) -> str:
        return "\n".join(line.rstrip() for line in self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"{'Simulated players':<26}" + "".join(f"skill {s:<10g}" for s in self.results)
        by_test = [{row.test: row for row in rows} for rows in self.results.values()]
        for name, verdict in self.verdicts.items():
            yield f"{name}: {verdict}"
            for test in fairness.TESTS[name]:
                if any(found := [rows.get(test) for rows in by_test]):
                    cells = (f"{r.estimate.value:z5.2f} {r.verdict}" if r else "" for r in found)
                    yield f"  {test:<23}" + "".join(f"{cell:<16}" for cell in cells)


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
    has ``runs`` of ``rounds``, and each run has ``trials`` of effort and of each exploit.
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
                exploits = EXPLOITS * self.takes_time
                ways = ("better",) * (self.skill <= 1 - fairness.LEAST_EXTRA_SKILL) + exploits
                run.trials = self._trials(engine, ways, range(index + 1, index + 2), trials)
                first = self._trials(fresh, exploits, range(FIRST_MATCH), trials)
                run.trials |= {way + FIRST: wins for way, wins in first.items()}
        return run

    def _trials(
        self, engine: StrengthEngine, ways: Sequence[str], rounds: range, count: int
    ) -> fairness.Trials:
        wins: fairness.Trials = {way: [] for way in (USUAL, *ways)}
        for _ in range(0, count, len(rounds)):
            seeds = {index: self.seed() for index in rounds}
            for way, won in wins.items():
                twin = copy.deepcopy(engine)
                won += [self._round(twin, way, *each).won for each in seeds.items()]
        return wins

    def _round(self, engine: StrengthEngine, way: str, index: int, seed: int) -> Round:
        bout = Bout(engine, self.skill, way, index, seed)
        played = bout._finish(result := self.play(bout))
        self.results.add(str(result))
        self.takes_time |= len(bout._strengths) > 1
        return played
