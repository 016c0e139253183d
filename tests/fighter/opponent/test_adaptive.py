from dataclasses import replace
from statistics import fmean
from types import SimpleNamespace

import pytest

from game.core.match.runner import Match
from game.fighter.entry import health_removed
from game.fighter.level import with_cast
from game.fighter.rules.move_table import table_fields
from game.fighter.rules.state import fields_of, start_ticks, tracks
from measurements.fighter import fresh, keys
from measurements.fighter.habits import habits
from measurements.fighter.strangers import Child, Grandparent, Masher, Reflex, Spammer, from_file
from measurements.fighter.tables import repeat_move
from measurements.fighter.tricks import against_motionless, play_at_the_keys
from tests.fighter.ring import LEVEL, SETUP, lead, played

MASHER, SPAMMER, REFLEX = map(from_file, (Masher, Spammer, Reflex))


def test_strength_runs_from_losing_to_a_beginner_to_beating_an_expert():
    for player in ("beginner", from_file(Grandparent)):
        assert lead(played(3, engine="fixed", strength=0, player=player)) > 50
    assert lead(played(4, engine="fixed", strength=1, player="expert")) < -100


def test_the_weakest_opponent_announces_every_attack_and_lands_it_on_a_motionless_player():
    setup = replace(SETUP, engine="fixed", strength=0)
    match = keys.AtTheKeys(setup).seated(setup)
    outcome = match.play_round().outcome
    ember = tracks(match.rules.log[: match.rules.now + 1])[1]
    swings = [tick for tick in start_ticks(ember) if match.rules.moves[ember["move"][tick]].damage]
    assert outcome.fields["player_hp"] <= 250
    assert len(swings) - outcome.notes["hits_taken"] in (0, 1)  # the clock may cut the last short
    grounded = [tick for tick in swings if not ember["y"][tick]]
    assert all((ember["intent"][tick - 120 : tick] > 0).all() for tick in grounded)
    assert (500 - outcome.fields["player_hp"]) / len(swings) < 23  # the mean attack does 27


@pytest.mark.parametrize("strength", [0.3, 0.6, 1])
def test_no_strength_swings_at_the_air(strength):
    lost, landed, _ = against_motionless(replace(SETUP, engine="fixed", strength=strength), 2)
    assert lost == 1 and landed > 0.93


@pytest.mark.parametrize("name", ["Four keys and guard, 20 apart", "Four keys, 40 apart"])
def test_blind_keys_settle_below_silver(name):
    assert fmean(each.strength for each in play_at_the_keys(SETUP, name, 8)[4:]) < 0.36


def test_a_watcher_at_the_same_keys_settles_above_gold():
    assert fmean(each.strength for each in play_at_the_keys(SETUP, "Watcher", 6)[3:]) > 0.5


@pytest.mark.parametrize(
    ("jabs_at", "least", "most"),
    [(range(2, 30, 5), 0, 0.1), (range(1, 12), 0.22, 1), ((28, 29), 0.22, 1)],
)
def test_a_first_round_that_is_snatched_or_sat_out_is_not_taken_for_a_beginners(
    jabs_at, least, most
):
    match = Match(replace(SETUP, level=LEVEL.model_copy(update={"round_s": 30})))
    match.seats[1] = SimpleNamespace(command=lambda rules: 0)
    match.start_round()
    fight = fields_of(match.rules.state)
    fight["player"]["hp"] = 500 - 15 * (len(jabs_at) - 1)  # so that it wins by one jab
    while match.in_round:
        fight = fields_of(match.rules.state)
        fight["player"]["x"], fight["opponent"]["x"] = 400, 500
        seconds_left, tick = divmod(match.rules.ticks_left, 60)
        jabs = seconds_left in jabs_at and tick == 59
        match.step(LEVEL.rows["jab" if jabs else "walk"])
    assert match.history.rounds[0].outcome.margin == 0.03
    assert least < match.dial.strength < most


@pytest.mark.parametrize(("name", "damage"), [("tempest", 21), ("bear_hug", 0)])
def test_a_middling_opponent_who_is_free_guards_a_super_and_jumps_a_bear_hug(name, damage):
    level = with_cast(LEVEL, ("boulder", "ember"))
    match = Match(replace(SETUP, engine="fixed", strength=0.5, level=level))
    match.start_round()
    fight = fields_of(match.rules.state)
    fight["player"]["energy"], fight["opponent"]["x"] = 200, fight["player"]["x"] + 150
    match.rules.step(level.rows[name], 0)
    for _ in range(31):  # by when it has seen the move begin
        match.rules.step(0, 0)
    for _ in range(60):
        match.step(0)
    assert match.rules.snapshot().fighters[1].hp == 500 - damage


def test_someone_who_only_guards_each_wind_up_and_pokes_back_beats_the_weakest():
    player = f"{fresh.__file__}:SignReader"
    assert lead(played(2, engine="fixed", strength=0, player=player)) > 100


def test_a_skill_saved_by_0_2_0_is_kept_but_doubted():
    match = Match(replace(SETUP, player="average"))
    match.play(3)
    today = match.save()
    older = {**today, "dial": {key: each for key, each in today["dial"].items() if key != "scale"}}
    kept, doubted = (Match(replace(SETUP, engine_state=each)).save() for each in (today, older))
    assert doubted["dial"]["skill"] == kept["dial"]["skill"] and doubted["rank"] == kept["rank"]
    assert kept["dial"]["variance"] < 0.1**2 < 0.2**2 <= doubted["dial"]["variance"]


def test_a_stronger_opponent_guards_more():
    weak, strong = (
        habits(Match(replace(SETUP, engine="fixed", strength=level, player="average")), 3)[
            "Guarding"
        ]
        for level in (0.1, 0.85)
    )
    assert weak < 0.05 and strong > 0.12


def test_repeating_the_sweep_is_rated_far_below_a_tactician():
    sweeper = replace(SETUP, player=SPAMMER)
    assert (
        repeat_move(sweeper, "sweep", False, 6)
        < played(6, player="tactician")[-1]["strength"] - 0.2
    )


def test_fixed_carries_nothing_over():
    match = Match(replace(SETUP, engine="fixed", player=SPAMMER))
    match.play_round()
    match.start_round()
    assert match.save() == {} and not table_fields(match.engine.table)["seen"].any()


@pytest.mark.parametrize("player", ["novice", "expert", MASHER])
def test_adaptive_keeps_rounds_close_and_lively(player):
    rows = played(10, player=player)[3:]
    assert fmean(abs(row["margin"]) for row in rows) < 0.25
    assert min(map(health_removed, rows)) > 1 / 3


def test_habits_are_learnt_kept_and_survive_an_edited_table():
    match = Match(replace(SETUP, player=SPAMMER))
    match.play_round()
    state = match.save()
    names = {name for context in state["habits"] for name in context}
    assert {"jab", "walk"} <= names <= {"jab", "walk", "stand"}
    assert match.fork(1).save() == state

    edited = LEVEL.model_copy(update={"moves": tuple(m for m in LEVEL.moves if m.name != "jab")})
    later = Match(replace(SETUP, level=edited, player="average", engine_state=state))
    assert "jab" not in {name for context in later.engine.save()["habits"] for name in context}
    assert not table_fields(later.rules.table)["seen"].any()


def test_an_attack_that_was_stopped_is_not_tried_for_the_rest_of_the_round():
    rows = played(8, engine="fixed", strength=0.4, player=from_file(Child))
    assert max(row["margin"] for row in rows) < 0.3  # a jump, tried for ever, let it win by 0.8
