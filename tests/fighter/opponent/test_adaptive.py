from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME, health_removed
from game.fighter.rules.move_table import table_fields
from game.fighter.rules.state import tracks
from measurements.fighter.habits import habits
from measurements.fighter.strangers import Grandparent, Masher, Reflex, Spammer, from_file
from measurements.fighter.tables import repeat_move
from tests.fighter.ring import LEVEL, SETUP, lead, played

MASHER, SPAMMER, REFLEX = map(from_file, (Masher, Spammer, Reflex))


def test_strength_runs_from_losing_to_a_beginner_to_beating_an_expert():
    for player in ("beginner", from_file(Grandparent)):
        assert lead(played(3, engine="fixed", strength=0, player=player)) > 50
    assert lead(played(4, engine="fixed", strength=1, player="expert")) < -100


def test_the_weakest_opponent_keeps_busy_and_announces_what_is_coming():
    match = Match(replace(SETUP, engine="fixed", strength=0, player="beginner"))
    match.play_round()
    ember = tracks(match.rules.log[: match.rules.now + 1])[1]
    attacks = [row for row, move in enumerate(match.rules.moves) if move.damage]
    busy = np.isin(ember["move"], [*attacks, *range(2, 8)]) | (ember["intent"] > 0)
    assert np.diff(np.flatnonzero(busy)).max() < 120
    assert (ember["intent"] > 0).mean() > 0.15


def test_a_stronger_opponent_guards_more():
    weak, strong = (
        habits(Match(replace(SETUP, engine="fixed", strength=level, player="average")), 3)[
            "Guarding"
        ]
        for level in (0.1, 0.7)
    )
    assert weak < 0.05 and strong > 0.12


def test_repeating_the_sweep_is_rated_far_below_a_tactician():
    sweeper = replace(SETUP, player=SPAMMER)
    assert (
        repeat_move(sweeper, "sweep", False, 6)
        < played(6, player="tactician")[-1]["strength"] - 0.2
    )


def test_fixed_carries_nothing_over():
    match = Match(replace(SETUP, engine="fixed", player=SPAMMER))
    match.play_round()
    match.start_round()
    assert match.save() == {} and not table_fields(match.engine.table)["seen"].any()


def test_each_rival_leads_in_its_own_habit():
    found = {
        r.name: habits(Match(prepare(GAME, player="average", rival=r.name)), 3) for r in GAME.rivals
    }
    own = ("Air", "Low", "Throws", "Shots", "Guarding", "Chained")
    assert [max(found, key=lambda name: found[name][habit]) for habit in own] == list(found)


@pytest.mark.parametrize("player", ["novice", "expert", MASHER])
def test_adaptive_keeps_rounds_close_and_lively(player):
    rows = played(10, player=player)[3:]
    assert fmean(abs(row["margin"]) for row in rows) < 0.25
    assert min(map(health_removed, rows)) > 1 / 3


def test_habits_are_learnt_kept_and_survive_an_edited_table():
    match = Match(replace(SETUP, player=SPAMMER))
    match.play_round()
    state = match.save()
    names = {name for context in state["habits"] for name in context}
    assert {"jab", "walk"} <= names <= {"jab", "walk", "stand"}
    assert match.fork(1).save() == state

    edited = LEVEL.model_copy(update={"moves": tuple(m for m in LEVEL.moves if m.name != "jab")})
    later = Match(replace(SETUP, level=edited, player="average", engine_state=state))
    assert "jab" not in {name for context in later.engine.save()["habits"] for name in context}
    assert not table_fields(later.rules.table)["seen"].any()
