"""Opening the records for a command; and ``backup``, ``restore`` and ``delete``."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from game.cli import options as shared
from game.cli.output import warn
from game.core.errors import UserError
from game.core.files.paths import home
from game.core.work import Work, watched
from game.store.backups.handouts import IF_A_CLINIC, WANTED, is_handout
from game.store.backups.packing import back_up
from game.store.backups.restoring import restore
from game.store.backups.unpacking import open_backup
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.lists import is_at_home, remember_treated
from game.store.opening import open_records
from game.store.profiles import NameTaken, Profile, find_profile

PROGRESS_WIDTH = 60


def add_commands(commands: shared.Commands) -> None:
    parser = about_a_profile(commands, "backup", _backup, "save a profile as one file")
    parser.add_argument("--out", type=Path, required=True, metavar="F.evenmatch")

    parser = shared.add_command(commands, "restore", _restore, "add a profile from a backup")
    parser.add_argument("file", type=Path, metavar="F.evenmatch")
    parser.add_argument("--profile", metavar="NAME", help="restore it as someone new, of this name")
    parser.add_argument(
        "--clinic", action="store_true", help="make a home copy the clinic's own record"
    )

    parser = about_a_profile(commands, "delete", _delete, "remove a profile and all its records")
    parser.add_argument("--yes", action="store_true", help="confirm that it cannot be undone")


def about_a_profile(
    commands: shared.Commands, name: str, run: Callable[[argparse.Namespace], None], summary: str
) -> argparse.ArgumentParser:
    """Add a command that needs ``--profile``. Returns its parser."""
    parser = shared.add_command(commands, name, run, summary)
    parser.add_argument("--profile", required=True, metavar="NAME", help="a name or code")
    return parser


@contextmanager
def records(writer: bool = False) -> Iterator[Database]:
    """Open the records, print their notices, and show the progress of any long work on them."""
    with closing(open_records(writer)) as database, watched(Work(moved=_show_progress)):
        for notice in database.notices:
            warn(notice)
        yield database


@contextmanager
def named_profile(name: str, writer: bool = False) -> Iterator[Profile]:
    """Open the records at one profile, which must exist."""
    with records(writer) as database:
        profile = find_profile(database, name)
        if profile is None:
            raise UserError(f"There is no profile called '{name}' in {home()}.")
        yield profile


def _backup(options: argparse.Namespace) -> None:
    with named_profile(options.profile) as profile:
        print(f"Wrote {back_up(profile, options.out)}")


def _restore(options: argparse.Namespace) -> None:
    # The backup is opened first, since it may lie in a folder that is about to be set aside.
    with open_backup(options.file) as backup, records(writer=True) as database:
        try:
            profile = restore(database, backup, options.profile, options.clinic)
        except NameTaken as taken:
            raise UserError(f"{taken} Give one with --profile.") from None
        print(f"Restored {profile.name}.")
        if not is_at_home(profile):
            return
        remember_treated(profile)
        if is_handout(backup):
            print(f"Evenmatch now opens at their home practice. {IF_A_CLINIC}")
        else:
            print(f"It is still a home copy. For a new programme, open another file. {WANTED}")


def _show_progress(work: Work) -> None:
    if sys.stderr.isatty():
        line = f"{work.doing}: {work.share:.0%} (Ctrl+C cancels)" if work.counting else ""
        print(f"\r{line:{PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _delete(options: argparse.Namespace) -> None:
    with named_profile(options.profile, writer=True) as profile:
        if not options.yes:
            raise UserError(f"This would remove {profile.name} for good. Add --yes to go ahead.")
        print(delete_profile(profile))
