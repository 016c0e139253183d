"""The first screen: a card for each game, and the way to everything else."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import pygame

from game.catalog import GAMES
from game.core.plugins.game_entry import Game
from game.core.plugins.mode_entry import Mode, all_modes
from game.launcher.arcade import Arcade
from game.launcher.game_page.ready import ReadyScreen
from game.launcher.options import OptionsScreen
from game.launcher.profiles import ProfilesScreen
from game.launcher.progress import Progress
from game.launcher.rank_badge import draw_points
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, hints, picture
from game.shell.ui.dialogs import Confirm
from game.shell.ui.menu import FOOTER_Y, MARGIN, draw_backdrop
from game.shell.ui.text import paragraph, write, write_fitted, write_heading, write_note
from game.shell.window.screen import TOAST_AT_FOOT, Screen

GAP = 20
CARD_TOP, CARD_HEIGHT = 164, 372
ART_SHAPE = 400 / 560
BUTTON_TOP, BUTTON_HEIGHT = 572, 56
RANK_HEIGHT = 48
NAME_AREA = pygame.Rect(0, 78, 620, 38).move_to(right=theme.WIDTH - MARGIN)
LIFT = 12
LIFT_PER_S = 14


class Section(NamedTuple):
    """A button below the games' cards."""

    label: str
    about: str
    open: Callable[[], None]


