from dataclasses import replace

import pytest

from game.catalog import GAMES, load_settings
from game.launcher.arcade import Arcade
from game.launcher.game_page.rivals import match_chance
from game.launcher.progress import Progress
from game.launcher.rank_badge import way_ahead
from game.shell.match.review import Feat
from game.store.profiles import create_profile, hand_over
from tests.launcher.test_menus import finish

MOLE = GAMES["mole"]


def labels(arcade):
    return [item.label for item in arcade.screen.menu.items]


def test_a_guests_rank_and_bests_outlast_the_program_and_pass_to_a_profile(arcade):
    assert Progress(arcade.app.profile, MOLE).points() is None
    play = arcade.play("mole")
    finish(arcade, play)
    last, result = play.match.history.rounds[-1], arcade.screen
    score = last.outcome.fields["score"]
    assert result.result.promoted and result.title == f"{score:,} points"
    assert "Rate this match" not in labels(arcade)
    arcade.tap("right")
    assert result.on_charts and "Summary" in labels(arcade)
    arcade.app.close()

    again = Arcade(load_settings())
    person = create_profile(again.database, "Ana")
    hand_over(again.guest, person)
    kept = Progress(person, MOLE)
    assert kept.points() == last.rank_points == 359  # the top of Bronze
    assert (kept.bests()[0].name, kept.bests()[0].value) == ("Score on Even", score)
    assert not kept.claim_promotion(kept.points()) and kept.claim_promotion(900)
    again.close()


def test_a_best_gives_way_only_to_a_better(arcade):
    progress = Progress(arcade.app.profile, MOLE)

    def records(high, low):
        feats = [Feat("High", high, str(high)), Feat("Low", low, str(low), lower_is_better=True)]
        return [each.is_new_best for each in progress.judge(feats)]

    assert records(5, 5) == records(5, 5) == [False, False]
    assert records(6, 6) == [True, False] and records(4, 4) == [False, True]
    progress.judge([Feat("High", 9, "9")], "fixed")
    assert [each.value for each in progress.bests()] == [6, 4]


@pytest.mark.parametrize("name", ["fps", "mole"])
def test_challenge_changes_from_the_pause_menu(arcade, name):
    play, relaxed = arcade.play(name), GAMES[name].targets[0]
    arcade.tap("escape")
    arcade.focus("Challenge")
    arcade.tap("left")
    arcade.tap("escape")
    match = play.match
    match.seats[0] = match.fork(1, "average").seats[0]
    assert list(match.play_round().explanation.target.values()) == [relaxed]
    assert [(each.key, each.value) for each in match.recorder.header.changes] == [
        ("target", relaxed)
    ]
    play.rematch()
    assert (
        arcade.screen.match.setup.target == arcade.app.chosen_setup(GAMES[name]).target == relaxed
    )


def test_a_spell_on_relaxed_sets_no_best_on_tough(arcade):
    arcade.app.choose(MOLE, challenge="relaxed")
    play = arcade.play("mole")
    play.live.rounds = 5
    play.choose_target(0.6)
    play.shown()
    finish(arcade, play)
    assert Progress(arcade.app.profile, MOLE).bests()[0].name == "Score, Relaxed"


def test_the_chance_of_a_match_follows_from_that_of_a_round():
    first_to_two = replace(MOLE, wins_needed=2)
    assert match_chance(first_to_two, 0.6) == pytest.approx(0.36 + 2 * 0.36 * 0.4)
    assert match_chance(replace(MOLE, rounds_per_match=1), 0.3) == pytest.approx(0.3)


def test_the_way_ahead_counts_to_the_next_rank():
    assert (way_ahead(430), way_ahead(950)) == ("70 more to Gold", "The highest rank")


def test_a_guest_who_has_only_had_a_lesson_or_a_rival_is_offered_their_progress(arcade):
    Progress(arcade.app.guest, MOLE).finish_tutorial()
    arcade.choose("Profiles")
    arcade.choose("New profile")
    arcade.type("Ana")
    arcade.tap("return")
    arcade.choose("Yes")
    assert (
        arcade.app.profile.name == "Ana" and Progress(arcade.app.profile, MOLE).finished_tutorial()
    )
