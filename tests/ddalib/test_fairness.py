import pytest

from ddalib.fairness import Result
from ddalib.intervals import Estimate


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.41, 0.6, "pass"), (0.39, 0.5, "unclear"), (0.3, 0.7, "unclear"), (0.61, 0.7, "fail")],
)
def test_a_verdict_is_unclear_when_its_interval_spans_a_mark(low, high, verdict):
    assert Result("", Estimate((low + high) / 2, low, high, 9), (0.4, 0.6)).verdict == verdict
