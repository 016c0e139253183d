import json
from itertools import pairwise

import pytest

from game.core.match import Match
from game.core.seats import OPPONENT
from game.core.setup import prepare
from game.moba.bench import scaling
from game.moba.opponent import Opponent
from game.moba.record import GAME
from game.moba.rules import FLOOR_BIAS
from game.moba.settings import MobaSettings, ticks
from game.moba.snapshot import BOLT


def played(engine, player, **choices):
    match = Match(prepare(GAME, engine=engine, player=player, **choices))
    return match, match.play_round()


def decision(box, name):
    """What one of the levels does now, when it neither hesitates nor lets a spell go by."""
    habits = box.level.opponents.levels[box.level.opponents.index_of(name)]
    habits = habits.model_copy(update={"hesitation": 0, "spells": float(habits.spells > 0)})
    return Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0]


def test_under_thirty_percent_easy_retreats_and_regular_drinks_first(box):
    box.place(box.foe, 1600, 600)
    box.foe.potions, box.foe.health = 1, 0.31 * 540
    assert not decision(box, "regular").drink
    assert decision(box, "easy").to != box.world.fountains[OPPONENT]
    box.foe.health = 0.29 * 540
    assert decision(box, "easy").to == box.world.fountains[OPPONENT]
    assert decision(box, "regular").drink
    box.foe.potions = 0
    assert decision(box, "regular").to == box.world.fountains[OPPONENT]


def test_only_hard_hunts_and_casts_and_easy_never_shops(box):
    box.place(box.me, 1450, 600)
    box.place(box.foe, 1720, 600)
    box.foe.ranks[BOLT] = 1
    easy, regular, hard = (decision(box, name) for name in ("easy", "regular", "hard"))
    assert [each.buy for each in (easy, regular, hard)] == [None, 0, 0]
    assert [each.cast for each in (easy, regular, hard)] == [None, None, BOLT]
    assert [each.target for each in (easy, regular, hard)] == [0, 0, box.me.id]


def test_easy_goes_to_a_tower_that_is_under_attack(box):
    box.world.towers[OPPONENT][0][0].hurt_at = box.world.tick
    assert decision(box, "easy").goal == "Defending my tower"


def test_on_three_lanes_easy_goes_for_the_most_damaged_tower():
    rules = Match(prepare(GAME, level="three-lanes")).rules
    rules.world.towers[0][0][0].health -= 100  # on the left edge, in the top lane
    habits = rules.level.opponents.levels[rules.level.opponents.index_of("easy")]
    assert Opponent(OPPONENT, 0, habits).decide(rules.view(OPPONENT))[0].to[1] < 400


@pytest.mark.parametrize(
    ("engine", "strength", "player", "winner"),
    [
        ("hard", 0.5, "regular", "opponent"),
        ("easy", 0.5, "regular", "player"),
        ("fixed", 0, "average", "player"),
        ("fixed", 1, "average", "opponent"),
    ],
)
def test_the_stronger_side_destroys_the_ancient(engine, strength, player, winner):
    _, record = played(engine, player, strength=strength)
    assert (record.outcome.winner, record.engine_fields["switches"]) == (winner, 0)
    assert record.outcome.fields["ending"] != "time limit"


def test_the_switcher_follows_the_published_rule_every_fifteen_seconds():
    match, record = played("switcher", "hard")
    moments = match.history.moments[:-1]
    assert [round(each.seconds) for each in moments] == [15 * step for step in range(len(moments))]
    expected, switches = 4, 0  # easy, regular and hard are levels 2, 4 and 6
    for before, after in pairwise(each.explanation for each in moments):
        gains = [after.observed[key] - before.observed[key] for key in ("player_p", "opponent_p")]
        alpha = gains[0] - gains[1]
        moved = min(6, max(2, expected + 2 * ((alpha >= 1) - (alpha <= -1))))
        expected, switches = moved, switches + (moved != expected)
        assert (after.estimate["alpha"], after.changed["level"]) == (alpha, expected)
    assert record.engine_fields["switches"] == switches > 0


def test_adaptive_starts_gently_climbs_for_an_expert_and_remembers():
    match, record = played("adaptive", "expert")
    switched = [each.seconds for each in match.history.moments if each.explanation.detail["switch"]]
    assert all(later - earlier >= 35 for earlier, later in pairwise([0, *switched]))
    assert all(len(each.explanation.why) <= 160 for each in match.history.moments)
    assert (record.strength, record.engine_fields["switches"]) == (0.25, len(switched))
    again = match.fork(seed=1)
    again.start_round()
    assert again.engine.strength > 0.6


def test_a_three_lane_match_replays_from_its_commands(cli, tmp_path):
    path = tmp_path / "match.replay"
    _, out, _ = cli(
        *("simulate", "moba", "--player", "average", "--rounds", 1, "--json"),
        *("--level", "three-lanes", "--engine", "hard", "--record", path),
    )
    assert {"switches", "mean_gap", "final_gap", "deaths", "towers"} <= set(
        json.loads(out)["rounds"][0]
    )
    assert cli("replay", path, "--json")[:2] == (0, out)


def test_the_example_player_beats_the_weakest_opponent():
    _, record = played("fixed", "examples/moba_player.py:Follower", strength=0)
    assert record.outcome.winner == "player"


@pytest.mark.parametrize("answer", ["7", "Command('fly')", "Command('move', (float('nan'), 0))"])
def test_a_bad_answer_from_a_file_is_explained(cli, tmp_path, answer):
    path = tmp_path / "mine.py"
    path.write_text(
        "from game.moba.snapshot import Command\nclass Mine:\n"
        f"    def __init__(self, seed): pass\n    def act(self, view): return {answer}\n"
    )
    code, _, error = cli("simulate", "moba", "--player", f"{path}:Mine", "--rounds", 1)
    assert code == 2
    assert "line 4: act returned" in " ".join(error.split())


def test_the_benchmark_really_fields_ten_times_the_creeps(level):
    figures = scaling(level, MobaSettings())
    assert figures["creeps_x10"] >= 10 * figures["creeps_x1"] > 0


def test_early_deaths_earn_help_only_while_they_cost_structures(box):
    box.me.deaths = 1
    assert box.rules.lead == pytest.approx(-0.1)
    box.world.tick = ticks(box.level.map.storm.start_s)
    assert box.rules.lead == pytest.approx(-FLOOR_BIAS)
    box.world.towers[0][0][0].health = 0
    assert box.rules.lead == pytest.approx(-0.1 - FLOOR_BIAS)
