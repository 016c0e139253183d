import pytest

from game.catalog import GAMES
from game.core.files.paths import ASSETS
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher.game_page.rivals import RivalsScreen
from game.launcher.progress import Progress
from tests.launcher.test_menus import finish

FIGHTER = GAMES["fighter"]


def open_ladder(arcade):
    arcade.open_card("fighter")
    arcade.choose("Rivals")
    arcade.until(lambda: isinstance(arcade.screen, RivalsScreen))
    return arcade.screen


def test_beating_a_rival_unlocks_the_next_and_teaches_the_engines_nothing(arcade):
    ladder, profile = open_ladder(arcade), arcade.app.profile
    first, second = FIGHTER.rivals[:2]
    assert ladder.chance(first) is None
    arcade.choose(second.title)
    assert arcade.screen is ladder
    arcade.choose(first.title)
    finish(arcade, arcade.in_play())
    assert arcade.screen.title.startswith(f"You beat {first.title}")
    arcade.tap("return")
    assert arcade.screen is ladder and ladder.menu.focused.label == second.title
    assert [rung.state for rung in ladder.menu.items[:3]] == ["beaten", "open", "locked"]
    assert not any(profile.engine_state("fighter", each) for each in ("adaptive", "fixed"))
    assert not profile.has_played() and Progress(profile, FIGHTER).points() is None


def test_chances_fall_up_the_ladder(arcade):
    arcade.warm("fighter")
    match = Match(prepare(FIGHTER, player="average"))
    arcade.app.profile.remember(match.setup, match.play(2), match.save())
    chances = list(map(open_ladder(arcade).chance, FIGHTER.rivals))
    assert chances == sorted(chances, reverse=True) and chances[0] > 0.5 > chances[-1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rival_has_a_portrait(game):
    assert all(
        (ASSETS / game.name / "rivals" / f"{each.name}.svg").exists() for each in game.rivals
    )
