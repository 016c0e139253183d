import pytest

from game.catalog import GAMES
from game.core.replay.playback import Replay
from game.fighter.versus.screens import VersusScreen
from game.launcher.progress import Progress
from measurements.fighter.tables import play_pair
from tests.fighter.ring import LEVEL


def test_the_handicap_gives_a_novice_a_game_against_an_expert():
    rows = [row for seed in range(3) for row in play_pair(("expert", "novice"), seed)]
    assert max(row["step"] for row in rows) == pytest.approx(0.2)
    rows = [row for row in rows if row["match"] >= 3]
    assert 0.25 < sum(row["winner"] == "player" for row in rows) / len(rows) < 0.75
    assert all(row["scales"][0] < 0.7 and row["blows"] > 20 for row in rows)


def test_two_people_share_a_keyboard_and_get_a_replay_and_no_rank(arcade):
    arcade.open_card("fighter")
    arcade.choose("Versus")
    assert len(arcade.screen.menu.items) == 7  # there is nobody to pick
    arcade.choose("Fight")
    screen = arcade.screen
    assert isinstance(screen, VersusScreen)
    assert len(screen.pause_rows()) <= 5  # and Resume
    arcade.hold("left")
    while not screen.match.decided:
        if screen.match.round_ticks % 30 == 0:
            arcade.hold("comma")
            arcade.release("comma")
            arcade.app.inputs.poll()
        screen.live.tick(screen.live.display.scene_area())
    left, right = screen.match.snapshot().fighters
    assert (left.hp, right.hp) == (0, 500) and left.power > 100 > right.power
    screen.finish()
    assert arcade.screen.title == "Player 2 wins, 2–0"
    assert arcade.screen.handicap == (  # 1 / 1.2², and the square root of 1.2²
        "Player 2 has been ahead, so deals ×0.69 damage (was ×0.83). Guest deals ×1.20 (was ×1.10)."
    )
    arcade.choose("Save the replay")
    (path,) = (arcade.app.folder() / "replays").iterdir()
    assert [each.outcome.winner for each in Replay(path, GAMES).rerun()] == ["opponent"] * 2
    profile = arcade.app.profile
    assert profile.preferences()["fighter.versus"]["known"]["Player 2"]["rounds"] == 2
    assert not profile.engine_state("fighter", "adaptive")


def test_each_of_two_pads_moves_only_its_own_fighter(arcade, pad):
    pads = pad(arcade), pad(arcade)
    try:
        arcade.open_card("fighter")
        arcade.choose("Versus")
        arcade.choose("Fight")
        live = arcade.screen.live
        live.display.enter("play")
        pads[0].button("down", True)
        pads[1].button("x", True)
        arcade.frames(2)
        assert [LEVEL.names[f.move] for f in live.display.snapshot.fighters] == ["crouch", "jab"]
    finally:
        for each in pads:
            each.unplug()


def test_each_side_picks_a_beaten_rival_and_has_that_move_list(arcade):
    fighter = GAMES["fighter"]
    Progress(arcade.app.profile, fighter).beat(fighter.rival("moss"))
    arcade.open_card("fighter")
    arcade.choose("Versus")
    arcade.choose("Right fighter")
    arcade.choose("Right fighter")
    assert arcade.screen.cast() == ["tide", "moss"] and not arcade.screen.menu.scrolls
    arcade.choose("Controls")
    for whose, has, lacks in (("Tide", "Sweep", "Root"), ("Moss", "Root sweep (", "Sweep")):
        arcade.choose(f"Moves of {whose}")
        labels = [row.label for row in arcade.screen.menu.items]
        assert any(each.startswith(has) for each in labels)
        assert not any(each.startswith(lacks) for each in labels)
        arcade.app.pop()
    arcade.app.pop()
    arcade.choose("Left fighter")
    arcade.app.pop()
    arcade.choose("Versus")
    arcade.tap("return")
    left, right = arcade.screen.match.setup.level.cast
    assert left == right and left.name == "moss" and len(left.signatures) == 2
