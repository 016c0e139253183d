"""The game as a person meets it, through the launcher."""

from dataclasses import replace
from itertools import groupby
from types import SimpleNamespace

import pytest

from game.core.match.rounds import History, Outcome, RoundResult
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.launcher.results.screen import ResultScreen
from game.moba.coaching.review import review
from game.moba.coaching.tutorial import tutorial
from game.moba.entry import GAME
from game.moba.level import load_hero
from game.moba.scene.pick import PickScreen
from game.moba.snapshot import BOLT, DASH, FROST, KEEP, Command

TICK = 3  # frames


def begin(driver, **settings):
    screen = driver.play("moba", **settings)
    driver.frames(TICK)
    return screen, screen.match.rules.world.heroes[0], screen.live.display.scene


def press(driver, *keys):
    for key in keys:
        driver.tap(key)
        driver.frames(TICK)


def test_in_the_real_window_the_hero_moves_buys_an_item_and_casts_a_spell(real_window):
    screen, hero, scene = begin(real_window)
    real_window.click(*scene.camera.to_screen(hero.x + 120, hero.y + 40), "right")
    real_window.frames(50)
    assert (hero.x, hero.y) == pytest.approx((300, 840), abs=20)

    press(real_window, "tab")
    real_window.click(*scene.layout((1280, 720)).cards[1].center)
    real_window.frames(TICK)
    assert (hero.items, hero.max_health) == ((1,), 720)

    press(real_window, "tab", "q")
    real_window.move(*scene.camera.to_screen(hero.x + 300, hero.y))
    press(real_window, "q")
    (bolt,) = screen.match.rules.world.bolts
    assert bolt.end == pytest.approx((hero.x + 400, hero.y), abs=15)


def test_the_keyboard_alone_walks_shops_learns_and_aims_at_the_enemy(arcade):
    screen, hero, scene = begin(arcade, scheme="keyboard")
    world = screen.match.rules.world
    arcade.hold("right")
    arcade.frames(4 * TICK)
    arcade.release("right")
    arcade.frames(2 * TICK)
    assert (hero.x > 200, hero.vx) == (True, 0)
    press(arcade, "tab", "down", "return")
    assert (hero.items, scene.interface.notice) == ((), "You need 99 more gold")
    press(arcade, "up", "right", "right", "return", "down", "down", "return", "tab", "c")
    assert (hero.items, hero.potions, hero.ranks) == ((2,), 1, [1, 0, 0, 0])
    foe = world.heroes[1]
    world.leave(foe)
    foe.x, foe.y, foe.stunned_until = hero.x, hero.y - 250, 10**6
    world.enter(foe)
    arcade.frames(2 * TICK)
    press(arcade, "q")
    assert world.bolts[0].end == pytest.approx((hero.x, hero.y - 400), abs=5)


def test_a_pad_alone_walks_shops_chooses_a_spell_and_aims_with_the_right_stick(arcade, pad):
    screen, hero, scene = begin(arcade)
    stick = pad(arcade)
    for button in ("up", "right", "a", "b"):
        stick.tap(button)
        arcade.frames(TICK)
    assert (hero.items, scene.interface.shop_open, hero.ranks[DASH]) == ((1,), False, 0)
    stick.button("lb", True)
    arcade.frames(TICK)
    stick.tap("y")
    arcade.frames(TICK)
    stick.button("lb", False)
    stick.axis("leftx", 1)
    stick.axis("righty", -1)
    arcade.frames(3 * TICK)
    stick.tap("y")
    arcade.frames(TICK)
    assert (hero.ranks[FROST], hero.ranks[BOLT], hero.vx) == (1, 0, 175)
    assert screen.match.rules.world.blasts[0].at[1] == pytest.approx(hero.y - 330, abs=2)
    stick.unplug()


def test_hints_come_one_at_a_time_and_each_stays_long_enough_to_read(arcade):
    screen, _, scene = begin(arcade, hints=False)
    match = Match(replace(screen.match.setup, player="novice", seed=1))
    said = []
    for _ in range(20 * 60):
        match.step()
        said.append(scene.coach.advice(match.snapshot(), 1 / 20))
    spans = [(words, len(list(run)) / 20) for words, run in groupby(said) if words]
    assert spans[0][0].startswith("Right-click the ground") and 5 <= len(spans) <= 10
    assert all(seconds >= len(words.split()) / 4 for words, seconds in spans[:-1])


def test_w_a_s_d_costs_nothing_and_says_how_to_walk(arcade):
    _, hero, scene = begin(arcade)
    press(arcade, "w", "s", "d", "d")
    assert scene.interface.notice == "To walk, right-click or use the arrow keys"
    press(arcade, "a")
    assert (hero.spent, hero.points) == (0, 1)


