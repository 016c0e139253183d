"""The tips for after a rout: ways to a harder game."""

from collections.abc import Iterator

from game.core.match.setup import Setup
from game.core.plugins.game_entry import COMMON_TITLES
from game.launcher.progress import RANKED, Progress
from game.shell.match.review import Tip

EASY = "That was easy for you."


def harder_tips(setup: Setup, progress: Progress) -> Iterator[Tip]:
    """Each way in which this player could get a harder match, the most direct first."""
    game = setup.game
    if setup.rival:  # the ladder itself shows who is next
        return
    if setup.engine == RANKED:
        if harder := [target for target in game.targets if target < setup.target]:
            name = game.challenge(max(harder))
            yield Tip("challenge", f"{EASY} For a harder game, set Challenge to {name}.")
    elif setup.engine != "fixed":
        yield Tip("engine", f"{EASY} The engine “{COMMON_TITLES[RANKED]}” would keep up with you.")
    elif setup.strength < 1:
        yield Tip("strength", f"{EASY} For a harder game, raise Strength.")
    if game.rivals and (boss := game.rivals[-1]) not in progress.beaten():
        yield Tip("rivals", f"{EASY} Climb the ladder in Rivals: {boss.title} waits at the top.")
