"""What the whack-a-mole's page offers besides the calm game."""

from game.mole.rush.lobby import Lobby
from game.shell.match.presentation import Activity

ABOUT = "Three lives, eight waves and several moles at once, from your own pace. You must click."
ACTIVITIES = (Activity("Rush", ABOUT, Lobby),)
