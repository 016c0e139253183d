"""On a participant's own computer, Evenmatch opens at their practice and keeps to their limits."""

from game.launcher.arcade import Arcade, Restriction
from game.store.database import Database
from game.store.lists import home_copies, is_a_home_computer, is_at_home, last_treated
from game.store.profiles import Profile

# Therapy's own modules are imported only at home, so that no one else waits for them.


def open_at_home(arcade: Arcade) -> None:
    if arcade.database and _practising_here(arcade.database):
        from game.modes.therapy.screens.menu import TherapyScreen

        arcade.push(TherapyScreen(arcade))


def restriction(database: Database) -> Restriction | None:
    """Until someone says who is playing, the limits of everyone who practises here."""
    if not (people := _practising_here(database)):
        return None
    from game.modes.therapy.home_rules import HomeLimits

    return HomeLimits(people)


def _practising_here(database: Database) -> list[Profile]:
    """A computer with clinic records too is a home one while a home copy was the last chosen."""
    last = last_treated(database)
    at_home = is_a_home_computer(database) or (last and is_at_home(last))
    return home_copies(database) if at_home else []
