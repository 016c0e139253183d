"""What the scenes of the calm game and of Rush share: the board's look, and the mallet."""

import pygame

from game.mole.rules.limits import Limits
from game.mole.scene.look import Look
from game.mole.scene.moles import draw_dwell
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.ui import theme

# Each of these was chosen by eye or ear.
STEREO_WIDTH = 0.7
# The mallet turns about its grip. Both points are shares of its picture, from the centre.
GRIP, FACE = pygame.Vector2(0.4, 0.0), pygame.Vector2(-0.25, 0.3)
RAISED_DEGREES, STRUCK_S, LIFT_S = 28, 0.06, 0.16
PRESS_SHRINK = 0.25


class BoardScene(Scene):
    """A scene of the board, whose snapshots have ``pointer`` and ``dwell``."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._used = Limits(context.level, context.settings).cells
        self._looks: dict[tuple[str, tuple[int, int]], Look] = {}

    def _look(self, theme_name: str, size: tuple[int, int]) -> Look:
        key = (theme_name, size)
        if key not in self._looks:
            self._looks[key] = Look(theme_name, size, self._context.level, self._used)
        return self._looks[key]

    def _pan(self, column: float) -> float:
        """Where a sound from that column lies between the speakers, from -1 to 1."""
        columns: int = self._context.level.columns
        return STEREO_WIDTH * (2 * (column + 0.5) / columns - 1)

    def _draw_mallet(
        self, surface: pygame.Surface, look: Look, frame: Frame, swing_s: float
    ) -> None:
        """The pointer, within the ring of any dwell, ``swing_s`` after it last came down."""
        at = look.layout.to_pixels(frame.pointer or frame.snapshot.pointer)
        if not self._context.human:  # blending would only make a person's own pointer lag
            at = look.layout.to_pixels(frame.previous.pointer).lerp(at, frame.blend)
        if frame.snapshot.dwell:
            draw_dwell(surface, look, at, frame.snapshot.dwell)
        draw_pointer(surface, look, at, swing_s)


def draw_pointer(surface: pygame.Surface, look: Look, at: pygame.Vector2, swing_s: float) -> None:
    """A mallet that swings or, in a theme with no burrows, a cursor that shrinks."""
    lifted, image = theme.ease_out((swing_s - STRUCK_S) / LIFT_S), look.pointer
    if look.palette.burrows:
        draw_dot(surface, at, 6)
        degrees, size = RAISED_DEGREES * lifted, image.get_width()
        at = at + (GRIP - FACE - GRIP.rotate(degrees)) * size
        image = pygame.transform.rotozoom(image, -degrees, 1)
    elif lifted < 1:
        image = pygame.transform.smoothscale_by(image, 1 - PRESS_SHRINK * (1 - lifted))
    surface.blit(image, image.get_rect(center=at))


def draw_dot(surface: pygame.Surface, at: pygame.Vector2, radius: int) -> None:
    pygame.draw.aacircle(surface, theme.INK, at, radius + 2)
    pygame.draw.aacircle(surface, theme.TEXT, at, radius)
