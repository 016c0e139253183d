"""The data folder that 0.1.0 wrote, and ways to see what a folder holds."""

import gzip
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

STORED = Path(__file__).parents[1] / "stored"
OLD_FOLDER = STORED / "folder-schema-3"
RATERS = ("29D9-50AD", "23CB-11AC")
RELEASED = STORED / "0.2.0"
SECOND_PARTICIPANT = "Zoë 02"


def lay_old_folder(home):
    """It holds the participant 007, Player one, and two imported raters."""
    shutil.copytree(OLD_FOLDER, home)


def lay_released_folder(home, which="clinic"):
    """As 0.2.0 left the clinic's, or the participant's own at "home"."""
    shutil.copytree(RELEASED / which, home)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def holding(folder, *traces):
    """The files that hold any of ``traces``, packed or not."""
    found = []
    for name, data in contents(folder).items():
        with suppress(OSError, EOFError):
            data += gzip.decompress(data)
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(folder / name) as archive:
            data += b"".join(map(archive.read, archive.namelist()))
        if any(trace.encode() in data for trace in traces):
            found.append(name)
    return found
