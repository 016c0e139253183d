"""``train`` and ``study report``, which end with a page of findings."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.output import RESULTS, save_then_print
from game.cli.records import records
from game.cli.tables import print_table
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.files.saving_folders import check_folder
from game.fighter.content.state_names import STATES
from game.modes.research.commands.pooling import RATINGS

if TYPE_CHECKING:
    from game.fighter.opponent.player_state.model_file import Trained
    from game.modes.research.analysis.findings import Findings
    from game.modes.research.pools.pool import Pool


ACCURACY = csv_kind("a table of accuracy", "state", "classifier", "accuracy")
TRAINING_FILES = "accuracy.csv importance.csv accuracy.png"
STUDY_FILES = (
    "actions.csv friedman.csv means.csv participants.csv ratings.csv reliability.csv wilcoxon.csv "
    "actions.png scores.png"
)


def train(options: argparse.Namespace) -> None:
    from game.fighter.content.model_card import SUFFIX, own_folder
    from game.fighter.opponent.player_state.model_file import model_kind, save_model
    from game.modes.research.analysis import fitting, raters, training
    from game.modes.research.analysis.training_report import training_findings

    fitting.require_libraries()
    pool = None if options.simulate else _collected(options)
    simulated = pool is None or pool.simulated
    out = options.out or _usual_folder("train", simulated)
    _check_outputs(options, out, TRAINING_FILES, ACCURACY)
    folder = options.models or (out / "models" if simulated else own_folder())
    paths = {state: folder / f"{state}{SUFFIX}" for state in STATES}
    saving.check(*((path, model_kind(simulated)) for path in paths.values()))
    data = training.dataset(pool or raters.simulate_ratings(options.simulate, options.seed))
    fits = training.train(data, options.seed)
    models: dict[str, dict[str, object]] = {
        each.state: {
            "state": each.state,
            "installed": False,
            "file": None,
            "problem": each.problem,
            "card": each.best.card.model_dump(mode="json") if each.best else None,
        }
        for each in fits
    }

    def install(state: str, trained: "Trained") -> None:
        save_model(paths[state], trained)
        models[state].update(installed=True, file=str(paths[state]))

    saves = [partial(install, each.state, each.earned) for each in fits if each.earned]
    findings = training_findings(data, fits)
    _report(options, findings, out, ("accuracy", ACCURACY), saves, models=list(models.values()))
    saved = len(saves)
    print(f"Models saved in {folder}: {saved} of {len(fits)}.", file=sys.stderr)
    if saved < len(fits):
        print("For the others, whichever model was in use stays in use.", file=sys.stderr)
    if saved and folder != own_folder():
        print(f"To play them: --set fighter.player_state.models={folder}", file=sys.stderr)


def report_study(options: argparse.Namespace) -> None:
    from game.modes.research.analysis.raters import simulate_study
    from game.modes.research.analysis.study_report import study_findings
    from game.modes.research.designs import DEFAULT, load_design

    pool = None if options.simulate else _collected(options)
    out = options.out or _usual_folder("study", pool is None or pool.simulated)
    _check_outputs(options, out, STUDY_FILES, RATINGS)
    if pool is None:
        design = load_design(options.design or DEFAULT)
        pool, name = simulate_study(design, options.simulate, options.seed), design.name
    else:
        name = _study_in(pool, options.design)
    _report(options, study_findings(pool, name), out, ("ratings", RATINGS))


def _study_in(pool: "Pool", wanted: str | None) -> str:
    """The name of the study to report. ``wanted`` is a name, or the file of a design."""
    from game.modes.research.designs import load_design

    played = {each.design.name: each.design for each in pool.enrolments}
    if not played:
        raise UserError("No one is in a study. Start one with `evenmatch study run`.")
    if not wanted and len(played) > 1:
        raise UserError(f"Choose a study with --design: {', '.join(map(repr, played))}.")
    if not wanted or wanted in played:
        return wanted or next(iter(played))
    design = load_design(wanted)
    if keys := played.get(design.name, design).differences(design):
        print(
            f"This reports the design as it was played. {wanted} differs in: {', '.join(keys)}.",
            file=sys.stderr,
        )
    return design.name


def _usual_folder(name: str, simulated: bool) -> Path:
    """A trial with simulated people must not replace real findings, or lie among them."""
    return RESULTS / (f"{name}-simulated" if simulated else name)


def _collected(options: argparse.Namespace) -> "Pool":
    """The ratings to analyse: those of ``--data``, or else those kept here."""
    from game.modes.research.pools.pool import merged, stored_pool, without_withdrawn
    from game.modes.research.pools.pool_file import pool_files, read_pool

    with records() as database:
        if not options.data:
            return stored_pool(database)
        given = merged([read_pool(file) for file in pool_files(options.data)])
        pool = given if given.simulated else without_withdrawn(database, given)
    gone = len(given.participants) - len(pool.participants)
    if gone:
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
    """Save the findings and print them. ``--csv`` gets one table, and ``--json`` also ``more``."""
    from game.lab.pages import write_results

    def save() -> None:
        page = write_results("findings.html", out, findings.plots, findings.data, findings=findings)
        print(f"Page, plots and CSV: {page}", file=sys.stderr)

    def show() -> None:
        print(findings.title, *findings.notes, "", sep="\n")
        for table in findings.tables:
            print_table(table.caption, table.header, table.rows)

    name, kind = for_csv
    as_json = {"notes": findings.notes, **more, **findings.data}
    save_then_print(options, (kind, findings.data[name]), as_json, show, *saves, save)
