"""Becoming a participant: a profile, and agreement to what will be kept."""

from collections.abc import Callable

from game.launcher.arcade import Arcade
from game.modes.research.ratings import join, participant_code
from game.modes.research.screens.asking import resume_or
from game.shell.ui.dialogs import Confirm
from game.shell.ui.text_entry import TextEntry
from game.store.profiles import MAX_NAME_LENGTH

CONSENT = (
    "If you take part, this computer keeps your answers, a replay of each round that you rate, "
    "and measurements of those rounds.\n\n"
    "Nothing is sent anywhere. Someone here can export the answers and measurements to pool them "
    "with others'. An export carries a random code in place of your name.\n\n"
    "You can stop at any time. Deleting your profile removes all of it from this computer."
)


def as_participant(arcade: Arcade, then: Callable[[], object], someone_new: bool = False) -> None:
    """Call ``then`` once the person at the controls has a profile and has agreed to take part."""
    arcade.records()

    def named(name: str) -> None:
        arcade.play_as(name)
        as_participant(arcade, then)

    def agreed() -> None:
        join(arcade.profile)
        then()

    if someone_new or arcade.profile is arcade.guest:
        arcade.push(TextEntry(arcade, "Participant's name or number", named, limit=MAX_NAME_LENGTH))
    elif participant_code(arcade.profile) is None:
        arcade.push(
            Confirm(arcade, f"Take part as {arcade.profile.label}?", CONSENT, "I agree", agreed)
        )
    else:
        resume_or(arcade, then)
