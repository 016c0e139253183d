from contextlib import closing

import pytest

from game.store.database import Database
from game.store.profiles import create_profile


@pytest.fixture
def person():
    """A profile whose records are kept in memory."""
    with closing(Database(None)) as database:
        yield create_profile(database, "P01")


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened
