"""Reading the names that Canvas and Moodle give to what students hand in.

The forms are those of Canvas's ``lib/content_zipper.rb`` and Moodle's ``mod/assign``.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from game.modes.classroom.coursework import submissions
from game.modes.classroom.coursework.sites.hand_in import Site
from game.modes.classroom.coursework.sites.listing import CODE
from game.modes.classroom.coursework.sites.people import letters

# Name_ID_assignsubmission_PLUGIN, then the file's own name in the flat form. The default group
# has no ID, and some versions double or add an underscore.
MOODLE = re.compile(
    r"(?P<name>.*?)(?:_(?P<id>[0-9]+))?_+assignsubmission_(?P<plugin>[a-z0-9]+)(?:_(?P<file>.*))?"
)
MOODLE_HIDDEN = "Participant"
# What follows a student in Canvas: the upload's number and name, or a text entry or link.
CANVAS_ENDING = r"_(?:(?P<upload>[0-9]+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
CANVAS_HIDDEN = re.compile(r"(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]{5})" + CANVAS_ENDING)
CANVAS_FROM_ID = re.compile(r"(?P<id>[1-9][0-9]*)" + CANVAS_ENDING)
CANVAS_LATE = re.compile(r"(?:^|[_-])(?:LATE|late)$")
SHORTEST_ID = 3  # a judgement: fewer digits are likelier to end a name, as in group_2
# Canvas adds -1, -2 and at last a UUID to a name that it has seen. Browsers add (1).
RENAMING = re.compile(
    r"(?<=.)(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-[0-9]{1,2}|[ +_]?\([0-9]+\))+"
    r"(?=(?:\.\w+)+$)"
)


@dataclass(frozen=True)
class Label:
    """What a site's name for a file or folder says.

    Attributes:
        name: The student's or group's, as the site spells it.
        file: The name under which it was uploaded. A folder has none.
        upload: Canvas's number for the file, which rises with time.
    """

    site: Site
    name: str
    id: str
    file: str
    upload: int = 0
    is_late: bool = False
    is_hidden: bool = False

    @property
    def owner(self) -> tuple[Site, str]:
        return self.site, self.id or self.name

    @property
    def plain_name(self) -> str:
        if self.site == "Moodle":
            return self.name
        return "" if self.is_hidden else re.sub("_|--", " ", self.name)

    @property
    def submission(self) -> str:
        return "_".join(filter(None, (self.name, self.id)))


def read_labels(names: Collection[str], known_ids: Collection[str] = ()) -> dict[str, Label]:
    """The label of each name that is a site's. A name that ends in ``/`` is a folder's."""
    labels = {name: label for name in names if (label := _moodle(name) or _canvas(name, known_ids))}
    false = _false_owners([each for each in labels.values() if each.site == "Canvas"])
    labels = {name: each for name, each in labels.items() if each.owner not in false}
    work = {name for name in names if name.lower().endswith(("/", *CODE, *submissions.PACKED))}
    if work and work.isdisjoint(labels) and not any(map(MOODLE.match, labels)):
        return {}  # a plain class, beside data such as run_1_20_scores.csv
    return labels


def original_name(file: str) -> str:
    """A file's name without the numbers that a site or a browser has added."""
    return RENAMING.sub("", file)


def stem_of(file: str) -> str:
    return file.casefold().partition(".")[0]


def _moodle(name: str) -> Label | None:
    if not (found := MOODLE.fullmatch(name.removesuffix("/"))):
        return None
    file = "" if name.endswith("/") else found["file"] or found["plugin"]
    is_hidden = found["name"].endswith(MOODLE_HIDDEN)
    return Label("Moodle", found["name"], found["id"] or "", file, is_hidden=is_hidden)


def _canvas(name: str, known_ids: Collection[str]) -> Label | None:
    if name.endswith("/"):
        return None
    if hidden := CANVAS_HIDDEN.fullmatch(name):
        return _canvas_label("anon", hidden, is_late=bool(hidden["late"]), is_hidden=True)
    # A name may end in a number, and a file's may begin with one, so there may be several readings.
    starts = [0, *(each.end() for each in re.finditer("_", name))]
    readings = [found for start in starts if (found := CANVAS_FROM_ID.fullmatch(name, start))]
    if not readings:
        return None
    found = max(readings, key=lambda one: (one["id"] in known_ids, len(one["id"]) >= SHORTEST_ID))
    student, lates = CANVAS_LATE.subn("", name[: found.start()].removesuffix("_"))
    return _canvas_label(student, found, is_late=lates > 0, is_hidden=False)


def _canvas_label(name: str, found: re.Match[str], is_late: bool, is_hidden: bool) -> Label:
    file, upload = found["file"] or found["entry"], int(found["upload"] or 0)
    return Label("Canvas", name, found["id"], file, upload, is_late, is_hidden)


def _false_owners(labels: Iterable[Label]) -> set[tuple[Site, str]]:
    """Those whose names only look like Canvas's, as ``lab_1_2_a.py`` beside ``lab_1_2_b.py``.

    Canvas gives one number to neither two students nor two files.
    """
    names, files = defaultdict(set), defaultdict(set)
    for each in labels:
        names[each.owner].add(letters(each.name))
        if each.upload:
            files[each.owner, each.upload].add(original_name(each.file))
    false = {owner for owner, own in names.items() if len(own) > 1}
    return false | {owner for (owner, _), own in files.items() if len(own) > 1}
