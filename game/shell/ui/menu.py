"""A scrolling list of rows, and the page that most screens are made of."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import pygame

from game.shell.audio.mixer import Audio
from game.shell.input.choosers import Stop, Stops
from game.shell.input.hands_free import draw_button
from game.shell.input.inputs import Event
from game.shell.input.reachable import attended_half
from game.shell.ui import theme
from game.shell.ui.art import box, dim, hints, keycap, picture
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write
from game.shell.ui.widgets import Choice, Item, Slider, value_area
from game.shell.window.app import App
from game.shell.window.screen import TOAST_AT_FOOT, TOAST_AT_TOP, Screen

ROW_HEIGHT, ROW_GAP = 46, 8
MARGIN = 64
BODY_TOP, BODY_HEIGHT = 124, 520
FOOTER_Y = 684
BLUR = 8
SHORT_MENU = 2  # rows
BACK_BUTTON = pygame.Rect(MARGIN - 8, FOOTER_Y - 22, 130, 44)
PAGE_BUTTON = pygame.Rect(308, 660, 140, 52)


class Menu:
    """Rows in an area, one of which has the focus. It scrolls to keep that one in view."""

    def __init__(
        self, audio: Audio, items: Sequence[Item], area: pygame.Rect, row_height: int = ROW_HEIGHT
    ) -> None:
        self.items = list(items)
        self.area = area
        self.focus = 0
        self.page_button = PAGE_BUTTON
        self._audio = audio
        self._row_height = row_height
        self._first = 0
        self._dragging = False

    @property
    def focused(self) -> Item | None:
        return self.items[min(self.focus, len(self.items) - 1)] if self.items else None

    def rows(self) -> dict[int, pygame.Rect]:
        """Where each visible item is, by its index."""
        pitch = self._row_height + ROW_GAP
        room = (self.area.height + ROW_GAP) // pitch
        self.focus = max(0, min(self.focus, len(self.items) - 1))
        self._first = max(
            0, self.focus - room + 1, min(self._first, self.focus, len(self.items) - room)
        )
        visible = range(self._first, min(len(self.items), self._first + room))
        first = pygame.Rect(self.area.topleft, (self.area.width, self._row_height))
        return {index: first.move(0, (index - self._first) * pitch) for index in visible}

    def handle(self, event: Event) -> None:
        item = self.focused
        if item is None:
            return
        if event.kind in ("up", "down"):
            self._focus_on((self.focus + (1 if event.kind == "down" else -1)) % len(self.items))
        elif event.source in ("mouse:wheelup", "mouse:wheeldown"):
            self._scroll(1 if event.source == "mouse:wheeldown" else -1)
        elif event.kind in ("left", "right"):
            item.adjust(1 if event.kind == "right" else -1)
            self._audio.play("shell/move")
        elif event.kind == "confirm":
            self._audio.play("shell/confirm")
            item.activate()
        elif event.kind == "release":
            self._dragging = False
        elif event.kind in ("move", "click"):
            self._point(event)

    def draw(self, surface: pygame.Surface, active: bool = True) -> None:
        rows = self.rows()
        for index, row in rows.items():
            self.items[index].draw(surface, row, active and index == self.focus)
        if self.scrolls:
            track = self._scrollbar()
            per_item = track.height / len(self.items)
            thumb = (
                track.left,
                track.top + self._first * per_item,
                track.width,
                len(rows) * per_item,
            )
            box(surface, track, theme.PANEL, radius=4)
            box(surface, pygame.Rect(thumb), theme.MUTED, radius=4)

    def stops(self, send: Callable[[Event], object]) -> Stops:
        """The stops for dwell and one switch. Each sends an event, which a screen may refuse."""

        def stop(index: int, area: pygame.Rect, kind: str) -> Stop:
            def act() -> None:
                self.focus = index
                send(Event(kind, position=area.center))
                self._dragging = False

            return Stop(area, act, kind in ("left", "right"), partial(self._focus_on, index))

        stops, rows = [], self.rows()
        for index, row in rows.items():
            item, less = self.items[index], value_area(row)
            less.width //= 2
            if isinstance(item, Choice | Slider):
                more = less.move(less.width, 0)
                stops.append([stop(index, less, "left"), stop(index, more, "right")])
            elif parts := getattr(item, "parts", None):
                stops.append([stop(index, area, "click") for area in parts(row)])
            else:
                stops.append([stop(index, row, "confirm")])
        if self.scrolls:
            stops.append([Stop(self.page_button, self._turn_page, repeats=True)])
        return stops

    @property
    def scrolls(self) -> bool:
        return len(self.rows()) < len(self.items)

    def _turn_page(self) -> None:
        room = len(self.rows())
        self._scroll(room if self._first + room < len(self.items) else -self._first)

    def _scrollbar(self) -> pygame.Rect:
        bottom = max(row.bottom for row in self.rows().values())
        return pygame.Rect(self.area.right + 6, self.area.top, 8, bottom - self.area.top)

    def _scroll(self, rows: int) -> None:
        room = len(self.rows())
        self._first = max(0, min(len(self.items) - room, self._first + rows))
        self.focus = max(self._first, min(self.focus, self._first + room - 1))

    def _focus_on(self, index: int) -> None:
        if index != self.focus:
            self.focus, self._dragging = index, False
            self._audio.play("shell/move")

    def _point(self, event: Event) -> None:
        rows, (x, y) = self.rows(), event.position
        if self._dragging and event.kind == "move":
            self.items[self.focus].drag(x, rows[self.focus])
            return
        track = self._scrollbar()
        if event.kind == "click" and track.inflate(12, 0).collidepoint(x, y):
            wanted = (y - track.top) / track.height * len(self.items) - len(rows) / 2
            self._scroll(round(wanted) - self._first)
        for index, row in rows.items():
            if row.collidepoint(x, y):
                self._focus_on(index)
                if event.kind == "click":
                    self._audio.play("shell/confirm")
                    self._dragging = True
                    self.items[index].click(x, row)


def draw_backdrop(canvas: pygame.Surface) -> None:
    canvas.blit(_backdrop(), (0, 0))


def draw_page(canvas: pygame.Surface, title: str) -> None:
    """The backdrop and title of a page that is not a menu."""
    draw_backdrop(canvas)
    write(canvas, title, (MARGIN, 28), theme.TITLE, bold=True, max_width=theme.WIDTH - 2 * MARGIN)


@cache
def _backdrop() -> pygame.Surface:
    return picture("shell/backdrop", (theme.WIDTH, theme.HEIGHT), opaque=True)


class MenuScreen(Screen):
    """A titled page: a menu on the left and, on the right, help for the row in focus.

    Subclasses override :meth:`items`, which is asked again whenever the page is shown or
    :meth:`refresh` is called, and :meth:`draw_side` to put something else on the right.

    Attributes:
        badge: Shown at the top right, such as who is playing.
        column: The width that the title and the footer keep to.
        keeps_in_view: All of it moves to one side for someone who overlooks the other.
    """

    menu_width = 560
    row_height = ROW_HEIGHT
    column = pygame.Rect(MARGIN, 0, theme.WIDTH - 2 * MARGIN, theme.HEIGHT)
    keeps_in_view = False
    toast_area = TOAST_AT_FOOT

    def __init__(
        self, app: App, title: str, items: Sequence[Item] = (), subtitle: str = ""
    ) -> None:
        self.app = app
        self.title = title
        self.subtitle = subtitle
        self.badge = ""
        self._items = items
        self.menu = Menu(
            app.audio,
            [],
            pygame.Rect(MARGIN, BODY_TOP, self.menu_width, BODY_HEIGHT + ROW_GAP + 4),
            self.row_height,
        )
        left = self.menu.area.right + 36
        self.side = pygame.Rect(left, BODY_TOP, theme.WIDTH - MARGIN - left, BODY_HEIGHT)

    def items(self) -> Sequence[Item]:
        return self._items

    def refresh(self) -> None:
        self.menu.items = list(self.items())

    def shown(self) -> None:
        self.refresh()
        self.menu.handle(Event("release"))
        if self.keeps_in_view and (half := attended_half(self.app.access)):
            self._move_into(half)

    def back(self) -> None:
        self.app.pop()

    def stops(self) -> Stops:
        return self.menu.stops(self.handle) + super().stops()

    def handle(self, event: Event) -> None:
        button = BACK_BUTTON.move(self.column.left - MARGIN, 0)
        if event.kind == "back" or (event.kind == "click" and button.collidepoint(event.position)):
            self.app.audio.play("shell/back")
            self.back()
        else:
            self.menu.handle(event)

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_background(canvas)
        left, right = self.column.left, self.column.right
        if self.badge:
            right = keycap(canvas, self.badge, (right, 58), "midright").left - 16
        fits = (
            self.column == MenuScreen.column
            or width_of(self.title, theme.TITLE, True) <= right - left
        )
        size, y = (theme.TITLE, 28) if fits else (theme.HEADING, 40)
        write(canvas, self.title, (left, y), size, bold=True, max_width=right - left)
        self._draw_subtitle(canvas)
        self.menu.draw(canvas)
        if self.side:
            self.draw_side(canvas, self.side)
        if self.app.hands_free.access.way == "click":
            hints(canvas, self.footer(), (left, FOOTER_Y))
        elif self.menu.scrolls:
            draw_button(canvas, self.menu.page_button, "More", theme.HEADING)

    def footer(self) -> list[tuple[str, str]]:
        """Hints for the foot of the page. The first is also the mouse's way back."""
        prompt = self.app.inputs.prompt
        return [(prompt("back"), "Back"), (prompt("confirm"), "Select")]

    def draw_background(self, canvas: pygame.Surface) -> None:
        draw_backdrop(canvas)

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        item = self.menu.focused
        lines = len(wrap(item.help(), area.width - 40)) if item else 0
        height = min(area.height, lines * line_height(theme.BODY) + 62)
        self.draw_help(canvas, pygame.Rect(area.topleft, (area.width, height)))

    def draw_help(self, canvas: pygame.Surface, area: pygame.Rect, size: int = theme.BODY) -> None:
        item = self.menu.focused
        if item and item.help():
            box(canvas, area)
            inner = area.inflate(-40, -28)
            write(
                canvas,
                item.label,
                inner.topleft,
                theme.BODY,
                theme.ACCENT,
                bold=True,
                max_width=inner.width,
            )
            words = pygame.Rect(inner.left, inner.top + 32, inner.width, inner.height - 28)
            paragraph(canvas, item.help(), words, size)

    def _draw_subtitle(self, canvas: pygame.Surface) -> None:
        """Draw the subtitle, on two small lines if it is too long for one."""
        left, room = self.column.left, self.column.width
        if width_of(self.subtitle, theme.BODY) <= room or self.column == MenuScreen.column:
            write(canvas, self.subtitle, (left, 84), theme.BODY, theme.MUTED, max_width=room)
        else:
            lines = pygame.Rect(left, 77, room, 2 * line_height(theme.SMALL))
            paragraph(canvas, self.subtitle, lines, theme.SMALL, theme.MUTED)

    def _move_into(self, half: pygame.Rect) -> None:
        """Move the page to one side. What lay beside a short menu goes below it."""
        menu, self.column = self.menu, half
        self.toast_area = TOAST_AT_TOP  # the foot's corner may be on the overlooked side
        menu.area = menu.area.move_to(left=half.left, width=half.width)
        menu.page_button = PAGE_BUTTON.move(half.left - MARGIN + ROW_GAP, 0)
        top = BODY_TOP + len(menu.items) * (self.row_height + ROW_GAP) + ROW_GAP
        height = BODY_TOP + BODY_HEIGHT - top if len(menu.items) <= SHORT_MENU else 0
        self.side = pygame.Rect(half.left, top, half.width, height)


class OverMatch(MenuScreen):
    """A menu over the dimmed picture of whatever it interrupted. Pause closes it, too."""

    menu_width = 420
    fades_in = False

    def __init__(
        self, app: App, title: str, items: Sequence[Item] = (), subtitle: str = ""
    ) -> None:
        super().__init__(app, title, items, subtitle)
        small = pygame.transform.smoothscale_by(app.window.canvas, 1 / BLUR)
        self._behind = pygame.transform.smoothscale(small, app.window.canvas.get_size())
        dim(self._behind)

    def handle(self, event: Event) -> None:
        if event.pauses:
            self.back()
        else:
            super().handle(event)

    def draw_background(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._behind, (0, 0))
