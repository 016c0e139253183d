from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from ddalib.player_state import state_score
from ddalib.state_model import Model
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.content.model_card import own_folder
from game.fighter.content.state_names import FEATURES, GROUPS, STATES
from game.fighter.entry import GAME
from game.fighter.level import load_level
from game.fighter.opponent.player_state import features
from game.fighter.opponent.player_state.model_file import INPUTS, Trained, load_models, save_model
from game.fighter.opponent.player_state.summary import round_frames, summarise
from game.fighter.rules import array_fields
from game.fighter.rules.rounds import FighterRules
from game.launcher.game_page.ready import ReadyScreen

LEVEL = load_level(GAME.settings(), None)


def after(ticks, player="idle", opponent="idle"):
    rules = FighterRules(LEVEL)
    rules.step(LEVEL.names.index(player), LEVEL.names.index(opponent))
    for _ in range(ticks - 1):
        rules.step(array_fields.NOTHING, array_fields.NOTHING)
    return rules


def frame(rules):
    return dict(zip(FEATURES, features.frames_of(rules.state[None], rules.table)[0], strict=True))


def match_with(engine, seconds=90, **more):
    setup = prepare(GAME, engine=engine, player="average", **more)
    return Match(replace(setup, level=LEVEL.model_copy(update={"round_s": seconds})))


def install(state, feature, weight, bias):
    """A model of people's that reads one feature of the newest frame."""
    weights = np.zeros(INPUTS)
    weights[INPUTS - len(FEATURES) + FEATURES.index(feature)] = weight
    card = load_models("starter")[state].card.model_copy(update={"simulated": False})
    save_model(own_folder() / f"{state}.npz", Trained(card, Model(weights, bias)))


def test_there_are_63_features_and_1260_to_a_window():
    assert (len(set(FEATURES)), INPUTS) == (63, 1260)


def test_features_describe_a_sweep_against_a_walking_opponent():
    seen = frame(after(5, "sweep", "walk"))
    wanted = {
        **{"x_distance": 340, "player_x": 260, "opponent_x": 600, "opponent_x_speed": -4},
        **{"player_approaching": 0, "opponent_approaching": 1, "player_ticks_to_neutral": 43},
        **{"player_state": features.CROUCHING, "player_attack_type": features.LOW},
        **{"player_attack_hit_damage": 24, "player_attack_y_knock_back": 9},
        **{"player_attack_x_distance": 245, "player_attack_y_distance": 90},
        **{"opponent_attack_type": 0, "player_projectiles": 0},
    }
    assert {name: seen[name] for name in wanted} == wanted


def test_features_follow_a_projectile():
    seen = frame(after(20, opponent="bolt"))
    wanted = {"s": 1, "_hit_damage": 24, "_guard_damage": 5, "_x_speed": -9, "_x_distance": 210}
    assert {name: seen[f"opponent_projectile{name}"] for name in wanted} == wanted


@pytest.mark.parametrize("state", ["challenge", "flow"])
def test_a_playout_scores_what_training_would_see_in_the_same_five_seconds(state):
    match = match_with(state)
    match.set_parameter("search.delay_ticks", 0)
    for _ in range(600):
        match.step()
    engine, rules = match.engine, match.rules
    window = round_frames(rules)[-20:].reshape(1, -1)
    rules.now -= 30
    engine.prepare(rules, rules.state[None])
    score = features.predicted_state(rules.log[[585, 600]], rules.table, engine.evaluator.data)
    assert score == pytest.approx(state_score(engine.models[state].model.predict(window)[0]))


def test_an_agent_does_not_see_the_last_quarter_of_a_second():
    match = match_with("flow")
    for _ in range(300):
        match.step()
    engine, rules = match.engine, match.rules
    guess = rules.log[:1].copy()
    engine.prepare(rules, guess)
    before = engine.evaluator.data.tobytes()
    rules.log[286:] = 1
    engine.prepare(rules, guess)
    assert engine.evaluator.data.tobytes() == before


def test_an_agent_does_what_its_own_model_likes():
    distances = []
    for weight in (-0.005, 0.005):
        install("flow", "x_distance", weight, -300 * weight)
        match = match_with("flow", seconds=10)
        match.play_round()
        distances.append(round_frames(match.rules)[:, 0].mean())
    assert distances[0] + 50 < distances[1]
    assert match.history.latest.detail["simulated"] == ["challenge", "competence", "valence"]


def test_each_starter_agent_raises_its_own_state_above_hp():
    def predicted(engine, state):
        return fmean(each.engine_fields[state] for each in played[engine])

    played = {name: match_with(name, seconds=25).play(5) for name in ("hp", *STATES)}
    assert [s for s in STATES if predicted(s, s) <= predicted("hp", s)] == []


def test_every_tick_falls_in_one_action_group():
    actions = summarise(after(60, opponent="jab"), load_models("starter")).actions["flow"]
    ticks = dict(zip(GROUPS, actions.sum(axis=0), strict=True))
    assert ticks == dict.fromkeys(GROUPS, 0) | {"normal_attack": 20, "no_op": 40}


def test_the_menu_says_simulated_only_while_a_starter_model_is_in_use(arcade):
    def summary():
        arcade.app.choose(GAME, engine="flow")
        arcade.app.push(ReadyScreen(arcade.app, GAME))
        return arcade.screen.menu.items[0].help()

    assert "trained on simulated players" in summary()
    install("flow", "x_distance", 0.01, 0.0)
    assert "simulated" not in summary()


def test_a_damaged_model_stops_only_the_agents_that_need_it(cli):
    own_folder().mkdir(parents=True)
    (own_folder() / "flow.npz").write_bytes(b"PK")
    GAME.logic().warm_up()
    code, _, said = cli("simulate", "fighter", "--engine", "flow")
    assert code == 2
    assert "flow.npz" in said and "delete it" in said
