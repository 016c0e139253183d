import pytest

from game.core.config.documents import load_document
from game.core.errors import UserError
from game.moba.choices import suggested_item
from game.moba.content.item_files import Catalogue
from game.moba.level import HEROES, MAPS, PARTS, Level, hero_files, load_level
from game.moba.settings import MobaSettings
from game.moba.snapshot import KEEP, Command
from measurements.scratch import CHECKOUT

OLD_PARTS = CHECKOUT / "tests/stored/0.2.0/levels/moba/parts"
ITEMS = (PARTS / "items.yaml").read_text()


def suggestions(shop):
    owned = []
    while (item := suggested_item(shop, owned)) is not None:
        owned.append(item)
    return owned


def map_selling_a_tin_hat(folder):
    """The path of a map whose own shop has that in place of the Sun Crown."""
    (folder / "mine.yaml").write_text(ITEMS.replace("Sun Crown", "Tin Hat"))
    plan = folder / "map.yaml"
    plan.write_text((MAPS / "one-lane.yaml").read_text() + "items: mine.yaml\n")
    return str(plan)


def test_each_hero_has_its_own_build_and_can_afford_its_start_with_potions():
    shops = [load_level(MobaSettings(hero=hero)).shop for hero in hero_files()]
    builds, shop = [suggestions(each) for each in shops], shops[0]
    assert len({frozenset(build) for build in builds}) == len({build[0] for build in builds}) == 3
    assert {item for build in builds for item in build} == set(range(8))
    spare = shop.starting_gold - shop.potion.carried * shop.potion.cost
    assert all(shop.items[build[0]].cost <= spare for build in builds)


def test_each_side_is_suggested_its_own_heros_build(sandbox):
    box = sandbox(enemy_hero="bruiser")
    box.rules.step(KEEP, Command(pick=0))
    shops = [box.rules.view(team).level.shop for team in (0, 1)]
    firsts = [each.items[suggested_item(each, ())].name for each in shops]
    assert firsts == ["Moon Orb", "Oak Heart"]


def test_a_stored_level_still_suggests_its_heros_build(level):
    stored = Level.model_validate_json(level.model_dump_json())
    assert suggestions(stored.shop) == [4, 5, 0, 1, 3, 2]


def test_a_short_build_is_followed_by_the_shops_order(level):
    assert suggestions(level.shop.suggesting(["wolf fang", "Oak Heart"])) == [7, 1, 0, 2, 3, 4]


def test_an_old_hero_follows_the_shops_order():
    old = load_level(MobaSettings(hero=str(OLD_PARTS / "hero.yaml")))
    assert suggestions(old.shop) == [0, 1, 2, 3, 4, 5]


def test_a_build_skips_what_the_shop_lacks(tmp_path):
    own_shop = load_level(MobaSettings(), map_selling_a_tin_hat(tmp_path)).shop
    assert suggestions(own_shop) == [4, 0, 1, 3, 2, 5]


def test_a_passives_share_may_be_a_percentage(tmp_path):
    (tmp_path / "items.yaml").write_text(ITEMS.replace("share: 0.7", "share: 170%"))
    assert load_document(tmp_path / "items.yaml", Catalogue).items[5].passive.share == 1.7


def test_an_old_potion_heals_as_it_did():
    assert load_document(OLD_PARTS / "items.yaml", Catalogue).potion.healing(900) == 220


def archer_with(folder, build):
    """The path of a copy of the archer, whose first line is that build."""
    path = folder / "archer.yaml"
    rest = (HEROES / "archer.yaml").read_text().replace("build:", "# build:")
    path.write_text(f"build: {build}\n{rest}")
    return str(path)


@pytest.mark.parametrize("chosen", ["hero", "enemy_hero"])
def test_a_misspelt_build_is_explained_in_any_shop(tmp_path, chosen):
    hero = archer_with(tmp_path, "\n  - Sun Crown\n  - Gail Bow")
    for plan in ("one-lane", map_selling_a_tin_hat(tmp_path)):
        with pytest.raises(UserError, match=r"archer.yaml, line 3: .*'Gail Bow'.*Gale Bow"):
            load_level(MobaSettings(**{chosen: hero}), plan)


def test_a_build_may_name_its_own_shops_items_and_the_shipped_ones(tmp_path):
    plan = map_selling_a_tin_hat(tmp_path)
    for build, first in (("[Tin Hat]", 5), ("[Sun Crown, Wolf Fang]", 7)):
        shop = load_level(MobaSettings(hero=archer_with(tmp_path, build)), plan).shop
        assert suggestions(shop)[0] == first


@pytest.mark.parametrize(
    ("build", "words"),
    [
        ("[Gale Bow, Oak Heart, gale bow]", "names 'gale bow' twice"),
        ("Gale Bow, Oak Heart", "should be a list in square brackets"),
    ],
)
def test_a_build_that_is_badly_written_is_explained(tmp_path, build, words):
    with pytest.raises(UserError, match=rf"archer.yaml, line 1: build.*{words}"):
        load_level(MobaSettings(hero=archer_with(tmp_path, build)))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[haste]", "[slow]", "leaves nobody to slow"),
        (
            "[damage, slow]",
            "[damage, slow, haste]",
            "effects in item 4 of items: it should list at most 2, not 3",
        ),
        (", share: 0.7", "", "damage needs share"),
        ("heals_share: 0.6, ", "", "a potion needs heals"),
        ("when: struck", "when: hurt", "blow, spell, struck, last_hit"),
    ],
)
def test_a_passive_or_potion_that_cannot_work_is_explained(tmp_path, old, new, words):
    path = tmp_path / "items.yaml"
    path.write_text(ITEMS.replace(old, new))
    with pytest.raises(UserError, match=rf"line \d+.*{words}"):
        load_document(path, Catalogue)
