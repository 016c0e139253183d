"""Taking text, by typing or from an on-screen keyboard."""

from collections.abc import Callable
from contextlib import suppress
from unicodedata import category, normalize

import pygame

from game.core.errors import UserError
from game.shell.input.inputs import BACKSPACE, STEERING, Event
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, hints
from game.shell.ui.dialogs import Confirm
from game.shell.ui.menu import FOOTER_Y, MARGIN, draw_page
from game.shell.ui.text import line_height, paragraph, width_of, wrap, write
from game.shell.window.app import App
from game.shell.window.screen import Screen

KEY_ROWS = ("1234567890-_", "qwertyuiop/:", "asdfghjkl.,'", "zxcvbnm!?()+")
COMMANDS = ("Capitals", "Space", "Delete", "Paste", "Cancel", "Done")
KEY_SIZE, KEY_GAP = (72, 54), 8
FIELD_LINES = 4
FIELD_WIDTH = len(KEY_ROWS[0]) * (KEY_SIZE[0] + KEY_GAP) - KEY_GAP
FIELD = pygame.Rect(
    (theme.WIDTH - FIELD_WIDTH) // 2, 116, FIELD_WIDTH, FIELD_LINES * line_height(theme.BODY) + 28
)
LONGEST_PASTE = 100_000  # characters that are looked at
KEEP_EVERY_S = 1.0


