"""The files of a folder or a zip, listed alike and before any is unpacked."""

import shutil
import stat
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.core.files.damage import Damaged, parsing
from game.core.files.saving_folders import read_checksums
from game.modes.classroom.coursework.submissions import is_clutter

MARKS = "marks"  # the owner, in the checksums of a folder that ``mark`` wrote
MEGABYTE = 2**20
CODE = (".py", ".py.txt", ".ipynb")
ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of a zip's member
# zipfile unpacks the other methods with no bound on memory.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Refused(Exception):
    """A file that cannot be used. Its text follows the file's name, as in "is damaged"."""


@dataclass(frozen=True)
class Item:
    """A file, or a folder with nothing in it, whose last part is then empty."""

    parts: tuple[str, ...]
    copy_to: Callable[[Path], object]

    @property
    def name(self) -> str:
        return self.parts[-1]


Entries = Mapping[str, Sequence[Item]]


@dataclass
class Allowance:
    """How much may be unpacked, and how much has been."""

    most_files: int
    most_mb: int
    files: int = 0
    size: int = 0

    def spend(self, members: Sequence[zipfile.ZipInfo]) -> None:
        """Go by the sizes that the zip states, since zipfile never gives more."""
        files = self.files + len(members)
        size = self.size + sum(each.file_size for each in members)
        if files > self.most_files:
            raise Refused(f"unpacks to over {self.most_files:,} files")
        if size > self.most_mb * MEGABYTE:
            raise Refused(f"unpacks to over {self.most_mb:,} MB")
        self.files, self.size = files, size


def in_folder(folder: Path, parts: tuple[str, ...] = ()) -> list[Item]:
    """A folder's files, without clutter or earlier markings. Only its own links are followed."""
    try:
        paths = sorted(each for each in folder.iterdir() if not is_clutter(each.name))
        if parts and read_checksums(folder)[0] == MARKS:
            return []
        files = [each for each in paths if each.is_file()]
        folders = [each for each in paths if each.is_dir() and not (parts and each.is_symlink())]
    except OSError as error:
        if not parts:
            raise
        return [Item((*parts, folder.name), partial(_fail, error))]
    items = [Item((*parts, each.name), partial(shutil.copyfile, each)) for each in files]
    for each in folders:
        items += in_folder(each, (*parts, each.name))
    return items if paths or not parts else [Item((*parts, ""), Path.mkdir)]


@contextmanager
def in_zip(path: Path, allowance: Allowance) -> Iterator[list[Item]]:
    """A zip's files, without clutter or links. No part of a path leads upwards."""
    try:
        with parsing():
            archive = zipfile.ZipFile(path)
    except Damaged:
        raise Refused("is damaged, or is not a zip") from None
    with archive:
        listed = [(_parts(each), each) for each in archive.infolist()]
        kept = [
            (parts, member)
            for parts, member in listed
            if any(parts)
            and not any(map(is_clutter, parts))
            and not stat.S_ISLNK(member.external_attr >> 16)
        ]
        allowance.spend([member for _, member in kept])
        yield [Item(parts, partial(_unpack, archive, member)) for parts, member in kept]


def by_entry(items: Iterable[Item]) -> Entries:
    """The items under each name at the top, where a folder's name ends in ``/``."""
    entries = defaultdict(list)
    for item in items:
        entries[item.parts[0] + ("/" if item.parts[1:] else "")].append(item)
    return dict(sorted(entries.items()))


def inside(items: Iterable[Item]) -> list[Item]:
    """The items of one folder, as seen from within it."""
    return [replace(each, parts=each.parts[1:]) for each in items if any(each.parts[1:])]


def _parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & UTF8_NAME:
        with suppress(UnicodeError):  # many programs write UTF-8 without saying so
            name = name.encode("cp437").decode()
    *folders, file = name.replace("\\", "/").split("/")
    return (*(each for each in folders if each not in ("", ".", "..")), file)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, to: Path) -> None:
    if member.flag_bits & ENCRYPTED:
        raise Refused("needs a password")
    if member.compress_type not in METHODS:
        raise Refused("is compressed in an unusual way")
    try:
        with to.open("wb") as file, parsing(), archive.open(member) as source:
            shutil.copyfileobj(source, file)
    except Damaged:
        to.unlink()
        raise Refused("is damaged") from None


def _fail(error: OSError, _: Path) -> None:
    raise error
