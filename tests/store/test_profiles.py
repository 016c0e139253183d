import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from ddalib import Explanation
from game.catalog import GAMES
from game.core.errors import UserError
from game.core.files.paths import STORE_NAME
from game.core.match.rounds import Outcome, RoundResult
from game.core.match.setup import Setup
from game.store.database import Database
from game.store.deleting import delete_profile
from game.store.profiles import all_profiles, create_profile, find_profile

SETUP = Setup(GAMES["mole"], None, None, "adaptive", None, 0.5)
WON = RoundResult(
    0, Outcome.contest("player", 0.2, 40.0), 0.25, {}, Explanation("", estimate={"skill": 0.4})
)


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened


def test_a_profile_keeps_its_skill_and_history_to_itself(home):
    with closing(Database(home)) as database:
        create_profile(database, "Zoë").remember(SETUP, [WON], {"skill": 0.4})
        create_profile(database, "007")
    with closing(Database(home)) as database:
        other, zoe = all_profiles(database)
        assert zoe == find_profile(database, " ZOË ")
        assert zoe.engine_state("mole", "adaptive") == {"skill": 0.4}
        assert [(row["margin"], row["skill"]) for row in zoe.rounds("mole")] == [(0.2, 0.4)]
        assert (other.name, other.engine_state("mole", "adaptive"), other.rounds("mole")) == (
            "007",
            {},
            [],
        )


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "ONE"])
def test_an_unusable_name_is_refused(database, name):
    create_profile(database, "one")
    with pytest.raises(UserError):
        create_profile(database, name)


def test_deleting_leaves_nothing_behind(database, home):
    profile = create_profile(database, "Unmistakable")
    profile.remember(SETUP, [WON] * 50, {"note": "Unmistakable"})
    profile.folder.mkdir(parents=True)
    (profile.folder / "match.replay").write_text("Unmistakable")
    delete_profile(profile)
    assert not [
        path for path in home.rglob("*") if path.is_file() and b"nmistakable" in path.read_bytes()
    ]
    assert database.rows("SELECT * FROM rounds") == []


def test_a_second_writer_is_told_about_the_first(database, home):
    create_profile(database, "one")
    with pytest.raises(UserError, match="Another running copy"):
        Database(home)
    with closing(Database(home, writer=False)) as reader:
        assert len(all_profiles(reader)) == 1


@pytest.mark.parametrize(
    ("fault", "said"), [("newer", "newer Evenmatch"), ("junk", "damaged"), ("cut", "damaged")]
)
def test_a_newer_or_damaged_database_is_left_untouched(home, fault, said):
    Database(home).close()
    path = home / STORE_NAME
    if fault == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 999")
    else:
        path.write_bytes(b"not a database" * 99 if fault == "junk" else path.read_bytes()[:9000])
    before = path.read_bytes()
    with pytest.raises(UserError, match=said):
        Database(home)
    assert path.read_bytes() == before


def test_a_long_history_is_summed_up_with_a_few_skills_that_end_at_the_latest(database):
    person, lost = create_profile(database, "Zoë"), Outcome.contest("opponent", -0.2, 40.0)
    wins = [replace(WON, explanation=Explanation("", estimate={"skill": n})) for n in range(10)]
    person.remember(SETUP, [*wins, RoundResult(0, lost)], {})
    assert person.summary("mole", most_skills=4) == (11, 10, [0, 3, 6, 9])
    assert person.summary("mole", most_skills=5).skills == [1, 3, 5, 7, 9]
    assert person.summary("fps", most_skills=4) == (0, 0, [])
    assert person.has_played("mole") and not person.has_played("fps")
