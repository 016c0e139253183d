from collections import Counter

import pytest

from game.fps.opponent.chances import script_chances
from tests.fps.staging import start


def test_chances_worked_out_by_hand():
    # The heavy rule is missed only if the four light ones come first: 4/6 × 3/5 × 2/4 × 1/3.
    assert script_chances(dict(zip("abcde", (2, 1, 1, 1, 1), strict=True)), ())["a"] == (
        pytest.approx(14 / 15)
    )
    short = script_chances(dict(zip("abcdef", (9, 1, 1, 1, 0, 0), strict=True)), ["a"])
    assert list(short.values()) == pytest.approx([0, 1, 1, 1, 0.5, 0.5])


def test_chances_are_those_of_the_engines_own_draws():
    scripting = start("culling").engine.scripting
    scripting.weights.update(zip(scripting.weights, range(0, 560, 40), strict=True))
    drawn = Counter(rule.name for _ in range(2000) for rule in scripting.draw_script())
    assert len(scripting.culled) == 3
    for name, chance in script_chances(scripting.weights, scripting.culled).items():
        assert drawn[name] / 2000 == pytest.approx(chance, abs=0.04)
