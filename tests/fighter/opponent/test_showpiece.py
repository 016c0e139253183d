"""Each rival is a puzzle: its tell shows under pressure, and its hint answers it."""

from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.entry import GAME
from game.fighter.rules.state import starts, tracks
from measurements.fighter.hints import with_the_hint
from measurements.fighter.tables import play_against_tide
from measurements.fighter.tricks import LOOPS

NAMES = ["pip", "moss", "boulder", "wisp", "bastion", "cinder"]


def test_the_ladder_has_even_steps():
    assert [rival.name for rival in GAME.rivals] == NAMES
    assert np.diff([rival.strength for rival in GAME.rivals]) == pytest.approx([0.13] * 5)


@pytest.mark.parametrize("name", NAMES)
def test_the_puzzle_shows_under_blind_keys_which_beat_only_the_first_two(name):
    setup = prepare(GAME, rival=name)
    match = LOOPS["Four keys, 8 ticks apart"](setup).seated(setup)
    outcome = match.play_round().outcome
    begun = starts(tracks(match.rules.log[: match.rules.now + 1])[1])
    tells = sum(setup.level.names[row] in GAME.rival(name).play.shows for row in begun)
    assert tells >= max(2, outcome.seconds // 9)
    assert (outcome.winner == "player") == (name in NAMES[:2])


@pytest.mark.parametrize(("name", "kept"), [("boulder", 60), ("wisp", 60), ("cinder", 100)])
def test_a_rival_keeps_the_energy_for_two_puzzles(name, kept):
    match = Match(prepare(GAME, rival=name, player="expert"))
    level, shows, left_with = match.setup.level, GAME.rival(name).play.shows, []
    for _ in range(3):
        match.play_round()
        track = tracks(match.rules.log[: match.rules.now + 1])[1]
        for tick in np.flatnonzero(np.diff(track["energy"]) < 0) + 1:
            if level.names[track["move"][tick]] not in shows:
                left_with.append(track["energy"][tick])
    assert all(energy >= kept for energy in left_with)
    assert left_with or name == "cinder"  # whose puzzles take nearly all


def test_the_boss_is_no_sure_win_in_a_players_hands():
    assert 0.35 < play_against_tide("cinder", "average", 0, rounds=40, seed=1) < 0.72


@pytest.mark.parametrize(("name", "player"), [("pip", "beginner"), ("wisp", "average")])
def test_following_the_hint_pays(name, player):
    setup = prepare(GAME, rival=name, player=player)
    plain, hinted = (
        fmean(each.outcome.margin for each in match.play(3))
        for match in (Match(setup), with_the_hint(setup))
    )
    assert hinted > plain + 0.2


def test_a_papers_engine_keeps_the_standard_moves_against_a_hero():
    settings = GAME.with_hero(GAME.settings(), "moss")
    setup = prepare(GAME, settings, engine="mcts", player="random")
    match = Match(replace(setup, level=setup.level.model_copy(update={"round_s": 1})))
    match.step()
    tried = {setup.level.names[branch.action] for branch in match.engine.search.branches()}
    assert {"sweep", "ground_wave"} <= tried and not {"root_sweep", "bramble"} & tried
