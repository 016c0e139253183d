"""``compare``, ``reproduce``, ``bench`` and ``settings``."""

import argparse
import sys
from dataclasses import asdict, replace
from pathlib import Path
from pkgutil import resolve_name

from game import catalog
from game.cli import options as shared
from game.cli.output import csv_saves, print_json, print_table, save_then_print
from game.core import saving
from game.core.csv_file import csv_kind, write_rows
from game.core.errors import UserError
from game.core.modes import all_modes
from game.core.names import choose
from game.core.saving_folders import FolderKind, check_folder, writing_folder
from game.lab.reproduction import FILES, PAPERS

PANEL = ("novice", "average", "expert")
RESULTS = Path("results")
SCORES = csv_kind("a table of scores", "engine", "player", "test", "value")
CLAIMS = csv_kind("a table of claims", "claim", "paper", "ours", "holds")
SPEEDS = csv_kind("a table of speeds", "game", "frame_ms_median")
SCORES_NAME, PLOT_NAME = "compare.csv", "compare.png"


def _earlier_comparison(folder: Path) -> list[str]:
    table, plot = folder / SCORES_NAME, folder / PLOT_NAME
    if not (SCORES.wrote and SCORES.wrote(table)):
        return []
    return [SCORES_NAME, *[PLOT_NAME] * (plot.is_file() and b"Matplotlib" in saving.head(plot))]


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
        help=f"repeat for each player (default: {', '.join(PANEL)})",
    )
    parser.add_argument(
        "--runs", type=shared.count(1, 10_000), metavar="R", help="independent runs of each pairing"
    )
    parser.add_argument(
        "--rounds", type=shared.count(1, 100_000), metavar="N", help="rounds in each run"
    )
    parser.add_argument(
        "--trials",
        type=shared.count(0, 10_000),
        metavar="T",
        help="trials of effort and exploits in each run",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="for the plot and CSV (default results/compare-GAME)",
    )
    shared.add_output(parser)

    parser = shared.add_command(commands, "reproduce", reproduce, "re-run a paper's experiment")
    parser.add_argument("paper", metavar="PAPER", help=", ".join(PAPERS))
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--quick",
        dest="effort",
        action="store_const",
        const="quick",
        help="a small sample, in under two minutes",
    )
    size.add_argument(
        "--full", dest="effort", action="store_const", const="full", help="the paper's own counts"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="default results/PAPER")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)

    parser = shared.add_command(commands, "bench", bench, "measure speed and memory")
    parser.add_argument("game", nargs="?", metavar="GAME", help="default: every game")
    shared.add_engine(parser)
    parser.add_argument("--level", metavar="FILE")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_output(parser)

    parser = shared.add_command(
        commands, "settings", settings, "print every setting as commented YAML"
    )
    shared.add_settings(parser)


def compare(options: argparse.Namespace) -> None:
    from game.lab import five_tests
    from game.lab.comparison_plot import plot_scores
    from game.lab.figures import png

    resolved = shared.settings_from(options)
    setups = [
        shared.setup_from(options, resolved, engine, player)
        for engine in dict.fromkeys(options.engine or ("adaptive", "fixed"))
        for player in dict.fromkeys(options.player or PANEL)
    ]
    game, target = setups[0].game, setups[0].target
    folder = options.out or RESULTS / f"compare-{game.name}"
    check_folder(folder, COMPARISON, (SCORES_NAME, PLOT_NAME))
    saving.check((options.csv, SCORES))
    asked = {key: getattr(options, key) for key in ("runs", "rounds", "trials")}
    sample = replace(
        game.sample, **{key: value for key, value in asked.items() if value is not None}
    )
    if sample.rounds <= (skipped := five_tests.first_counted(game)):
        raise UserError(f"The first {skipped} rounds are not scored, so --rounds must be higher.")

    scores = five_tests.assess(setups, sample)
    rows = [asdict(score) for score in scores]

    def save() -> None:
        with writing_folder(folder, COMPARISON) as scratch:
            write_rows(scratch / SCORES_NAME, rows)
            (scratch / PLOT_NAME).write_bytes(png(plot_scores(scores, target)))
        print(f"Plot and CSV: {folder}", file=sys.stderr)

    def show() -> None:
        if options.json:
            print_json({"rows": rows})
            return
        verdicts = {True: "pass", False: "FAIL", None: ""}
        print_table(
            f"{game.title}, simulated players, target {target:.0%}",
            ("engine", "player", "test", "value", "95% interval", "n", "verdict"),
            [
                (
                    s.engine,
                    s.player,
                    s.test,
                    f"{s.value:.2f}",
                    f"{s.low:.2f} to {s.high:.2f}",
                    s.n,
                    verdicts[s.passes],
                )
                for s in scores
            ],
        )
        for test, meaning in five_tests.meanings(game).items():
            print(f"{test}: {meaning}.")

    save_then_print([save, *csv_saves(options.csv, SCORES, rows)], show)


def reproduce(options: argparse.Namespace) -> None:
    from game.lab import pages
    from game.lab.reproduction_page import VERDICTS, write_page

    paper = choose(options.paper, PAPERS, "paper")
    folder = options.out or RESULTS / paper
    check_folder(folder, pages.RESULTS, (pages.PAGE, *FILES[paper].split()))
    saving.check((options.csv, CLAIMS))
    own = (mode.load(mode.papers[paper]) for mode in all_modes() if paper in mode.papers)
    experiment = next(own, None) or resolve_name(f"game.lab.papers.{paper}:reproduce")
    result = experiment(options.effort or "default", options.seed)
    size = f" --{options.effort}" if options.effort else ""
    claims = [
        asdict(claim) | {"cause": "" if claim.holds else claim.cause} for claim in result.claims
    ]

    def save() -> None:
        page = write_page(
            result, folder, f"evenmatch reproduce {paper}{size} --seed {options.seed}"
        )
        print(f"Page, plots and CSV: {page}", file=sys.stderr)

    def show() -> None:
        if options.json:
            print_json({"claims": claims})
            return
        print_table(
            f"{result.title} (simulated players)",
            ("claim", "paper", "ours", "verdict"),
            [
                (claim.claim, claim.paper, claim.ours, VERDICTS[claim.holds])
                for claim in result.claims
            ],
        )

    save_then_print([save, *csv_saves(options.csv, CLAIMS, claims)], show)


def bench(options: argparse.Namespace) -> None:
    from game.lab import bench

    saving.check((options.csv, SPEEDS))
    names = [catalog.find_game(options.game).name] if options.game else list(catalog.GAMES)
    engine = options.engine or "adaptive"
    figures = {name: bench.bench(name, engine, options.level, options.seed) for name in names}

    def show() -> None:
        if options.json:
            print_json(figures[names[0]] if options.game else figures)
            return
        keys = dict.fromkeys(key for own in figures.values() for key in own)
        rows = [(key, *(own.get(key) for own in figures.values())) for key in keys]
        print_table("Speed and memory on the shipped settings", ("figure", *names), rows)

    table = [{"game": name, **own} for name, own in figures.items()]
    save_then_print(csv_saves(options.csv, SPEEDS, table), show)


def settings(options: argparse.Namespace) -> None:
    from game.core.settings_text import commented_yaml

    print(commented_yaml(shared.settings_from(options)), end="")
