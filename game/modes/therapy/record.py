"""The mode's entry in the arcade."""

from game.core.modes import Mode

MODE = Mode(
    name="therapy",
    title="Therapy",
    about="Reaching sessions, records and reports.",
    screen="screens.menu:TherapyScreen",
    commands="commands:add_commands",
    checker="checking:problem_in",
    restriction="launching:restriction",
    on_launch="launching:open_at_home",
)
