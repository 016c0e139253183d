import subprocess
import sys

import pytest

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.replay.playback import Replay
from game.launcher.home import HomeScreen
from game.launcher.results.screen import ResultScreen
from game.modes.research.pools.pool_file import read_pool
from game.modes.research.questionnaires import load_questionnaire
from game.modes.research.ratings import (
    all_ratings,
    join,
    participant_code,
    replay_path,
    unpack_frames,
)
from game.modes.research.screens.blind import BlindScreen
from game.modes.research.screens.questionnaire import GRACE_S, QuestionnaireScreen
from game.modes.research.studies import all_enrolments
from game.shell.ui import text
from game.store.deleting import delete_profile
from game.store.profiles import all_profiles
from tests.modes.research.pools.rig import write_pool


def take_part(driver):
    driver.type("P07")
    driver.tap("return")
    driver.choose("I agree")


def fight(driver, button):
    """Start a round, and hurry to its questionnaire with the clock nearly run out."""
    driver.warm("fighter")
    driver.choose(button)
    driver.until(lambda: isinstance(driver.screen, BlindScreen))
    screen = driver.screen
    driver.tap("f1")
    assert not screen.live.display.overlay_open
    screen.match.rules.log[0, 0] = 45
    finish(driver, QuestionnaireScreen)
    return screen.match.setup.engine


def finish(driver, then):
    live = driver.screen.live
    while not live.finished:
        live.advance(0.1, live.display.scene_area())
        driver.screen.update(0)
    assert isinstance(driver.screen, then)
    driver.screen.update(GRACE_S)


def answer_all(driver, digit):
    screen = driver.screen
    for _ in range(screen.pages):
        driver.tap(digit)
        for row in screen.menu.items[1:-1]:
            row.answer = int(digit)
        screen.menu.focus = len(screen.menu.items) - 1
        driver.tap("return")


def ask(driver):
    given = []
    driver.app.push(QuestionnaireScreen(driver.app, load_questionnaire("match"), given.append))
    driver.screen.update(GRACE_S)
    return given


def test_a_rated_round_is_kept_under_the_participants_code(real_window, home):
    real_window.choose("Research")
    real_window.choose("Rate opponents")
    take_part(real_window)
    fight(real_window, "Play round 1")
    answer_all(real_window, "6")
    person = real_window.app.profile
    (rating,) = all_ratings(person.database)
    assert (rating.participant, rating.answers) == (participant_code(person), (6,) * 12)
    assert unpack_frames(rating.frames).shape == (4, 63)
    assert Replay(replay_path(person, rating), GAMES).frames == 46
    assert real_window.screen.menu.focused.label == "Play round 2"
    assert not person.rounds("fighter")
    delete_profile(person)
    assert not list(home.rglob("*.replay"))


def test_nothing_is_collected_without_agreement(arcade):
    arcade.app.play_as("P07")
    arcade.choose("Research")
    arcade.choose("Rate opponents")
    arcade.tap("return")
    assert arcade.screen.title == "Research"
    assert participant_code(arcade.app.profile) is None


def test_a_study_is_blind_and_resumes_after_a_break(arcade, home, monkeypatch):
    (home / "studies").mkdir()
    (home / "studies" / "own.yaml").write_text("name: Mine\nengines: [hp, valence]\nsessions: 1")
    drawn, render = set(), text.rendered

    def noting(words, *style):
        drawn.add(words.lower())
        return render(words, *style)

    for module in ("game.shell.ui.text", "game.fighter.scene.hud"):
        monkeypatch.setattr(f"{module}.rendered", noting)
    arcade.choose("Research")
    arcade.choose("Study: Mine")
    take_part(arcade)
    met = [fight(arcade, "Fight Opponent A")]
    answer_all(arcade, "2")
    arcade.app.pop_to(arcade.app.screens[0])
    arcade.choose("Research")
    arcade.choose("Study: Mine")
    met.append(fight(arcade, "Fight Opponent B"))
    answer_all(arcade, "5")
    for label in ("Rank", "Opponent B", "Opponent A", "Done", "One last", "No"):
        arcade.choose(label)
    (enrolment,) = all_enrolments(arcade.app.database)
    assert sorted(met) == ["hp", "valence"]
    assert (enrolment.rankings, enrolment.noticed) == ((tuple(reversed(met)),), "no")
    ratings = all_ratings(arcade.app.database)
    assert [(each.opponent, each.scores["overall"]) for each in ratings] == [
        (met[0], 2),
        (met[1], 5),
    ]
    assert sum(map(sum, ratings[0].actions["flow"])) == 45
    assert any("opponent b" in words and "ember" in words for words in drawn)
    assert not [words for words in drawn if {"hp", "valence"} & set(words.split())]


