"""Copying one student's files into a folder in which they can run."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.core.files import disk
from game.modes.classroom.coursework import submissions
from game.modes.classroom.coursework.sites import listing, notebooks
from game.modes.classroom.coursework.sites.labels import Label, original_name, stem_of
from game.modes.classroom.coursework.sites.listing import CODE, Allowance, Item, Refused
from game.modes.classroom.coursework.sites.portable import inner_folder, new_path, portable

# For all of one student's zips. They are judgements, which docs/marking.md states.
MOST_FILES, MOST_MB, MOST_NESTED = 2000, 100, 3


class Sent(NamedTuple):
    """One upload to Canvas: its original name, and the files that it gave."""

    name: str
    files: Sequence[Path]


@dataclass
class Unpacking:
    """One student's files on their way into ``folder``.

    Attributes:
        functions: Those that the assignment asks for. There are none if it asks for an engine.
        problems: A sentence for each file that could not be used.
        notes: A sentence for each other thing that was passed over.
    """

    folder: Path
    functions: Collection[str]
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _allowance: Allowance = field(default_factory=lambda: Allowance(MOST_FILES, MOST_MB))

    @classmethod
    def at(cls, root: Path, name: str, functions: Collection[str]) -> "Unpacking":
        """Begin in a new folder in ``root``."""
        folder = new_path(root, name)
        folder.mkdir()
        return cls(folder, functions)

    def copy(self, items: Sequence[Item], folder: Path) -> list[Path]:
        """Write the items as they are, none over another."""
        written = []
        for item in items:
            with self.trying(item.name):
                inner = inner_folder(folder, item.parts[:-1])
                if item.name:
                    item.copy_to(path := new_path(inner, item.name))
                    written.append(path)
        return written

    def open_all(self, files: Sequence[Path], depth: int = 0) -> None:
        """Put plain Python in the place of each zip and notebook among the files."""
        for file in files:
            name = file.name.lower()
            with self.trying(file.name):
                if name.endswith(".zip"):
                    self._unzip(file, depth, files)
                elif name.endswith(submissions.PACKED):
                    raise Refused("is not a zip, so unpack it by hand")
                elif name.endswith(notebooks.NOTEBOOK):
                    self._convert(file)
                elif name.endswith(".py.txt"):
                    disk.move(file, new_path(file.parent, file.stem))
                elif name.endswith(".py") and file.stat().st_size <= submissions.LARGEST_FILE:
                    notebooks.clean_export(file)

    def add_uploads(self, uploads: Sequence[tuple[Label, Item]]) -> None:
        """Lay Canvas's files over one another, oldest first, each under its original name."""
        standing: list[Sent] = []
        for label, item in sorted(uploads, key=lambda each: each[0].upload):
            name, known_problems = original_name(label.file), len(self.problems)
            with self.trying(name):
                apart = new_path(self.folder, "upload~")
                apart.mkdir()
                self.open_all(self.copy([replace(item, parts=(name,))], apart))
                if not name.lower().endswith(CODE + submissions.PACKED):
                    if name != label.file:  # the number may be the student's own, as in map-2.csv
                        self.copy([replace(item, parts=(label.file,))], apart)
                    self._lay_over(apart, [])
                    continue
                new = Sent(name, submissions.python_files(apart))
                is_unusable = len(self.problems) > known_problems
                for old in [each for each in standing if self._replaces(new, is_unusable, each)]:
                    standing.remove(old)
                    self._withdraw(old.files, apart)
                    self.notes.append(f"The latest upload, {label.file}, replaces an earlier one.")
                standing.append(Sent(name, self._lay_over(apart, standing)))

    def _replaces(self, new: Sent, is_unusable: bool, old: Sent) -> bool:
        """Whether an upload is another's resubmission, and not more work to go beside it."""
        if new.name == old.name:
            later, earlier = self._written(new), self._written(old)
            are_parts = later and earlier and later.isdisjoint(earlier)  # as task-1 and task-2 are
            return not are_parts
        has_an_engine = not self.functions and any(map(self._holds_work, new.files))
        return stem_of(new.name) == stem_of(old.name) and (is_unusable or has_an_engine)

    def _written(self, upload: Sent) -> set[str]:
        files = filter(self._holds_work, upload.files)
        return {name for file in files for name in submissions.written_in(file, self.functions)}

    def _holds_work(self, file: Path) -> bool:
        return bool(submissions.work_in(file, self.functions))

    def finish(self) -> None:
        """Leave one engine where a notebook repeats a file's, and helpers that can be imported."""
        engines = self._engines(self.folder)
        scripts = [each for each in engines if each.name.endswith(notebooks.AS_PYTHON)]
        if 0 < len(scripts) < len(engines):
            self._withdraw(scripts, self.folder)
        self._restore_helpers()

    def _engines(self, folder: Path) -> list[Path]:
        """The files that hold an engine, if that is what is asked for."""
        files = [] if self.functions else submissions.python_files(folder)
        return list(filter(submissions.has_engine, files))

    def _restore_helpers(self) -> None:
        """Give ``helpers (1).py`` the name by which it is imported, if no file has that."""
        files = submissions.python_files(self.folder)
        renamed = [each for each in files if original_name(each.name) != each.name]
        imported = submissions.imported_in(self.folder) if renamed else set()
        for file in reversed(renamed):
            original = file.with_name(original_name(file.name))
            if original.stem in imported and not original.exists():
                disk.move(file, original)

    @contextmanager
    def trying(self, name: str) -> Iterator[None]:
        """Let a file's failure cost only that file."""
        try:
            yield
        except Refused as refusal:
            self.problems.append(f"{name} {refusal}.")
        except OSError as error:
            self.problems.append(f"{name} could not be copied: {error.strerror}.")

    def _unzip(self, file: Path, depth: int, beside: Sequence[Path]) -> None:
        if depth >= MOST_NESTED:
            raise Refused(f"lies within {MOST_NESTED} other zips, which is too deep")
        known = self._engines(file.parent)
        loose = [each for each in known if each in beside]
        with listing.in_zip(file, self._allowance) as listed:
            items, folder = _unwrapped(listed), file.parent
            if any((folder / portable(each.parts[0])).exists() for each in items):
                folder = new_path(folder, file.stem)  # another version, with helpers of its own
                folder.mkdir()
            written = self.copy(items, folder)
        self.open_all(written, depth + 1)
        if packed := [each for each in self._engines(file.parent) if loose and each not in known]:
            self._withdraw(packed, loose[0])
            self.notes.append(f"The engine in {loose[0].name} counts, not that in {file.name}.")

    def _convert(self, file: Path) -> None:
        converted = notebooks.convert(file)
        for name, text in converted.files.items():
            new_path(file.parent, name).write_text(text, "utf-8")
        if converted.code:
            script = new_path(file.parent, file.stem + notebooks.AS_PYTHON)
            script.write_text(converted.code, "utf-8")
        self.notes += [f"Skipped {file.name}, {each}." for each in converted.skipped]

    def _withdraw(self, old_files: Sequence[Path], new: Path) -> None:
        """Remove another version of the work, but leave its helpers, and what ``new`` imports."""
        needed = submissions.imported_in(new)
        for file in old_files:
            if file.stem not in needed and self._holds_work(file):
                disk.remove(file)

    def _lay_over(self, apart: Path, standing: Sequence[Sent]) -> list[Path]:
        """Move an upload into place. It may cover an earlier helper, but no work that stands."""
        kept = {file for each in standing for file in each.files if self._holds_work(file)}
        laid = []
        for name in disk.files_in(apart):
            *folders, file = name.split("/")
            path = inner_folder(self.folder, folders) / file
            if path in kept:
                path = new_path(path.parent, file)
            disk.remove(path)
            laid.append(disk.move(apart / name, path))
        disk.remove(apart)
        return laid


def _unwrapped(items: list[Item]) -> list[Item]:
    """A zip's items without the folders around its code. A package keeps its own."""
    while len(entries := listing.by_entry(items)) == 1 and next(iter(entries)).endswith("/"):
        within = listing.inside(items)
        has_code = any(each.name.lower().endswith(CODE) for each in within)
        if not has_code or any(each.parts == ("__init__.py",) for each in within):
            break
        items = within
    return items
