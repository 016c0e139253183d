"""Every picture, by its file's name."""

from collections.abc import Callable
from functools import partial

from game.launcher.arcade import Arcade
from game.modes.classroom.lessons.diagrams.catalog import DIAGRAMS
from measurements.pictures import (
    cast,
    classroom,
    controller,
    games,
    launcher,
    reach,
    reach_model,
    therapy,
)
from measurements.pictures.saving import Picture

PICTURES: dict[str, Callable[[Arcade], Picture]] = {
    "launcher.png": launcher.home,
    "result.png": launcher.result,
    **{f"{name}.jpg": partial(games.in_play, name) for name in games.SHOTS},
    **{f"{name}-overlay.jpg": partial(games.with_overlay, name) for name in games.OVERLAY_SHOTS},
    "games.gif": games.all_four,
    "fighter-cast.png": cast.line_up,
    "lesson.png": classroom.question,
    "side-by-side.jpg": classroom.side_by_side,
    "tree.png": classroom.tree,
    "compare.png": classroom.comparison,
    **{f"{name}.png": partial(classroom.diagram, name) for name in DIAGRAMS},
    "controller.png": controller.four_steps,
    "reach-model.png": reach_model.chances,
    "reach.png": reach.measured_reach,
    "therapy-caseload.png": therapy.everyone,
    "therapy-session.jpg": therapy.session,
    "therapy-garden.jpg": therapy.garden,
    "therapy-report.png": therapy.report,
}
