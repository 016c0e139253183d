from collections import Counter
from itertools import pairwise

import pytest

from game.core.errors import UserError
from game.modes.research.collecting import rating_opponent
from game.modes.research.designs import latin_square, load_design
from game.modes.research.ratings import join
from game.modes.research.studies import place_for, save_enrolment
from game.store.profiles import create_profile


def enrol(person, design):
    save_enrolment(person, enrolment := place_for(person, design))
    return enrolment


def participant(database, name):
    join(person := create_profile(database, name))
    return person


@pytest.mark.parametrize("size", range(2, 9))
def test_every_engine_is_in_every_place_and_follows_every_other_equally(size):
    rows = latin_square(size)
    places = Counter(pair for row in rows for pair in enumerate(row))
    follows = Counter(pair for row in rows for pair in pairwise(row))
    assert (len(places), len(follows)) == (size * size, size * (size - 1))
    assert len({*places.values()}) == len({*follows.values()}) == 1


def test_rating_mode_puts_each_opponent_in_each_place_once():
    met = {(done % 4, rating_opponent("ABCD-EFGH", done)) for done in range(16)}
    assert len(met) == 16
    assert {name for _, name in met} == {"idle", "weak", "middling", "strong"}


def test_five_participants_fill_a_square_in_both_sessions(database):
    design = load_design("moon")
    enrolled = [enrol(participant(database, f"P{number}"), design) for number in range(5)]
    for position in range(10):
        assert {each.engine_at(position) for each in enrolled} == set(design.engines)
    assert enrolled[0].engine_at(0) != enrolled[0].engine_at(5)


def test_an_edited_design_is_kept_from_newcomers_but_not_from_those_who_began(database):
    design, first = load_design("moon"), participant(database, "P1")
    begun, edited = enrol(first, design), design.model_copy(update={"sessions": 1})
    assert enrol(first, edited) == begun
    with pytest.raises(UserError, match=r"differ in: sessions\. .* needs a new name"):
        enrol(participant(database, "P2"), edited)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("engines: [hp, flw]", "line 2.*Did you mean 'flow'"),
        ("engines: [hp, mine.py:Engine]", "Unknown engine"),
        ("engines: [hp, HP]", "once"),
        ("engines: [hp, flow]\nset: [search.delay=3]", "delay_ticks"),
    ],
)
def test_a_faulty_design_is_explained(tmp_path, line, message):
    (tmp_path / "own.yaml").write_text(f"name: Mine\n{line}")
    with pytest.raises(UserError, match=message):
        load_design(tmp_path / "own.yaml")


@pytest.mark.parametrize("session", [0, 1])
def test_ten_participants_meet_every_engine_after_every_other_twice(session):
    design = load_design("moon")
    follows = Counter(pair for row in range(10) for pair in pairwise(design.order(row, session)))
    assert list(follows.values()) == [2] * 20
