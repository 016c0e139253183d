"""The reach model against closed-form hands, with no game around it."""

import json
import math
import random
from statistics import fmean

import pytest

from ddalib.reach import ReachModel
from ddalib.targets import Attempt, TargetObservation, covers


def play(model, seconds, count=120, size=5):
    """``seconds(index, start, cell)`` is a reach's time, ``inf`` if too far, ``None`` if away."""
    cells = tuple((x, y) for x in range(size) for y in range(size))
    pointer, last, attempts = (size // 2, size // 2), None, []
    for index in range(count):
        (cell, deadline), said = model.update(TargetObservation(pointer, size, size, cells, last))
        assert len(said.why) <= 160
        time = seconds(index, pointer, cell)
        hit = time is not None and time <= deadline
        stalled = deadline if time in (None, math.inf) else 0
        end = cell if hit else pointer
        moved = time is not None
        last = Attempt(pointer, cell, deadline, hit, end, time if hit else deadline, moved, stalled)
        attempts.append(last)
        pointer = end
    return attempts


def hand(reaction=0.3, pace=0.2, noise=0.1, seed=0):
    draw = random.Random(seed)
    return lambda _, a, b: (reaction + pace * math.dist(a, b)) * draw.lognormvariate(0, noise)


def rate(attempts):
    return fmean(each.hit for each in attempts)


@pytest.mark.parametrize("target", [0.6, 0.75, 0.9])
@pytest.mark.parametrize("shape", [(0.3, 0.2, 0.15), (0.1, 0, 0), (2, 2, 0), (0.3, 0.2, 0.5)])
def test_hit_rate_meets_the_target_for_very_different_hands(target, shape):
    attempts = play(ReachModel(1, target), hand(*shape))
    assert rate(attempts[20:]) == pytest.approx(target, abs=0.05)
    assert not any(covers(each.cell, each.start) for each in attempts)


@pytest.mark.parametrize("size", [3, 9])
def test_hit_rate_meets_the_target_on_other_grids(size):
    attempts = play(ReachModel(1, 0.75, size, size), hand(), size=size)
    assert rate(attempts[20:]) == pytest.approx(0.75, abs=0.05)


def test_a_weak_side_gets_its_share_of_moves_and_hits():
    usual = hand()
    attempts = play(ReachModel(2), lambda n, a, b: usual(n, a, b) * (3 if b[0] < a[0] else 1), 300)
    left = [each for each in attempts[20:] if each.cell[0] < each.start[0]]
    assert len(left) >= 0.35 * 280
    assert rate(left) == pytest.approx(0.75, abs=0.1)


def test_range_is_found_probed_and_won_back():
    usual = hand()
    attempts = play(
        ReachModel(3), lambda n, a, b: math.inf if b[0] == 0 and n < 100 else usual(n, a, b), 300
    )
    far_left = [each.cell[0] == 0 for each in attempts]
    assert 0 < sum(far_left[30:100]) <= 7
    assert sum(far_left[230:]) > 7


def test_a_halved_pace_is_followed_within_15_reaches():
    after = []
    for seed in range(10):
        usual = hand(seed=seed)
        slowing = lambda n, a, b: usual(n, a, b) * (2 if n >= 40 else 1)  # noqa: B023, E731
        after += play(ReachModel(seed), slowing, 60)[50:]
    assert rate(after) == pytest.approx(0.75, abs=0.15)


def test_a_break_teaches_nothing():
    def learnt(count):
        model, usual = ReachModel(4), hand()
        play(model, lambda n, a, b: usual(n, a, b) if n < 40 else None, count)
        return model.save()

    assert learnt(41) == learnt(60)


def test_someone_too_slow_to_start_moving_is_not_taken_for_absent_for_ever():
    model = ReachModel(5)
    play(model, hand(), 40)
    cells, last = ((0, 0), (4, 4), (2, 2)), None
    for _ in range(30):
        (cell, deadline), _ = model.update(TargetObservation((2, 2), 5, 5, cells, last))
        hit = deadline >= 4
        last = Attempt((2, 2), cell, deadline, hit, cell if hit else (2, 2), min(4, deadline), hit)
    assert deadline > 3


def test_saved_pace_carries_over_to_another_grid():
    first, second = ReachModel(), ReachModel(columns=7, rows=7)
    play(first, hand(2, 1), 40)
    second.load(json.loads(json.dumps(first.save())))
    assert math.exp(second.time.predict((3, 3), [(5, 3)])[0][0]) == pytest.approx(4, rel=0.2)
