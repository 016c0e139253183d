"""Playing match after match, as in the window: each starts from only what the last one saved."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup


def matches_in_turn(
    setup: Setup, count: int, begin: Callable[[Setup], Match] = Match
) -> Iterator[Match]:
    """Each match once it is over. ``begin`` makes one, with its player seated."""
    for number in range(count):
        match = begin(setup)
        while not match.score.over:
            match.play_round()
        yield match
        setup = replace(setup, seed=derive(setup.seed, number), engine_state=match.save())
