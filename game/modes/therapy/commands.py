"""The therapist's commands. Each imports its work when it is run, so that all start quickly."""

import argparse
from datetime import date
from functools import partial
from pathlib import Path

from game.cli import options as shared
from game.cli.output import print_json, warn
from game.cli.records import about_a_profile, named_profile, records
from game.core.config.yaml_tree import plain_key
from game.modes.therapy.setup.programme import MOST_DAILY, MOST_WEEKLY, load_programme
from game.store.backups import merging
from game.store.database import Database
from game.store.profiles import Profile
from game.store.saved_files import check_for

HANDS = ("left", "right")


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
    parser.add_argument(
        "--programme", metavar="NAME_OR_FILE", help="default: their own, at first practice"
    )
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
    from game.modes.therapy.session_command import run_session

    run_session(options)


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
                practice = f"Sessions at home: {progress.practice}" if progress.practice else ""
                lines = [f"{progress.marked_headline}.", progress.finding, *progress.cautions]
                print(*filter(None, [*lines, practice, progress.omissions]), sep="\n")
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
    """Write a file for home. Its choices are kept, so that the next does not quietly undo them."""
    from game.modes.therapy.home import prescribing
    from game.modes.therapy.home.adherence import clock_words
    from game.modes.therapy.home.limits import any_pain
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
            prescribing.check_sending(profile, options.out)
        prescribing.send_home(profile, options.out)
        warn(any_pain(profile))
        warn(clock_words(profile, [], date.today()))
        sent, hand = prescribing.at_home_now(profile), prescribing.as_for_home(profile).hand
        print(f"Wrote {options.out}: {sent}, with the {hand} hand.")


def merge_file(options: argparse.Namespace) -> None:
    from game.modes.therapy.home.limits import any_pain

    def merge_into(database: Database, expected: Profile | None) -> None:
        merged = merging.merge(database, options.file, expected)
        print(merged)
        warn(any_pain(merged.profile))

    if options.profile:
        with named_profile(options.profile, writer=True) as profile:
            merge_into(profile.database, profile)
    else:
        with records(writer=True) as database:
            merge_into(database, None)
