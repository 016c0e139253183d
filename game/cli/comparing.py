"""``compare``."""

import argparse
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import options as shared
from game.cli.output import RESULTS, save_then_print
from game.cli.tables import print_table
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.csv_file import csv_kind, write_rows
from game.core.files.saving_folders import FolderKind, check_folder, writing_folder
from game.core.plugins.game_entry import Game, Sample

if TYPE_CHECKING:
    from game.lab.comparison import Comparison
    from game.lab.fairness_tests import Score

SCORES = csv_kind("a table of scores", "engine", "player", "test", "value")
SCORES_NAME, PLOT_NAME = "compare.csv", "compare.png"
UNCLEAR = (
    "unclear 5/6: five of six values pass, but a 95% interval spans its mark. "
    "More --runs or --trials will narrow it."
)


def _earlier_comparison(folder: Path) -> list[str]:
    """The names of the files in a folder that an earlier ``compare`` wrote."""
    table, plot = folder / SCORES_NAME, folder / PLOT_NAME
    if not (SCORES.wrote and SCORES.wrote(table)):
        return []
    if plot.is_file() and b"Matplotlib" in saving.head(plot):
        return [SCORES_NAME, PLOT_NAME]
    return [SCORES_NAME]


COMPARISON = FolderKind("a comparison", _earlier_comparison, SCORES_NAME)


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "compare", compare, "score engines against simulated players"
    )
    shared.add_match(parser)
    parser.add_argument(
        "--engine",
        action="append",
        metavar="NAME",
        help="repeat for each engine (default: adaptive and fixed)",
    )
    parser.add_argument(
        "--player",
        action="append",
        metavar="P",
        help="repeat for each player (default: novice, average, expert)",
    )
    parser.add_argument("--quick", action="store_true", help="a small sample, for a first look")
    shared.add_count(parser, "--runs", "R", 1, shared.MAX_RUNS, "independent runs of each pairing")
    shared.add_count(parser, "--rounds", "N", 1, shared.MAX_ROUNDS, "rounds in each run")
    about = "pairs of rounds in each run, for effort and exploits"
    shared.add_count(parser, "--trials", "T", 0, shared.MAX_PAIRS, about)
    shared.add_folder(parser, "for the plot and CSV (default results/compare-GAME)")
    shared.add_output(parser)


def compare(options: argparse.Namespace) -> None:
    from game.lab import comparison
    from game.lab.comparison_plot import plot_comparison
    from game.lab.figures import png

    resolved = shared.settings_from(options)
    asked_for = [
        shared.setup_from(options, resolved, engine, player)
        for engine in options.engine or ("adaptive", "fixed")
        for player in options.player or comparison.PANEL
    ]
    setups = list({(each.engine, each.player): each for each in asked_for}.values())
    game, target = setups[0].game, setups[0].target
    folder = options.out or RESULTS / f"compare-{game.name}"
    check_folder(folder, COMPARISON, (SCORES_NAME, PLOT_NAME))
    saving.check((options.csv, SCORES))

    compared = comparison.compare(setups, _sample(options, game), options.quick)
    rows = [asdict(score) for score in compared.scores]
    faults = "\n".join(dict.fromkeys(compared.errors.values()))
    if not rows:
        raise UserError(faults)

    def save() -> None:
        with writing_folder(folder, COMPARISON) as scratch:
            write_rows(scratch / SCORES_NAME, rows)
            (scratch / PLOT_NAME).write_bytes(png(plot_comparison(compared, game, target)))
        print(f"Plot and CSV: {folder}", file=sys.stderr)

    def show() -> None:
        _print_grid(compared, f"{game.title}, simulated players, target {target:.0%}")
        _print_rows(compared, game)

    as_json = {"rows": rows}
    if compared.errors:
        as_json["errors"] = [
            {"engine": engine, "player": player, "message": message}
            for (engine, player), message in compared.errors.items()
        ]
    save_then_print(options, (SCORES, rows), as_json, show, save)
    if faults:
        raise UserError(f"{faults}\nEverything else was scored.")


def _sample(options: argparse.Namespace, game: Game) -> Sample:
    from game.lab.comparison import quick_sample
    from game.lab.fairness_tests import first_counted

    asked = {"runs": options.runs, "rounds": options.rounds, "pairs": options.trials}
    usual = quick_sample(game) if options.quick else game.sample
    sample = replace(usual, **{key: size for key, size in asked.items() if size is not None})
    skipped = first_counted(game)
    if sample.rounds <= skipped:
        raise UserError(f"The first {skipped} rounds are not scored, so --rounds must be higher.")
    return sample


def _print_grid(compared: "Comparison", title: str) -> None:
    from game.lab.comparison import verdicts
    from game.lab.comparison_plot import short_names

    tests, broken = list(verdicts(compared.scores)), [engine for engine, _ in compared.errors]
    grid = []
    for engine, name in short_names([*(each.engine for each in compared.scores), *broken]).items():
        own = verdicts([each for each in compared.scores if each.engine == engine])
        grid.append([name, *("error" if engine in broken else own.get(test) for test in tests)])
    print_table(f"{title}. Each test's worst verdict over all players:", ("engine", *tests), grid)
    if any(each.verdict == "unclear" for each in compared.scores):
        print(f"{UNCLEAR}\n")


def _print_rows(compared: "Comparison", game: Game) -> None:
    from game.lab.fairness_tests import meanings

    scores = {(each.engine, each.test, each.player): each for each in compared.scores}
    engines, tests, players = (list(dict.fromkeys(part)) for part in zip(*scores, strict=True))
    for engine in engines:
        rows = []
        for test in tests:
            cells = [_cell(scores.get((engine, test, player))) for player in players]
            if any(cells):
                rows.append([test, *cells])
        print_table(f"{engine}: value (95% interval) and verdict", ("test", *players), rows)
    for test, meaning in meanings(game).items():
        if test in tests:
            print(f"{test}: {meaning}.")


def _cell(score: "Score | None") -> str:
    from game.lab.comparison import WORDS

    if score is None:
        return ""
    return f"{score.value:z5.2f} ({score.low:z.2f} to {score.high:z.2f}) {WORDS[score.verdict]}"
