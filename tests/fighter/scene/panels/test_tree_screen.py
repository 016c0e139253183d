import numpy as np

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
