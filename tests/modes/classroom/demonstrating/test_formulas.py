from pathlib import Path
from types import SimpleNamespace

import pytest

from ddalib import Explanation
from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.modes.classroom.demonstrating.formulas import FORMULAS, formula_for
from game.modes.classroom.demonstrating.screen import DemoScreen
from game.shell.match import numbers_page

ENGINES = [
    (game, engine.name)
    for game in GAMES.values()
    for engine in game.engines
    if engine.name in FORMULAS or (engine.name == "adaptive" and game.yardstick)
]


def worked(game, engine):
    match = Match(prepare(game, engine=engine, player="average"))
    match.start_round()
    while not (line := formula_for(match).worked(match)):
        match.step()
    return line


def test_each_formula_belongs_to_an_engine_and_is_soon_worked_out():
    assert FORMULAS.keys() <= {engine for _, engine in ENGINES}
    assert all(any(map(str.isdigit, worked(*each))) for each in ENGINES)


def test_a_students_own_numbers_are_on_the_last_page(arcade, monkeypatch):
    drawn = []
    monkeypatch.setattr(numbers_page, "write", lambda _, words, *a, **k: drawn.append(words))
    engine = f"{Path(__file__).parents[4]}/examples/mole_engine.py:PerCell"
    setup = prepare(GAMES["mole"], engine=engine, player="average")
    arcade.app.push(demo := DemoScreen(arcade.app, [setup]))
    demo.next_decision()
    for _ in demo.live.display.overlay.panel.pages[1:]:
        arcade.tap("f2")
    arcade.frames()
    assert drawn[:3] == ["estimate", "pace_s", "0.4"]


@pytest.mark.parametrize(
    ("engine", "ending"),
    [
        ("mcts", "= 6.0 + 7.8 = 13.8"),  # 2 ln 100 / 15 = 0.614, whose root is 0.78
        ("rosas", "−|6.0 − (-50)| = -56.0"),
        ("posas", "−max(0, |6.0 − (-50)| − 25) = -31.0"),
    ],
)
def test_a_searchs_sum_matches_one_done_by_hand(engine, ending):
    said = Explanation(
        "",
        observed={},
        estimate={"score": 6.0},
        target={"lead": 0.1, "band": 0.05},
        detail={"iterations": 100, "c": 10, "chosen": 2, "root": [(1, 85, 10.0), (2, 15, 6.0)]},
    )
    history = SimpleNamespace(moments=[SimpleNamespace(explanation=said)])
    setup = SimpleNamespace(level=SimpleNamespace(max_hp=500))
    assert FORMULAS[engine].worked(SimpleNamespace(history=history, setup=setup)).endswith(ending)
