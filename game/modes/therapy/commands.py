"""The therapist's commands."""

import argparse
import secrets
import sys
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import options as shared
from game.cli.output import print_json
from game.cli.records import about_a_profile, named_profile, records
from game.cli.tables import print_table
from game.core.config.settings import assignment, merge
from game.core.config.yaml_tree import Tree, plain_key
from game.core.errors import UserError
from game.core.files.csv_file import write_rows
from game.core.match.seeds import derive
from game.core.plugins.names import engine_name
from game.modes.therapy.setup.programme import MOST_DAILY, MOST_WEEKLY, load_programme
from game.mole.entry import GAME
from game.store.backups import merging
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.lists import THERAPY, is_at_home
from game.store.profiles import Profile, create_profile, find_profile
from game.store.saved_files import check_for, writing_for

if TYPE_CHECKING:
    from game.modes.therapy.session.plan import Plan

HANDS = ("left", "right")
SHOWN = ("session", "status", "reaches", "minutes", "training_hit_rate", "fatigue_trend")


def add_commands(commands: shared.Commands) -> None:
    add = partial(about_a_profile, commands)
    parser = add("session", session, "run a rehabilitation programme, making the profile if new")
    parser.set_defaults(seats_a_person=True)
    parser.add_argument(
        "--programme",
        metavar="NAME_OR_FILE",
        help="a shipped one, such as standard or practice, or a YAML file (default: their own)",
    )
    parser.add_argument(
        "--player", metavar="P", help="a simulated player: runs headless, and is marked simulated"
    )
    shared.add_engine(parser)
    parser.add_argument("--target", type=shared.share, metavar="SHARE", help="training's hit rate")
    parser.add_argument("--minutes", type=float, metavar="M", help="minutes of training in all")
    parser.add_argument("--hand", type=str.lower, choices=HANDS, help="for this session only")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same waits")
    shared.add_settings(parser)
    shared.add_output(parser)

    parser = add("report", report, "write a participant's progress report")
    parser.add_argument("--out", type=Path, required=True, metavar="F.html")
    parser.add_argument("--hand", type=str.lower, choices=HANDS, help="only this hand's sessions")
    parser.add_argument("--device", type=plain_key, metavar="D", help="only this device's")
    parser.add_argument(
        "--place", type=str.lower, metavar="P", help="only those of clinic, or home"
    )
    parser.add_argument("--notes", action="store_true", help="print the latest note on the page")
    parser.add_argument(
        "--seen", action="store_true", help="mark its warnings as seen, once it is written"
    )
    parser.add_argument("--json", action="store_true", help="also print the summary as JSON")

    parser = add("export", export, "write all of a profile's data as CSV and a workbook")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")

    parser = shared.add_command(commands, "caseload", caseload, "write one workbook for everyone")
    parser.add_argument("--out", type=Path, required=True, metavar="F.xlsx")

    parser = add("handout", handout, "write a set-up and programme for home, with no records")
    parser.add_argument("--out", type=Path, required=True, metavar="F.evenmatch")
    parser.add_argument("--programme", metavar="NAME_OR_FILE", help="default: their own")
    parser.add_argument(
        "--per-week",
        type=int,
        choices=range(1, MOST_WEEKLY + 1),
        metavar="N",
        help="the goal in sessions (default: their own, at first 5)",
    )
    parser.add_argument(
        "--per-day",
        type=int,
        choices=range(1, MOST_DAILY + 1),
        metavar="N",
        help="the most sessions in a day (default: their own, at first 2)",
    )
    parser.add_argument("--hand", type=str.lower, choices=HANDS, help="default: the affected one")

    parser = shared.add_command(
        commands, "merge", merge_file, "add a backup's sessions to their participant"
    )
    parser.add_argument("file", type=Path, metavar="F.evenmatch")
    parser.add_argument("--profile", metavar="NAME", help="refuse a file that is not theirs")


