"""The tutorial, the dojo and versus."""

from game.catalog import GAMES
from game.core.match.setup import prepare
from game.core.replay.playback import Replay
from game.fighter.coaching.drills import DRILLS, Chain
from game.fighter.coaching.dummy import dummy_match, face_off
from game.fighter.coaching.tutorial import tutorial
from game.fighter.entry import GAME
from game.fighter.rules.state import fields_of
from game.fighter.scene.commands import CommandReader, Hands
from game.fighter.versus.screens import VersusScreen
from measurements.fighter.tables import play_pair
from tests.fighter.ring import LEVEL, SETTINGS

SETUP = prepare(GAME)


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
    lesson, reader = tutorial(SETUP), CommandReader(LEVEL)
    match = lesson.match
    match.start_round()
    for step, task in enumerate(lesson.tasks):
        task.arrange(match)
        reader.forget()
        for tick in range(-200, 600):
            hands = learner(step, tick, match.snapshot()) if tick >= 0 else Hands()
            match.step(reader.read(hands, match.snapshot(), SETTINGS))
            if task.done(match, match.snapshot()):
                break
        assert 0 <= tick < 599, task.words


def test_every_drill_can_be_cleared():
    match, _ = dummy_match(SETUP)
    match.start_round()
    for drill in DRILLS:
        face_off(match.rules, 110)
        chain = Chain(LEVEL)
        for _ in range(150):
            if len(chain.moves) < len(drill.moves):
                match.step(LEVEL.names.index(drill.moves[len(chain.moves)]))
                chain.observe(match.snapshot())
        assert chain.progress(drill) == len(drill.moves), drill


def test_practice_never_ends():
    match, dummy = dummy_match(SETUP)
    dummy.routine = "any"
    match.start_round()
    fields_of(match.rules.state)["player"]["hp"] = 1
    match.rules.log[14_000], match.rules.now = match.rules.state, 14_000
    for _ in range(4200):
        match.step(0)
    assert not match.history.rounds


def test_the_dojo_shows_inputs_and_remembers_a_cleared_drill(arcade):
    arcade.open_card("fighter")
    arcade.choose("Dojo")
    arcade.tap("j")
    arcade.frames(7)
    arcade.hold("d")
    arcade.tap("j")
    arcade.frames(20)
    assert [hands.pressed for hands in arcade.screen.inputs if hands.pressed] == ["punch"] * 2
    assert arcade.app.profile.preferences()["fighter.trials"] == ["One-two"]


def test_the_handicap_gives_a_novice_a_game_against_an_expert():
    rows = [row for seed in range(3) for row in play_pair(("expert", "novice"), seed)]
    assert 0.25 < sum(row["winner"] == "player" for row in rows) / len(rows) < 0.75
    assert all(row["scales"][0] < 0.6 and row["blows"] > 20 for row in rows)


def test_two_people_share_a_keyboard_and_get_a_replay_and_no_rank(arcade):
    arcade.open_card("fighter")
    arcade.choose("Versus")
    arcade.choose("Fight")
    screen = arcade.screen
    assert isinstance(screen, VersusScreen)
    arcade.hold("left")
    while not screen.match.decided:
        if screen.match.round_ticks % 30 == 0:
            arcade.hold("comma")
            arcade.release("comma")
            arcade.app.inputs.poll()
        screen.live.tick(screen.live.display.scene_area())
    left, right = screen.match.snapshot().fighters
    assert (left.hp, right.hp) == (0, 500) and left.power > 100 > right.power
    screen.finish()
    assert arcade.screen.title == "Player 2 wins, 2–0"
    arcade.choose("Save the replay")
    (path,) = (arcade.app.folder() / "replays").iterdir()
    assert [each.outcome.winner for each in Replay(path, GAMES).rerun()] == ["opponent"] * 2
    profile = arcade.app.profile
    assert profile.preferences()["fighter.versus"]["known"]["Player 2"]["rounds"] == 2
    assert not profile.engine_state("fighter", "adaptive")


def test_each_of_two_pads_moves_only_its_own_fighter(arcade, pad):
    pads = pad(arcade), pad(arcade)
    try:
        arcade.open_card("fighter")
        arcade.choose("Versus")
        arcade.choose("Fight")
        live = arcade.screen.live
        live.display.enter("play")
        pads[0].button("down", True)
        pads[1].button("x", True)
        arcade.frames(2)
        assert [LEVEL.names[f.move] for f in live.display.snapshot.fighters] == ["crouch", "jab"]
    finally:
        for each in pads:
            each.unplug()
