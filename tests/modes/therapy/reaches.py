"""Reaches whose timing is known, as a mouse reports them to a program that is busy drawing."""

import math

import numpy as np
from scipy.special import ndtr

from game.modes.therapy.measures.path_measures import measure
from tests.modes.therapy.hands import minimum_jerk

CELL_PX = 120
GOALS = [(4, 2), (0, 2), (2, 0), (4, 4), (0, 4)]


def in_stages(t):
    """Three movements that overlap: most of the way, and two corrections."""
    parts = ((0.6, 0, 0.5), (0.3, 0.35, 0.4), (0.1, 0.7, 0.3))
    return sum(share * minimum_jerk((t - start) / length) for share, start, length in parts)


def log_normal(t, sigma=0.3):
    """Speed is log-normal in time. The reach runs from 3 deviations below the mean to 3 above."""
    low, high = math.exp(-3 * sigma), math.exp(3 * sigma)
    return ndtr(np.log(np.maximum(1e-9, low + t * (high - low))) / sigma)


SHAPES = {"minimum jerk": minimum_jerk, "submovements": in_stages, "log-normal": log_normal}


def measured(draw, reaction_s, movement_s, shape=minimum_jerk, tremor_px=0, rate_hz=125, draw_ms=4):
    """The measures of one reach. Its tremor is of 4 to 8 Hz, and wanders in size and phase."""
    goal, end_s = np.array(GOALS[draw.integers(len(GOALS))]), reaction_s + movement_s + 0.1
    times = np.arange(-1 + draw.uniform(0, 1 / rate_hz), end_s, 1 / rate_hz)
    points = 2 + np.outer(shape((times - reaction_s) / movement_s), goal - 2)
    hz, phases = draw.uniform(4, 8), draw.uniform(0, math.tau, 4)
    turn = math.tau * hz * times + 0.5 * np.sin(3 * times + phases[2])
    size = tremor_px / CELL_PX * (1 + 0.2 * np.sin(2 * times + phases[3]))
    points += np.column_stack([size * np.sin(turn + phase) for phase in phases[:2]])
    into_frame = times % (1 / 60)
    stamps = np.where(into_frame < draw_ms / 1000, times - into_frame + draw_ms / 1000, times)
    stamps = np.ceil(stamps * 1000 - 1e-6) / 1000
    rows = np.column_stack([stamps, np.round(points * CELL_PX) / CELL_PX])
    rows = rows[np.r_[True, np.diff(rows[:, 1:], axis=0).any(axis=1)]]
    return measure(rows, end_s, tuple(goal), True, True, 1 / CELL_PX)
