import pytest

from game.core.config.settings import changed
from game.core.match.contracts import EngineContext
from game.fighter.logic import build_engine
from tests.fighter.ring import LEVEL, SETTINGS, Ring, lead, played


@pytest.mark.parametrize("player", ["random", "turtle", "tactician"])
def test_plain_search_beats_the_scripts(player):
    assert lead(played(3, engine="mcts", player=player)) < -100


@pytest.mark.parametrize(
    ("engine", "limit"), [("rosas", 25), ("true-rosas", 25), ("posas", 60), ("true-posas", 60)]
)
def test_outcome_sensitive_agents_finish_nearly_tied(engine, limit):
    assert abs(lead(played(3, engine=engine, player="brawler"))) < limit


def test_a_target_lead_moves_where_rosas_finishes():
    settings = changed(SETTINGS, "outcome.target_lead", 0.2)
    assert -130 < lead(played(3, engine="true-rosas", player="random", settings=settings)) < -70


def test_the_last_second_beats_true_rosas_but_not_the_default():
    assert lead(played(4, engine="true-rosas", player="hider", seed=6)) > 0
    assert lead(played(3, player="hider")) < 0


def test_an_engine_cannot_see_what_happened_within_its_delay():
    def thoughts(move, ticks):
        engine = build_engine(EngineContext("mcts", 1, SETTINGS, LEVEL, 0.5, 0.5))
        return engine.think(Ring(500).hold(ticks=20).do(move, ticks=ticks).rules)

    assert thoughts("bolt", 15) == thoughts("dash", 15)
    assert thoughts("bolt", 16) != thoughts("dash", 16)
