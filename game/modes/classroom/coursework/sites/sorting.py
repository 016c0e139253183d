"""Sorting a download's files by student."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.core.files import disk
from game.modes.classroom.coursework import submissions
from game.modes.classroom.coursework.sites import listing
from game.modes.classroom.coursework.sites.hand_in import HandIn, Site
from game.modes.classroom.coursework.sites.labels import Label, original_name, read_labels, stem_of
from game.modes.classroom.coursework.sites.listing import Entries
from game.modes.classroom.coursework.sites.portable import new_path
from game.modes.classroom.coursework.sites.unpacking import Unpacking

MOST_TOLD = 3  # a judgement: the files, problems or notes of one student that are listed
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf")
UNKNOWN_OWNER = "Cannot tell whose this is."
WHOLE_DOWNLOAD = "This holds a site's download, with several students' work. Mark it on its own."


@dataclass(frozen=True)
class Download:
    """A class's work. ``left_out`` names whatever is no one's submission."""

    hand_ins: Sequence[HandIn]
    left_out: Sequence[str]
    site: Site | None


@dataclass(frozen=True)
class Sorter:
    """Copies each student's work to a place of its own in ``root``.

    Attributes:
        usual: The name of the assignment's own file.
        functions: Those that it asks for. There are none if it asks for an engine.
        known_ids: The roster's, which settle which number in a file's name is the student's.
    """

    root: Path
    usual: str
    functions: Collection[str]
    known_ids: Collection[str]

    def sort(self, entries: Entries) -> Download:
        labels = read_labels(entries, self.known_ids)
        if self._is_a_class_named_as_one(labels, entries):
            labels = {}
        by_owner: dict[tuple[Site, str], dict[str, Label]] = defaultdict(dict)
        for name, label in labels.items():
            by_owner[label.owner][name] = label
        others = {name: items for name, items in entries.items() if name not in labels}
        plain, left_out = self._plain(others)
        named = [self._from_site(own, entries) for own in by_owner.values()]
        site = None
        if named and len(named) >= len(plain):
            [(site, _)] = Counter(site for site, _ in by_owner).most_common(1)
            idle = {each.path: each for each in plain if each.path and not self._work(each.path)}
            left_out |= {path: each.submission for path, each in idle.items()}
            strays = [each for each in plain if each.path not in idle]
            plain = [replace(each, notes=(UNKNOWN_OWNER, *each.notes)) for each in strays]
        shared = [path for path in left_out if path.suffix == ".py" and path.is_file()]
        for each in named + plain:
            if each.path and each.path.is_dir() and not each.submission.endswith("/"):
                _share(shared, each.path)
        plain = [replace(each, submission=each.submission.removesuffix("/")) for each in plain]
        names = sorted(name.removesuffix("/") for name in left_out.values())
        return Download(named + plain, names, site)

    def _from_site(self, labels: Mapping[str, Label], entries: Entries) -> HandIn:
        latest = max(labels.values(), key=lambda each: each.upload)
        own = Unpacking.at(self.root, latest.submission, self.functions)
        if latest.site == "Canvas":
            own.add_uploads([(label, entries[name][0]) for name, label in labels.items()])
        else:
            items = []
            for name, label in labels.items():
                flat = [replace(entries[name][0], parts=(label.file,))]
                items += flat if label.file else listing.inside(entries[name])
            own.open_all(own.copy(items, own.folder))
        can_go_back = latest.id and not (latest.site == "Canvas" and latest.is_hidden)
        return replace(
            self._finished(latest.submission, own),
            name=latest.plain_name,
            id=latest.id,
            site=latest.site if can_go_back else None,
            is_late=latest.is_late,
            is_hidden=latest.is_hidden,
        )

    def _plain(self, entries: Entries) -> tuple[list[HandIn], dict[Path, str]]:
        """The submissions that no site named, and the other entries by where their copies lie."""
        copies = {}
        for name, items in entries.items():
            own = Unpacking(new_path(self.root, name.removesuffix("/")), self.functions)
            is_packed = name.lower().endswith(submissions.PACKED + submissions.NOT_PYTHON)
            if is_packed or name.endswith("/"):
                own.folder.mkdir()
                files = own.copy(items if is_packed else listing.inside(items), own.folder)
            else:
                files = own.copy([replace(items[0], parts=(own.folder.name,))], self.root)
            own.open_all(files)
            copies[own.folder] = name, own
        found = submissions.find(self.root, self.functions)
        found += [path for path, (_, own) in copies.items() if own.problems and not path.exists()]
        hand_ins = []
        for name, own in (copies[path] for path in found):
            is_download = len({each.owner for each in _labels_below(own.folder)}) > 1
            hand_ins.append(
                HandIn(name, problem=WHOLE_DOWNLOAD) if is_download else self._finished(name, own)
            )
        return hand_ins, {path: name for path, (name, _) in copies.items() if path not in found}

    def _finished(self, submission: str, own: Unpacking) -> HandIn:
        """A file that could not be used leaves no mark, unless the work is in another."""
        own.finish()
        problems = list(dict.fromkeys(own.problems))[:MOST_TOLD]
        if problems and not self._work(own.folder):
            return HandIn(submission, problem=" ".join(problems))
        notes = list(dict.fromkeys(own.notes))[:MOST_TOLD]
        files = disk.files_in(own.folder)
        unread = ", ".join([each for each in files if each.lower().endswith(DOCUMENTS)][:MOST_TOLD])
        if unread and submissions.python_files(own.folder) and not self._work(own.folder):
            return HandIn(submission, problem=f"No Python file holds the work. Is it in {unread}?")
        if submissions.python_files(own.folder):
            return HandIn(submission, own.folder, notes=(*problems, *notes))
        listed = ", ".join(files[:MOST_TOLD]) + (" and more" if files[MOST_TOLD:] else "")
        only = f", only {listed}" if files else ""
        return HandIn(submission, problem=f"There is no Python to mark{only}.")

    def _work(self, path: Path) -> list[Path]:
        return submissions.work_in(path, self.functions)

    def _is_a_class_named_as_one(self, labels: Mapping[str, Label], entries: Entries) -> bool:
        """Whether it is a plain class, named as ``lab_2027_41_a.py`` and ``lab_2027_42_b.py``."""
        owners = {label.owner for label in labels.values()}
        doubtful = [key for site, key in owners if site == "Canvas" and key not in self.known_ids]
        if len(owners) != 1 or not doubtful:
            return False
        stems = set()
        for name, label in labels.items():
            own = Unpacking.at(self.root, "trial", self.functions)
            own.add_uploads([(label, entries[name][0])])
            if self._work(own.folder):
                stems.add(stem_of(original_name(label.file)))
            disk.remove(own.folder)
        return len(stems) > 1 and stem_of(self.usual) not in stems


def _labels_below(path: Path) -> list[Label]:
    names = (each.name + ("/" if each.is_dir() else "") for each in path.rglob("*"))
    return list(read_labels(list(names)).values())


def _share(helpers: Sequence[Path], folder: Path) -> None:
    """Copy in the helpers that lay beside a student's files and that those import."""
    imported = submissions.imported_in(folder) if helpers else set()
    for file in helpers:
        if file.stem in imported and not (folder / file.name).exists():
            shutil.copyfile(file, folder / file.name)
