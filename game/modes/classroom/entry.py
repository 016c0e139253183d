"""The mode's entry in the arcade."""

from game.core.config.actions import Action, ActionSet
from game.core.plugins.mode_entry import Mode

CONTROLS = ActionSet(
    "classroom",
    "Classroom",
    (
        Action("play", "Play or pause", ("key:space",)),
        Action("step", "Step", ("key:period",)),
        Action("step_back", "Step back", ("key:comma",)),
        Action("next_decision", "Next decision", ("key:n",)),
        Action("slower", "Slower", ("key:minus",)),
        Action("faster", "Faster", ("key:equals",)),
        Action("take_over", "Take over", ("key:t",)),
        Action("next_slider", "Next slider", ("key:tab",)),
    ),
    takes_clicks=False,
)
MODE = Mode(
    name="classroom",
    title="Classroom",
    about="Lessons, live demonstrations and replays.",
    screen="menu:ClassroomScreen",
    commands="commands:add_commands",
    result_items="replays.library:result_items",
    controls=CONTROLS,
)
