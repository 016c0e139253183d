"""Saving a participant's file, and opening one, in the clinic or at home."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from game.core.errors import UserError
from game.launcher.arcade import Arcade
from game.launcher.drives import legible
from game.launcher.files import USUAL_MEMORY, FileChooser, unused_path
from game.launcher.working import Working
from game.modes.therapy.home.adherence import clock_words
from game.modes.therapy.screens.page import ParticipantPage, choose_participant, tell
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text_entry import TextEntry
from game.store.backups.handouts import WANTED, is_handout
from game.store.backups.packing import backed_up_uid
from game.store.backups.restoring import restore
from game.store.backups.unpacking import open_backup
from game.store.folders import BACKUP_SUFFIX
from game.store.lists import is_at_home, participants
from game.store.profiles import MAX_NAME_LENGTH, NameTaken, Profile, profile_with

OWN_FILE = f"That was your own file. For a new programme, open another. {WANTED}"
IF_AT_HOME = (
    "\n\nThat was the clinic's own record. If this computer is for practice at home, delete it "
    f"under Records. {WANTED}"
)


def ask_to_save(
    arcade: Arcade,
    what: str,
    suffix: str,
    save: Callable[[Path], Path],
    whose: str = "",
    memory: str = USUAL_MEMORY,
) -> None:
    """Ask for a folder, save there under a name that is not in use, and say where."""

    def saved(path: Path) -> None:
        tell(arcade, f"The {what} is saved", legible(path))

    def chosen(folder: Path) -> None:
        path = unused_path(folder, whose or arcade.profile.name, what, suffix)
        arcade.push(Working(arcade, f"Saving the {what}", partial(save, path), saved))

    arcade.push(FileChooser(arcade, f"Where should the {what} go?", chosen, memory=memory))


def ask_to_restore(arcade: Arcade) -> None:
    """Ask for a backup or a file for home, and open it."""
    at_home = is_at_home(arcade.profile)
    title = "Choose the file" if at_home else "Choose a backup, or a file for home"
    arcade.push(FileChooser(arcade, title, partial(open_file, arcade), (BACKUP_SUFFIX,)))


def open_file(arcade: Arcade, path: Path) -> None:
    """Restore a file. One for home is asked about, if its participant's full record is here."""
    with open_backup(path) as archive:
        same = profile_with(arcade.records(), "uid", backed_up_uid(path))
        if not (same and is_handout(archive)) or is_at_home(same):
            _restore(arcade, path)
            return
    words = (
        f"This file is for practice at home, and this computer holds {same.label}'s full record. "
        "Open it only on their own computer: the record becomes a home copy, with no Set-up."
    )
    go_on = partial(_restore, arcade, path)
    arcade.push(Confirm(arcade, "Is this their own computer?", words, "Yes, open it", go_on))


def _restore(arcade: Arcade, path: Path, code: str | None = None) -> None:
    def job() -> Profile | NameTaken:
        try:
            return restore(arcade.records(), path, code)
        except NameTaken as taken:
            return taken

    def done(result: Profile | NameTaken) -> None:
        if isinstance(result, NameTaken):
            again = partial(_restore, arcade, path)
            entry = TextEntry(arcade, "Restore under another code", again, limit=MAX_NAME_LENGTH)
            entry.problem = str(result)
            arcade.push(entry)
        else:
            _show_restored(arcade, result, path)

    arcade.push(Working(arcade, "Restoring", job, done))


def _show_restored(arcade: Arcade, profile: Profile, path: Path) -> None:
    if isinstance(arcade.screen, ParticipantPage):  # it is about whoever was active before
        arcade.pop()
    if profile not in participants(profile.database):
        tell(arcade, "Restored", f"{profile.label} is a player, so they are under Profiles.")
        return
    choose_participant(arcade, profile)
    if not is_at_home(profile):
        tell(arcade, "Restored", f"{profile.label} is now the active participant.{IF_AT_HOME}")
        return
    with suppress(UserError):  # their practice goes back the way that the programme came
        profile.prefer(USUAL_MEMORY, str(path.parent))
    arcade.screen.shown()
    with open_backup(path) as archive:
        if not is_handout(archive):
            tell(arcade, "Your practice is restored", OWN_FILE)
        elif clock := clock_words(profile, [], date.today()):
            tell(arcade, "The programme is ready", f"{clock} Check this computer's date.")
        else:
            arcade.toast(f"The programme for {profile.label} is ready.")
