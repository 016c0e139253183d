"""Several engines against several players, where one that fails costs only itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from ddalib import fairness
from game.core.errors import UserError
from game.core.match.setup import Setup
from game.core.plugins.game_entry import Game, Sample
from game.core.plugins.user_code import is_user_file
from game.lab import fairness_tests
from game.lab.batch import for_run, run_all
from game.lab.fairness_tests import Run, Score

PANEL = ("novice", "average", "expert")
WORDS = {"pass": "pass", "unclear": "unclear", "fail": "FAIL", None: ""}
# Judgements: samples that are small enough to wait for in a class.
QUICK_MOLES = Sample(runs=3, rounds=100, pairs=0)
QUICK_ROUNDS = Sample(runs=2, rounds=21, pairs=3)
QUICK_MATCHES = Sample(runs=1, rounds=16, pairs=0)  # where one long round is a whole match


@dataclass
class Comparison:
    """What a comparison found.

    Attributes:
        strengths: For each engine and player, the mean strength at the start of each round.
        errors: For each engine and player that could not finish, why not.
    """

    scores: list[Score] = field(default_factory=list)
    strengths: dict[tuple[str, str], list[float]] = field(default_factory=dict)
    errors: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, setup: Setup, runs: Sequence[Run]) -> None:
        """Score one engine's runs against one player."""
        self.scores += fairness_tests.score(setup, runs)
        by_run = [[row["strength"] for row in run.rows] for run in runs]
        if all(None not in each for each in by_run):
            self.strengths[_pairing(setup)] = list(map(fmean, zip(*by_run, strict=True)))


def quick_sample(game: Game) -> Sample:
    """The sample that ``--quick`` plays."""
    if not game.yardstick:
        return QUICK_MOLES
    return QUICK_ROUNDS if game.rounds_per_match > 1 else QUICK_MATCHES


def verdicts(scores: Sequence[Score]) -> dict[str, str]:
    """Each test's worst verdict in words. An unclear one says how many of its values pass."""
    words = {}
    for name, verdict in fairness.summary((each.test, each.verdict) for each in scores).items():
        words[name] = WORDS[verdict]
        if verdict == "unclear":
            passes = [bool(each.passes) for each in scores if each.test in fairness.TESTS[name]]
            words[name] += f" {sum(passes)}/{len(passes)}"
    return words


def compare(setups: Sequence[Setup], sample: Sample, quick: bool = False) -> Comparison:
    """Play and score each setup, which pairs an engine with a player."""
    comparison = Comparison()
    played: dict[tuple[str, str], list[Run]] = {_pairing(setup): [] for setup in setups}

    def play(due: Sequence[tuple[Setup, int]]) -> None:
        jobs = [(for_run(setup, run), sample, quick) for setup, run in due]
        for (setup, _), result in zip(due, run_all(_attempt, jobs, "Comparing"), strict=True):
            if isinstance(result, Run):
                played[_pairing(setup)].append(result)
            else:
                comparison.errors.setdefault(_pairing(setup), result)

    def unbroken() -> list[Setup]:
        return [setup for setup in setups if _pairing(setup) not in comparison.errors]

    # Code from a file has one run first, so that an endless loop is not waited for in each.
    play([(setup, 0) for setup in setups if any(map(is_user_file, _pairing(setup)))])
    rest = []
    for setup in unbroken():
        rest += [(setup, run) for run in range(len(played[_pairing(setup)]), sample.runs)]
    play(rest)
    for setup in unbroken():
        comparison.add(setup, played[_pairing(setup)])
    return comparison


def _attempt(setup: Setup, sample: Sample, quick: bool) -> Run | str:
    """One run, or the message of the error that stopped it."""
    try:
        return fairness_tests.play_run(setup, sample, quick)
    except UserError as error:
        return str(error)


def _pairing(setup: Setup) -> tuple[str, str]:
    return setup.engine, setup.player or ""