def session(options: argparse.Namespace) -> None:
    from game.core.match.setup import prepare
    from game.modes.therapy.export.files import TRIALS
    from game.modes.therapy.records.sessions import all_sessions

    if options.player is None and (options.json or options.csv):
        raise UserError("--json and --csv need --player. For a person's session, use export.")
    # The choices are checked first, so that a mistyped command makes no profile.
    prepare(GAME, engine=options.engine or "adaptive", player=options.player)
    with records(writer=True) as database, closing(Database(None)) as spare:
        known = find_profile(database, options.profile)
        stand_in = known or create_profile(spare, options.profile)
        check_for(stand_in, options.csv, TRIALS)
        plan = _plan(options, stand_in)
        _warn_of_pain(stand_in)
        if plan.player:
            profile = known or create_profile(database, options.profile, list=THERAPY)
            try:
                _simulate(options, profile, plan)
            except UserError:  # such as a fault in the player's file
                if not known and not all_sessions(profile):
                    delete_profile(profile)
                raise
            return
    _open_window(options, plan)


def report(options: argparse.Namespace) -> None:
    from game.modes.therapy.report.page import REPORT, save_report
    from game.modes.therapy.report.progress import progress_of

    with named_profile(options.profile, writer=options.seen) as profile:
        check_for(profile, options.out, REPORT)
        progress = progress_of(profile, options.hand, options.device, options.place)
        try:
            save_report(profile, progress, options.out, options.notes)
        finally:
            if options.json:
                print_json(progress.as_json())
            else:
                headline = f"{'Simulated: ' * progress.simulated}{progress.headline}."
                practice = f"Sessions at home: {progress.practice}" * bool(progress.practice)
                lines = (
                    headline,
                    progress.finding,
                    *progress.cautions,
                    practice,
                    progress.omissions,
                )
                print(*filter(None, lines), sep="\n")
        if options.seen:
            progress.mark_seen()
    if not options.json:
        print(f"Wrote {options.out}")


def export(options: argparse.Namespace) -> None:
    from game.modes.therapy.export.files import save_export

    with named_profile(options.profile) as profile:
        save_export(profile, options.out)
    print(f"Wrote {options.out}. Its dictionary.csv explains each file and column.")


def caseload(options: argparse.Namespace) -> None:
    from game.modes.therapy.export.workbook import save_caseload

    with records() as database:
        print(f"Wrote {save_caseload(database, options.out)}")


def handout(options: argparse.Namespace) -> None:
    """What is chosen here is kept, so that the next file does not quietly undo it."""
    from game.modes.therapy.home.adherence import clock_words
    from game.modes.therapy.home.prescribing import (
        as_for_home,
        at_home_now,
        check_sending,
        send_home,
    )
    from game.modes.therapy.records.participant import change_participant

    if options.programme:
        load_programme(options.programme)
    chosen = {
        "home_programme": options.programme,
        "weekly_sessions": options.per_week,
        "daily_sessions": options.per_day,
        "home_hand": options.hand,
    }
    with named_profile(options.profile, writer=True) as profile:
        with profile.database.transaction():  # so a choice that is refused is not kept
            for key, value in chosen.items():
                if value:
                    change_participant(profile, key, value)
            check_sending(profile, options.out)
        send_home(profile, options.out)
        _warn_of_pain(profile)
        if clock := clock_words(profile, [], date.today()):
            print(f"evenmatch: {clock}", file=sys.stderr)
        hand = as_for_home(profile).hand
        print(f"Wrote {options.out}: {at_home_now(profile)}, with the {hand} hand.")


def _warn_of_pain(profile: Profile) -> None:
    from game.modes.therapy.home.limits import pain_warning
    from game.modes.therapy.measures.pain import pain_words, unresolved
    from game.modes.therapy.records.sessions import reported_sessions

    at_home = pain_warning(profile) if is_at_home(profile) else ""
    if warning := at_home or pain_words(unresolved(reported_sessions(profile))):
        print(f"evenmatch: {warning}", file=sys.stderr)


