"""Simulated participants' assessments, thousands at a time, for the verdict's own rule to judge."""

import math

import numpy as np

from game.modes.therapy.measures.assessment import BRISK_SHARE, ByTarget
from game.modes.therapy.measures.series import REHEARSALS
from game.modes.therapy.verdict.rule import (
    FIRMLY_WORSE,
    IMPROVED,
    MAY_BE_IMPROVING,
    MAY_BE_WORSE,
)
from game.modes.therapy.verdict.scores import Course, judge, sides_of
from tests.modes.therapy.hands import minimum_jerk

TARGETS, TRIES, DEADLINE_S, REACH_SD = 8, 3, 8.0, 0.3
SIDES = sides_of([(x, y) for x in (0, 2, 4) for y in (0, 2, 4) if (x, y) != (2, 2)], 2)
TO_THE_EDGE = 0.75  # of the way to a hole's middle
ANY_WORSE, ANY_BETTER = (*FIRMLY_WORSE, MAY_BE_WORSE), (IMPROVED, MAY_BE_IMPROVING)
BODIES = {
    "Plain": {},
    "A tenth missed by lapses": {"lapses": 0.1},
    "Three times slower on one side": {"weak": 3},
    "6 s reaches, of 8 s allowed": {"usual_s": 6},
}
SHAPES = {
    "linear": lambda count: np.linspace(0, 1, count),
    "plateau": lambda count: (1 - np.exp(-4 * np.linspace(0, 1, count))) / (1 - math.exp(-4)),
    "step": lambda count: (np.arange(count) >= count / 2) * 1.0,
}


def cohort(
    people, course, day_sd, seed=0, follows=0.0, lapses=0.0, weak=1.0, usual_s=2.0, loses=0, span=0
):
    """Simulated people whose counted assessments have the true log times in ``course``.

    A day follows the one before by ``follows``. A lapse misses with no movement. Three targets are
    ``weak``, and one is lost in the last ``loses``. With a ``span``, the hand goes that share of
    the way to three targets, more or less as the day goes.
    """
    draw, course = np.random.default_rng(seed), np.r_[[course[0]] * REHEARSALS, course]
    days = draw.normal(0, day_sd, (people, len(course), 1, 1))
    for index in range(1, len(course)):
        days[:, index] = follows * days[:, index - 1] + math.sqrt(1 - follows**2) * days[:, index]
    logs = math.log(usual_s) + course[:, None, None] + days
    logs = logs + draw.normal(0, REACH_SD, (people, len(course), TARGETS, TRIES))
    logs[:, :, :3] += math.log(weak)
    logs[draw.random(logs.shape) < lapses] = np.inf
    logs[:, len(course) - loses :, 0] = np.inf
    covered = np.minimum(1, minimum_jerk(DEADLINE_S / np.exp(logs)) / TO_THE_EDGE)
    if span:
        spans = span * np.exp(draw.normal(0, 0.1, logs[:, :, :3].shape) - days)
        covered[:, :, :3] = np.minimum(covered[:, :, :3], spans)
        logs[:, :, :3][spans < 1] = np.inf
    hits, times = logs < math.log(DEADLINE_S), np.minimum(logs, math.log(DEADLINE_S))
    by_target = ByTarget(
        times.mean(axis=3),
        hits.mean(axis=3),
        (logs < math.log(BRISK_SHARE * DEADLINE_S)).mean(axis=3),
        times.var(axis=3, ddof=1),
        hits.var(axis=3, ddof=1),
    )
    strays = np.zeros((people, len(course) - REHEARSALS))
    timed = list(range(TARGETS))
    covered = covered.max(axis=3)
    return Course(by_target, by_target, covered, strays, timed, SIDES, TRIES, REHEARSALS)


def verdicts(people, count=None):
    """Each person's verdict after ``count`` counted assessments, or else after all."""
    end = count and count + REHEARSALS
    seen = ByTarget(*(part[:, :end] for part in people.best))
    covered, strays = people.covered[:, :end], people.strays[:, :count]
    return judge(people._replace(best=seen, worst=seen, covered=covered, strays=strays)).verdict


def at_every_look(people):
    """The verdicts after each assessment, by look and then by person."""
    return np.array([verdicts(people, count + 1) for count in range(people.strays.shape[1])])


def recovering(shape, gain, count):
    return SHAPES[shape](count) * math.log(1 - gain)


def relapsing(gain=0.4, rise=10, fall=6):
    return np.r_[np.linspace(0, 1, rise), np.linspace(1, 0, fall + 1)[1:]] * math.log(1 - gain)


def practising(gain, count, kept=1 / 3):
    """A course in which each assessment keeps ``kept`` of the slowness that is due to novelty."""
    return -math.log(1 - gain) * kept ** np.arange(REHEARSALS, REHEARSALS + count)
