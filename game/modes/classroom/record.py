"""The mode's entry in the arcade."""

from game.core.modes import Mode

MODE = Mode(
    name="classroom",
    title="Classroom",
    about="Lessons, live demonstrations and replays.",
    screen="menu:ClassroomScreen",
    commands="commands:add_commands",
    result_items="replays:result_items",
)
