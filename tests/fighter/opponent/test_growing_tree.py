from dataclasses import replace

import pytest

from game.core.match.runner import Match
from game.fighter.opponent.growing_tree import BACK_PROPAGATION, GrowingTree
from tests.fighter.ring import SETUP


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
