from dataclasses import replace
from itertools import pairwise

import pytest

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import prepare
from game.moba.entry import GAME
from game.moba.opponent.matchups import Matchups
from game.moba.rules.combat import hurt
from game.moba.settings import MobaSettings, SwitcherSettings
from game.moba.snapshot import KEEP
from tests.moba.rig import played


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
    assert 0.55 < match.play_round().strength < 0.9
    third = match.play_round()
    switched = [each.seconds for each in match.history.moments if each.explanation.detail["switch"]]
    assert all(later - earlier >= 20 for earlier, later in pairwise([0, *switched]))
    assert third.strength_high - third.strength_low <= 0.25 + 1e-9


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
    assert match.history.latest.why.startswith("You hardly played, so I learnt nothing")


@pytest.mark.parametrize(("beta", "expected"), [(2, "hard"), (3, "regular")])
def test_the_switcher_takes_up_a_new_limit_in_the_middle_of_a_match(box, beta, expected):
    engine = Match(prepare(GAME, engine="switcher")).engine
    engine.start_round(box.rules)
    engine.configure(MobaSettings(switcher=SwitcherSettings(beta=beta)))
    box.me.towers, box.world.tick = 2, 15 * 20
    engine.command(box.rules)
    assert engine.name == expected


@pytest.mark.parametrize(("lead", "strength"), [(0.015, 0.01), (0.14, 0.11), (0.4, 0.55)])
def test_only_a_clear_early_lead_presses_a_newcomer(lead, strength):
    """The first gain is 1.3. After 10 s a lead of 0.015 earns none of it, 0.14 half, 0.4 all."""
    match = Match(prepare(GAME))
    match.step(KEEP)
    match.rules.world.towers[OPPONENT][0][0].health -= lead * 2000
    match.rules.world.ancients[OPPONENT].health -= lead * 3000
    while match.round_seconds < 11:
        match.step(KEEP)
    assert match.dial.strength == pytest.approx(strength, abs=0.01)


def test_a_hero_that_the_player_keeps_beating_plays_harder_and_that_is_remembered():
    matchups = Matchups(["Ironhorn", "Starcaller", "Swiftwind"])
    for hero, surprise in (("Ironhorn", 0.5), ("Starcaller", -0.5), ("Ironhorn", 0.5)):
        matchups.learn(hero, surprise)
    extras = [matchups.extra(hero) for hero in ("Ironhorn", "Starcaller", "Swiftwind")]
    assert extras == pytest.approx([0.08 - 0.04 / 3, -0.04 - 0.04 / 3, -0.04 / 3])
    dial = {"skill": 0.5, "rounds": 9, "surprise": 0, "scale": 2}
    state = {"dial": dial, "matchups": {"Ironhorn": 0.125, "Starcaller": -0.125}}
    setup = prepare(GAME, MobaSettings(enemy_hero="bruiser"), player="expert")
    match = Match(replace(setup, engine_state=state))
    while match.round_seconds < 6:
        match.step()
    assert match.engine._opponent.habits.name == "keen"  # one step above 0.5
    for structure in match.rules.world.structures[OPPONENT]:
        hurt(match.rules.world, structure, structure.health, None, "melee")
    match.step()
    assert match.history.rounds[-1].outcome.winner == "player"
    assert match.save()["matchups"] == {"Ironhorn": 0.15, "Starcaller": -0.125}


def test_an_opponent_that_buys_no_potion_starts_on_its_own_heros_build():
    match = Match(prepare(GAME, rival="bramble"))
    level = match.setup.level
    match.start_round()
    dry = level.opponents.named("hard").model_copy(update={"potions": False})
    match.engine._opponent.habits = dry
    hero = match.rules.world.heroes[OPPONENT]
    while not hero.items:
        match.step(KEEP)
    assert level.shop.items[hero.items[0]].name == "Keen Blade"  # the player's is the Moon Orb


def test_a_heros_edge_counts_only_on_the_upper_half_of_the_ladder(level):
    opponents = level.opponents.model_copy(update={"edges": {"mage": -0.25, "bruiser": 0.25}})
    cases = [(0.75, "mage"), (1, "bruiser"), (0.75, "bruiser"), (0.75, "archer"), (0.25, "mage")]
    names = [opponents.habits_at(*case).name for case in cases]
    assert names == ["keen", "master", "veteran", "sharp", "eager"]


def test_no_edge_or_matchup_keeps_strength_1_from_the_top_or_makes_more_strength_easier(level):
    opponents = level.opponents.model_copy(update={"edges": {"mage": -0.4}})
    assert opponents.habits_at(1, "mage", -0.15) == opponents.rungs[-1]
    reactions = [opponents.habits_at(step / 40, "mage", -0.15).reaction_s for step in range(41)]
    assert reactions == sorted(reactions, reverse=True)


def test_a_skill_from_the_older_ladder_is_kept_but_doubted():
    match = Match(prepare(GAME))
    match.dial.load({"skill": 0.8, "rounds": 30, "surprise": 0})
    sure = match.dial.save()
    sure["beliefs"] = [[0.8, 0.001, weight] for *_, weight in sure["beliefs"]]
    for scale, variance in ((1, 0.2**2), (2, 0.001)):
        match.dial.load({**sure, "scale": scale})
        saved = match.dial.save()
        assert (saved["skill"], saved["variance"]) == pytest.approx((0.8, variance))
