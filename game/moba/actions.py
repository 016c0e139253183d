"""The MOBA's controls."""

from collections.abc import Mapping

from game.core.config.actions import Action

ACTIONS = (
    Action("order", "Move or attack", ("mouse:right",)),
    Action("up", "Walk up", ("key:up", "pad:stickup")),
    Action("down", "Walk down", ("key:down", "pad:stickdown")),
    Action("left", "Walk left", ("key:left", "pad:stickleft")),
    Action("right", "Walk right", ("key:right", "pad:stickright")),
    Action("attack", "Attack-move", ("key:a", "key:space", "pad:a")),
    Action("bolt", "First spell", ("key:q", "pad:x")),
    Action("frost", "Second spell", ("key:w", "pad:y")),
    Action("dash", "Third spell", ("key:e", "pad:b")),
    Action("meteor", "Ultimate spell", ("key:r", "pad:rt")),
    Action("learn", "Learn a spell", ("key:c", "pad:lb")),
    Action("buy", "Buy next item", ("key:f", "pad:rb")),
    Action("drink", "Drink a potion", ("key:d", "pad:lt")),
    Action("shop", "Shop", ("key:tab", "key:p", "pad:up")),
    Action("recall", "Go home", ("key:b", "pad:down")),
    Action("stop", "Stop", ("key:s",)),
    Action("look", "Look around", ("key:v", "pad:rs")),
    Action("centre", "Back to hero", ("key:h", "mouse:middle", "pad:ls")),
)
# The action of each of a hero's four spells. They are named after the mage's.
SPELL_ACTIONS = ("bolt", "frost", "dash", "meteor")


def camera_inputs(bound: Mapping[str, tuple[str, ...]], action: str) -> list[str]:
    """The inputs of ``look`` or ``centre``, less any that the user has given to another action.

    Bindings saved before the camera had keys may use those keys for something else.
    """
    taken = {source for name, inputs in bound.items() if name != action for source in inputs}
    return [source for source in bound[action] if source not in taken]
