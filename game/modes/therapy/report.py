"""The progress report: one self-contained page that prints on one sheet."""

from pathlib import Path

import jinja2

from game import __version__
from game.core.saving import Kind
from game.modes.therapy import wording
from game.modes.therapy.boards import boards
from game.modes.therapy.change import MISSING, signed
from game.modes.therapy.progress import Progress
from game.modes.therapy.session import COMPLETED
from game.modes.therapy.trends import trends_picture
from game.store.database import now
from game.store.folders import reported_name
from game.store.profiles import Profile
from game.store.saved_files import writing_for

# What one sheet has room for.
LINES_TO_SPARE, FEWEST_LISTED, CORRECTIONS_LISTED = 7, 2, 4
REPORT = Kind("a report", lambda path: reported_name(path) is not None)


def save_report(profile: Profile, progress: Progress, path: Path, notes: bool = False) -> Path:
    with writing_for(profile, path, REPORT) as scratch:
        scratch.write_text(report_page(progress, notes), encoding="utf-8")
    return path


def report_page(progress: Progress, notes: bool = False) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("game.modes.therapy"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: MISSING if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["share"] = lambda share: None if share is None else f"{share:.0%}"
    environment.filters["rise"] = lambda by: None if by is None else signed(100 * by, 0) + "%"
    environment.filters["cells"] = lambda cells: MISSING if cells is None else f"{cells:.1f}"
    shown, sessions = progress.shown, progress.series.sessions
    names = progress.end_names
    ends = dict(zip(names, [*shown[:1], *shown[1:][-1:]], strict=False))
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
    room = max(
        FEWEST_LISTED, LINES_TO_SPARE - 2 * len(progress.cautions) - 2 * bool(log) - 3 * len(noted)
    )
    return environment.get_template("report.html").render(
        progress=progress,
        wording=wording,
        names=names,
        ends=[ends.get(name) for name in names],
        figures={each.record.number: each for each in sessions},
        trends=trends_picture(progress) if progress.sessions else "",
        boards=boards(ends, progress.sessions),
        listed=sessions[-room:],
        log=log[-CORRECTIONS_LISTED:],
        earlier_corrections=len(log[:-CORRECTIONS_LISTED]),
        noted=noted,
        completed=COMPLETED,
        today=now()[:10],
        version=__version__,
    )
