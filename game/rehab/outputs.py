"""Reports, exports and backups, saved so that deleting their profile can find them again."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import UserError
from game.rehab.export import export
from game.store.backup import back_up
from game.store.database import FILE_NAME, LOCK_NAME
from game.store.profiles import Profile
from game.store.saved_files import note_saved

if TYPE_CHECKING:
    from game.rehab.progress import Progress


def save_report(profile: Profile, progress: "Progress", path: Path) -> Path:
    from game.rehab.report import write_report  # matplotlib takes a second to load

    refuse_the_records(path)
    write_report(progress, path)
    note(profile, [path])
    return path


def save_export(profile: Profile, folder: Path) -> Path:
    note(profile, export(profile, folder))
    return folder


def save_backup(profile: Profile, path: Path) -> Path:
    back_up(profile, path)
    note(profile, [path])
    return path


def note(profile: Profile, paths: list[Path]) -> None:
    if profile.database.folder and profile.folder:
        note_saved(profile.database.folder, profile.folder, paths)


def refuse_the_records(path: Path) -> None:
    if path.resolve().name in (FILE_NAME, LOCK_NAME):
        raise UserError(f"{path} is where Evenmatch keeps its records. Choose another file.")
