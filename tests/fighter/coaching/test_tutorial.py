from game.fighter.coaching.tutorial import tutorial
from game.fighter.scene.commands import CommandReader, Hands
from tests.fighter.ring import LEVEL, SETTINGS, SETUP


def learner(step, tick, now):
    """Hands that do what each step of the tutorial says."""
    me, foe = now.fighters
    way, gap = (1 if foe.x > me.x else -1), abs(foe.x - me.x)

    def up_close(button, within=140):
        return Hands(way) if gap > within else Hands(pressed=None if tick % 30 else button)

    chain = {0: Hands(pressed="punch"), 10: Hands(pressed="kick"), 24: Hands(way, 0, "punch")}
    return [
        Hands(way),
        up_close("punch"),
        up_close("kick"),
        Hands(way, 1) if not me.y else Hands(pressed="kick" if me.vy == -3 else None),
        Hands(guarding=True),
        Hands(0, -1, guarding=True),
        up_close("throw", 100),
        Hands(pressed="throw" if me.held and now.freeze == 8 else None),
        chain.get(tick % 120, Hands()),
        Hands(pressed=None if tick % 60 else "special"),
        Hands(pressed=None if tick % 60 else "super"),
    ][step]


def test_every_step_of_the_tutorial_can_be_done_as_told_and_none_by_waiting():
    steps, reader = tutorial(SETUP), CommandReader(LEVEL)
    match = steps.match
    match.start_round()
    for step, task in enumerate(steps.tasks):
        task.arrange(match)
        reader.forget()
        for tick in range(-200, 600):
            hands = learner(step, tick, match.snapshot()) if tick >= 0 else Hands()
            match.step(reader.read(hands, match.snapshot(), SETTINGS))
            if task.done(match, match.snapshot()):
                break
        assert 0 <= tick < 599, task.words
