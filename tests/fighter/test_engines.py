from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from game.core.config.settings import changed
from game.core.errors import UserError
from game.core.match.contracts import EngineContext
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME, health_removed
from game.fighter.logic import build_engine
from game.fighter.opponent.growing_tree import BACK_PROPAGATION, GrowingTree
from game.fighter.rules.move_table import table_fields
from game.fighter.rules.state import tracks
from measurements.fighter.habits import habits
from measurements.fighter.strangers import Grandparent, Masher, Reflex, Spammer, from_file
from measurements.fighter.tables import repeat_move
from tests.fighter.ring import LEVEL, SETTINGS, Ring

SETUP = prepare(GAME)
MASHER, SPAMMER, REFLEX = map(from_file, (Masher, Spammer, Reflex))


def played(rounds, **choices):
    return [each.row() for each in Match(replace(SETUP, **choices)).play(rounds)]


def lead(rows):
    """The player's, in HP."""
    return fmean(row["margin"] * 500 for row in rows)


@pytest.mark.parametrize("player", ["random", "turtle", "tactician"])
def test_plain_search_beats_the_scripts(player):
    assert lead(played(3, engine="mcts", player=player)) < -100


@pytest.mark.parametrize(
    ("engine", "limit"), [("rosas", 25), ("true-rosas", 25), ("posas", 60), ("true-posas", 60)]
)
def test_outcome_sensitive_agents_finish_near_level(engine, limit):
    assert abs(lead(played(3, engine=engine, player="brawler"))) < limit


def test_a_target_lead_moves_where_rosas_finishes():
    settings = changed(SETTINGS, "outcome.target_lead", 0.2)
    assert -130 < lead(played(3, engine="true-rosas", player="random", settings=settings)) < -70


def test_the_last_second_beats_true_rosas_but_not_the_default():
    assert lead(played(4, engine="true-rosas", player="hider")) > 0
    assert {row["winner"] for row in played(3, player="hider")} == {"opponent"}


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


def test_an_engine_cannot_see_what_happened_within_its_delay():
    def thoughts(move, ticks):
        engine = build_engine(EngineContext("mcts", 1, SETTINGS, LEVEL, 0.5, 0.5))
        return engine.think(Ring(500).hold(ticks=20).do(move, ticks=ticks).rules)

    assert thoughts("bolt", 15) == thoughts("dash", 15)
    assert thoughts("bolt", 16) != thoughts("dash", 16)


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


def test_the_growing_tree_counts_a_visit_only_at_back_propagation():
    match = Match(replace(SETUP, engine="mcts", player="average"))
    match.play_round()
    tree, seen = GrowingTree(match.engine, match.rules), []
    for _ in range(8):
        seen.append((tree.phase, len(tree.root.children), tree.root.visits))
        tree.next_phase()
    assert seen[:5] == [(0, 0, 0), (1, 1, 0), (2, 1, 0), (3, 1, 1), (0, 1, 1)]
    for _ in range(9):
        tree.skip(50)
    assert (tree.finished, tree.phase, tree.root.visits) == (True, BACK_PROPAGATION, 400)


def test_the_growing_tree_shows_the_sums_by_which_it_selects_and_names_its_choice():
    match = Match(replace(SETUP, engine="mcts", player="average"))
    match.play_round()
    tree = GrowingTree(match.engine, match.rules)
    for _ in range(7):
        tree.skip(50)
        tree.next_phase()
        totals = {action: n.score + tree.bonus(action) for action, n in tree.root.children.items()}
        assert totals[tree.path[0]] == pytest.approx(max(totals.values()))
    tree.skip(50)
    visits = {action: node.visits for action, node in tree.root.children.items()}
    assert visits[tree.choice[0]] == max(visits.values()) and "It chooses" in tree.sentence()


def test_a_file_player_is_asked_only_when_free_and_must_answer_with_a_move(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(
        "class Mine:\n"
        "    def __init__(self, seed): pass\n"
        "    def act(self, view):\n"
        "        assert view.me.move is None and len({m.group for m in view.moves}) >= 4\n"
        "        return 'jab' if view.ticks_left < 4800 else view.moves[view.ticks_left % 7]\n"
    )
    with pytest.raises(UserError, match=r"line 3: act returned 'jab'.*one of view\.moves"):
        played(1, player=f"{file}:Mine")
