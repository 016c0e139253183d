import math

import pytest

from ddalib import FixedStrength, Observation


def test_fixed_strength_ignores_the_lead():
    assert FixedStrength(0.3).update(Observation(0.9))[0] == 0.3


@pytest.mark.parametrize(
    "seen", [{"lead": 35}, {"lead": math.nan}, {"winner": True}, {"strength": 2}]
)
def test_nonsense_is_refused_by_name(seen):
    with pytest.raises(ValueError, match=next(iter(seen))):
        Observation(**seen)
