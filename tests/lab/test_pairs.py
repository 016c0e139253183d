from types import SimpleNamespace

import pytest

from ddalib.fairness import WAYS
from game.catalog import GAMES
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.setup import prepare
from game.lab import pairs


def test_the_pairs_really_play_harder_play_badly_and_hide(monkeypatch):
    settled, played = Match(prepare(GAMES["fps"], player="average")), []
    settled.play(1)
    play_round = Match.play_round

    def watched(match):
        played.append((match.setup.player, match.skill.at(0, 0.0), match.skill.at(0)))
        return play_round(match)

    monkeypatch.setattr(Match, "play_round", watched)
    pairs.play_pairs(settled, 1, list(WAYS))
    assert {("average", 0.65, 0.65), ("average", 0.1, 0.5), ("hider", 0.5, 0.5)} <= set(played)


@pytest.mark.parametrize(
    ("way", "when", "lead", "plays"),
    [
        ("idling", "early", -0.9, False),
        ("idling", "half-way", 0.9, True),
        ("trailing", "half-way", -0.05, False),
        ("trailing", "half-way", -0.15, True),
        ("trailing", "late", 0.9, True),
    ],
)
def test_an_idler_waits_half_a_round_and_a_trailer_fights_only_from_behind(way, when, lead, plays):
    game = GAMES["fps"]
    match = Match(prepare(game, player="average"))
    copy = pairs._copy(match, match, 0, way)
    half_s, late_s = game.yardstick.usual_s / 2, game.yardstick.late_s
    seconds = {"early": half_s - 1, "half-way": half_s, "late": late_s}[when]
    copy.round_ticks = seconds * game.ticks_per_second
    seat = copy.seats[PLAYER]
    seat._player = SimpleNamespace(command=lambda rules: "its own")
    assert (seat.command(SimpleNamespace(lead=lead)) == "its own") is plays
