from game.core.match.setup import prepare
from game.moba.coaching.tutorial import tutorial
from game.moba.entry import GAME
from game.moba.snapshot import BOLT, KEEP, Command
from game.shell.match.tutorial import TutorialScreen


def test_the_tutorial_can_be_finished_by_doing_as_it_says_and_not_by_waiting():
    made = tutorial(prepare(GAME))
    match = made.match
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
        lambda: Command("attack", target=world.heroes[1].id),
        lambda: Command("attack", target=world.ancients[1].id),
    ]

    def is_done_within(task, seconds, command):
        return any(
            match.step(KEEP if tick else command) or task.done(match, match.snapshot())
            for tick in range(20 * seconds)
        )

    for task, deed in zip(made.tasks, deeds, strict=True):
        task.arrange(match)
        assert not is_done_within(task, 8, KEEP), task.words
        assert is_done_within(task, 15, deed()), task.words
    assert match.history.wins("player") == 1


def test_a_lost_duel_begins_again_and_the_enemy_keeps_its_wounds(arcade):
    arcade.warm("moba")
    lesson = TutorialScreen(arcade.app, tutorial(prepare(GAME)), "", print)
    arcade.app.push(lesson)
    while not lesson.words().startswith("A duel"):
        lesson.next_task()
    lesson.live.display.scene.action = [lesson.card.copy()]
    lesson.update(0)
    assert lesson.card.top > 400
    duel, (hero, foe) = lesson.index, lesson.match.rules.world.heroes
    hero.health, foe.health = 1, 200
    for _ in range(100):
        if hero.alive:
            lesson.update(0.1)
    assert lesson.words() == "Never mind. Have another go."
    for _ in range(26):
        lesson.update(0.1)
    assert (lesson.index, hero.alive, hero.health) == (duel, True, hero.max_health)
    assert 200 <= foe.health < 250 and lesson.words().startswith("A duel")
