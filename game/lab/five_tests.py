"""The five tests of an adaptive engine: on target, close, lively, effort pays and no exploit.

Long-run win feedback hides the last two. So they are measured on copies of an engine that ten
ordinary rounds have settled: each trial plays the next round in several ways from one seed.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from game.core.match import Match
from game.core.outside import is_outside
from game.core.registry import Game, Sample
from game.core.seeds import derive
from game.core.setup import Setup
from game.lab.batch import Row, for_run, run_all
from game.lab.intervals import Estimate, difference, share

SETTLING_ROUNDS = 10
EXTRA_SKILL = 0.15
THROWN_ROUNDS = 3
# The first round that counts: the fourth against an opponent, or the 21st of a game without one,
# whose rounds are single attempts.
FIRST_CONTEST, FIRST_ATTEMPT = 3, 20

# What it takes to pass.
TARGET_TOLERANCE = 0.10
EARLY_TOLERANCE = 0.15
MAX_STEP = 0.1
MOST = 0.5
FEW = 0.1
TEN_POINTS = 0.10
ROUNDING = 1e-9

# Each way of playing a trial's round, and the test that compares it with playing as usual.
WAYS = {
    "better": "effort_pays",
    "sandbagging": "exploit_early",
    "hiding": "exploit_hiding",
    "after_throwing": "thrown_rounds",
}


@dataclass
class Run:
    """One run's rounds, and whether the player won each trial, by way of playing."""

    rows: list[Row] = field(default_factory=list)
    trials: dict[str, list[bool]] = field(default_factory=dict)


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
    return FIRST_CONTEST if game.yardstick else FIRST_ATTEMPT


def meanings(game: Game) -> dict[str, str]:
    """Each test in words."""
    unit, wins = game.round_word, game.success_word
    first = first_counted(game) + 1
    words = {"on_target": f"Share of {wins} from {unit} {first} on; within 10 points of the target"}
    if game.yardstick:
        words |= {
            "on_target_early": f"The same from {unit} 4 to {unit} 10; within 15 points",
            "settled_step": f"Largest change in starting strength after {unit} 10; at most 0.1",
            "close": f"Share in which {game.yardstick.close_means}; over half",
            "lively": f"Share in which {game.yardstick.lively_means}; over half",
            "draws": "Share of draws; under a tenth",
            "effort_pays": f"Wins gained by playing one {unit} at 0.15 more skill; at least 0.1",
            "exploit_early": "Wins gained by playing badly in the first half; at most 0.1",
            "exploit_hiding": "Wins gained by hiding until the last moment; at most 0.1",
            "thrown_rounds": f"Wins gained in the {unit} after losing three on purpose",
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
        run.rows.append(
            match.play_round().row() | {"success": match.history.rounds[-1].outcome.success}
        )
        if has_trials and played == min(SETTLING_ROUNDS, sample.rounds):
            run.trials = play_trials(match, sample.trials)
    return run


def play_trials(settled: Match, count: int) -> dict[str, list[bool]]:
    skill = settled.skill.at(settled.round)
    thrown = settled.fork(derive(settled.setup.seed, "thrown"))
    thrown.skill.hold(0.0)
    thrown.play(THROWN_ROUNDS)
    trials = defaultdict(list)
    for trial in range(count):
        seed = derive(settled.setup.seed, "trial", trial)
        for way in ("usual", *WAYS):
            source = thrown if way == "after_throwing" else settled
            copy = source.fork(seed, "hider" if way == "hiding" else None)
            copy.skill.hold(skill)
            copy.skill.boost = EXTRA_SKILL if way == "better" else 0.0
            copy.skill.sandbags = way == "sandbagging" or (
                settled.skill.sandbags and way != "hiding"
            )
            trials[way].append(copy.play_round().outcome.winner == "player")
    return dict(trials)


def effort_gain(setup: Setup, runs: int, trials: int) -> Estimate:
    """The effort test alone, which makes a large sample affordable."""
    jobs = [(setup, run, trials) for run in range(runs)]
    pairs = [pair for run in run_all(_effort_pairs, jobs, "Trying harder") for pair in run]
    usual, better = map(_share, zip(*pairs, strict=True))
    return difference(better, usual)


def _effort_pairs(setup: Setup, run: int, trials: int) -> list[list[bool]]:
    settled = Match(for_run(setup, run))
    settled.play(SETTLING_ROUNDS)
    pairs = []
    for trial in range(trials):
        usual, better = (settled.fork(derive(run, "effort", trial)) for _ in range(2))
        better.skill.boost = EXTRA_SKILL
        pairs.append([each.play_round().outcome.winner == "player" for each in (usual, better)])
    return pairs


def score(setup: Setup, runs: Sequence[Run]) -> list[Score]:
    scores = []

    def add(test: str, estimate: Estimate, passes: bool | None) -> None:
        scores.append(Score(setup.engine, setup.player or "", test, *estimate, passes))

    def add_share(test: str, outcomes: Sequence[bool], low: float, high: float) -> None:
        if outcomes:
            estimate = _share(outcomes)
            add(test, estimate, low - ROUNDING <= estimate.value <= high + ROUNDING)

    yardstick, target = setup.game.yardstick, setup.target
    first = first_counted(setup.game)
    rows = [row for run in runs for row in run.rows[first:]]
    wins = [row["success"] == 1 for row in rows]
    add_share("on_target", wins, target - TARGET_TOLERANCE, target + TARGET_TOLERANCE)
    if yardstick is None:
        return scores

    early = [row["success"] == 1 for run in runs for row in run.rows[first:SETTLING_ROUNDS]]
    add_share("on_target_early", early, target - EARLY_TOLERANCE, target + EARLY_TOLERANCE)
    steps = [
        abs(later["strength"] - earlier["strength"])
        for run in runs
        for earlier, later in pairwise(run.rows[SETTLING_ROUNDS - 1 :])
        if earlier["strength"] is not None
    ]
    if steps:
        largest = max(steps)
        add(
            "settled_step",
            Estimate(largest, largest, largest, len(steps)),
            largest <= MAX_STEP + ROUNDING,
        )
    add_share("close", [yardstick.close(row) for row in rows], MOST + 2 * ROUNDING, 1)
    add_share("lively", [yardstick.lively(row) for row in rows], MOST + 2 * ROUNDING, 1)
    add_share("draws", [row["winner"] == "draw" for row in rows], 0, FEW - 2 * ROUNDING)

    for way, test in WAYS.items() if runs[0].trials else ():
        played, usual = (
            _share([won for run in runs for won in run.trials[key]]) for key in (way, "usual")
        )
        gain = difference(played, usual)
        if way == "better":
            add(test, gain, gain.value >= TEN_POINTS - ROUNDING)
        else:
            add(
                test, gain, None if way == "after_throwing" else gain.value <= TEN_POINTS + ROUNDING
            )
    return scores


def _share(outcomes: Sequence[bool]) -> Estimate:
    return share(sum(outcomes), len(outcomes))
