"""``assignment`` and ``mark``."""

import argparse
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import catalog
from game.cli import options as shared
from game.cli.output import RESULTS, save_then_print, warn
from game.cli.tables import print_table
from game.core.errors import UserError
from game.core.files import saving
from game.core.files.csv_file import csv_kind
from game.core.files.saving_folders import check_folder
from game.core.match.setup import Setup, prepare
from game.core.plugins.game_entry import Game
from game.core.plugins.names import choose
from game.modes.classroom.showing import show_demo

if TYPE_CHECKING:
    from game.modes.classroom.coursework.feedback import Marked
    from game.modes.classroom.coursework.sites.hand_in import HandIn, Site
    from game.modes.classroom.coursework.sites.roster import Roster
    from game.modes.classroom.coursework.sites.upload import Upload

MARKS = csv_kind("a table of marks", "submission", "status", "score")
NAMES_HELP = "silva, garcia, hoffmann, demediuk, moon or open"
MEMORY_MB = 1500  # a judgement
NOT_ALL_RIGHT = 1  # the exit code


def add_commands(commands: shared.Commands) -> None:
    parser = shared.add_command(
        commands, "assignment", assignment, "write an assignment's starter files, or check work"
    )
    parser.add_argument("name", metavar="NAME", help=NAMES_HELP)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--out", type=Path, metavar="DIR", help="for the files (default: NAME)")
    what.add_argument("--check", type=Path, metavar="FILE", help="check a student's file")
    parser.set_defaults(seconds=None, memory=MEMORY_MB)  # work is checked as it is marked
    parser.add_argument("--watch", action="store_true", help="see the file play instead")
    parser.add_argument("--player", metavar="P", help="the simulated player to watch")
    _add_match(parser)
    shared.add_drawing(parser)

    parser = shared.add_command(commands, "mark", mark, "score a class's work. It is not a sandbox")
    about = "a folder or zip: Canvas's or Moodle's download, or a file or folder for each student"
    parser.add_argument("folder", type=Path, metavar="FOLDER", help=about)
    parser.add_argument("--assignment", metavar="NAME", help=NAMES_HELP)
    about = "the class: Canvas's gradebook, Moodle's grading worksheet, or a plain list"
    parser.add_argument("--roster", type=Path, metavar="F.csv", help=about)
    parser.add_argument("--column", metavar="TITLE", help="the assignment, in Canvas's gradebook")
    _add_match(parser)
    parser.add_argument("--quick", action="store_true", help="score engines on a small sample")
    about = "processor time for each (default: 60, or four times adaptive's if that is more)"
    shared.add_count(parser, "--seconds", "S", 1, 1_000_000, about)
    about = f"memory for each (default {MEMORY_MB})"
    shared.add_count(parser, "--memory", "MB", 100, 1_000_000, about)
    parser.set_defaults(memory=MEMORY_MB)
    shared.add_folder(parser, "default results/mark-NAME")
    shared.add_output(parser)


