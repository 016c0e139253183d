from pathlib import Path

import pytest

from game.lab.player_state.raters import simulate_ratings
from game.store.database import Database
from game.store.pooling import read_pool

STORED = Path(__file__).parent.parent / "stored"


@pytest.fixture(scope="session")
def rated():
    """Ten simulated raters' first four rounds: the least that training takes."""
    return simulate_ratings(10, seed=0, rounds=4)


@pytest.fixture
def stored():
    return STORED


@pytest.fixture
def pool():
    """The frozen pool, passed off as people's so that it can be imported."""
    return read_pool(STORED / "ratings-format-1.pool").model_copy(update={"simulated": False})


@pytest.fixture
def database(home):
    opened = Database(home)
    yield opened
    opened.close()
