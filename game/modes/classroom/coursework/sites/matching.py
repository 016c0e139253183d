"""Putting a roster's names to a download. It never guesses between two people."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.core.errors import UserError
from game.modes.classroom.coursework.sites.hand_in import HandIn
from game.modes.classroom.coursework.sites.people import could_be, letters, spellings, words
from game.modes.classroom.coursework.sites.roster import Person, Roster
from game.modes.classroom.coursework.sites.sorting import UNKNOWN_OWNER, Download

LONGEST_VERSION = 2  # a judgement: so few digits in a file's name may not be a student's number
NOT_LISTED = "Not on the roster."
NAMESAKES = "Cannot tell whose this is: its name fits more than one student or submission."
PERHAPS = "A submission may be this student's, but its name does not settle that."
OTHER_NAME = "Handed in under another name. If that is a group's, Canvas lists only one member."


def with_roster(download: Download, roster: Roster) -> list[HandIn]:
    """A hand-in for everyone on the roster, and for any work that is not theirs."""
    hand_ins, people = download.hand_ins, roster.people
    sure = [_by_id(each, roster) for each in hand_ins]
    taken = {id(person) for own in sure for person in own}
    free = [person for person in people if id(person) not in taken]
    # The site's own list has all of its IDs, so a name alone is then someone else's.
    likely = [
        [] if own or (each.site and each.site == roster.site) else _by_name(each, free)
        for each, own in zip(hand_ins, sure, strict=True)
    ]
    claims = Counter(id(person) for own in likely for person in own)
    if download.site and not (taken or claims):
        raise UserError(_no_one(download, roster))
    matched = []
    for each, own, perhaps in zip(hand_ins, sure, likely, strict=True):
        if len(perhaps) == 1 and claims[id(perhaps[0])] == 1:
            own = perhaps
            taken.add(id(own[0]))
        matched += [_named(each, person, roster) for person in own]
        if not own:
            site = None if each.site == roster.site else each.site
            note = NAMESAKES if perhaps else NOT_LISTED
            matched.append(replace(each, site=site, notes=(note, *each.notes)))
    for person in people:
        if id(person) not in taken:
            problem = PERHAPS if claims[id(person)] else _only_other_files(person, download)
            matched.append(HandIn(name=person.name, id=person.id, problem=problem))
    return matched


def _by_id(hand_in: HandIn, roster: Roster) -> list[Person]:
    """The student, or a Moodle group's members, whose number is the group's and not theirs."""
    if roster.site == "Moodle" and hand_in.name:
        group = letters(hand_in.name)
        members = [one for one in roster.people if letters(one.cells.get("group", "")) == group]
        if group and members:
            return members
    if not hand_in.id or (roster.site and roster.site != hand_in.site):
        return []
    return [
        person
        for person in roster.people
        if person.id == hand_in.id
        and (roster.site == "Canvas" or hand_in.is_hidden or could_be(person.name, hand_in.name))
    ]


def _by_name(hand_in: HandIn, people: Sequence[Person]) -> list[Person]:
    if hand_in.id:
        return [person for person in people if spellings(person.name) & spellings(hand_in.name)]
    named = [person for person in people if _is_named_in(hand_in.submission, person)]
    return [each for each in named if not any(_is_part_of(each, other) for other in named)]


def _is_part_of(person: Person, other: Person) -> bool:
    """Whether one's name lies within the other's, and so fits the other's files too."""
    return bool(person.name) and {*words(person.name)} < {*words(other.name)}


def _is_named_in(file: str, person: Person) -> bool:
    """Whether some words in a row are the person's whole name, number or login."""
    parts = words(file)
    runs = {"".join(parts[start:end]) for end in range(len(parts) + 1) for start in range(end)}
    aliases = {each for each in person.aliases if len(each) > LONGEST_VERSION}
    return not runs.isdisjoint(spellings(person.name) | aliases)


def _named(hand_in: HandIn, person: Person, roster: Roster) -> HandIn:
    notes = [each for each in hand_in.notes if each != UNKNOWN_OWNER]
    if hand_in.site == "Canvas" and not could_be(person.name, hand_in.name):
        notes.append(OTHER_NAME)
    named = replace(hand_in, name=person.name or hand_in.name, notes=tuple(notes))
    if hand_in.site and hand_in.site != roster.site:
        return named  # the site still needs its own ID
    is_late = hand_in.is_late or "late" in words(person.cells.get("status", ""))
    return replace(named, id=person.id, site=roster.site, is_late=is_late)


def _only_other_files(person: Person, download: Download) -> str:
    files = [name for name in download.left_out if _is_named_in(name, person)]
    return f"There is no work to mark, only {', '.join(files)}." if files else ""


def _no_one(download: Download, roster: Roster) -> str:
    if all(each.is_hidden for each in download.hand_ins):
        return f"The download hides its students' names, and {roster.path} has none of its codes."
    return f"No one in the download is in {roster.path}. Is it the list for this assignment?"
