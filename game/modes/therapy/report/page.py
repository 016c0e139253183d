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
from game.modes.therapy.records.corrections import Correction, mark_words
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import COMPLETED
from game.modes.therapy.report import wording
from game.modes.therapy.report.boards import boards
from game.modes.therapy.report.progress import Progress
from game.modes.therapy.report.table import MISSING, SHOWN_ROWS
from game.modes.therapy.report.trends import trends_picture
from game.modes.therapy.verdict.findings import SWITCH_PLAY
from game.modes.therapy.verdict.rule import FIRMLY_WORSE, MAY_BE_WORSE
from game.store.database import now
from game.store.folders import reported_name
from game.store.profiles import Profile
from game.store.saved_files import writing_for

SESSIONS_LISTED, SWITCH_SESSIONS_LISTED, CORRECTIONS_LISTED = 3, 15, 4
# One sheet at the largest type, in lines: what it holds, and what always lies on it. By eye.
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
    """The page as HTML. It shows the latest note only with ``notes``."""
    sessions, names, ends = progress.series.sessions, progress.end_names, progress.ends
    other, by_switch = progress.other_hand, progress.verdict == SWITCH_PLAY
    beside = [mean_of(row.measure, other) for row in progress.rows] if other else []
    noted = [each for each in sessions if each.record.note and notes][-1:]
    listed = sessions[-(SWITCH_SESSIONS_LISTED if by_switch else SESSIONS_LISTED) :]
    log = _corrections(progress)
    texts = [
        progress.headline,
        progress.finding,
        progress.omissions,
        str(progress.practice or ""),
        *progress.cautions,
        *(each.record.note for each in noted),
        "".join(f"{each.made}{each}" for each, _ in log[-CORRECTIONS_LISTED:]),
    ]
    rows = min(SESSIONS_LISTED, len(listed)) + len(progress.sides)
    lines = FIXED_LINES + ROW_LINES * rows + sum(map(_lines_of, texts))
    has_boards = _print_px(lines + BOARD_LINES) >= CROWDED_PX
    return _template().render(
        progress=progress,
        wording=wording,
        sides=sides,
        mark_words=mark_words,
        tone=TONES.get(progress.verdict, ""),
        rows=progress.rows[:SHOWN_ROWS],
        answers=wording.answers(progress),
        names=names,
        other=other,
        beside=beside,
        affected=load_participant(progress.profile).affected,
        by_switch=by_switch,
        ends=[ends.get(name) for name in names],
        figures={each.record.number: each for each in sessions},
        trends=trends_picture(progress) if progress.sessions and not by_switch else "",
        boards=boards(ends, progress.sessions) if has_boards else [],
        print_px=_print_px(lines + BOARD_LINES if has_boards else lines),
        listed=listed,
        log=log[-CORRECTIONS_LISTED:],
        earlier_corrections=len(log[:-CORRECTIONS_LISTED]),
        noted=noted,
        completed=COMPLETED,
        today=now()[:10],
        version=__version__,
    )


def _template() -> jinja2.Template:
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
    return environment.get_template("report.html")


def _corrections(progress: Progress) -> list[tuple[Correction, int]]:
    """Every correction in any series with its session's number, oldest first."""
    every_series = (progress.series, *progress.others)
    records = [each.record for series in every_series for each in series.sessions]
    log = [(each, record.number) for record in records for each in record.corrections()]
    return sorted(log, key=lambda entry: entry[0].made)


def _print_px(lines: float) -> float:
    return LARGEST_PX * min(1.0, SHEET_LINES / lines)


def _lines_of(text: str) -> float:
    """The lines that a paragraph takes, with half of one for its margin."""
    if not text:
        return 0
    wide = sum(each.isupper() or unicodedata.east_asian_width(each) == "W" for each in text)
    return math.ceil((len(text) + wide) / LETTERS_A_LINE) + 0.5
