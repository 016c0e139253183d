"""``rate``, ``ratings``, ``train`` and ``study``: collecting ratings, and putting them to use."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import options as shared
from game.cli.output import csv_saves, print_json, save_then_print
from game.cli.playing import open_arcade
from game.cli.records import records
from game.cli.tables import print_table
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.files.saving_folders import check_folder
from game.fighter.content.state_names import STATES
from game.store.database import Database
from game.store.profiles import Profile, find_profile

if TYPE_CHECKING:
    from game.fighter.opponent.player_state.model_file import Trained
    from game.launcher.arcade import Arcade
    from game.modes.research.analysis.findings import Findings
    from game.modes.research.pooling import Pool

RESULTS = Path("results")
MAX_RATERS = 500
RATINGS = csv_kind("a table of ratings", "uid", "participant", "rated")
ACCURACY = csv_kind("a table of accuracy", "state", "classifier", "accuracy")
TRAINING_FILES = "accuracy.csv importance.csv accuracy.png"
STUDY_FILES = (
    "actions.csv friedman.csv means.csv participants.csv ratings.csv reliability.csv wilcoxon.csv "
    "actions.png scores.png"
)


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
    _add_simulate(whose, "write N simulated raters' instead, for practice")
    parser.add_argument("--seed", type=shared.count(0, 2**31 - 1), default=0, metavar="N")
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
    parser.add_argument(
        "--row", type=shared.count(1, 100), metavar="N", help="their row of the Latin square"
    )
    _add_analysis(parser, "study")


def _add_participant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="who is playing; made if it is new")
    shared.add_settings(parser)


def _add_simulate(group: shared.Commands, about: str) -> None:
    group.add_argument("--simulate", type=shared.count(1, MAX_RATERS), metavar="N", help=about)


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
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help=f"for the page, plots and CSV (default results/{name})",
    )
    parser.add_argument("--seed", type=shared.count(0, 2**31 - 1), default=0, metavar="N")
    shared.add_output(parser)


def rate(options: argparse.Namespace) -> None:
    from game.modes.research.questionnaires import FOR_RATING, load_questionnaire
    from game.modes.research.screens.rating import open_rating

    asked = load_questionnaire(options.questionnaire or FOR_RATING)
    if not set(asked.scales) & set(STATES):
        raise UserError(
            f"No model could be trained on '{asked.title}': it needs at least one of the scales "
            f"{', '.join(STATES)}."
        )
    arcade = _seat(options)
    open_rating(arcade, asked)
    arcade.run()


def list_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.ratings import all_ratings, participants

    saving.check((options.csv, RATINGS))
    with records() as database:
        ratings, people = all_ratings(database), participants(database)
    rows = [rating.row() for rating in ratings]

    def show() -> None:
        if options.json:
            print_json({"ratings": rows})
        elif not people:
            print(
                "No ratings yet. Collect some with `evenmatch rate`, or `evenmatch ratings import`."
            )
        else:
            counts = Counter((rating.participant, rating.purpose) for rating in ratings)
            print_table(
                "Ratings kept here",
                ("profile", "code", "rating mode", "studies", "matches"),
                [
                    (
                        person.name,
                        code,
                        *(counts[code, each] for each in ("rating", "study", "match")),
                    )
                    for code, person in sorted(people.items(), key=lambda pair: pair[1].name)
                ],
            )

    save_then_print(csv_saves(options.csv, RATINGS, rows), show)


def export_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.pooling import SIMULATED_POOL, export_pool, packed

    if options.simulate:
        from game.modes.research.analysis.raters import simulate_ratings

        saving.check((options.file, SIMULATED_POOL))
        pool = simulate_ratings(options.simulate, options.seed)
        saving.write_bytes(options.file, SIMULATED_POOL, packed(pool))
    else:
        with records() as database:
            pool = export_pool(database, options.file, _named(database, options.profile))
    kind = "Simulated ratings" if pool.simulated else "Ratings"
    print(f"{kind}: {len(pool.ratings)}. Participants: {len(pool.participants)}. {options.file}")


def import_ratings(options: argparse.Namespace) -> None:
    from game.modes.research.pooling import import_files, pool_files

    files = pool_files(options.files)
    with records(writer=True) as database:
        added, problems = import_files(database, files)
    print(added)
    if problems:
        raise UserError(problems)


def train(options: argparse.Namespace) -> None:
    from game.fighter.content.model_card import SUFFIX, own_folder
    from game.fighter.opponent.player_state.model_file import model_kind, save_model
    from game.modes.research.analysis import fitting, raters, training
    from game.modes.research.analysis.training_report import training_findings

    fitting.require_libraries()
    out = options.out or RESULTS / "train"
    _check_outputs(options, out, TRAINING_FILES, ACCURACY)
    pool = None if options.simulate else _collected(options)
    simulated = pool is None or pool.simulated
    folder = options.models or (out / "models" if simulated else own_folder())
    paths = {state: folder / f"{state}{SUFFIX}" for state in STATES}
    saving.check(*((path, model_kind(simulated)) for path in paths.values()))
    data = training.dataset(pool or raters.simulate_ratings(options.simulate, options.seed))
    results = training.train(data, options.seed)
    verdicts: dict[str, dict[str, object]] = {
        each.state: {
            "state": each.state,
            "installed": False,
            "file": None,
            "problem": each.problem,
            "card": each.best and each.best.card.model_dump(mode="json"),
        }
        for each in results
    }

    def install(state: str, trained: "Trained") -> None:
        save_model(paths[state], trained)
        verdicts[state].update(installed=True, file=str(paths[state]))

    saves = [partial(install, r.state, r.best) for r in results if r.best and not r.problem]
    findings = training_findings(data, results)
    _report(options, findings, out, ("accuracy", ACCURACY), saves, models=list(verdicts.values()))
    saved = len(saves)
    print(f"Models saved in {folder}: {saved} of {len(results)}.", file=sys.stderr)
    if saved < len(results):
        print("For the others, whichever model was in use stays in use.", file=sys.stderr)
    if saved and folder != own_folder():
        print(f"To play them: --set fighter.player_state.models={folder}", file=sys.stderr)


def study(options: argparse.Namespace) -> None:
    reporting = any(getattr(options, key) for key in ("data", "simulate", "out", "json", "csv"))
    reporting = reporting or options.action == "report"
    if reporting and (options.action == "run" or options.profile or options.row):
        raise UserError(
            "`study run` takes --profile and --row. `study report` takes --data, --simulate, "
            "--out, --json and --csv. Give the options of only one."
        )
    (_report_study if reporting else _run_study)(options)


def _run_study(options: argparse.Namespace) -> None:
    from game.modes.research.designs import DEFAULT, load_design
    from game.modes.research.screens.study import open_study

    design = load_design(options.design or DEFAULT)
    if options.row and options.row > design.rows:
        raise UserError(f"This study's Latin square has {design.rows} rows, not {options.row}.")
    arcade = _seat(options)
    open_study(arcade, design, options.row and options.row - 1)
    arcade.run()


def _report_study(options: argparse.Namespace) -> None:
    from game.modes.research.analysis.raters import simulate_study
    from game.modes.research.analysis.study_report import study_findings
    from game.modes.research.designs import DEFAULT, load_design

    out = options.out or RESULTS / "study"
    _check_outputs(options, out, STUDY_FILES, RATINGS)
    if options.simulate:
        design = load_design(options.design or DEFAULT)
        pool, name = simulate_study(design, options.simulate, options.seed), design.name
    else:
        pool = _collected(options)
        names = list(dict.fromkeys(each.design.name for each in pool.enrolments))
        if not names:
            raise UserError("No one has begun a study yet. Start one with `evenmatch study run`.")
        if not options.design and len(names) > 1:
            raise UserError(f"Choose a study with --design: {', '.join(map(repr, names))}.")
        name = options.design or names[0]
        name = name if name in names else load_design(name).name
    _report(options, study_findings(pool, name), out, ("ratings", RATINGS))


def _seat(options: argparse.Namespace) -> "Arcade":
    from game.launcher.home import HomeScreen

    if any(each.strip().lower().startswith("fighter.") for each in getattr(options, "set", ())):
        raise UserError(
            "Every participant plays on the fighter's default settings. A study can change them "
            "under `set` in its design file."
        )
    arcade = open_arcade(options)
    arcade.records()
    # Without a name it asks for one, so that no one carries on as the last participant.
    if options.profile:
        arcade.play_as(options.profile)
    else:
        arcade.profile = arcade.guest
    arcade.push(HomeScreen(arcade))
    return arcade


def _named(database: Database, name: str | None) -> Profile | None:
    profile = None if name is None else find_profile(database, name)
    if name is not None and profile is None:
        raise UserError(f"There is no profile called '{name}'. `evenmatch ratings` lists them.")
    return profile


def _collected(options: argparse.Namespace) -> "Pool":
    from game.modes.research.pooling import read_pools, stored_pool, without_withdrawn

    with records() as database:
        if not options.data:
            return stored_pool(database)
        given = read_pools(options.data)
        pool = given if given.simulated else without_withdrawn(database, given)
    if gone := len(given.participants) - len(pool.participants):
        print(f"Participants left out, because they were deleted here: {gone}.", file=sys.stderr)
    return pool


def _check_outputs(options: argparse.Namespace, out: Path, files: str, table: saving.Kind) -> None:
    from game.lab import pages

    check_folder(out, pages.RESULTS, (pages.PAGE, *files.split()))
    saving.check((options.csv, table))


def _report(
    options: argparse.Namespace,
    findings: "Findings",
    out: Path,
    for_csv: tuple[str, saving.Kind],
    saves: Sequence[Callable[[], object]] = (),
    **more: object,
) -> None:
    from game.modes.research.analysis.findings import write_findings

    def save() -> None:
        print(f"Page, plots and CSV: {write_findings(findings, out)}", file=sys.stderr)

    def show() -> None:
        if options.json:
            print_json({"notes": findings.notes, **more, **findings.data})
        else:
            print(findings.title, *findings.notes, "", sep="\n")
            for table in findings.tables:
                print_table(table.caption, table.header, table.rows)

    name, kind = for_csv
    save_then_print([*saves, save, *csv_saves(options.csv, kind, findings.data[name])], show)
