"""What a person can do with a key or button, in sets that can each be rebound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Action:
    """Something a person can do, with its default inputs.

    An input is ``key:`` and a key's name on a US keyboard (``key:a``, ``key:space``), which
    stands for that position on any layout; ``mouse:left``, ``right``, ``middle``, ``wheelup`` or
    ``wheeldown``; or ``pad:`` and one of ``a b x y lb rb lt rt ls rs start back up down left
    right``, or a left-stick direction such as ``pad:stickup``. No default is Shift, since five
    taps of it bring up Sticky Keys on Windows.

    Attributes:
        on_a_mac: One more input there, where the function keys belong to the system.
    """

    name: str
    label: str
    inputs: tuple[str, ...]
    on_a_mac: str = ""


@dataclass(frozen=True)
class ActionSet:
    """Actions that are heard together. The setting ``controls.NAME`` rebinds them.

    Attributes:
        follows: A set of the same actions, whose rebinding holds wherever this has none.
        beside: A set that is heard at the same time, whose inputs this one cannot be given.
        takes_clicks: Whether the left button can be bound. Elsewhere it is only for pointing.
    """

    name: str
    title: str
    actions: tuple[Action, ...]
    follows: str = ""
    beside: str = ""
    takes_clicks: bool = True

    def label(self, action: str) -> str:
        return next(each.label for each in self.actions if each.name == action)


MENUS = ActionSet(
    "menus",
    "Menus",
    (
        Action("up", "Up", ("key:up", "key:w", "pad:up", "pad:stickup")),
        Action("down", "Down", ("key:down", "key:s", "pad:down", "pad:stickdown")),
        Action("left", "Left", ("key:left", "key:a", "pad:left", "pad:stickleft")),
        Action("right", "Right", ("key:right", "key:d", "pad:right", "pad:stickright")),
        Action("confirm", "Select", ("key:return", "key:kp_enter", "key:space", "pad:a")),
        Action("back", "Back", ("key:escape", "pad:b")),
    ),
    takes_clicks=False,
)
# These are heard on every screen, so no other set can be given one of their inputs.
SHORTCUTS = ActionSet(
    "shortcuts",
    "Pause and shortcuts",
    (
        Action("pause", "Pause", ("key:escape", "pad:start")),
        Action("overlay", "Overlay", ("key:f1", "pad:back"), on_a_mac="key:8"),
        Action("page", "Overlay's next page", ("key:f2",), on_a_mac="key:9"),
        Action("fullscreen", "Full screen", ("key:f11",), on_a_mac="key:0"),
        Action("screenshot", "Screenshot", ("key:f12",)),
    ),
    takes_clicks=False,
)
