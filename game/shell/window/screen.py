"""The base of every screen."""

from functools import partial

import pygame

from game.core.config.access import Access
from game.shell.input.choosers import Stop, Stops
from game.shell.input.inputs import Event

TOAST_AT_TOP = pygame.Rect(140, 24, 1000, 24)
TOAST_AT_FOOT = pygame.Rect(588, 672, 660, 24)  # to the right of a menu's hints
TOAST_OVER_SCENE = pygame.Rect(40, 420, 760, 24)  # below a game's banners, and beside the overlay


class Screen:
    """One screen. Override the hooks that it needs.

    Attributes:
        captures_mouse: Hide the pointer and report only its motion.
        hides_pointer: The screen draws a pointer of its own.
        fine_input: Poll every millisecond between frames, and call :meth:`polled` each time.
        fades_in: Whether it comes up from dark.
        toast_area: A passing message is wrapped to this width, and centred here.
        text_field: Where its text field is, if it has one. It then hears ``text`` events.
        is_listening: It wants a key or button itself, whatever that usually means.
        access: How to choose things here and on screens above, in place of the settings' way.
        can_be_left: Whether dwell and a switch are offered a way back.
        game_played: The name of any game that a person plays on it, other than as a treatment.
    """

    access: Access | None = None
    can_be_left = True
    captures_mouse = False
    hides_pointer = False
    fine_input = False
    fades_in = True
    toast_area = TOAST_AT_TOP
    text_field: pygame.Rect | None = None
    is_listening = False
    game_played = ""

    def shown(self) -> None:
        """It has come to the top, for the first time or again."""

    def closed(self) -> None:
        """It has left the stack, perhaps because the window was closed."""

    def window_closing(self) -> None:
        """The program is ending with this screen open: keep whatever has been entered on it."""

    def handle(self, event: Event) -> None:
        """Act on a key, button, click or other event."""

    def areas(self) -> list[list[pygame.Rect]]:
        """The things that a click chooses, row by row, for those who cannot click."""
        return []

    def stops(self) -> Stops:
        """What dwell and one switch can choose here: by default, a click on each of the areas."""

        def send(area: pygame.Rect, *kinds: str) -> None:
            for kind in kinds:
                self.handle(Event(kind, position=area.center))

        return [
            [
                Stop(
                    area,
                    partial(send, area, "click", "release"),
                    False,
                    partial(send, area, "move"),
                )
                for area in row
            ]
            for row in self.areas()
        ]

    def polled(self) -> None:
        """The devices have just been read, between two frames."""

    def update(self, dt: float) -> None:
        """Let ``dt`` seconds pass."""

    def draw(self, canvas: pygame.Surface) -> None:
        """Fill the whole canvas."""
