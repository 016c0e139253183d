"""The progress report: one self-contained page that prints on one sheet."""

from pathlib import Path

import jinja2

from game import __version__
from game.core.errors import UserError
from game.core.paths import writing
from game.rehab import progress as summary
from game.rehab.boards import boards
from game.rehab.change import signed
from game.rehab.progress import MISSING, Progress
from game.rehab.session import COMPLETED
from game.rehab.trends import trends_picture
from game.store.database import now

SESSIONS_LISTED = 5


def write_report(progress: Progress, path: Path) -> None:
    if not progress.sessions:
        raise UserError(f"{progress.code} has no sessions to report on yet.")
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
    page = environment.get_template("report.html").render(
        progress=progress,
        summary=summary,
        trends=trends_picture(progress),
        boards=boards(progress.assessed, progress.sessions),
        listed=progress.sessions[-SESSIONS_LISTED:],
        completed=COMPLETED,
        today=now()[:10],
        version=__version__,
    )
    with writing(path) as scratch:
        scratch.write_text(page, encoding="utf-8")