class HomeScreen(Screen):
    """The games' cards in row 0, and a button for each other section in row 1."""

    toast_area = TOAST_AT_FOOT

    def __init__(self, arcade: Arcade, first: Game | None = None) -> None:
        self.arcade = arcade
        self.games = list(GAMES.values())
        self.sections = [
            Section(
                "Profiles",
                "Be remembered, and see your skill over time.",
                lambda: arcade.push(ProfilesScreen(arcade)),
            ),
            *(Section(mode.title, mode.about, partial(self._enter, mode)) for mode in all_modes()),
            Section(
                "Options",
                "Window, sound, comfort and controls.",
                lambda: arcade.push(OptionsScreen(arcade)),
            ),
            Section("Quit", "", self._quit),
        ]
        self.row, self.column = 0, self.games.index(first) if first else 0
        self._lifts = [0.0] * len(self.games)
        self._drawn = False

    def shown(self) -> None:
        self._points = [Progress(self.arcade.profile, game).points() for game in self.games]
        self.arcade.audio.music("shell/menu")

    def areas(self) -> list[list[pygame.Rect]]:
        """Where the cards are, and where the buttons are."""
        return [
            _spread(len(self.games), CARD_TOP, CARD_HEIGHT),
            _spread(len(self.sections), BUTTON_TOP, BUTTON_HEIGHT),
        ]

    def handle(self, event: Event) -> None:
        rows = self.areas()
        if event.kind in ("left", "right"):
            step = 1 if event.kind == "right" else -1
            self._focus(self.row, (self.column + step) % len(rows[self.row]))
        elif event.kind in ("up", "down"):
            x, other = rows[self.row][self.column].centerx, rows[1 - self.row]
            self._focus(
                1 - self.row, min(range(len(other)), key=lambda i: abs(other[i].centerx - x))
            )
        elif event.kind == "confirm":
            self._open()
        elif event.kind == "back":
            thanks = "Thank you for playing."
            self.arcade.push(Confirm(self.arcade, "Leave Evenmatch?", thanks, "Quit", self._quit))
        elif event.kind in ("move", "click"):
            for row, areas in enumerate(rows):
                for column in pygame.Rect(event.position, (1, 1)).collidelistall(areas):
                    self._focus(row, column)
                    if event.kind == "click":
                        self._open()

    def update(self, dt: float) -> None:
        if self._drawn and self.row == 0:
            self.arcade.warmer.start(self.games[self.column], every_engine=False)
        for index, lift in enumerate(self._lifts):
            wanted = 1.0 if (self.row, self.column) == (0, index) else 0.0
            self._lifts[index] += (wanted - lift) * min(1.0, LIFT_PER_S * dt)

    def draw(self, canvas: pygame.Surface) -> None:
        draw_backdrop(canvas)
        canvas.blit(picture("shell/icon", (84, 84)), (MARGIN, 38))
        write(canvas, "Evenmatch", (MARGIN + 104, 34), theme.TITLE, bold=True)
        write(
            canvas, "Games that fit themselves to you", (MARGIN + 104, 90), theme.BODY, theme.MUTED
        )
        right = theme.WIDTH - MARGIN
        write_note(canvas, "Playing as", (right, 54), anchor="topright")
        who = self.arcade.profile.label
        write_fitted(canvas, who, NAME_AREA, theme.HEADING, theme.PLAYER, bold=True, side="right")
        cards, buttons = self.areas()
        for index, (game, area) in enumerate(zip(self.games, cards, strict=True)):
            lifted = area.move(0, -round(LIFT * self._lifts[index]))
            _draw_card(
                canvas, game, lifted, (self.row, self.column) == (0, index), self._points[index]
            )
        for index, (section, area) in enumerate(zip(self.sections, buttons, strict=True)):
            focused = (self.row, self.column) == (1, index)
            focus_box(canvas, area, focused)
            write(canvas, section.label, area.center, anchor="center", bold=focused)
        if self.arcade.hands_free.access.way == "click":
            confirm = (self.arcade.inputs.prompt("confirm"), "Open" if self.row else "Play")
            hints(canvas, [confirm, ("← →", "Choose")], (MARGIN, FOOTER_Y))
        if self.row:
            write(
                canvas,
                self.sections[self.column].about,
                (right, FOOTER_Y),
                theme.BODY,
                theme.MUTED,
                anchor="midright",
            )
        self._drawn = True

    def _focus(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column = row, column
            self.arcade.audio.play("shell/move")

    def _quit(self) -> None:
        self.arcade.pop_to(None)

    def _enter(self, mode: Mode) -> None:
        self.arcade.push(mode.load(mode.screen)(self.arcade))

    def _open(self) -> None:
        self.arcade.audio.play("shell/confirm")
        if self.row:
            self.sections[self.column].open()
        else:
            self.arcade.push(ReadyScreen(self.arcade, self.games[self.column]))


def _spread(count: int, top: int, height: int) -> list[pygame.Rect]:
    pitch = (theme.WIDTH - 2 * MARGIN + GAP) / count
    return [pygame.Rect(MARGIN + index * pitch, top, pitch - GAP, height) for index in range(count)]


@cache
def _card_art(name: str, width: int) -> pygame.Surface:
    """The card's picture, with its upper corners rounded."""
    art = picture(f"{name}/card", (width, round(width * ART_SHAPE))).copy()
    mask = pygame.Surface(art.get_size(), pygame.SRCALPHA)
    pygame.draw.rect(mask, "white", mask.get_rect(), 0, 0, theme.RADIUS, theme.RADIUS)
    art.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return art


def _draw_card(
    canvas: pygame.Surface, game: Game, area: pygame.Rect, focused: bool, points: int | None
) -> None:
    box(canvas, area, theme.RAISED if focused else theme.PANEL)
    art = canvas.blit(_card_art(game.name, min(area.width, 280)), area)
    words = pygame.Rect(area.left + 18, art.bottom + 12, area.width - 36, 90)
    write_heading(canvas, game.title, words.topleft, max_width=words.width)
    paragraph(canvas, game.tagline, words.move(0, 40), theme.SMALL)
    draw_points(canvas, words.move_to(height=RANK_HEIGHT).move_to(bottom=area.bottom - 14), points)
    if focused:
        pygame.draw.rect(canvas, theme.ACCENT, area.inflate(6, 6), 4, theme.RADIUS + 3)