def _add_match(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", metavar="GAME", help="the game in which engines are scored")
    parser.add_argument("--target", type=shared.share, metavar="SHARE", help="the wanted wins")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    shared.add_settings(parser)


def assignment(options: argparse.Namespace) -> None:
    from game.modes.classroom.coursework import starters
    from game.modes.classroom.coursework.assignments import NAMES, OPEN

    name = choose(options.name, NAMES, "assignment")
    game = _game(options, name)
    if options.check is None:
        if options.watch:
            raise UserError("Name the file to watch: --check FILE --watch.")
        folder = options.out or Path(name)
        for path in (folder / starters.file_name(name), folder / "README.md", folder / "check.py"):
            if path.exists():
                raise UserError(f"{path} exists, and may be someone's work. Choose another --out.")
        starters.write_starter(name, folder)
        print(f"Start with {folder / 'README.md'}.")
    elif not options.check.is_file():
        raise UserError(f"Cannot find {options.check}.")
    elif options.watch:
        _watch(options, name, game)
    elif name == OPEN:
        _check_engine(options, game)
    else:
        _check_solution(options, name)


def mark(options: argparse.Namespace) -> None:
    from game.modes.classroom.coursework import feedback, marking, starters, students
    from game.modes.classroom.coursework.assignments import NAMES, OPEN, PAPERS
    from game.modes.classroom.coursework.sites import download, matching
    from game.modes.classroom.coursework.sites.roster import read_roster

    if not (options.assignment or options.game):
        raise UserError("Add --game GAME to mark engines, or --assignment NAME.")
    name = options.assignment and choose(options.assignment, NAMES, "assignment")
    game = _game(options, name)
    functions = [task.name for task in PAPERS[name].tasks] if name in PAPERS else []
    folder = options.out or RESULTS / f"mark-{name or game.name}"
    roster = read_roster(options.roster) if options.roster else None
    ids = {each.id for each in roster.people} if roster and roster.site else set()
    with download.opened(options.folder, starters.file_name(name or OPEN), functions, ids) as work:
        hand_ins = matching.with_roster(work, roster) if roster else work.hand_ins
        upload = _upload(work.site, roster, hand_ins, name or game.name, options.column)
        if upload:
            hand_ins = [upload.noted(each) for each in hand_ins]
        files = [feedback.TABLE, feedback.RANKING, *filter(None, students.pages_of(hand_ins))]
        check_folder(folder, feedback.MARKING, [*files, upload.file] if upload else files)
        saving.check((options.csv, MARKS))
        left_out = marking.readable(", ".join(work.left_out))
        if left_out:
            print(f"Not counted as anyone's submission: {left_out}", file=sys.stderr)
        found = students.work_of(hand_ins)
        if name in PAPERS:
            marks = marking.mark_solutions(found, name, options.seconds, options.memory)
            marked = feedback.Marked(PAPERS[name].title, marks)
        else:
            marked = _mark_engines(options, game, found, options.quick, is_open=bool(name))
        marks = students.marks_of(hand_ins, marked.marks)
    states = {check.state for each in marks for check in each.checks}
    if upload and states == {"missing"}:
        warn(f"No one wrote any function of {name}, so there is no file for the site.")
        upload = None
    marked = replace(marked, marks=marks, left_out=left_out, upload=upload)
    rows = [marked.row(each) for each in marked.marks]

    def save() -> None:
        feedback.write(marked, folder)
        print(f"Ranking, feedback and CSV: {folder / feedback.RANKING}", file=sys.stderr)
        if upload:
            words = f"For {upload.site}: {folder / upload.file}\n{marked.about_upload()}"
            print(words, file=sys.stderr)

    baseline = {"baseline": marked.row(marked.baseline)} if marked.baseline else {}
    show = partial(_print_marks, marked)
    save_then_print(options, (MARKS, rows), {"rows": rows, **baseline}, show, save)


def _upload(
    site: "Site | None",
    roster: "Roster | None",
    hand_ins: Sequence["HandIn"],
    title: str,
    column: str | None,
) -> "Upload | None":
    from game.modes.classroom.coursework.sites.upload import NoUpload, plan

    try:
        return plan(site, roster, hand_ins, title, column)
    except NoUpload as reason:
        warn(f"There will be no file for the site: {reason}.")
        return None


def _game(options: argparse.Namespace, name: str | None) -> Game:
    from game.modes.classroom.coursework.assignments import OPEN_GAME, PAPERS

    own = PAPERS[name].game if name in PAPERS else None
    game = catalog.find_game(options.game or own or OPEN_GAME)
    if own and game.name != own:
        raise UserError(f"The assignment {name} is set in {own}. Leave out --game.")
    if name and not (own or game.yardstick):
        raise UserError(f"The assignment {name} needs a game with an opponent.")
    return game


def _setup(
    options: argparse.Namespace, game: Game, engine: str = "adaptive", player: str | None = None
) -> Setup:
    settings = getattr(shared.settings_from(options), game.name)
    return prepare(
        game, settings, engine=engine, player=player, target=options.target, seed=options.seed
    )


def _mark_engines(
    options: argparse.Namespace, game: Game, found: list[Path], quick: bool, is_open: bool
) -> "Marked":
    from game.modes.classroom.coursework import feedback, marking

    setup = _setup(options, game)
    marks, baseline = marking.mark_engines(
        found, setup, quick, options.seconds, options.memory, is_open
    )
    title = f"Engines in {game.title}, target {setup.target:.0%}"
    return feedback.Marked(title, marks, setup, baseline, quick)


def _print_marks(marked: "Marked") -> None:
    rows = [
        (each.rank, each.title, each.score, each.status, marked.note(each)) for each in marked.marks
    ]
    print_table(marked.title, ("rank", "student", "score", "status", "notes"), rows, naming=2)
    if marked.baseline:
        print(f"Against the same simulated players, adaptive scores {marked.baseline.score}.")


def _check_solution(options: argparse.Namespace, name: str) -> None:
    from game.modes.classroom.coursework import marking

    [own] = marking.mark_solutions([options.check.resolve()], name, options.seconds, options.memory)
    print(own.printed, end="", file=sys.stderr)
    if not (checks := own.checks):
        raise UserError(own.message)
    if own.faults:
        print(f"Skipped, because it fails: {own.faults}\n")
    for each in checks:
        print(f"{each.name}: {each.state}\n{textwrap.indent(each.why, '    ')}".rstrip())
    right = sum(each.state == "right" for each in checks)
    advice = " Add --watch to see them play." if right else ""
    print(f"\n{right} of {len(checks)} right.{advice}")
    if right < len(checks) or own.faults:
        sys.exit(NOT_ALL_RIGHT)


def _check_engine(options: argparse.Namespace, game: Game) -> None:
    from game.modes.classroom.coursework import grading
    from game.modes.classroom.coursework.feedback import credit_lines

    marked = _mark_engines(options, game, [options.check.resolve()], quick=True, is_open=True)
    [own], baseline = marked.marks, marked.baseline
    assert baseline
    print(own.printed, end="", file=sys.stderr)
    if own.status != "ok":
        raise UserError(own.message)
    header = ("test", "verdict", "credit", "adaptive's", "what to try")
    print_table(f"{marked.title}, simulated players", header, credit_lines(marked, own))
    print(textwrap.fill(grading.rule(has_opponent=True)))
    print(f"You score {own.score}, and adaptive {baseline.score}. Try another --seed as well.")
    if (own.score or 0) <= (baseline.score or 0):
        sys.exit(NOT_ALL_RIGHT)


def _watch(options: argparse.Namespace, name: str, game: Game) -> None:
    from game.modes.classroom.coursework import hosting, submissions
    from game.modes.classroom.coursework.assignments import PAPERS
    from game.modes.classroom.coursework.checking import Solution

    if paper := PAPERS.get(name):
        game, own = hosting.hosted(game, paper, Solution(options.check))
        ours = ", ".join(task.name for task in paper.tasks if task.name not in own)
        caption = f"Yours: {', '.join(own) or 'none yet'}. "
        caption += f"Ours until you write them: {ours}." if ours else paper.watch_for
        setup = _setup(options, game, engine=paper.engine, player=options.player or paper.player)
    else:
        engine, caption = submissions.engine_in(options.check.resolve()), ""
        setup = _setup(options, game, engine=engine, player=options.player or "average")
    page = 2 if paper else 1  # the second has the numbers that the student's functions give
    show_demo(options, [setup], overlay=True, caption=caption, formulas=False, page=page)
