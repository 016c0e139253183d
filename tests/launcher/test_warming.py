import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.catalog import GAMES
from game.fighter import logic

FIGHTER = GAMES["fighter"]

# It has a process of its own, since other tests compile everything in this one.
PLAY_AFTER_WARMING = """
from game.catalog import GAMES, load_settings
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.coaching.dummy import dummy_match
from game.fighter.opponent import playout, scores
from game.fighter.opponent.player_state import features
from game.fighter.rules import tick

def compiled():
    functions = [each for module in (tick, playout, scores) for each in vars(module).values()]
    return [len(getattr(each, "signatures", ())) for each in functions]

game, settings = GAMES["fighter"], load_settings().fighter
game.logic().warm_up_default()
before = compiled()
for rival in (None, game.rivals[-1].name):
    setup = prepare(game, settings, player="average", rival=rival)
    Match(setup).play_round()
dummy_match(setup)[0].step(0)
assert any(before) and compiled() == before
assert not features.predicted_state.signatures
"""


def test_the_default_warm_up_covers_usual_play_and_leaves_out_the_models():
    checkout = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", PLAY_AFTER_WARMING], cwd=checkout, check=True)


@pytest.mark.parametrize(("engine", "times"), [("adaptive", 0), ("true-posas", 1)])
def test_only_a_papers_engine_waits_for_everything(arcade, monkeypatch, engine, times):
    warmed = []
    monkeypatch.setattr(logic, "LOGIC", replace(logic.LOGIC, warm_up=lambda: warmed.append("all")))
    while not arcade.app.warmer.ready(FIGHTER, every_engine=False):
        time.sleep(0.02)
    arcade.app.choose(FIGHTER, engine=engine)
    arcade.tap("return")
    arcade.tap("return")
    arcade.in_play()
    assert len(warmed) == times
