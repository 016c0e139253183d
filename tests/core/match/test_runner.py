import pytest

from game.catalog import GAMES
from game.core.config.settings import changed
from game.core.match.rank import Rank
from game.core.match.runner import Match
from game.core.match.setup import prepare
from game.fighter.snapshot import Command

ARENA = GAMES["fps"]
STAND = Command()


@pytest.mark.parametrize(
    ("name", "rounds", "needed", "most"), [("fighter", 14, 2, 3), ("fps", 16, 4, 7)]
)
def test_rank_moves_only_as_a_match_ends_and_by_its_result(name, rounds, needed, most):
    match = Match(prepare(GAMES[name], player="expert", seed=3))
    number, winners, points = 0, [], 0
    for row in (each.row() for each in match.play(rounds)):
        assert row["match"] == number
        winners.append(row["winner"])
        won, lost = winners.count("player"), winners.count("opponent")
        moved, points = row["rank_points"] - points, row["rank_points"]
        if needed in (won, lost) or len(winners) == most:
            assert moved * (won - lost) > 0 or points == 0
            assert number or points < 360
            number, winners = number + 1, []
        else:
            assert moved == 0
    assert number >= 2 and points > 0


def test_a_game_of_moles_is_ranked_at_its_sixtieth_and_has_no_match_column():
    rows = [each.row() for each in Match(prepare(GAMES["mole"], player="expert")).play(121)]
    assert [row["rank_points"] for row in rows] == [0] * 59 + [359] * 60 + [499] * 2
    assert "match" not in rows[0]


def test_only_the_adaptive_engine_keeps_rank_and_it_is_carried_on():
    match = Match(prepare(ARENA, player="expert"))
    match.rank = Rank(0.5, 20, 480)
    assert match.fork(1).rank == match.rank
    fixed = Match(prepare(ARENA, engine="fixed", player="expert"))
    assert fixed.play_round().row()["rank_points"] is None and not fixed.leaving_loses


@pytest.mark.parametrize(
    ("won", "lost", "wounded", "loses"),
    [
        (0, 0, None, False),
        (2, 2, 1, False),
        (1, 0, None, False),
        (0, 0, 0, True),
        (1, 2, 1, True),
        (2, 0, 0, True),
        (0, 4, 0, False),  # it is over already
    ],
)
def test_leaving_loses_when_behind_in_rounds_or_in_this_one(won, lost, wounded, loses):
    match = Match(prepare(ARENA, player="average"))
    match.start_round()
    match.score.won, match.score.lost = won, lost
    if wounded is not None:
        match.rules.sides[wounded].hp -= 1
    assert match.leaving_loses == loses


@pytest.mark.parametrize("name", ["fighter", "fps", "moba"])
def test_walking_away_is_a_loss_to_the_engine_even_from_someone_who_has_not_moved(name):
    game = GAMES[name]
    settings = changed(game.settings(), "adaptive.start", 0.5)
    match = Match(prepare(game, settings), record=True)
    match.rank = Rank(0.5, 20, 500)
    match.concede()
    assert match.history.rounds[-1].outcome.winner == "opponent"
    assert match.dial.strength < 0.45 and match.rank.points < 500


def test_rounds_that_the_engine_ignores_show_no_skill():
    match = Match(
        prepare(GAMES["fighter"], changed(GAMES["fighter"].settings(), "adaptive.start", 0.9))
    )
    while not match.score.over:
        match.step(STAND)
    assert match.rank == Rank()


def test_rank_allows_for_the_strength_that_was_faced():
    match = Match(prepare(GAMES["fighter"], player="expert", seed=3))
    match.score.most_rounds = 1
    played = match.play_round()
    halfway = (played.explanation.estimate["skill"] + played.strength) / 2
    assert played.strength < 0.1 and match.rank.steady == pytest.approx(halfway)


def test_surrender_at_the_first_tick_is_an_ordinary_loss_to_the_engine():
    match = Match(prepare(GAMES["moba"]))
    match.step(GAMES["moba"].logic().surrender)
    assert match.score.conceded and match.dial.explanation.observed["lead"] == -0.2
