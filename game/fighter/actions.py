"""The fighter's controls: one player's, and each side's in versus."""

from dataclasses import replace

from game.core.config.actions import Action, ActionSet

ACTIONS = (
    Action("left", "Left", ("key:a", "key:left", "pad:left", "pad:stickleft")),
    Action("right", "Right", ("key:d", "key:right", "pad:right", "pad:stickright")),
    Action("jump", "Jump", ("key:w", "key:up", "pad:up", "pad:stickup")),
    Action("crouch", "Crouch", ("key:s", "key:down", "pad:down", "pad:stickdown")),
    Action("punch", "Punch", ("key:j", "key:z", "pad:x")),
    Action("kick", "Kick", ("key:k", "key:x", "pad:a")),
    Action("special", "Special", ("key:l", "key:c", "pad:y")),
    Action("throw", "Throw", ("key:u", "key:v", "pad:b")),
    Action("super", "Super", ("key:i", "key:b", "pad:rt")),
    Action("guard", "Guard", ("key:space", "pad:rb", "pad:lt")),
    Action("dash", "Dash", ("key:o", "key:n", "pad:lb")),
)
# Each action's key on the left half of a shared keyboard, and on the right.
_SHARED_KEYS = {
    "left": ("a", "left"),
    "right": ("d", "right"),
    "jump": ("w", "up"),
    "crouch": ("s", "down"),
    "punch": ("f", "comma"),
    "kick": ("g", "period"),
    "special": ("h", "slash"),
    "throw": ("r", "k"),
    "super": ("t", "l"),
    "guard": ("c", "m"),
    "dash": ("e", "j"),
}


def _half(side: int) -> tuple[Action, ...]:
    return tuple(
        replace(action, inputs=(f"key:{_SHARED_KEYS[action.name][side]}",)) for action in ACTIONS
    )


# By side: for someone with a gamepad or the whole keyboard, and for someone with half of it.
OWN_DEVICE = (
    ActionSet("versus_1", "player 1 in versus", ACTIONS, follows="fighter"),
    ActionSet("versus_2", "player 2 in versus", ACTIONS, follows="fighter"),
)
HALF_A_KEYBOARD = (
    ActionSet("versus_1_shared", "player 1 on one keyboard", _half(0), beside="versus_2_shared"),
    ActionSet("versus_2_shared", "player 2 on one keyboard", _half(1), beside="versus_1_shared"),
)
