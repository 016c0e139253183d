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
QUICK_MOLES = Sample(runs=3, rounds=100, pairs=0)
QUICK_ROUNDS = Sample(runs=2, rounds=21, pairs=3)
QUICK_MATCHES = Sample(runs=1, rounds=16, pairs=0)  # where one long round is a whole match


@dataclass
class Comparison:
    """Attributes:
    strengths: For each engine and player, the mean strength at the start of each round.
    errors: For each engine and player that could not finish, why not.
    """

    scores: list[Score] = field(default_factory=list)
    strengths: dict[tuple[str, str], list[float]] = field(default_factory=dict)
    errors: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, setup: Setup, runs: Sequence[Run]) -> None:
        self.scores += fairness_tests.score(setup, runs)
        by_run = [[row["strength"] for row in run.rows] for run in runs]
        if all(None not in each for each in by_run):
            self.strengths[_pairing(setup)] = list(map(fmean, zip(*by_run, strict=True)))


def quick_sample(game: Game) -> Sample:
    if not game.yardstick:
        return QUICK_MOLES
    return QUICK_ROUNDS if game.rounds_per_match > 1 else QUICK_MATCHES


def verdicts(scores: Sequence[Score]) -> dict[str, str]:
    """Each test's worst verdict in words. An unclear one says how many of its values pass."""
    words = {}
    for name, verdict in fairness.summary((each.test, each.verdict) for each in scores).items():
        passes = [bool(each.passes) for each in scores if each.test in fairness.TESTS[name]]
        words[name] = WORDS[verdict] + f" {sum(passes)}/{len(passes)}" * (verdict == "unclear")
    return words


def compare(setups: Sequence[Setup], sample: Sample, quick: bool = False) -> Comparison:
    """Code from a file has one run first, so that an endless loop is not waited for in each."""
    comparison, played = Comparison(), dict[tuple[int, int], Run]()
    every = [(index, run) for index in range(len(setups)) for run in range(sample.runs)]
    first = [
        (i, run) for i, run in every if not run and any(map(is_user_file, _pairing(setups[i])))
    ]
    for wave in (first, every):
        due = [
            k for k in wave if k not in played and _pairing(setups[k[0]]) not in comparison.errors
        ]
        jobs = [(for_run(setups[index], run), sample, quick) for index, run in due]
        for key, result in zip(due, run_all(_attempt, jobs, "Comparing"), strict=True):
            if isinstance(result, Run):
                played[key] = result
            else:
                comparison.errors.setdefault(_pairing(setups[key[0]]), result)
    for index, setup in enumerate(setups):
        if _pairing(setup) not in comparison.errors:
            comparison.add(setup, [played[index, run] for run in range(sample.runs)])
    return comparison


def _attempt(setup: Setup, sample: Sample, quick: bool) -> Run | str:
    try:
        return fairness_tests.play_run(setup, sample, quick)
    except UserError as error:
        return str(error)


def _pairing(setup: Setup) -> tuple[str, str]:
    return setup.engine, setup.player or ""
