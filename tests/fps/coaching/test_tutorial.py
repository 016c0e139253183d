from game.core.match.setup import prepare
from game.fps.coaching.tutorial import tutorial
from game.fps.entry import GAME
from game.fps.snapshot import Command
from tests.fps.staging import GUN, ROCKET, WAIT


def facing(place, then):
    def answer(match):
        view, robot = match.rules.view(0), match.rules.view(1).me
        return then._replace(turn=view.turn_to(*(place(view) if place else robot.place)))

    return answer


def power_up_and_fire(match):
    if match.rules.view(0).power_s:
        return facing(None, GUN)(match)
    return facing(lambda view: view.power_up.place, Command(1))(match)


ANSWERS = (
    facing(None, WAIT),
    lambda match: Command(forward=1),
    facing(None, GUN),
    lambda match: Command(strafe=1),
    facing(None, ROCKET),
    facing(lambda view: view.barrels[0], GUN),
    facing(lambda view: view.nearest("health").place, Command(1)),
    power_up_and_fire,
    facing(None, GUN),
)


def test_each_step_of_the_tutorial_waits_for_the_player_and_is_done_by_doing_as_it_says():
    opened = tutorial(prepare(GAME))
    match = opened.match
    match.start_round()
    for task, answer in zip(opened.tasks, ANSWERS, strict=True):
        task.arrange(match)
        for _ in range(60):
            match.step(WAIT)
            assert not task.done(match, match.snapshot()), task.words
            assert task is opened.tasks[-1] or not match.snapshot().tell.wind_up
        steps = (
            match.step(answer(match)) or task.done(match, match.snapshot()) for _ in range(400)
        )
        assert any(steps), task.words
    assert match.rank is None and match.save() == {}


def test_a_power_up_that_runs_out_unused_starts_its_step_again():
    opened = tutorial(prepare(GAME))
    match, task = opened.match, opened.tasks[-2]
    match.start_round()
    task.arrange(match)
    walk = facing(lambda view: view.power_up.place, Command(1))
    while not match.snapshot().power_s(0):
        assert not task.failed(match, match.snapshot())
        match.step(walk(match))
    while match.snapshot().power_s(0):
        assert not task.failed(match, match.snapshot())
        match.step(WAIT)
    assert task.failed(match, match.snapshot())


def test_spinning_past_the_robot_is_not_facing_it():
    opened = tutorial(prepare(GAME))
    match, task = opened.match, opened.tasks[0]
    match.start_round()
    task.arrange(match)
    for _ in range(450):  # two whole turns, at 100 degrees a second
        match.step(Command(turn=-0.03))
        assert not task.done(match, match.snapshot())
