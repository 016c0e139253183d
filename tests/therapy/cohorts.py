"""Simulated participants' assessments, thousands at a time, for the verdict's own rule to judge."""

import math

import numpy as np

from game.modes.therapy.series import FAMILIARISATION
from game.modes.therapy.verdict import BRISK_SHARE, Case, judge

TARGETS, TRIES, DEADLINE_S, REACH_SD = 8, 3, 8.0, 0.3
SHAPES = {
    "linear": lambda count: np.linspace(0, 1, count),
    "plateau": lambda count: (lambda rise: rise / rise[-1])(
        1 - np.exp(-4 * np.linspace(0, 1, count))
    ),
    "step": lambda count: (np.arange(count) >= count / 2) * 1.0,
}


def cohort(people, course, day_sd, seed=0, lapses=0.0, weak=1.0, loses=False, usual_s=2.0):
    """``course`` is each assessment's true log time. A lapse misses. Three targets are weak."""
    draw, parts = np.random.default_rng(seed), []
    for index, true in enumerate(course):
        logs = math.log(usual_s) + true + draw.normal(0, day_sd, (people, 1, 1))
        logs = logs + draw.normal(0, REACH_SD, (people, TARGETS, TRIES))
        logs[:, :3] += math.log(weak)
        if lapses:
            logs[draw.random(logs.shape) < lapses] = np.inf
        if loses and index == len(course) - 1:
            logs[:, 0] = np.inf
        parts.append(
            (
                np.minimum(logs, math.log(DEADLINE_S)).mean(axis=(1, 2)),
                (logs < math.log(DEADLINE_S)).mean(axis=2),
                (logs < math.log(BRISK_SHARE * DEADLINE_S)).mean(axis=(1, 2)),
            )
        )
    return Case(*(np.stack(each, axis=1) for each in zip(*parts, strict=True)))


def judged(case, count=None):
    case = Case(*(part[:, :count] for part in case))
    return judge(case, case, np.zeros(case.log_time.shape), TARGETS * TRIES)


def recovering(shape, gain, count):
    return SHAPES[shape](count) * math.log(1 - gain)


def practising(gain, count, kept=1 / 3):
    """Each assessment keeps ``kept`` of the slowness that practice has yet to remove."""
    return -math.log(1 - gain) * kept ** np.arange(FAMILIARISATION, FAMILIARISATION + count)