def test_after_the_arrow_keys_a_spell_aims_itself_until_the_mouse_is_used_again(arcade):
    screen, hero, scene = begin(arcade)
    world = screen.match.rules.world
    arcade.move(*scene.camera.to_screen(hero.x, hero.y + 200))
    press(arcade, "q", "right", "q")
    assert world.bolts[-1].end == pytest.approx((hero.x + 400, hero.y), abs=15)
    hero.ready_at[BOLT] = 0
    arcade.move(*scene.camera.to_screen(hero.x, hero.y - 200))
    arcade.frames(TICK)
    press(arcade, "q")
    assert world.bolts[-1].end == pytest.approx((hero.x, hero.y - 400), abs=25)


def test_escape_closes_the_shop_and_a_click_casts_a_known_spell(arcade):
    screen, hero, scene = begin(arcade)
    press(arcade, "tab", "escape", "q")
    assert (arcade.screen, scene.interface.shop_open) == (screen, False)
    arcade.click(*scene.layout((1280, 720)).spells[BOLT].center)
    arcade.frames(TICK)
    assert hero.tally.casts == 1


def test_the_pick_screen_gives_the_hero_map_and_opponent_shown_and_remembers(arcade):
    arcade.open_card("moba")
    arcade.tap("return")
    arcade.until(lambda: isinstance(arcade.screen, PickScreen))
    pick = arcade.screen
    arcade.tap("left")
    arcade.tap("down")
    screen = arcade.in_play()
    arcade.frames(2 * TICK)
    mine, theirs = (hero.character for hero in screen.match.rules.world.heroes)
    assert (mine.name, theirs, screen.match.setup.level.map.name) == (
        "Ironhorn",
        load_hero(pick.enemy),
        "Threefold Vale",
    )
    assert PickScreen(arcade.app, arcade.app.profile, prepare(GAME), print).hero == "bruiser"


def test_the_lesson_can_be_finished_by_doing_as_it_says_and_not_by_waiting():
    lesson = tutorial(prepare(GAME))
    match = lesson.match
    match.start_round()
    world = match.rules.world
    deeds = [
        lambda: Command("move", (700, 760)),
        lambda: Command(buy=0),
        lambda: Command(learn=BOLT),
        lambda: Command(cast=BOLT, aim=(world.creeps[1][0].x, world.creeps[1][0].y)),
        lambda: Command("attack", target=world.creeps[1][0].id),
        lambda: Command("recall"),
        lambda: Command("attack", target=world.warden.id),
        lambda: Command("attack", target=world.structures[1][0].id),
        lambda: Command("attack", target=world.ancients[1].id),
    ]

    def is_done_within(task, seconds, command):
        return any(
            match.step(KEEP if tick else command) or task.done(match, match.snapshot())
            for tick in range(20 * seconds)
        )

    for task, deed in zip(lesson.tasks, deeds, strict=True):
        task.arrange(match)
        assert not is_done_within(task, 8, KEEP), task.words
        assert is_done_within(task, 10, deed()), task.words
    assert match.history.wins("player") == 1


@pytest.mark.parametrize(
    ("changes", "tip"),
    [
        ({"player_deaths": 5, "player_tower_deaths": 3}, "in 3 of your 5 deaths"),
        ({"player_gold": 1200}, "1200 gold unspent"),
        ({"player_casts": 1}, "1 spell in 5:00"),
        ({"opponent_wardens": 2}, "2 of 3 wardens"),
        ({"player_last_hits": 9}, "9 of the 60 creeps"),
    ],
)
def test_the_review_names_the_habit_that_this_match_showed(level, changes, tip):
    counts = {"kills": 2, "deaths": 1, "tower_deaths": 0, "gold": 90, "casts": 40, "wardens": 1}
    counts |= {"last_hits": 40, "creeps_near": 60, "towers": 2}
    fields = {f"player_{name}": count for name, count in counts.items()}
    fields |= {"opponent_wardens": 0, "opponent_hero": "Ironhorn", "ending": "siege"} | changes
    history = History([RoundResult(0, Outcome.contest("player", 0.5, 300, **fields))])
    told = review(history, SimpleNamespace(level=level, rival=None))
    assert tip in told.tip and len(told.tip) <= 150
    assert (told.ending, told.feats[0].text) == ("Their ancient fell at 5:00.", "5:00")


def test_a_match_left_alone_is_lost_and_reaches_the_result_screen(arcade):
    screen, _, _ = begin(arcade)
    match, display = screen.match, screen.live.display
    display.overlay_open = True
    idle = screen.live.controls.command(display.snapshot, display.scene_area())
    match.recorder = None
    while match.in_round:
        match.step(idle)
    screen.live.catch_up()
    arcade.frames(2)
    display.age(screen.game.outro_s)
    arcade.until(lambda: isinstance(arcade.screen, ResultScreen))
    arcade.frames()
    assert match.history.rounds[0].outcome.winner == "opponent"