def test_a_match_of_any_game_can_be_rated_once(arcade):
    arcade.app.play_as("P07")
    join(arcade.app.profile)
    screen = arcade.play("mole")
    screen.live.rounds = 1
    finish(arcade, ResultScreen)
    arcade.choose("Rate this match")
    arcade.screen.update(GRACE_S)
    answer_all(arcade, "3")
    (rating,) = all_ratings(arcade.app.database)
    assert (rating.game, rating.opponent, rating.purpose) == ("mole", "adaptive", "match")
    assert "Rate this match" not in [item.label for item in arcade.screen.menu.items]


def test_the_mouse_alone_answers_and_a_gap_is_not_accepted(arcade):
    given, screen = ask(arcade), arcade.screen
    *rows, done = screen.menu.rows().values()
    for value in range(1, 6):
        arcade.click(*screen.rows[value].pip(rows[value], value))
    arcade.click(*done.center)
    assert not given and screen.menu.focus == 0
    arcade.click(*screen.rows[0].pip(rows[0], 7))
    arcade.click(*done.center)
    assert given == [(7, 1, 2, 3, 4, 5)]


def test_a_gamepad_alone_answers(arcade, pad):
    given, gamepad = ask(arcade), pad(arcade)
    for button in ("a", "right", "right", "a", *("left", "a") * 5, "a"):
        gamepad.tap(button)
    gamepad.unplug()
    assert given == [(5, 4, 4, 4, 4, 4)]


def test_the_launcher_imports_and_exports(arcade, pool, tmp_path):
    def enter(label, path):
        arcade.choose(label)
        arcade.choose("Type a path")
        arcade.type(str(path))
        arcade.tap("return")

    write_pool(tmp_path / "in" / "a.pool", pool)
    arcade.choose("Research")
    with pytest.raises(UserError, match="no ratings"):
        arcade.choose("Export my")
    enter("Import", tmp_path / "missing.pool")
    assert "Cannot read" in arcade.screen.problem
    arcade.tap("escape")
    arcade.tap("escape")
    enter("Import", tmp_path / "in")
    arcade.choose("Import all")
    arcade.tap("escape")
    enter("Export everyone", tmp_path)
    arcade.choose("Save here")
    assert arcade.screen.text.startswith("Saved 8 ratings from 2 participants in ")
    assert read_pool(next(tmp_path.glob(f"all-{min(pool.participants)}-ratings-*.pool"))) == pool
    assert len(all_profiles(arcade.app.database)) == 2
    assert isinstance(arcade.app.screens[0], HomeScreen)


@pytest.mark.parametrize(
    ("words", "page"),
    [(["rate"], "Rate opponents"), (["study", "run", "--row", "7"], "Five opponents")],
)
def test_the_command_line_seats_a_named_participant(cli, monkeypatch, words, page):
    def run(app):
        app.screen.menu.items[-1].activate()  # I agree
        seen.append((app.profile.name, app.screen.title))
        app.close()

    seen = []
    monkeypatch.setattr("game.launcher.arcade.Arcade.run", run)
    assert cli(*words, "--profile", "007")[0] == 0
    assert seen == [("007", page)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["rate", "--questionnaire", "match"], "No model could be trained"),
        (["study", "--row", "11"], "has 10 rows"),
        (["study", "--set", "fighter.player_state.models=starter"], "design file"),
        (["study", "report", "--profile", "P1"], "only one"),
    ],
)
def test_a_session_that_would_be_wasted_is_refused(cli, words, message):
    code, _, said = cli(*words)
    assert code == 2 and message in said


def test_the_research_page_loads_no_heavy_library():
    script = (
        "import sys, game.cli.main, game.modes.research.screens.menu;"
        "print('loaded', *{'numba', 'scipy', 'matplotlib', 'sklearn'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("loaded\n")


def test_a_warm_up_is_not_rated(arcade):
    arcade.app.play_as("P07")
    join(arcade.app.profile)
    arcade.warm("fighter")
    for label in ("Research", "Rate opponents", "Warm up"):
        arcade.choose(label)
    arcade.until(lambda: isinstance(arcade.screen, BlindScreen))
    arcade.screen.finish()
    assert arcade.screen.subtitle == "0 of 16 rounds rated"
