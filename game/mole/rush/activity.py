"""What the whack-a-mole's page offers besides the calm game."""

from game.shell.presentation import Activity

ACTIVITIES: tuple[Activity, ...] = ()
