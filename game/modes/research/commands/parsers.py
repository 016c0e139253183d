"""The options of each command."""

import argparse
from pathlib import Path

from game.cli import options as shared
from game.core.errors import UserError
from game.modes.research.commands.analysing import report_study, train
from game.modes.research.commands.pooling import export_ratings, import_ratings, list_ratings
from game.modes.research.commands.seating import rate, run_study

MAX_RATERS = 500  # a judgement
MAX_SEED = 2**31 - 1


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(commands, "rate", rate, "play and rate the fighter's opponents")
    parser.set_defaults(seats_a_person=True)
    _add_participant(parser)
    parser.add_argument("--questionnaire", metavar="FILE", help="in place of the shipped one")

    parser = shared.add_command(commands, "ratings", list_ratings, "list, export or import ratings")
    shared.add_output(parser)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    parser = shared.add_command(actions, "export", export_ratings, "write ratings to a pool file")
    parser.add_argument("file", type=Path, metavar="F.pool")
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--profile", metavar="NAME", help="only this participant's")
    _add_simulate(whose, "write N simulated raters' instead, for a dry run")
    _add_seed(parser)
    parser = shared.add_command(actions, "import", import_ratings, "add pool files to the records")
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="F", help="files, or folders of them"
    )

    parser = shared.add_command(commands, "train", train, "fit player-state models to ratings")
    _add_analysis(parser, "train")
    parser.add_argument(
        "--models",
        type=Path,
        metavar="DIR",
        help="where to put the models (default: where the game looks; OUT/models if simulated)",
    )

    parser = shared.add_command(commands, "study", study, "run or analyse a blinded comparison")
    parser.add_argument(
        "action",
        nargs="?",
        choices=("run", "report"),
        help="seat a participant, or analyse the results (default: run, unless given an option of "
        "the report)",
    )
    parser.add_argument("--design", metavar="FILE", help="a study file or name (default moon)")
    _add_participant(parser)
    shared.add_count(parser, "--row", "N", 1, 100, "their row of the Latin square")
    _add_analysis(parser, "study")


def _add_participant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="who is playing; made if it is new")
    shared.add_settings(parser)


def _add_simulate(group: shared.Commands, about: str) -> None:
    shared.add_count(group, "--simulate", "N", 1, MAX_RATERS, about)


def _add_seed(parser: argparse.ArgumentParser) -> None:
    shared.add_count(parser, "--seed", "N", 0, MAX_SEED)
    parser.set_defaults(seed=0)


def _add_analysis(parser: argparse.ArgumentParser, name: str) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--data",
        type=Path,
        nargs="+",
        metavar="F",
        help="pool files or folders, in place of the ratings kept here",
    )
    _add_simulate(source, "use N simulated raters, in place of the ratings kept here")
    shared.add_folder(parser, f"for the page, plots and CSV (default results/{name})")
    _add_seed(parser)
    shared.add_output(parser)


def study(options: argparse.Namespace) -> None:
    """Run a study or report on it, by the action or else by which options are given."""
    for_report = (options.data, options.simulate, options.out, options.json, options.csv)
    reporting = options.action == "report" or any(for_report)
    if reporting and (options.action == "run" or options.profile or options.row):
        raise UserError(
            "`study run` takes --profile and --row. `study report` takes --data, --simulate, "
            "--out, --json and --csv. Give the options of only one."
        )
    if reporting:
        report_study(options)
    else:
        run_study(options)
