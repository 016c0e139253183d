"""On a participant's own computer, Evenmatch opens at their practice."""

from game.launcher.arcade import Arcade
from game.store.lists import is_at_home, last_treated


def open_at_home(arcade: Arcade) -> None:
    if arcade.database and (profile := last_treated(arcade.database)) and is_at_home(profile):
        from game.modes.therapy.screens.menu import TherapyScreen  # others need not wait for it

        arcade.push(TherapyScreen(arcade))
