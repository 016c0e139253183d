"""The fighter's controls: one player's, and each side's in versus."""

from typing import NamedTuple

from game.core.config.actions import Action, ActionSet


class _Row(NamedTuple):
    """An action, with its key on the left half of a shared keyboard and on the right."""

    name: str
    label: str
    inputs: tuple[str, ...]
    shared_keys: tuple[str, str]


_ROWS = (
    _Row("left", "Left", ("key:a", "key:left", "pad:left", "pad:stickleft"), ("a", "left")),
    _Row("right", "Right", ("key:d", "key:right", "pad:right", "pad:stickright"), ("d", "right")),
    _Row("jump", "Jump", ("key:w", "key:up", "pad:up", "pad:stickup"), ("w", "up")),
    _Row("crouch", "Crouch", ("key:s", "key:down", "pad:down", "pad:stickdown"), ("s", "down")),
    _Row("punch", "Punch", ("key:j", "key:z", "pad:x"), ("f", "comma")),
    _Row("kick", "Kick", ("key:k", "key:x", "pad:a"), ("g", "period")),
    _Row("special", "Special", ("key:l", "key:c", "pad:y"), ("h", "slash")),
    _Row("throw", "Throw", ("key:u", "key:v", "pad:b"), ("r", "k")),
    _Row("super", "Super", ("key:i", "key:b", "pad:rt"), ("t", "l")),
    _Row("guard", "Guard", ("key:space", "pad:rb", "pad:lt"), ("c", "m")),
    _Row("dash", "Dash", ("key:o", "key:n", "pad:lb"), ("e", "j")),
)
ACTIONS = tuple(Action(row.name, row.label, row.inputs) for row in _ROWS)


def _half(side: int) -> tuple[Action, ...]:
    return tuple(Action(row.name, row.label, (f"key:{row.shared_keys[side]}",)) for row in _ROWS)


# By side: for someone with a gamepad or the whole keyboard, and for someone with half of it.
OWN_DEVICE = (
    ActionSet("versus_1", "player 1 in versus", ACTIONS, follows="fighter"),
    ActionSet("versus_2", "player 2 in versus", ACTIONS, follows="fighter"),
)
HALF_A_KEYBOARD = (
    ActionSet("versus_1_shared", "player 1 on one keyboard", _half(0), beside="versus_2_shared"),
    ActionSet("versus_2_shared", "player 2 on one keyboard", _half(1), beside="versus_1_shared"),
)
