"""The whack-a-mole's controls. Whack is also the switch that works hands-free menus."""

from game.core.config.actions import Action, ActionSet

CONTROLS = ActionSet(
    "mole",
    "Whack-a-mole",
    (
        Action("whack", "Whack", ("mouse:left", "key:space", "key:return", "pad:a", "pad:rt")),
        Action("left", "Move left", ("key:left", "key:a", "pad:left")),
        Action("right", "Move right", ("key:right", "key:d", "pad:right")),
        Action("up", "Move up", ("key:up", "key:w", "pad:up")),
        Action("down", "Move down", ("key:down", "key:s", "pad:down")),
    ),
)
