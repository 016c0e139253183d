import pytest

from ddalib.ladder import Ladder
from ddalib.level_switching import Evaluation, Switcher, performance


def test_performance_is_level_less_deaths_plus_towers():
    assert performance(level=7, deaths=3, towers=2) == 6


def test_alpha_compares_the_two_changes_since_the_last_check():
    evaluation = Evaluation(1, 1)
    assert [evaluation.alpha(*pair) for pair in [(3, 2), (3, 4), (4, 5)]] == [1, -2, 0]


def test_the_switcher_starts_at_regular_and_moves_one_level_when_alpha_reaches_beta():
    switcher = Switcher()
    levels = [switcher.level]
    for scores in [(1, 0), (1, 5), (1, 5), (1, 6), (1, 9), (9, 9)]:
        switcher.check(*scores)
        levels.append(switcher.level)
    assert levels == ["regular", "hard", "regular", "regular", "easy", "easy", "regular"]
    assert switcher.switches == 4


def test_the_switcher_never_repays_a_standing_gap():
    switcher = Switcher()
    switcher.start(10, 0)
    said = [switcher.check(10 + step, step) for step in range(1, 9)]
    assert switcher.level == "regular"
    assert said[-1].estimate == {"alpha": 0}


def test_a_wider_beta_ignores_a_single_point():
    switcher = Switcher(beta=2)
    switcher.check(1, 0)
    assert switcher.level == "regular"
    assert "up to hard" in switcher.check(3, 0).why


@pytest.mark.parametrize(
    "build",
    [lambda: Switcher(()), lambda: Switcher(beta=0), lambda: Ladder(1), lambda: Ladder(3, -1)],
)
def test_impossible_parameters_are_refused(build):
    with pytest.raises(ValueError, match="needs"):
        build()
