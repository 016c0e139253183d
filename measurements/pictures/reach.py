"""How a reach is measured, shown on one that a simulated participant made in an assessment."""

from typing import NamedTuple

import numpy as np
import pygame

from game.launcher.arcade import Arcade
from game.modes.classroom.lessons.diagrams.catalog import with_border
from game.modes.classroom.lessons.diagrams.sketch import Sketch
from game.modes.therapy.measures.path_measures import SMOOTHING_S
from game.modes.therapy.measures.sampling import RATE_HZ, Floats, resample, smooth, steps
from game.modes.therapy.measures.trial_measures import current_trials
from game.modes.therapy.records.trials import Trial
from game.modes.therapy.setup.programme import ASSESSMENT
from game.shell.ui import theme
from measurements.pictures.participants import admit, play_course

PLAYER = "noisy:0.3"
BOARD, CHART = pygame.Rect(0, 0, 440, 540), pygame.Rect(456, 0, 776, 540)
PLOT = pygame.Rect(500, 150, 690, 210)
CELL, DOT = 120, 5
DOT_SAMPLES = 12
SPAN_HEIGHT, SPANS_TOP, SPAN_GAP, SPAN_PADDING = 66, 384, 8, 19


class Reach(NamedTuple):
    """A trial, with its smoothed path from the moment that the target appeared."""

    trial: Trial
    times_s: Floats
    path: Floats


def measured_reach(app: Arcade) -> pygame.Surface:
    """The first reach to a corner, in an assessment, that needed one correction."""
    (record,) = play_course(admit(app.records(), "P01"), [PLAYER])
    assessed = (each for each in current_trials(record) if each.kind == ASSESSMENT)
    corrected = (each for each in assessed if each.is_reach and each.speed_peaks == 2)
    trial = next(each for each in corrected if record.centre not in each.target)
    times_s = np.arange(0, trial.time_s, 1 / RATE_HZ)
    raw = resample(record.paths()[trial.number].raw.astype(float), times_s)
    reach, sketch = Reach(trial, times_s, smooth(raw, SMOOTHING_S)), Sketch()
    _draw_path(sketch, reach)
    _draw_speed(sketch, reach)
    return with_border(sketch.finished())


def _draw_path(sketch: Sketch, reach: Reach) -> None:
    sketch.card(BOARD, 1, "Record the path")
    trial = reach.trial
    first = np.round(trial.start)
    middle = (first + trial.target) / 2

    def at(cell: Floats) -> tuple[float, float]:
        x, y = (cell - middle) * CELL + BOARD.center
        return x, y

    for name, cell, colour in (
        ("Start", first, theme.MUTED),
        ("Target", np.array(trial.target), theme.ACCENT),
    ):
        x, y = at(cell)
        sketch.box(pygame.Rect(0, 0, CELL, CELL).move_to(center=(x, y)), theme.RAISED, colour)
        inward = 1 if y < BOARD.centery else -1
        sketch.words(name, (x, y + inward * (CELL / 2 + 20)), colour, bold=True)
    sketch.line([at(point) for point in reach.path], theme.PLAYER)
    for point in reach.path[::DOT_SAMPLES]:
        sketch.disc(at(point), DOT, theme.PLAYER)
    note = f"A dot every {DOT_SAMPLES / RATE_HZ:g} s"
    sketch.words(note, (BOARD.centerx, BOARD.bottom - 34), theme.MUTED)


def _draw_speed(sketch: Sketch, reach: Reach) -> None:
    sketch.card(CHART, 2, "Time it from the hand's speed")
    trial, speed = reach.trial, steps(reach.path)
    assert trial.reaction_s and trial.movement_s

    def x_of(seconds: float) -> float:
        return PLOT.left + PLOT.width * seconds / trial.time_s

    began_s, ended_s = trial.reaction_s, trial.reaction_s + trial.movement_s
    for name, start_s, end_s, row, colour in (
        ("Reaction", 0, began_s, 0, theme.VIOLET),
        ("Movement time", began_s, ended_s, 0, theme.PLAYER),
        ("Time to target", 0, trial.time_s, 1, theme.ACCENT),
    ):
        top = SPANS_TOP + row * (SPAN_HEIGHT + SPAN_GAP)
        span = pygame.Rect(x_of(start_s), top, x_of(end_s) - x_of(start_s), SPAN_HEIGHT)
        sketch.box(span.inflate(-2, 0), colour)
        at = (span.centerx, span.top + SPAN_PADDING)
        sketch.words(f"{name}\n{end_s - start_s:.2f} s", at, theme.INK, bold=True)
    for name, seconds, anchor in (
        ("Target\nappears", 0, "midleft"),
        ("Hand\nsets off", began_s, "midleft"),
        ("Target is\nselected", trial.time_s, "midright"),
    ):
        x = x_of(seconds)
        sketch.line([(x, PLOT.top - 10), (x, SPANS_TOP)], theme.LINE, 2, dashed=True)
        sketch.words(name, (x, PLOT.top - 60), theme.MUTED, anchor)
    heights = PLOT.bottom - PLOT.height * speed / speed.max()
    curve = [(x_of(seconds), y) for seconds, y in zip(reach.times_s[1:], heights, strict=True)]
    sketch.line(curve, theme.PLAYER, 5)
    sketch.words(
        "Speed", (x_of(began_s) + SPAN_PADDING, PLOT.centery), theme.PLAYER, "midleft", bold=True
    )
