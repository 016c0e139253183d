"""The fairness tests in Evenmatch's games: playing the rounds that ``ddalib.fairness`` scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ddalib import fairness
from ddalib.fairness import EXPLOITS, FIRST, SETTLING_ROUNDS, WAYS, Round, Trials, Verdict
from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Game, Sample
from game.core.plugins.user_code import is_user_file
from game.lab.batch import Row
from game.lab.pairs import THROWING, play_first_pairs, play_pairs
from game.lab.skill_probe import heeds_skill

# The first round that counts in a game whose rounds are single attempts. It is a judgement.
FIRST_ATTEMPT = 20
BY_SKILL = ("better", "sandbagging", THROWING)  # the ways that set the player's skill


@dataclass
class Run:
    """One run's rounds, and whether the player won in each pair, by way of playing."""

    rows: list[Row] = field(default_factory=list)
    pairs: Trials = field(default_factory=dict)


@dataclass(frozen=True)
class Score:
    """One row of the fairness tests, for one engine against one player.

    ``passes`` goes by the value and ``verdict`` by the interval. Both are ``None`` for a figure
    that is only reported.
    """

    engine: str
    player: str
    test: str
    value: float
    low: float
    high: float
    n: int
    passes: bool | None
    verdict: Verdict | None


def first_counted(game: Game) -> int:
    """The round, from 0, that opens the second match."""
    return game.rounds_per_match if game.yardstick else FIRST_ATTEMPT


def meanings(game: Game) -> dict[str, str]:
    """What each row of the tests measures in this game, and what passes, in words."""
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


def play_run(setup: Setup, sample: Sample, quick: bool = False) -> Run:
    """Play one run, and its pairs once the engine has settled.

    A ``quick`` run leaves out the pairs that take several rounds each.
    """
    match, run = Match(setup), Run()
    # The skill of a player from a file is its own affair, so it cannot be asked to try harder.
    has_pairs = setup.game.yardstick and sample.pairs and not is_user_file(setup.player or "")
    for played in range(1, sample.rounds + 1):
        result = match.play_round()
        run.rows.append(result.row() | {"success": result.outcome.success})
        if has_pairs and played == min(SETTLING_ROUNDS, sample.rounds):
            run.pairs = _every_pair(match, sample.pairs, quick)
    return run


def score(setup: Setup, runs: Sequence[Run]) -> list[Score]:
    """Every row of the tests that the runs allow. With no opponent, that is only ``on_target``."""
    game = setup.game
    played = [fairness.Run([_round(game, row) for row in run.rows], run.pairs) for run in runs]
    return [
        Score(
            setup.engine, setup.player or "", each.test, *each.estimate, each.passes, each.verdict
        )
        for each in fairness.score(played, setup.target, first_counted(game))
        if game.yardstick or each.test == "on_target"
    ]


def _every_pair(settled: Match, count: int, quick: bool) -> Trials:
    ways = _possible_ways(settled)
    if quick:
        return play_pairs(settled, count, [way for way in ways if way != THROWING])
    exploits = [way for way in ways if way in EXPLOITS]
    return play_pairs(settled, count, ways) | play_first_pairs(settled.setup, count, exploits)


def _possible_ways(match: Match) -> list[str]:
    if not heeds_skill(match.setup):
        return [way for way in WAYS if way not in BY_SKILL]
    if match.skill.at(match.round) > 1 - fairness.LEAST_EXTRA_SKILL:
        return [way for way in WAYS if way != "better"]
    return list(WAYS)


def _round(game: Game, row: Row) -> Round:
    yardstick = game.yardstick
    if not yardstick:
        return Round(row["success"] == 1)
    return Round(
        row["success"] == 1,
        row["strength"],
        row["strength_low"],
        row["strength_high"],
        row["winner"] == "draw",
        yardstick.close(row),
        yardstick.lively(row),
        yardstick.unfought(row),
    )
