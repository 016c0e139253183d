"""On a participant's own computer, Evenmatch opens at their practice and keeps to their limits."""

from game.launcher.arcade import Arcade, Restriction
from game.store.database import Database
from game.store.lists import home_copies, is_a_home_computer, is_at_home, last_treated

# Therapy's own modules are imported only at home, so that no one else waits for them.


def open_at_home(arcade: Arcade) -> None:
    if not (database := arcade.database):
        return
    last = last_treated(database)
    if is_a_home_computer(database) or (last and is_at_home(last)):
        from game.modes.therapy.screens.menu import TherapyScreen

        arcade.push(TherapyScreen(arcade))


def restriction(database: Database) -> Restriction | None:
    """The limits of everyone who practises here, which hold until someone says who is playing."""
    if not (people := home_copies(database)):
        return None
    from game.modes.therapy.home.limits import HomeLimits

    return HomeLimits(people)
