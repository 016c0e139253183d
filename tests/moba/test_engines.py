import json
from collections import Counter
from itertools import pairwise
from math import dist

import pytest

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import prepare
from game.moba.bench import scaling
from game.moba.entry import GAME
from game.moba.opponent.behaviour import Opponent
from game.moba.rules.spawning import wake_warden
from game.moba.settings import MobaSettings
from game.moba.snapshot import BOLT, KEEP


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
    _, result = played(engine, player, strength=strength)
    assert (result.outcome.winner, result.engine_fields["switches"]) == (winner, 0)
    assert result.outcome.fields["ending"] != "time limit"


def test_the_switcher_follows_the_published_rule_every_fifteen_seconds():
    match, result = played("switcher", "hard")
    moments = match.history.moments[:-1]
    assert [round(each.seconds) for each in moments] == [15 * step for step in range(len(moments))]
    expected, switches = 1, 0
    for before, after in pairwise(each.explanation for each in moments):
        gains = [after.observed[key] - before.observed[key] for key in ("player_p", "opponent_p")]
        alpha = gains[0] - gains[1]
        moved = min(2, max(0, expected + (alpha >= 1) - (alpha <= -1)))
        expected, switches = moved, switches + (moved != expected)
        assert (after.estimate["alpha"], after.changed["level"]) == (alpha, expected)
    assert result.engine_fields["switches"] == switches > 0


def test_adaptive_starts_gently_climbs_a_level_at_a_time_and_then_keeps_steady():
    match, result = played("adaptive", "expert")
    levels = [each.explanation.changed.get("level") for each in match.history.moments]
    assert {abs(later - earlier) for earlier, later in pairwise(levels)} == {0, 1}
    assert all(len(each.explanation.why) <= 160 for each in match.history.moments)
    assert result.strength < 0.05 and result.strength_high > 0.5
    second = match.play_round()
    switched = [each.seconds for each in match.history.moments if each.explanation.detail["switch"]]
    assert all(later - earlier >= 35 for earlier, later in pairwise([0, *switched]))
    assert 0.4 < second.strength < 0.8


def test_even_the_weakest_opponent_casts_and_spends_most_of_its_gold():
    match, _ = played("fixed", "beginner", strength=0)
    hero = match.rules.world.heroes[OPPONENT]
    assert hero.tally.casts >= 3 and hero.spent > hero.gold


@pytest.mark.parametrize("rung", [0, 4, 8])
def test_every_level_leaves_its_lane_to_save_a_raided_tower(sandbox, rung):
    box = sandbox("three-lanes")
    tower = box.world.towers[OPPONENT][0][0]
    box.place(box.foe, 1500, 1200)
    box.creep(0, 1400, 1260)
    box.place(box.me, tower.x, tower.y + 170)
    tower.hurt_at = box.world.tick
    opponent = Opponent(OPPONENT, 0, box.level.opponents.ladder[rung])
    command, _ = opponent.decide(box.rules.view(OPPONENT))
    assert (
        command.goal == "Going back to save my tower" and dist(command.to, (tower.x, tower.y)) < 100
    )


def test_the_opponent_contests_a_warden_that_the_player_has_started_on(box):
    wake_warden(box.world)
    box.place(box.foe, 1900, 520)
    habits = box.level.opponents.ladder[0]
    warden, aims = box.world.warden, []
    for health in (warden.max_health, warden.max_health - 50):
        warden.health = health
        aims.append(Opponent(OPPONENT, 0, habits).decide(box.rules.view(OPPONENT))[0].goal)
    assert [goal == "Fighting for the warden" for goal in aims] == [False, True]


def test_the_opponent_picks_each_hero_but_the_papers_agents_mirror_the_player():
    def picks(**choices):
        match, names = Match(prepare(GAME, MobaSettings(hero="archer"), **choices)), set()
        for _ in range(12):
            match.start_round()
            match.step(KEEP)
            names.add(match.rules.view(OPPONENT).level.hero.name)
        return names

    assert picks() == {"Starcaller", "Ironhorn", "Swiftwind"}
    assert (picks(engine="switcher"), picks(rival="grum")) == ({"Swiftwind"}, {"Ironhorn"})


def test_each_rival_answers_one_position_in_its_own_way(sandbox):
    """The player is hurt, at the edge of its tower's ring, with a creep between and a warden up."""

    def goals(rival, place):
        box = sandbox()
        wake_warden(box.world)
        box.place(box.me, *place)
        box.place(box.foe, place[0] + 230, place[1])
        box.creep(0, place[0] + 150, place[1] + 60)
        box.me.health = 300
        engine = Match(prepare(GAME, rival=rival)).engine
        engine.start_round(box.rules)
        habits, view = engine._opponent.habits, box.rules.view(OPPONENT)
        said = Counter(Opponent(OPPONENT, seed, habits).decide(view)[0].goal for seed in range(30))
        return said.most_common(1)[0][0]

    assert goals("grum", (1150, 720)) == "Hunting your hero"
    assert [goals(name, (1450, 600)) for name in ("bramble", "tarn", "selene")] == [
        "Attacking your creeps",
        "Fighting for the warden",
        "Keeping my distance",
    ]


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
    _, result = played("fixed", "examples/moba_player.py:Follower", strength=0)
    assert result.outcome.winner == "player"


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


def test_the_lead_is_the_way_left_to_each_ancient_and_deaths_alone_do_not_move_it(sandbox):
    box = sandbox("three-lanes")
    box.me.deaths = 5
    assert box.rules.lead == 0
    box.world.towers[1][0][0].health = box.world.towers[1][2][0].health = 0
    assert box.rules.lead == pytest.approx(1350 / (1350 + 1350 + 2300))


def test_a_match_that_nobody_played_teaches_the_engine_nothing():
    match = Match(prepare(GAME))
    match.dial.load({"skill": 0.8, "rounds": 9, "surprise": 0})
    match.step(KEEP)
    while match.in_round:
        match.step(KEEP)
    assert (match.history.wins("opponent"), match.dial.strength) == (
        1,
        pytest.approx(0.8, abs=0.01),
    )
