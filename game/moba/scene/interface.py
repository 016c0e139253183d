"""What a person is in the middle of doing. The controls write it and the scene draws it."""

from dataclasses import dataclass

from game.moba.content.geometry import Point

# How long a notice and the mark of an order stay, chosen by eye.
NOTICE_S, MARKER_S = 1.6, 0.45


@dataclass
class Interface:
    """The state of a person's hands, which the rules know nothing of.

    Attributes:
        by_mouse: Whether spells go to the pointer. It follows whichever device last steered.
        pointer: Its place in the scene, or ``None`` while the mouse is not in use.
        hovered: The enemy under the pointer.
        aiming: The spell whose key is held, with ``aim`` the point on the map that it would go to.
        choosing: Whether the learn key is held, so that a spell's key spends a point on it.
        marker: Where the last order pointed, and whether it was to attack.
    """

    by_mouse: bool = True
    pointer: Point | None = None
    hovered: int = 0
    aiming: int | None = None
    aim: Point = (0.0, 0.0)
    shows_range: bool = False
    choosing: bool = False
    shop_open: bool = False
    shop_focus: int = 0
    marker: tuple[Point, bool] = ((0.0, 0.0), False)
    marker_s: float = 0.0
    notice: str = ""
    notice_s: float = 0.0

    def mark(self, place: Point, attack: bool) -> None:
        self.marker, self.marker_s = (place, attack), MARKER_S

    def tell(self, notice: str) -> None:
        """Say why something could not be done."""
        self.notice, self.notice_s = notice, NOTICE_S

    def age(self, dt: float) -> None:
        self.marker_s = max(0.0, self.marker_s - dt)
        self.notice_s = max(0.0, self.notice_s - dt)