def merge_file(options: argparse.Namespace) -> None:
    def merge_into(database: Database, expected: Profile | None) -> None:
        merged = merging.merge(database, options.file, expected)
        print(merged)
        _warn_of_pain(merged.profile)

    if options.profile:
        with named_profile(options.profile, writer=True) as profile:
            merge_into(profile.database, profile)
    else:
        with records(writer=True) as database:
            merge_into(database, None)


def _plan(options: argparse.Namespace, profile: Profile) -> "Plan":
    """The participant's own set-up overrides ``--settings``, and ``--set`` overrides both.

    At home, nothing loosens what the therapist has set.
    """
    from game.modes.therapy.home.limits import enough_for_today, no_looser
    from game.modes.therapy.records.participant import load_participant
    from game.modes.therapy.records.sessions import next_number
    from game.modes.therapy.session.plan import Plan

    settings = dict(shared.settings_from(options))
    above = []
    for tree in map(assignment, getattr(options, "set", [])):
        if section := merge({}, tree.value).get(GAME.name):
            above.append(Tree(tree.source, {GAME.name: section}))
    beneath = Tree("settings", {GAME.name: settings[GAME.name].model_dump()})
    usual = load_participant(profile)
    participant = load_participant(profile, [beneath], above, options.hand or usual.usual_hand)
    if is_at_home(profile):
        if participant.hand != usual.hand:
            raise UserError(f"{profile.name}'s practice is for the {usual.hand} hand.")
        if not options.player and (enough := enough_for_today(profile, date.today())):
            raise UserError(enough)
        mole = no_looser(participant.mole, usual.mole)
        participant = participant.model_copy(update={"mole": mole})
    if options.programme:
        programme = load_programme(options.programme)
    else:
        programme = participant.chosen_programme()
    seed = options.seed
    if seed is None:
        seed = derive(0, next_number(profile)) if options.player else secrets.randbits(31)
    plan = Plan(
        participant,
        participant.playable(programme).adjusted(options.minutes, None, options.target),
        participant.comfortable_reach(profile),
        seed,
        options.player,
        options.engine and engine_name(GAME, options.engine),
    )
    plan.stored()  # limits that leave no targets are refused here
    return plan


def _simulate(options: argparse.Namespace, profile: Profile, plan: "Plan") -> None:
    from game.modes.therapy.export.files import TRIALS
    from game.modes.therapy.export.rows import sheets, trial_rows
    from game.modes.therapy.measures.session_measures import measure_sessions
    from game.modes.therapy.session.running import run_simulated

    record = run_simulated(profile, plan)
    if record is None:
        raise UserError("The participant's time limit ran out before the first target.")
    sessions = measure_sessions(profile)
    *_, row = sheets(sessions)["sessions"].rows
    trials = list(trial_rows(sessions[-1]))
    try:
        if options.csv:
            with writing_for(profile, options.csv, TRIALS) as scratch:
                write_rows(scratch, trials)
    finally:
        if options.json:
            whole = {**row, "plan": record.plan, "settings": record.settings}
            print_json({"session": whole, "trials": trials})
        else:
            title = f"{profile.name}: {plan.programme.title}, played by simulated {plan.player}"
            print_table(title, SHOWN, [[row[name] for name in SHOWN]])


def _open_window(options: argparse.Namespace, plan: "Plan") -> None:
    from game.cli.playing import open_arcade
    from game.launcher.home import HomeScreen
    from game.modes.therapy.screens.menu import TherapyScreen
    from game.modes.therapy.screens.participant.sitting import Sitting

    arcade = open_arcade(options)
    try:
        database, name = arcade.records(), options.profile
        profile = find_profile(database, name) or create_profile(database, name, list=THERAPY)
        arcade.push(HomeScreen(arcade))
        arcade.push(TherapyScreen(arcade, profile))
        arcade.push(Sitting(arcade, plan))
    except UserError:
        arcade.close()
        raise
    arcade.run()
