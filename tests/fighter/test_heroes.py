"""Playing as a rival: on the command line, in the launcher, and where it must not reach."""

import json
from types import SimpleNamespace

import pytest

from game.catalog import GAMES
from game.core.config.documents import load_document
from game.core.files.paths import LEVELS
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.fighter.coaching.dummy import dummy_match
from game.fighter.coaching.tutorial import tutorial
from game.fighter.entry import GAME
from game.fighter.level import EMBER, TIDE, Pair
from game.fighter.versus.pairing import versus_setup
from game.launcher.progress import Progress
from game.modes.classroom.lessons.lesson import Lesson
from game.modes.classroom.lessons.screens import setups_for
from game.modes.research.collecting import rating_setup, study_setup
from tests.fighter.ring import SETTINGS
from tests.launcher.test_menus import finish

AS_MOSS = GAME.with_hero(SETTINGS, "moss")


def names(level):
    return [each.name for each in level.cast]


def test_any_rival_can_be_named_in_any_case_and_the_replay_runs_again(cli, tmp_path):
    path = tmp_path / "mirror.replay"
    match = ("--hero", "MOSS", "--rival", "moss", "--rounds", 1, "--record", path)
    _, out, _ = cli("simulate", "fighter", *match, "--json")
    replay = Replay(path, GAMES)
    assert names(replay.level) == ["moss", "moss"]
    assert replay.rerun()[0].outcome.margin == json.loads(out)["rounds"][0]["margin"]
    replay.close()


@pytest.mark.parametrize("command", ["play", "watch", "simulate"])
def test_a_wrong_hero_is_refused_with_the_right_names(cli, command):
    code, _, err = cli(command, "fighter", "--hero", "mos")
    assert code and "hero 'mos'. Did you mean 'moss'? Choose from: tide," in " ".join(err.split())


def test_the_help_for_hero_covers_both_games(cli):
    words = " ".join(cli("play", "--help")[1].split())
    assert "fighter: tide (the default), or any rival's name; moba: mage" in words


def test_a_first_win_offers_the_rival_to_that_profile_alone(arcade):
    app = arcade.app
    app.change_setting("fighter.hero", "cinder")
    arcade.open_card("fighter")
    page = arcade.screen
    arcade.tap("right")
    assert app.hero(GAME) == "tide" and not hasattr(page.menu.focused, "card")
    arcade.choose("Rivals")
    arcade.choose("Pip")
    finish(arcade, arcade.in_play())
    assert arcade.screen.result.won_a_hero
    app.pop_to(page)
    arcade.focus("Play")
    assert page.hero == "tide"
    arcade.click(*page.menu.focused.parts(page.menu.rows()[0])[2].center)
    assert [move.name for move in page.menu.focused.card.moves] == ["pogo", "cartwheel"]
    assert len(page.menu.items) == 7 and GAME.guide(page.hero)[0].startswith("You are Pip,")
    arcade.tap("return")
    assert names(arcade.in_play().match.setup.level) == ["pip", "ember"]
    assert names(app.chosen_setup(GAME, GAME.rival("moss")).level) == ["pip", "moss"]
    app.play_as("Someone else")
    Progress(app.profile, GAME).choose_hero("pip")
    assert app.chosen_setup(GAME).level.cast == (TIDE, EMBER)


def test_a_rivals_moves_stay_out_of_versus_and_the_dojo():
    setup = prepare(GAME, AS_MOSS, rival="wisp")
    assert versus_setup(setup, Pair(names=("Ann", "Bo"))).level.cast == (TIDE, EMBER)
    assert dummy_match(setup)[0].setup.level.cast == (setup.level.cast[0], EMBER)


def test_teaching_and_research_use_tide_whatever_the_setting():
    lesson = load_document(LEVELS / "lessons" / "demediuk.yaml", Lesson)
    show = next(step.show for step in lesson.steps if step.show)
    design = SimpleNamespace(settings=lambda: AS_MOSS, strength=0.5)
    for setup in (
        study_setup(SimpleNamespace(design=design, engine_at=lambda position: "hp"), 0, 0),
        tutorial(prepare(GAME, AS_MOSS, rival="wisp")).match.setup,
        rating_setup("idle", AS_MOSS, 0),
        *setups_for(lesson, show.model_copy(update={"set": ("hero=moss",)})),
    ):
        assert setup.level.cast == (TIDE, EMBER) and setup.settings.hero == "tide"
