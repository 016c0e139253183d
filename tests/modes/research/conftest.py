import pytest

from game.modes.research.analysis.raters import simulate_ratings
from game.store.database import Database
from tests.modes.research.pools.rig import STORED, peoples_pool


@pytest.fixture(scope="session")
def rated():
    """Ten simulated raters' first four rounds: the least that training takes."""
    return simulate_ratings(10, seed=0, rounds=4)


@pytest.fixture
def stored():
    return STORED


@pytest.fixture
def pool():
    return peoples_pool()


@pytest.fixture
def database(home):
    opened = Database(home)
    yield opened
    opened.close()
