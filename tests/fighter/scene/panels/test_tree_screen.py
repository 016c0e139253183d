from decimal import Decimal

import numpy as np
import pygame
import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.scene.panels import tree_screen
from game.fighter.scene.panels.tree_screen import TreeScreen


def test_watching_the_tree_grow_leaves_the_match_as_it_was(arcade):
    match = arcade.play("fighter").live.match
    arcade.frames(30)
    arcade.tap("escape")
    before = match.rules.log.copy(), match.engine.table.copy(), match.engine.search.branches()
    arcade.choose("Help")
    arcade.choose("Watch the tree grow")
    screen = arcade.screen
    assert isinstance(screen, TreeScreen)
    for _ in range(3):
        arcade.tap("return")
    assert screen.tree.root.visits == 1
    arcade.click(*screen.buttons()[2][2].center)
    assert screen.tree.root.visits == 51
    arcade.tap("escape")
    assert np.array_equal(match.rules.log, before[0])
    assert np.array_equal(match.engine.table, before[1])
    assert match.engine.search.branches() == before[2]


def test_each_row_of_the_table_adds_up_as_printed(monkeypatch):
    match, cells = Match(prepare(GAME, engine="mcts", player="average")), []
    for _ in range(120):
        match.step()
    screen = TreeScreen(None, match)
    monkeypatch.setattr(tree_screen, "write", lambda _, words, *a, **k: cells.append(words))
    monkeypatch.setattr(tree_screen, "write_note", lambda *a, **k: None)
    for _ in range(8):
        screen.tree.skip(40)
        screen._draw_roots(None)
    rows = [cells[at + 2 : at + 5] for at in range(0, len(cells), 5) if cells[at + 1] != "n"]
    assert len(rows) == 48
    assert all(Decimal(mean) + Decimal(bonus) == Decimal(total) for mean, bonus, total in rows)


@pytest.mark.parametrize("depth", [3, 6])
def test_no_label_covers_a_node_or_another_label(drawn_lines, monkeypatch, depth):
    settings = GAME.settings(search={"depth": depth})
    match, nodes, labels = Match(prepare(GAME, settings, engine="mcts", player="average")), [], []
    for _ in range(120):
        match.step()
    screen = TreeScreen(None, match)
    screen.tree.skip(300)
    screen.tree.next_phase()

    def note_node(canvas, colour, centre, radius, width=0):
        nodes.append(pygame.FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre))

    monkeypatch.setattr(pygame.draw, "aacircle", note_node)
    monkeypatch.setattr(tree_screen, "box", lambda _, area, *a, **k: labels.append(area))
    screen._draw_tree(pygame.Surface((1280, 720)))
    assert len(labels) > 2
    for index, label in enumerate(labels):
        assert tree_screen.TREE.contains(label)
        assert not label.collidelistall(nodes + labels[:index])
