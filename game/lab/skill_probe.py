"""Whether a simulated player has a skill at all. A paper's fixed agent has none."""

import weakref

from game.core.match.contracts import PlayerContext
from game.core.match.setup import Setup
from game.core.plugins.names import style_and_skill
from game.core.plugins.user_code import is_user_file


def heeds_skill(setup: Setup) -> bool:
    """Whether a change of skill would change how the setup's player plays.

    A player that heeds its skill must keep it, to ask it later. So one is built, and a weak
    reference shows whether anything still holds the skill that it was given.
    """
    if not setup.player or is_user_file(setup.player):
        return False
    style, skill = style_and_skill(setup.game, setup.player)
    kept = weakref.ref(skill)
    player = setup.game.logic().player(PlayerContext(style, 0, setup.settings, setup.level, skill))
    del skill
    return player is not None and kept() is not None
