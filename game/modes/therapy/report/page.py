"""The progress report: one self-contained page that prints on one sheet."""

import math
import unicodedata
from pathlib import Path

import jinja2

from game import __version__
from game.core.files.saving import Kind
from game.modes.therapy.measures import sides
from game.modes.therapy.measures.assessment_measures import mean_of
from game.modes.therapy.phrases import signed
from game.modes.therapy.records.corrections import mark_words
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import COMPLETED
from game.modes.therapy.report import wording
from game.modes.therapy.report.boards import boards
from game.modes.therapy.report.progress import Progress
from game.modes.therapy.report.table import MISSING, PRINTED
from game.modes.therapy.report.trends import trends_picture
from game.modes.therapy.verdict.findings import SWITCH_PLAY
from game.modes.therapy.verdict.rule import FIRMLY_WORSE, MAY_BE_WORSE
from game.store.database import now
from game.store.folders import reported_name
from game.store.profiles import Profile
from game.store.saved_files import writing_for

SESSIONS_LISTED, SWITCH_SESSIONS_LISTED, CORRECTIONS_LISTED = 3, 15, 4
# One sheet at the largest type, in lines: what it holds, and what always lies on it.
LARGEST_PX, SHEET_LINES, FIXED_LINES, BOARD_LINES = 10.2, 72.0, 48.0, 11.0
ROW_LINES, LETTERS_A_LINE = 1.3, 120
CROWDED_PX = 8.8  # the pictures of the board give way before the type gets smaller than this
TONES = {MAY_BE_WORSE: "check", **dict.fromkeys(FIRMLY_WORSE, "worse")}
REPORT = Kind("a report", lambda path: reported_name(path) is not None)


def save_report(profile: Profile, progress: Progress, path: Path, notes: bool = False) -> Path:
    with writing_for(profile, path, REPORT) as scratch:
        scratch.write_text(report_page(progress, notes), encoding="utf-8")
    return path


def report_page(progress: Progress, notes: bool = False) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("game.modes.therapy.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: MISSING if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["share"] = lambda share: None if share is None else f"{share:.0%}"
    environment.filters["rise"] = lambda by: None if by is None else signed(100 * by, 0) + "%"
    environment.filters["cells"] = lambda cells: MISSING if cells is None else f"{cells:.1f}"
    sessions, names, ends = progress.series.sessions, progress.end_names, progress.ends
    other = progress.other_hand
    beside = [mean_of(row.measure, other) for row in progress.rows] if other else []
    everyone = [each for series in (progress.series, *progress.others) for each in series.sessions]
    log = sorted(
        (
            (each, session.record.number)
            for session in everyone
            for each in session.record.corrections()
        ),
        key=lambda entry: entry[0].made,
    )
    noted = [each for each in sessions if each.record.note and notes][-1:]
    by_switch = progress.verdict == SWITCH_PLAY
    listed = sessions[-(SWITCH_SESSIONS_LISTED if by_switch else SESSIONS_LISTED) :]
    texts = [
        *(
            progress.headline,
            progress.finding,
            progress.omissions,
            str(progress.practice or ""),
            *progress.cautions,
        ),
        *(each.record.note for each in noted),
        "".join(f"{each.made}{each}" for each, _ in log[-CORRECTIONS_LISTED:]),
    ]
    rows = min(SESSIONS_LISTED, len(listed)) + len(progress.sides)
    lines = FIXED_LINES + ROW_LINES * rows + sum(map(_lines_of, texts))
    has_boards = _print_px(lines + BOARD_LINES) >= CROWDED_PX
    return environment.get_template("report.html").render(
        progress=progress,
        wording=wording,
        sides=sides,
        mark_words=mark_words,
        tone=TONES.get(progress.verdict, ""),
        rows=progress.rows[:PRINTED],
        answers=wording.answers(progress),
        names=names,
        other=other,
        beside=beside,
        affected=load_participant(sessions[0].record.profile).affected,
        by_switch=by_switch,
        ends=[ends.get(name) for name in names],
        figures={each.record.number: each for each in sessions},
        trends=trends_picture(progress) if progress.sessions and not by_switch else "",
        boards=boards(ends, progress.sessions) if has_boards else [],
        print_px=_print_px(lines + BOARD_LINES * has_boards),
        listed=listed,
        log=log[-CORRECTIONS_LISTED:],
        earlier_corrections=len(log[:-CORRECTIONS_LISTED]),
        noted=noted,
        completed=COMPLETED,
        today=now()[:10],
        version=__version__,
    )


def _print_px(lines: float) -> float:
    return LARGEST_PX * min(1.0, SHEET_LINES / lines)


def _lines_of(text: str) -> float:
    wide = sum(each.isupper() or unicodedata.east_asian_width(each) == "W" for each in text)
    return math.ceil((len(text) + wide) / LETTERS_A_LINE) + bool(text) / 2
