"""What effort and exploits gain, on a larger sample than ``compare`` can afford."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ddalib.fairness import EXPLOITS, FIRST, SETTLING_ROUNDS, WAYS, Trials
from game.core.match.runner import Match
from game.core.match.setup import Setup
from game.lab.batch import for_run, run_all
from game.lab.fairness_tests import Run, score
from game.lab.pairs import play_first_pairs, play_pairs
from measurements.opponents.plan import SEED, named, plan_of
from measurements.printing import show

# Effort is measured at three skills, and the exploits at the middle one.
USUAL_WAYS = {"novice": ["better"], "average": ["better", *EXPLOITS], "expert": ["better"]}
# Engines settle at different strengths, and the pairs of one run share that luck. The intervals
# take pairs to be independent, which is nearly true only if each run gives few.
PAIRS_A_RUN = 5
WAY_OF_TEST = {test: way for way, test in WAYS.items()}


def pairs_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    pairs: int | None = None,
    seed: int = SEED,
) -> None:
    """Points of win share that effort and each exploit gain, once the engine has settled."""
    ways = dict.fromkeys(players.split(","), USUAL_WAYS["average"]) if players else USUAL_WAYS
    sample = plan_of(game).sample
    runs = runs or sample.runs * sample.pairs // PAIRS_A_RUN
    _show_gains(_settled_pairs, game, ways, runs, pairs or PAIRS_A_RUN, seed)


def first_pairs_table(
    game: str,
    players: str | None = None,
    runs: int | None = None,
    pairs: int | None = None,
    seed: int = SEED,
) -> None:
    """Points of win share that each exploit gains, all through a first match."""
    ways = {player: list(EXPLOITS) for player in named(players, ["average"])}
    _show_gains(play_first_pairs, game, ways, runs, pairs, seed)


def _settled_pairs(setup: Setup, count: int, ways: Sequence[str]) -> Trials:
    settled = Match(setup)
    settled.play(SETTLING_ROUNDS)
    return play_pairs(settled, count, ways)


def _show_gains(
    play: Callable[[Setup, int, Sequence[str]], Trials],
    game: str,
    ways_by_player: Mapping[str, Sequence[str]],
    runs: int | None,
    pairs: int | None,
    seed: int,
) -> None:
    plan = plan_of(game)
    run_count, pairs_a_run = runs or plan.sample.runs, pairs or plan.sample.pairs

    def rows() -> Iterator[list[object]]:
        for player, ways in ways_by_player.items():
            setup = plan.setup(player, seed=seed)
            jobs = [(for_run(setup, run), pairs_a_run, ways) for run in range(run_count)]
            played = [Run(pairs=wins) for wins in run_all(play, jobs, "Playing pairs")]
            for gain in score(setup, played):
                way = WAY_OF_TEST[gain.test.removesuffix(FIRST)]
                value, low, high = (f"{100 * x:+z.0f}" for x in (gain.value, gain.low, gain.high))
                yield [f"`{player}`", way, f"{value} ({low} to {high})", gain.n, gain.verdict]

    show(("Player", "Way of playing", "Points gained (95% interval)", "Pairs", "Verdict"), rows())
