"""From a mark for each piece of work to a mark for each student."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.modes.classroom.coursework.marking import Mark, ranked, readable
from game.modes.classroom.coursework.sites import notebooks
from game.modes.classroom.coursework.sites.hand_in import HandIn
from game.modes.classroom.coursework.sites.people import letters
from game.modes.classroom.coursework.sites.portable import portable, unused

NOTHING = "Nothing was handed in."


def work_of(hand_ins: Sequence[HandIn]) -> list[Path]:
    """What there is to mark. A group's work is marked once."""
    return list(dict.fromkeys(each.path for each in hand_ins if each.path))


def pages_of(hand_ins: Sequence[HandIn]) -> list[str]:
    """Each one's feedback page, which is no other's even where case is ignored."""
    pages, taken = [], set[str]()
    for each in hand_ins:
        has_name = each.name and letters(each.name) in letters(each.submission)
        is_shared = each.id and not (has_name or each.submission.endswith(each.id))
        name = f"{each.submission} {each.name or each.id}" if is_shared else each.submission
        page = unused(f"{portable(name)}.html", lambda page: page.casefold() in taken)
        taken.add(page.casefold())
        pages.append(f"feedback/{page}" if each.submission else "")
    return pages


def marks_of(hand_ins: Sequence[HandIn], marks: Sequence[Mark]) -> list[Mark]:
    """The ranking, with those who have no mark at its foot."""
    by_work = {mark.submission: mark for mark in marks}
    own = []
    for each, page in zip(hand_ins, pages_of(hand_ins), strict=True):
        if each.path:
            mark = _in_cells(by_work[each.path.name], each.path)
        elif each.problem:
            mark = Mark("", "unmarked", None, message=readable(each.problem))
        else:
            mark = Mark("", "missing", None, message=NOTHING)
        student = replace(each, name=readable(each.name), notes=tuple(map(readable, each.notes)))
        own.append(replace(mark, submission=readable(each.submission), student=student, page=page))
    return ranked(own)


def _in_cells(mark: Mark, work: Path) -> Mark:
    """The mark, pointing at a notebook's cells and not at the script that was made of them."""
    scripts = list(work.rglob(f"*{notebooks.AS_PYTHON}"))

    def reworded(text: str) -> str:
        for script in scripts:
            text = notebooks.in_cells(text, script)
        return text

    return replace(
        mark,
        file=reworded(mark.file),
        message=reworded(mark.message),
        faults=reworded(mark.faults),
        checks=[replace(each, why=reworded(each.why)) for each in mark.checks],
    )
