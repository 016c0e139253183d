"""Hands whose movement is known, as players in one file and as raw samples."""

import math
import os
import time
from types import SimpleNamespace

import numpy as np


def minimum_jerk(t):
    t = np.clip(t, 0, 1)
    return t**3 * (10 - 15 * t + 6 * t * t)


def sampled(reaction_s, movement_s, rate_hz, cell_px=None, seed=0, tremor=0):
    """A reach from (2, 2) to (4, 1). With ``cell_px``, as a mouse gives it: in whole pixels,
    stamped up to 4 ms late, and with nothing sent at rest."""
    times = np.arange(-0.5, reaction_s + movement_s + 0.2, 1 / rate_hz)
    share = minimum_jerk((times - reaction_s) / movement_s)
    rows = np.column_stack([times, 2 + 2 * share, 2 - share])
    phase = math.tau * 5 * times + seed
    rows[:, 1:] += tremor * np.column_stack([np.sin(phase), np.cos(0.9 * phase)])
    if cell_px:
        rows[:, 1:] = np.round(rows[:, 1:] * cell_px) / cell_px
        rows[:, 0] = np.sort(times + np.random.default_rng(seed).uniform(0, 0.004, len(times)))
        rows = rows[np.r_[True, np.diff(rows[:, 1:], axis=0).any(axis=1)]]
    return rows, float(times[-1])


class Known:
    """A minimum-jerk reach after a fixed reaction, which presses as it arrives."""

    reaction_s, movement_s, bow = 0.3, 0.6, 0.0

    def __init__(self, seed):
        self.start = None

    def act(self, view):
        if view.target is None:
            self.start = None
            return *view.pointer, False
        self.start = self.start or view.pointer
        t = (view.age - self.reaction_s) / self.movement_s
        share = float(minimum_jerk(t))
        dx, dy = view.target[0] - self.start[0], view.target[1] - self.start[1]
        along, aside = share, 0.0
        if self.bow:
            along, aside = (1 - math.cos(math.pi * share)) / 2, math.sin(math.pi * share) / 2
        x, y = self.start
        return x + dx * along - dy * aside, y + dy * along + dx * aside, t >= 1


class Slow(Known):
    reaction_s, movement_s = 0.837, 1.913


class Semicircle(Known):
    bow = 1.0


class Still(Known):
    def act(self, view):
        return *view.pointer, False


class Logged(Known):
    """Writes down when each trial ends, where a kill cannot lose it."""

    def act(self, view):
        x, y, pressed = super().act(view)
        last_tick = view.target is not None and view.time_left < 2 / 60 - 1e-9
        if pressed or last_tick:
            log_end(time.time())
        return x, y, pressed


def log_end(when):
    with open(os.environ["TRIAL_LOG"], "a") as log:  # noqa: PTH123
        log.write(f"{when}\n")


class Ordinary(Known):
    reaction_s, movement_s = 1.0, 1.42


class Quicker(Known):
    reaction_s, movement_s = 0.67, 0.9


class NeverLeft(Known):
    def act(self, view):
        if view.target and view.target[0] < 2:
            return *view.pointer, False
        return super().act(view)


class Mashing(Ordinary):
    """The very same movement, with the button going all the while."""

    ticks = 0

    def act(self, view):
        self.ticks += 1
        return *super().act(view)[:2], self.ticks % 8 < 4


class Shaky(Known):
    """It goes no more than 1.1 cells left of centre."""

    reaction_s, movement_s, tremor, leftmost = 0.8, 3.0, 0.017, 0.9
    ticks, course = 0, (2.0, 2.0)

    def act(self, view):
        self.ticks += 1
        x, y, pressed = super().act(SimpleNamespace(**{**view._asdict(), "pointer": self.course}))
        self.course = (max(self.leftmost, x), y)
        return self.course[0] + self.tremor * math.sin(self.ticks * math.tau / 12), y, pressed


class VeryShaky(Shaky):
    movement_s, tremor = 0.8, 0.3


class SlowToTheLeft(Quicker):
    def act(self, view):
        self.movement_s = 5.0 if view.target and view.target[0] < 2 else 0.2
        return super().act(view)


class Hesitant(Ordinary):
    """It presses 0.8 s after it arrives."""

    def act(self, view):
        pressed = view.target is not None and view.age >= self.reaction_s + self.movement_s + 0.8
        return *super().act(view)[:2], pressed


class HesitantAndTapping(Hesitant):
    ticks = 0

    def act(self, view):
        self.ticks += 1
        x, y, pressed = super().act(view)
        return x, y, pressed or self.ticks % 150 == 0


class Wandering(Ordinary):
    """It ignores seven targets, though it can reach them all."""

    shown, latest = 0, None

    def act(self, view):
        if view.target != self.latest and view.target not in (None, (2, 2)):
            self.shown += 1
        self.latest = view.target
        if view.target != (2, 2) and self.shown in (1, 2, 3, 4, 5, 9, 10):
            self.start = None
            return *view.pointer, False
        return super().act(view)


class Leaving(Ordinary):
    """It is away from the controls for the last eight targets."""

    shown, latest = 0, None

    def act(self, view):
        if view.target != self.latest and view.target not in (None, (2, 2)):
            self.shown += 1
        self.latest = view.target
        return (*view.pointer, False) if self.shown > 16 else super().act(view)


class Limited(Known):
    """It goes no farther from the centre than ``span`` cells, either way or up or down."""

    span = 0.5

    def act(self, view):
        x, y, pressed = super().act(view)
        return *(2 + max(-self.span, min(self.span, part - 2)) for part in (x, y)), pressed


class LessLimited(Limited):
    span = 0.8


class Halfway(Limited):
    span = 1.1


class NearlyThere(Limited):
    span = 1.45


class Resting(Known):
    """It lies on the centre and shakes by five pixels."""

    ticks, tremor = 0, 5 / 120

    def act(self, view):
        self.ticks += 1
        phase = self.ticks * math.tau / 12
        return 2 + self.tremor * math.sin(phase), 2 + self.tremor * math.cos(0.9 * phase), False


class RestingAndShaking(Resting):
    tremor = 0.4


class NotFarLeft(Known):
    least_x = 0.9

    def act(self, view):
        x, y, pressed = super().act(view)
        return max(self.least_x, x), y, pressed


class MostlyLeft(NotFarLeft):
    least_x = 0.7


class SlowAndNotFarLeft(NotFarLeft):
    def act(self, view):
        self.movement_s = 1.8 if view.target and view.target[0] < 2 else 0.6
        return super().act(view)


class Patchy(Known):
    """It ignores the left, and goes only 0.3 cells towards the right."""

    def act(self, view):
        x, y, pressed = super().act(view)
        if view.target is None or view.target[0] == 2:
            return x, y, pressed
        cells = 0.3 if view.target[0] > 2 else 0
        most = cells / math.dist(self.start, view.target)
        x, y = np.add(self.start, most * np.subtract((x, y), self.start))
        return float(x), float(y), False
