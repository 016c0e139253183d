"""The simulated people, by the names that ``--player`` takes."""

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.seats import PLAYER
from game.moba.level import Level
from game.moba.players.beginner import Beginner
from game.moba.players.simulated import SimulatedPlayer, Style
from game.moba.rules.reactions import Bot
from game.moba.settings import MobaSettings

STYLES = {
    COMMON_STYLE: Style(),
    "brawler": Style(nerve=0.6, reach=380),
    "farmer": Style(nerve=2.0, reach=200),
    "hider": Style(hides=True),
}


def build_player(context: PlayerContext[Level, MobaSettings]) -> Bot:
    if context.style == "beginner":
        return Beginner(PLAYER, context.seed)
    return SimulatedPlayer(context.seed, context.skill, STYLES[context.style])
