"""The arena's controls. Looking with the mouse or the right stick is not an action."""

from game.core.config.actions import Action

ACTIONS = (
    Action("forward", "Forward", ("key:w", "key:up", "pad:stickup", "pad:up")),
    Action("back", "Back", ("key:s", "key:down", "pad:stickdown", "pad:down")),
    Action("left", "Step left", ("key:a", "pad:stickleft")),
    Action("right", "Step right", ("key:d", "pad:stickright")),
    Action("turn_left", "Turn left", ("key:left", "pad:left")),
    Action("turn_right", "Turn right", ("key:right", "pad:right")),
    Action("gun", "Machine gun", ("mouse:left", "key:space", "pad:rt", "pad:a")),
    Action("rocket", "Rocket", ("mouse:right", "key:e", "pad:lt", "pad:rb")),
)
