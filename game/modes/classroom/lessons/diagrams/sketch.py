"""What a diagram is drawn with: smooth shapes, by way of SVG, under the game's own lettering."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.shell.ui import theme
from game.shell.ui.art import picture, render_svg
from game.shell.ui.text import Point, line_height, write
from game.shell.ui.theme import Colour

SIZE = (1232, 540)
LABEL, LARGE = 24, 28  # the only sizes of lettering, both for the back of a room
ARROWHEAD = 16
DASHES = "9 8"


class Sketch:
    """A diagram in the making. Pictures and words lie over every shape."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._over: list[Callable[[pygame.Surface], object]] = []

    def box(
        self, area: pygame.Rect, fill: Colour, edge: Colour | None = None, radius: int = 8
    ) -> None:
        place = f'x="{area.x}" y="{area.y}" width="{area.width}" height="{area.height}"'
        self._shapes.append(f'<rect {place} rx="{radius}" {_paint(fill, edge)}/>')

    def disc(self, centre: Point, radius: float, fill: Colour, edge: Colour | None = None) -> None:
        place = f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}"'
        self._shapes.append(f"<circle {place} {_paint(fill, edge)}/>")

    def line(
        self, points: Sequence[Point], colour: Colour, width: int = 3, dashed: bool = False
    ) -> None:
        style = f'stroke-dasharray="{DASHES}"' if dashed else 'stroke-linecap="round"'
        paint = _paint(None, colour, width)
        self._shapes.append(f'<polyline points="{_listed(points)}" {paint} {style}/>')

    def arrow(self, points: Sequence[Point], colour: Colour = theme.MUTED, width: int = 4) -> None:
        """A line with a head at its last point."""
        tip = pygame.Vector2(points[-1])
        back = (pygame.Vector2(points[-2]) - tip).normalize() * ARROWHEAD
        neck, aside = tip + back, back.rotate(90) * 0.6
        self.line([*points[:-1], (neck.x, neck.y)], colour, width)
        head = [(corner.x, corner.y) for corner in (tip, neck + aside, neck - aside)]
        self._shapes.append(f'<polygon points="{_listed(head)}" {_paint(colour, None)}/>')

    def words(
        self,
        text: str,
        at: Point,
        colour: Colour = theme.TEXT,
        anchor: str = "center",
        *,
        size: int = LABEL,
        bold: bool = False,
    ) -> None:
        """Write each line of ``text``, the first with its ``anchor`` at ``at``."""
        style = partial(write, size=size, colour=colour, anchor=anchor, bold=bold)
        for row, line in enumerate(text.split("\n")):
            self._over.append(
                partial(style, text=line, at=(at[0], at[1] + row * line_height(size)))
            )

    def art(self, name: str, centre: Point, side: int) -> None:
        """One of the games' own pictures, from ``assets/``."""
        image = picture(name, (side, side))
        self._over.append(lambda surface: surface.blit(image, image.get_rect(center=centre)))

    def card(self, area: pygame.Rect, number: int, title: str) -> None:
        """The panel for a numbered stage of the method."""
        self.box(area, theme.PANEL, radius=theme.RADIUS)
        badge = (area.left + 30, area.top + 30)
        self.disc(badge, 18, theme.TEXT)
        self.words(str(number), badge, theme.INK, bold=True)
        self.words(title, (badge[0] + 28, badge[1]), anchor="midleft", size=LARGE, bold=True)

    def finished(self) -> pygame.Surface:
        width, height = SIZE
        frame = f'xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        surface = pygame.Surface(SIZE)
        surface.fill(theme.NIGHT)
        surface.blit(render_svg(f"<svg {frame}>{''.join(self._shapes)}</svg>", SIZE))
        for draw in self._over:
            draw(surface)
        return surface


def signed(number: float, places: int = 0) -> str:
    """A number with a plus or a true minus sign, unless it is 0."""
    return f"{number:+.{places}f}".replace("-", "−") if number else "0"


def _paint(fill: Colour | None, edge: Colour | None, width: int = 3) -> str:
    inside, outside = (f"#{bytes(each).hex()}" if each else "none" for each in (fill, edge))
    return f'fill="{inside}" stroke="{outside}" stroke-width="{width}" stroke-linejoin="round"'


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
