from game.fps.entry import GAME
from game.lab.comparison import Comparison, verdicts
from game.lab.comparison_plot import TITLES, plot_comparison
from game.lab.fairness_tests import Score, meanings


def test_a_broken_engine_costs_only_itself(cli, tmp_path):
    (tmp_path / "e.py").write_text("1 / 0")
    engines = ["--engine", f"{tmp_path / 'e.py'}:E", "--engine", "fixed"]
    size = ["--quick", "--runs", 1, "--rounds", 25, "--player", "novice"]
    code, out, err = cli("compare", "mole", *engines, *size, "--out", tmp_path / "out")
    grid = [line.split() for line in out.split("\n\n")[1].splitlines()]
    assert grid[0] == ["engine", "On", "target"] and grid[3] == ["e.py:E", "error"]
    assert code == 2 and "line 1: ZeroDivisionError" in err
    assert "fixed,novice,on_target" in (tmp_path / "out/compare.csv").read_text()


def test_an_unclear_test_counts_only_its_own_values():
    rows = [
        ("on_target", True, "pass"),
        ("on_target", False, "unclear"),
        ("on_target_early", True, "unclear"),
        ("close", True, "pass"),
        ("steady", True, "unclear"),
        ("steady", False, "fail"),
    ]
    scores = [Score("e", "p", test, 0, 0, 0, 1, passes, verdict) for test, passes, verdict in rows]
    assert verdicts(scores) == {"On target": "unclear 2/3", "Close": "pass", "Steady": "FAIL"}


def test_the_plot_has_titles_in_words_and_its_key_above_them():
    scores = [Score("e", "p", "exploit_hiding_first", 0, 0, 0, 1, True, "pass")]
    figure = plot_comparison(Comparison(scores), GAME, 0.5)
    figure.draw_without_rendering()
    [panel], [legend] = figure.axes, figure.legends
    assert panel.get_title() == "Hiding until the end, first match"
    assert legend.get_window_extent().y0 >= panel.title.get_window_extent().y1
    assert {test.removesuffix("_first") for test in meanings(GAME)} == set(TITLES)