class TextEntry(Screen):
    """Text by typing or from an on-screen keyboard.

    ``accept`` is called after this screen has closed. If it raises :class:`UserError`, the screen
    comes back with the message and the text as it was.

    Attributes:
        composing: What an input method has begun and not finished, as for Chinese or Japanese.
    """

    text_field = FIELD

    def __init__(
        self, app: App, title: str, accept: Callable[[str], object], text: str = "", limit: int = 24
    ) -> None:
        self.app, self.title, self.text = app, title, text
        self.problem = self.composing = ""
        self._accept, self._limit = accept, limit
        self._capitals = False
        self._rows = [*(list(row) for row in KEY_ROWS), list(COMMANDS)]
        self._row, self._column = len(KEY_ROWS), len(COMMANDS) - 1

    def handle(self, event: Event) -> None:
        typed = event.source.startswith("key:")
        if event.kind == "text":
            self.composing = ""
            self._type(event.text)
        elif event.kind == "composing":
            self.composing = event.text
        elif typed and self.composing:
            pass  # Enter, Escape and Backspace are the input method's, though a Mac sends them on
        elif event.kind == "paste":
            self._press("Paste")
        elif event.source == BACKSPACE:
            self._press("Delete")
        elif event.kind == "back":
            self._press("Cancel")
        elif event.kind == "confirm":
            self._press("Done" if typed else self._rows[self._row][self._column])
        elif event.kind in STEERING:
            self._steer(event.kind)
        elif event.kind in ("move", "click"):
            for (row, column), area in self._keys().items():
                if area.collidepoint(event.position):
                    self._row, self._column = row, column
                    if event.kind == "click":
                        self._press(self._rows[row][column])

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, self.title)
        self._draw_field(canvas)
        paragraph(
            canvas,
            self.problem,
            pygame.Rect(FIELD.left, FIELD.bottom + 8, FIELD.width, 50),
            theme.SMALL,
            theme.OPPONENT,
        )
        for (row, column), area in self._keys().items():
            focused = (row, column) == (self._row, self._column)
            focus_box(canvas, area, focused)
            write(canvas, self._cased(self._rows[row][column]), area.center, anchor="center")
        inputs = self.app.inputs
        does = "Press" if inputs.device == "pad" else "Done"
        hints(
            canvas,
            [(inputs.prompt("back"), "Cancel"), (inputs.prompt("confirm"), does)],
            (MARGIN, FOOTER_Y),
        )

    def areas(self) -> list[list[pygame.Rect]]:
        keys = self._keys().items()
        return [[area for (own, _), area in keys if own == row] for row in range(len(self._rows))]

    def _draw_field(self, canvas: pygame.Surface) -> None:
        """The last few lines, with whatever is being composed underlined."""
        box(canvas, FIELD, theme.INK, theme.LINE)
        inner, step = FIELD.inflate(-32, -24), line_height(theme.BODY)
        lines = wrap(self.text + self.composing + "|", inner.width)[-FIELD_LINES:]
        paragraph(canvas, "\n".join(lines), inner)
        left_over = len(self.composing)
        for row, line in reversed(list(enumerate((*lines[:-1], lines[-1][:-1])))):
            if left_over > 0:
                start, y = width_of(line[:-left_over]), inner.top + (row + 1) * step - 2
                canvas.fill(theme.ACCENT, (inner.left + start, y, width_of(line) - start, 3))
            left_over -= len(line)

    def _keys(self) -> dict[tuple[int, int], pygame.Rect]:
        total, left, keys = FIELD.width + KEY_GAP, FIELD.left, {}
        for row, names in enumerate(self._rows):
            pitch = total / len(names)
            top = 326 + row * (KEY_SIZE[1] + KEY_GAP)
            for column in range(len(names)):
                keys[row, column] = pygame.Rect(
                    left + column * pitch, top, pitch - KEY_GAP, KEY_SIZE[1]
                )
        return keys

    def _cased(self, key: str) -> str:
        return key.upper() if self._capitals and len(key) == 1 else key

    def _steer(self, direction: str) -> None:
        across = (self._column + 0.5) / len(self._rows[self._row])
        self._row = (self._row + {"up": -1, "down": 1}.get(direction, 0)) % len(self._rows)
        count = len(self._rows[self._row])
        self._column = (int(across * count) + {"left": -1, "right": 1}.get(direction, 0)) % count
        self.app.audio.play("shell/move")

    def _type(self, text: str) -> None:
        spaced = (" " if letter.isspace() else letter for letter in text)
        added = "".join(each for each in spaced if category(each) not in ("Cc", "Cs"))
        whole = normalize("NFC", self.text + added)
        self.text = whole[: self._limit]
        if len(whole) > self._limit:
            self.problem = f"There is room for only {self._limit} characters."

    def _press(self, key: str) -> None:
        self.app.audio.play("shell/move")
        self._settle()
        match key:
            case "Capitals":
                self._capitals = not self._capitals
            case "Delete":
                self.text = self.text[:-1]
            case "Paste":
                self._paste()
            case "Cancel":
                self._cancel()
            case "Done":
                self._finish()
            case _:
                self._type(" " if key == "Space" else self._cased(key))

    def _settle(self) -> None:
        """Take an unfinished word as it stands, and have the input method start afresh."""
        if unfinished := self.composing:
            self.composing = ""
            self._type(unfinished)
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def _paste(self) -> None:
        copied = ""
        with suppress(pygame.error, UnicodeDecodeError):
            copied = " ".join(pygame.scrap.get_text()[:LONGEST_PASTE].strip().splitlines())
        self.problem = "" if copied else "There is no text to paste."
        self._type(copied)

    def _cancel(self) -> None:
        self.app.pop()

    def _finish(self) -> None:
        self.app.pop()
        try:
            self._accept(self.text.strip())
        except UserError as error:
            self.problem = str(error)
            self.app.push(self)


class NoteEntry(TextEntry):
    """Text that is kept as it is typed, so that neither a closed window nor a crash loses it."""

    def __init__(
        self, app: App, title: str, keep: Callable[[str], object], text: str, limit: int
    ) -> None:
        super().__init__(app, title, keep, text, limit)
        self._original = self._kept = text
        self._waited_s = 0.0

    def update(self, dt: float) -> None:
        self._waited_s += dt
        if self._waited_s >= KEEP_EVERY_S:
            self._waited_s = 0.0
            try:
                self._keep()
            except UserError as error:
                self.problem = str(error)

    def window_closing(self) -> None:
        self._settle()
        self._keep()

    def _keep(self) -> None:
        if self.text != self._kept:
            self._accept(self.text.strip())
            self._kept = self.text

    def _cancel(self) -> None:
        def discard() -> None:
            self.text = self._original
            self._keep()
            self.app.pop()

        if self.text == self._original:
            discard()
        else:
            words = "What you have just typed will be lost."
            self.app.push(Confirm(self.app, "Discard your changes?", words, "Discard", discard))
