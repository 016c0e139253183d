"""The overlay's frame: the engine's name and sentence, above the game's own panel."""

import pygame

from game.core.plugins.user_code import is_user_file
from game.shell.input.inputs import Event
from game.shell.match.numbers_page import WithNumbers
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.art import box, keycap
from game.shell.ui.text import line_height, paragraph, write_heading, write_note

MARGIN = 16
WHY_LINES = 4
PANEL_HEIGHT = 540
HEADER = pygame.Rect(theme.WIDTH - theme.OVERLAY_WIDTH, 0, theme.OVERLAY_WIDTH, 52)


def engine_label(engine: str) -> str:
    return engine.rpartition(":")[2] if is_user_file(engine) else engine


def clicks_header(event: Event) -> bool:
    """Whether the event is the mouse's way to turn an open overlay's page."""
    return event.kind == "click" and HEADER.collidepoint(event.position)


class Overlay:
    def __init__(self, context: Context, panel: Panel) -> None:
        self.context = context
        self.panel = WithNumbers(panel) if is_user_file(context.engine) else panel
        self.page = 0

    def turn_page(self) -> None:
        self.page = (self.page + 1) % max(1, len(self.panel.pages))

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """Fill a surface that is ``theme.OVERLAY_WIDTH`` wide and as high as the canvas."""
        surface.fill(theme.NIGHT)
        surface.fill(theme.LINE, (0, 0, 2, surface.get_height()))
        inner = surface.get_rect().inflate(-2 * MARGIN, -2 * MARGIN)
        right, middle = inner.right, 28
        if len(self.panel.pages) > 1:
            inputs = self.context.input.devices
            key = inputs.prompt("overlay" if inputs.device == "pad" else "page")
            cap = keycap(surface, key, (right, middle), "midright")
            name = self.panel.pages[self.page]
            right = write_note(surface, name, (cap.left - 8, middle), anchor="midright").left
        rival = self.context.rival
        title = rival.title if rival else engine_label(self.context.engine)
        at, room = (inner.left, middle), right - inner.left - 8
        write_heading(surface, title, at, colour=theme.ACCENT, anchor="midleft", max_width=room)

        card = pygame.Rect(
            inner.left, HEADER.bottom, inner.width, WHY_LINES * line_height(theme.SMALL) + 14
        )
        box(surface, card)
        latest = frame.history.latest
        why = latest.why if latest else "Waiting for the first decision."
        paragraph(surface, why, card.inflate(-20, -14), theme.SMALL)
        area = pygame.Rect(inner.left, card.bottom + 10, inner.width, PANEL_HEIGHT)
        self.panel.draw(surface, area, frame, self.page)
