"""The progress report: one self-contained page that prints on one sheet."""

from pathlib import Path

import jinja2

from game import __version__
from game.core.saving import Kind
from game.rehab import progress as summary
from game.rehab.boards import boards
from game.rehab.change import signed
from game.rehab.progress import MISSING, Progress
from game.rehab.session import COMPLETED
from game.rehab.trends import trends_picture
from game.store.database import now
from game.store.folders import reported_name
from game.store.profiles import Profile
from game.store.saved_files import writing_for

SESSIONS_LISTED, LISTED_BESIDE_A_WARNING = 5, 3  # what one sheet has room for
REPORT = Kind("a report", lambda path: reported_name(path) is not None)


def save_report(profile: Profile, progress: Progress, path: Path) -> Path:
    with writing_for(profile, path, REPORT) as scratch:
        scratch.write_text(report_page(progress), encoding="utf-8")
    return path


def report_page(progress: Progress) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("game.rehab"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: MISSING if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["share"] = lambda share: None if share is None else f"{share:.0%}"
    environment.filters["rise"] = lambda by: None if by is None else signed(100 * by, 0) + "%"
    environment.filters["cells"] = lambda cells: MISSING if cells is None else f"{cells:.1f}"
    room = LISTED_BESIDE_A_WARNING if progress.warning else SESSIONS_LISTED
    return environment.get_template("report.html").render(
        progress=progress,
        summary=summary,
        trends=trends_picture(progress),
        boards=boards(progress.assessed, progress.sessions),
        listed=progress.sessions[-room:],
        noted=next((each for each in reversed(progress.sessions) if each.record.note), None),
        completed=COMPLETED,
        today=now()[:10],
        version=__version__,
    )
