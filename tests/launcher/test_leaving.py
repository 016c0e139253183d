"""What leaving a match means for the rank and the engine."""

import pygame
import pytest

from game.catalog import GAMES
from game.core.match.runner import Match
from game.launcher.progress import Progress
from game.launcher.results.screen import ResultScreen
from game.store.opening import open_records
from game.store.profiles import guest_of

POINTS = 500


def ranked_match(arcade, name="fps"):
    """Start a match as someone of 500 points, whose skill is thought to be 0.5."""
    arcade.app.choose(GAMES[name], played_before=True)
    state = Match(arcade.app.chosen_setup(GAMES[name])).save()
    state["rank"] = {"steady": 0.5, "rounds": 30, "points": POINTS}
    arcade.app.profile.keep_engine_state(name, "adaptive", state)
    return arcade.play(name)


def wound(play, side):
    play.match.rules.sides[side].hp -= 150


def kept(name="fps"):
    """The guest's points and estimated skill, as the next start would find them."""
    database = open_records()
    guest = guest_of(database)
    found = (
        Progress(guest, GAMES[name]).points(),
        guest.engine_state(name, "adaptive")["dial"]["skill"],
    )
    database.close()
    return found


@pytest.mark.parametrize("row", ["Quit", "Rematch"])
def test_leaving_while_behind_is_a_loss_and_the_pause_menu_says_so(arcade, row):
    wound(ranked_match(arcade), 0)
    arcade.tap("escape")
    assert "behind in this duel, so leaving counts as a loss" in arcade.screen.subtitle
    arcade.choose(row)
    assert [each["success"] for each in arcade.app.profile.rounds("fps")] == [0]
    if row == "Rematch":
        assert arcade.screen.match.dial.strength < 0.45
    arcade.app.close()
    points, skill = kept()
    assert points < POINTS and skill < 0.45


def test_someone_who_leads_in_this_duel_is_told_that_they_are_behind_in_duels(arcade):
    play = ranked_match(arcade)
    play.match.score.lost = 1
    wound(play, 1)
    play.pause()
    assert arcade.screen.subtitle == "You are behind in duels won, so leaving counts as a loss."


def test_closing_the_window_while_behind_is_a_loss_too(arcade):
    wound(ranked_match(arcade), 0)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    arcade.frames()
    arcade.app.close()
    assert kept()[0] < POINTS


def test_a_crash_while_behind_costs_nothing(arcade, monkeypatch):
    play = ranked_match(arcade)
    wound(play, 0)
    monkeypatch.setattr(play, "update", lambda dt: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        arcade.app.run()
    assert kept() == (POINTS, pytest.approx(0.5))


def test_leaving_while_ahead_moves_no_points_but_a_finished_round_teaches_the_engine(arcade):
    play = ranked_match(arcade)
    play.match.rules.sides[1].hp = 0
    arcade.until(lambda: play.match.history.rounds)
    arcade.tap("escape")
    assert arcade.screen.subtitle == ""
    arcade.choose("Quit")
    arcade.app.close()
    points, skill = kept()
    assert points == POINTS and skill > 0.55


def test_a_match_that_is_already_won_cannot_be_left_without_its_result(arcade):
    play = ranked_match(arcade)
    play.match.score.won, play.match.rules.sides[1].hp = 3, 0
    arcade.until(lambda: play.match.history.rounds)
    arcade.tap("escape")
    arcade.choose("See the result")
    assert isinstance(arcade.screen, ResultScreen) and arcade.screen.result.points > POINTS


def test_surrender_loses_the_moba_even_when_level_and_shows_the_result(arcade):
    play = ranked_match(arcade, "moba")
    arcade.tap("escape")
    arcade.choose("Surrender")
    play.live.display.age(play.game.outro_s)
    arcade.until(lambda: isinstance(arcade.screen, ResultScreen))
    assert arcade.screen.title == "You lose" and not arcade.screen.promoting
    arcade.app.close()
    points, skill = kept("moba")
    assert points < POINTS and skill < 0.5


@pytest.mark.parametrize(("pauses", "earns"), [(10, True), (11, False)])
def test_a_win_played_by_pauses_earns_no_points_and_no_bests(arcade, pauses, earns):
    play = ranked_match(arcade)
    for _ in range(pauses):
        play.pause()
        arcade.app.pop()
    play.match.score.won, play.match.rules.sides[1].hp = 3, 0
    arcade.until(lambda: play.match.history.rounds)
    play.finish()
    result = arcade.screen.result
    assert (result.points > POINTS, bool(result.feats)) == (earns, earns)
    assert result.points >= POINTS


def test_closing_the_window_on_a_match_just_won_keeps_its_bests(arcade):
    play = ranked_match(arcade)
    play.match.score.won, play.match.rules.sides[1].hp = 3, 0
    arcade.until(lambda: play.match.history.rounds)
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    arcade.frames()
    assert not arcade.app.screens and Progress(arcade.app.profile, GAMES["fps"]).bests()


def test_ten_second_duels_move_no_rank_and_set_no_best(arcade):
    arcade.app.change_setting("fps.duel_s", 10)
    play = ranked_match(arcade)
    assert "rank will not move" in arcade.app.screens[-2].subtitle
    play.match.score.won, play.match.rules.sides[1].hp = 3, 0
    arcade.until(lambda: play.match.history.rounds)
    play.finish()
    assert arcade.screen.result.points is None and not arcade.screen.result.feats
    arcade.app.close()
    assert kept()[0] == POINTS
