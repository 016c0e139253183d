from contextlib import closing

import pytest

from game.modes.therapy.home.prescribing import send_home
from game.store.backups.restoring import restore
from game.store.database import Database
from game.store.profiles import create_profile
from tests.modes.therapy.people import hurried
from tests.modes.therapy.playing import assess


@pytest.fixture
def person():
    """A profile whose records are kept in memory."""
    with closing(Database(None)) as database:
        yield create_profile(database, "P01")


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened


@pytest.fixture
def familiar(person):
    """Someone who has got used to the assessment."""
    assess(person, "Ordinary", "Ordinary")
    return person


@pytest.fixture
def clinic(database):
    return create_profile(database, "P01", list="therapy")


@pytest.fixture
def away(tmp_path):
    with closing(Database(tmp_path / "away")) as database:
        yield database


@pytest.fixture
def copy(clinic, away, tmp_path):
    """The participant on their own computer."""
    return restore(away, send_home(clinic, tmp_path / "first"))


@pytest.fixture
def quick(arcade):
    with hurried(arcade):
        yield arcade


@pytest.fixture
def session(cli, tmp_path):
    """Runs the ``session`` command on a short programme, with a simulated player."""
    short = tmp_path / "short.yaml"
    short.write_text(
        "title: Short\nblocks: [{kind: assessment, reaches: 8}, {kind: training, minutes: 0.3}]"
    )

    def run(name, player="average", *more):
        return cli("session", "--profile", name, "--programme", short, "--player", player, *more)

    return run
