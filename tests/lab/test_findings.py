import random
from collections import Counter

import pytest

from ddalib.intervals import Estimate, share
from game.lab.estimates import error_with, mean_of, ratio, resampled, share_in_groups
from game.lab.findings import Finding, above, all_of, below, between


def around(value, error):
    return Estimate(value, value - error, value + error, 30)


@pytest.mark.parametrize(
    ("value", "papers_error", "finding"),
    [
        (13.1, 4, (True, "holds")),
        (12.9, 4, (True, "unclear")),
        (7.1, 0, (False, "unclear")),
        (6.9, 0, (False, "does not hold")),
        (3.1, 4, (False, "unclear")),
        (2.9, 4, (False, "does not hold")),
    ],
)
def test_a_claim_fails_only_beyond_both_sampling_errors(value, papers_error, finding):
    assert above(around(value, 3), 10, papers_error)[:2] == finding
    assert below(around(-value, 3), -10, papers_error)[:2] == finding
    assert all_of([above(around(value, 3), 10, papers_error)]).excused == (value == 3.1)


@pytest.mark.parametrize(
    ("value", "finding"),
    [
        (50, (True, "holds")),
        (52, (True, "unclear")),
        (45.5, (False, "unclear")),
        (57.5, (False, "does not hold")),
        (42.5, (False, "does not hold")),
    ],
)
def test_a_figure_is_in_a_range_when_its_whole_interval_is(value, finding):
    assert between(around(value, 3), 46, 54)[:2] == finding


def test_one_failed_part_fails_a_claim_and_one_unclear_part_leaves_it_unclear():
    good, doubtful = Finding(True, "holds"), Finding(True, "unclear")
    assert all_of([good, good]) == good and all_of([good, doubtful]) == doubtful
    assert all_of([doubtful, Finding(False, "does not hold")]) == Finding(False, "does not hold")


@pytest.mark.parametrize("truth", [0.55, 0.6, 0.65, 0.7])
def test_three_runs_hardly_ever_give_opposite_verdicts(truth):
    chance, papers = random.Random(1), share(8, 20)

    def verdict():
        ours = share(sum(chance.random() < truth for _ in range(100)), 100)
        return between(ours, papers.low, papers.high).verdict

    flips = Counter({"holds", "does not hold"} <= {verdict() for _ in range(3)} for _ in range(200))
    assert flips[True] <= 3


def test_a_mean_has_students_interval():
    # The standard error is 1, and t is 2.776 on four degrees of freedom.
    estimate = mean_of([10 + step * 2**0.5 for step in (-2, -1, 0, 1, 2)])
    assert estimate == pytest.approx((10, 7.224, 12.776, 5), abs=1e-3)
    assert error_with(estimate, 20) == pytest.approx(1.388, abs=1e-3)


def test_outcomes_in_a_group_are_not_counted_as_independent():
    all_or_nothing = share_in_groups([[True] * 50, [False] * 50] * 3)
    assert all_or_nothing.low == 0 and all_or_nothing.high == 1
    # Wilson's limit for none of 100 is 3.7%.
    assert share_in_groups([[False] * 50] * 2).high == pytest.approx(0.037, abs=1e-3)


def test_a_ratios_interval_covers_the_truth_about_as_often_as_it_says():
    chance = random.Random(2)

    def draw(p):
        return share(sum(chance.random() < p for _ in range(100)), 100)

    estimates = [ratio(draw(0.3), draw(0.6)) for _ in range(500)]
    assert 0.92 < sum(each.low < 0.5 < each.high for each in estimates) / 500 < 0.98
    assert ratio(share(0, 20), share(12, 20))[:2] == (0, 0)


def test_resampling_a_mean_gives_about_the_textbook_interval():
    estimate = resampled(lambda sample: sample.mean(), [-1, 1] * 50)  # a standard error of 0.1
    assert estimate[:3] == pytest.approx((0, -0.196, 0.196), abs=0.025)
