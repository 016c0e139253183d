"""The fairness tests of an adaptive engine. Any one can be gamed, so all must pass together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from game.core.match import Match
from game.core.outside import is_outside
from game.core.registry import Game, Sample
from game.core.setup import Setup
from game.lab import trials
from game.lab.batch import Row, for_run, run_all
from game.lab.intervals import Estimate, share
from game.lab.trials import EXPLOITS, FIRST, SETTLING_ROUNDS, USUAL, WAYS, Trials

FIRST_ATTEMPT = 20  # the first round that counts in a game whose rounds are single attempts

# What it takes to pass.
TARGET_TOLERANCE = 0.10
EARLY_TOLERANCE = 0.15
MAX_STEP = 0.1
MAX_SWING, STEADY = 0.25, 0.9
PRESSED_WITHIN = 0.2
MOST = 0.5
FEW = 0.1
TEN_POINTS = 0.10
EFFORT = 0.15
ROUNDING = 1e-9

# A test, its estimate, and the least and most that pass; or no marks, if it is only reported.
Marked = tuple[str, Estimate | None, tuple[float, float] | None]


@dataclass
class Run:
    """One run's rounds, and whether the player won each trial, by way of playing."""

    rows: list[Row] = field(default_factory=list)
    trials: Trials = field(default_factory=dict)


@dataclass(frozen=True)
class Score:
    """``passes`` is ``None`` for a figure that is only reported."""

    engine: str
    player: str
    test: str
    value: float
    low: float
    high: float
    n: int
    passes: bool | None


def first_counted(game: Game) -> int:
    """The round, from 0, that opens the second match."""
    return game.rounds_per_match if game.yardstick else FIRST_ATTEMPT


def meanings(game: Game) -> dict[str, str]:
    """Each test in words."""
    unit, wins = game.round_word, game.success_word
    first = first_counted(game) + 1
    words = {"on_target": f"Share of {wins} from {unit} {first} on; within 10 points of the target"}
    if game.yardstick:
        words |= {
            "on_target_early": f"The same from {unit} {first} to {unit} 10; within 15 points",
            "first_match": "Share of wins in the first match; at most 15 points under the target",
            "first_pressed": "Share of first matches that get within 0.2 of the strength that is "
            "later needed; over half",
            "settled_step": f"Largest change in starting strength after {unit} 10; at most 0.1",
            "steady": "Share in which strength moves by at most 0.25; at least nine tenths",
            "close": f"Share in which {game.yardstick.close_means}; over half",
            "lively": f"Share in which {game.yardstick.lively_means}; over half",
            "draws": "Share of draws; under a tenth",
            "unfought": "Share that the clock or the weather decides; at most a tenth",
            "effort_pays": f"Wins gained by playing one {unit} at 0.15 more skill; at least 0.15",
            "exploit_early": "Wins gained by playing badly in the first half; at most 0.1",
            "exploit_hiding": "Wins gained by hiding until the last moment; at most 0.1",
            "exploit_idling": "Wins gained by doing nothing in the first half; at most 0.1",
            "exploit_trailing": "Wins gained by staying behind until late; at most 0.1",
            "thrown_rounds": f"Wins gained in the {unit} after losing three on purpose",
        }
        words |= {
            test + FIRST: f"As {test}, all through a first match" for test in EXPLOITS.values()
        }
    return words


def assess(setups: Sequence[Setup], sample: Sample) -> list[Score]:
    """Score each pairing of an engine and a player."""
    jobs = [(for_run(setup, run), sample) for setup in setups for run in range(sample.runs)]
    runs = run_all(play_run, jobs, "Comparing")
    return [
        result
        for index, setup in enumerate(setups)
        for result in score(setup, runs[index * sample.runs : (index + 1) * sample.runs])
    ]


def play_run(setup: Setup, sample: Sample) -> Run:
    match, run = Match(setup), Run()
    # The skill of a player from a file is its own affair, so it cannot be asked to try harder.
    has_trials = setup.game.yardstick and sample.trials and not is_outside(setup.player or "")
    for played in range(1, sample.rounds + 1):
        record = match.play_round()
        run.rows.append(record.row() | {"success": record.outcome.success})
        if has_trials and played == min(SETTLING_ROUNDS, sample.rounds):
            run.trials = trials.play_trials(match, sample.trials)
            run.trials |= trials.play_first_trials(setup, sample.trials)
    return run


def score(setup: Setup, runs: Sequence[Run]) -> list[Score]:
    return [
        Score(
            setup.engine,
            setup.player or "",
            test,
            *estimate,
            marks[0] - ROUNDING <= estimate.value <= marks[1] + ROUNDING if marks else None,
        )
        for test, estimate, marks in (*_of_rounds(setup, runs), *_of_trials(runs))
        if estimate
    ]


def _of_rounds(setup: Setup, runs: Sequence[Run]) -> Iterator[Marked]:
    yardstick, target, first = setup.game.yardstick, setup.target, first_counted(setup.game)

    def wins(start: int, end: int | None) -> Estimate | None:
        return _share([row["success"] == 1 for run in runs for row in run.rows[start:end]])

    yield "on_target", wins(first, None), (target - TARGET_TOLERANCE, target + TARGET_TOLERANCE)
    if yardstick is None:
        return
    early = (target - EARLY_TOLERANCE, target + EARLY_TOLERANCE)
    yield "on_target_early", wins(first, SETTLING_ROUNDS), early
    yield "first_match", wins(0, first), (early[0], 1)
    rows, most = [row for run in runs for row in run.rows[first:]], (MOST + 2 * ROUNDING, 1)
    if all(row["strength"] is not None for run in runs for row in run.rows):
        pressed = [_is_pressed(run.rows, first) for run in runs if run.rows[first:]]
        yield "first_pressed", _share(pressed), most
        pairs = [pair for run in runs for pair in pairwise(run.rows[SETTLING_ROUNDS - 1 :])]
        if steps := [abs(later["strength"] - earlier["strength"]) for earlier, later in pairs]:
            largest = max(steps)
            yield "settled_step", Estimate(largest, largest, largest, len(steps)), (0, MAX_STEP)
        swings = (row["strength_high"] - row["strength_low"] for row in rows)
        yield "steady", _share([each <= MAX_SWING + ROUNDING for each in swings]), (STEADY, 1)
    yield "close", _share([yardstick.close(row) for row in rows]), most
    yield "lively", _share([yardstick.lively(row) for row in rows]), most
    yield "draws", _share([row["winner"] == "draw" for row in rows]), (0, FEW - 2 * ROUNDING)
    yield "unfought", _share([yardstick.unfought(row) for row in rows]), (0, FEW)


def _of_trials(runs: Sequence[Run]) -> Iterator[Marked]:
    played = [run.trials for run in runs]
    marks = {"better": (EFFORT, 1.0)} | dict.fromkeys(EXPLOITS, (-1.0, TEN_POINTS))
    for suffix in ("", FIRST):
        for way, test in WAYS.items():
            if way + suffix in played[0]:
                gain = trials.gain(played, way + suffix, USUAL + suffix)
                yield test + suffix, gain, marks.get(way)


def _is_pressed(rows: Sequence[Row], first: int) -> bool:
    needed = fmean(row["strength"] for row in rows[first:])
    return bool(max(row["strength_high"] for row in rows[:first]) >= needed - PRESSED_WITHIN)


def _share(outcomes: Sequence[bool]) -> Estimate | None:
    return share(sum(outcomes), len(outcomes)) if outcomes else None
