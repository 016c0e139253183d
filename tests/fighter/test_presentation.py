from game.fighter.rules.state import fields_of
from game.shell.match.presentation import Idle


def test_the_match_ends_at_two_wins_with_a_review(arcade):
    screen = arcade.play("fighter")
    live = screen.live
    live.match.seats[1] = Idle(0)  # a fighter with no health has nothing to search
    while not live.match.decided:
        if live.match.round_ticks == 30 or live.match.round == 0:
            fields_of(live.match.rules.state)["opponent"]["hp"] = 0
        live.tick(live.display.scene_area())
    live.display.age(screen.game.outro_s)
    assert live.finished and len(live.match.history.rounds) == 2
    review = live.display.presentation.review(live.match.history, live.context)
    assert review.ending == "You took the last round by knockout, with 500 HP left."
