"""Whether what the reach model says of a mole is true."""

import re

from ddalib.reach import ReachModel
from ddalib.targets import Attempt, TargetObservation

CELLS = tuple((x, y) for x in range(5) for y in range(5))


def sayings(hits, moles=80):
    """Each mole's cell and explanation, for a hand that takes 0.5 s whenever it ``hits``."""
    model, last = ReachModel(), None
    for index in range(moles):
        (cell, deadline_s), said = model.update(TargetObservation((2, 2), 5, 5, CELLS, last))
        yield cell, said
        if hit := hits(index, cell):
            last = Attempt((2, 2), cell, deadline_s, hit, cell, min(0.5, deadline_s))
        else:
            last = Attempt((2, 2), cell, deadline_s, hit, (2, 2), deadline_s, moved=False)


def test_the_chance_is_the_grids_and_comes_with_its_reason():
    reasons = []
    for cell, said in sayings(lambda index, _: index < 20 or index > 36 or index % 2):
        if found := re.search(r"chance is (\d+)%(?:, (raised|lowered))?", said.why):
            shown = next(chance for at, chance, _ in said.detail["cells"] if tuple(at) == cell)
            assert found[1] == f"{shown * 100:.0f}"
            if found[2]:
                assert (found[2] == "raised") == (shown > 0.75)
                reasons.append(found[2])
    assert set(reasons) == {"raised", "lowered"}


def test_an_overlooked_side_is_named_with_its_count():
    whys = [said.why for _, said in sayings(lambda index, cell: index < 20 or cell[0] <= 2)]
    assert "did not head for 3 on the right" in next(why for why in whys if "notice" in why)
