import shutil

import pytest

from game.core.errors import UserError
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.moba.entry import GAME
from game.moba.level import MAPS, PARTS, Level, load_level
from game.moba.settings import MobaSettings

BARE = """
name: Bare
width: 1400
height: 800
time_limit_s: 40
fountain: [100, 400]
ancient: [700, 400]
lanes: [{path: [[300, 400], [400, 700]], towers: [[700, 400]]}]
waves: {first_s: 0, every_s: 5, melee: 5, ranged: 0, growth_per_minute: 2, golems_from_s: 0}
storm: {start_s: 10, damage_per_second: 0, ancient_share: 0, growth_per_minute: 0}
"""


@pytest.mark.parametrize(("name", "lanes"), [("one_lane", 1), ("three_lanes", 3)])
def test_a_shipped_map_has_two_towers_a_lane_and_lanes_on_which_the_sides_meet(name, lanes):
    level = load_level(MobaSettings(map=name))
    plan = level.map
    assert [len(lane.towers) for lane in plan.lanes] == [2] * lanes
    turned = [[plan.turned(point) for point in reversed(lane.path)] for lane in plan.lanes]
    assert sorted(turned) == sorted(lane.path for lane in plan.lanes)
    assert Level.model_validate(level.model_dump(mode="json")) == level


def edited(tmp_path, old, new):
    text = (MAPS / "one-lane.yaml").read_text()
    assert old in text
    path = tmp_path / "mine.yaml"
    path.write_text(text.replace(old, new))
    return str(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("fountain: [180, 800]", "fountain: [-5, 800]", "the fountain.*inside the map"),
        ("start: [1180, 350]", "start: [1000, 740]", "grove 5.*lane 1"),
        ("[800, 760]", "[490, 720]", "must be 40 apart"),
        ("width: 3200", "width: 90000", "line 3.*1400 to 4000"),
        ("name: Ember Ford", "name: X\nhero: nobody", "line \\d+: no hero file called 'nobody'"),
    ],
)
def test_a_faulty_map_is_refused_with_the_reason(tmp_path, old, new, message):
    with pytest.raises(UserError, match=message):
        load_level(MobaSettings(), edited(tmp_path, old, new))


def test_a_map_can_name_its_own_hero_file(tmp_path):
    mine = shutil.copy(PARTS / "hero.yaml", tmp_path / "giant.yaml")
    mine.write_text(mine.read_text().replace("health: 540", "health: 900"))
    path = edited(tmp_path, "name: Ember Ford", "name: X\nhero: giant.yaml")
    level = load_level(MobaSettings(), path)
    assert [each.health for each in (level.hero, *level.roster)] == [900, 900]


def test_a_senseless_but_valid_map_still_plays_to_an_end(tmp_path):
    path = tmp_path / "bare.yaml"
    path.write_text(BARE)
    result = Match(prepare(GAME, player="expert", level=str(path))).play_round()
    assert result.outcome.seconds <= 40
