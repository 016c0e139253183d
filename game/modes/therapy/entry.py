"""The mode's entry in the arcade."""

from game.core.config.actions import Action, ActionSet
from game.core.plugins.mode_entry import Mode

CONTROLS = ActionSet(
    "therapy",
    "Therapy sessions",
    (
        Action("stop", "Stop the session", ("key:backspace", "pad:back")),
        Action("hurts", "It hurts", ("key:h", "pad:y", "mouse:middle")),
        Action("pause", "Pause with the playing hand", ("mouse:right", "pad:b")),
    ),
    beside="mole",
    takes_clicks=False,
)
MODE = Mode(
    name="therapy",
    title="Therapy",
    about="Reaching sessions, records and reports.",
    screen="screens.menu:TherapyScreen",
    commands="commands:add_commands",
    checker="records.backup_check:problem_in",
    restriction="launching:restriction",
    on_launch="launching:open_at_home",
    controls=CONTROLS,
)
