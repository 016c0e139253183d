import pytest

from ddalib.staircase import FixedPace, Pace, Staircase
from ddalib.targets import Attempt, TargetObservation

CELLS = tuple((x, y) for x in range(3) for y in range(3))


def seen(hit=None):
    last = None if hit is None else Attempt((1, 1), (0, 0), 1, hit, (0, 0), 1)
    return TargetObservation((1.0, 1.0), 3, 3, CELLS, last)


def test_three_hits_undo_one_miss_at_a_target_of_75():
    stairs = Staircase(target=0.75, step=0.08)
    stairs.update(seen(False))
    assert stairs.strength == pytest.approx(0.25 - 0.06)
    for _ in range(3):
        stairs.update(seen(True))
    assert stairs.strength == pytest.approx(0.25)


def test_fixed_pace_never_changes_and_avoids_the_pointer():
    fixed = FixedPace(strength=0.5, pace=Pace(8, 0.5))
    targets = [fixed.update(seen(False))[0] for _ in range(100)]
    assert {target.deadline_s for target in targets} == {2.0}
    assert {target.cell for target in targets} == set(CELLS) - {(1, 1)}
