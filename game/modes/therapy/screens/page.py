"""The page that therapy screens are made of, which always says whose records are open."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import pygame

from game.core.work import Cancelled, Work, watched
from game.launcher.arcade import Arcade
from game.modes.therapy.records.participant import Participant, change_participant, load_participant
from game.shell.input.inputs import Event
from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write
from game.shell.ui.widgets import Button, Item
from game.store.lists import remember_treated
from game.store.profiles import Profile

LINE = 30
HELP_HEIGHT = 150
METER_HEIGHT, METER_BELOW = 20, 72
CANCEL_AFTER_S = 0.4  # or the second press of a double one would cancel


def who(arcade: Arcade, participant: Participant) -> str:
    return f"{arcade.profile.label}, {participant.hand} hand"


def choose_participant(arcade: Arcade, profile: Profile) -> None:
    """The arcade does not remember this, so its next game is never played into their record."""
    arcade.profile = profile
    remember_treated(profile)


def tell(arcade: Arcade, title: str, words: str) -> None:
    """Show a message about the active participant."""
    message = Message(arcade, title, words)
    message.badge = arcade.profile.label
    arcade.push(message)


class ParticipantPage(MenuScreen):
    """A page about whoever was the active participant when it opened."""

    def __init__(self, arcade: Arcade, title: str, subtitle: str = "") -> None:
        super().__init__(arcade, title, subtitle=subtitle)
        self.arcade, self.profile = arcade, arcade.profile
        self.participant = load_participant(self.profile)
        self.badge = who(arcade, self.participant)

    def shown(self) -> None:
        self.participant = load_participant(self.profile)
        self.badge = who(self.arcade, self.participant)
        super().shown()

    def change(self, key: str, value: Any) -> None:
        self.participant = change_participant(self.profile, key, value)
        self.badge = who(self.arcade, self.participant)


class Working(MenuScreen):
    """Does a slow job without freezing the window, then closes and hands on its result.

    A job that goes by ``steps`` shows how far it has got, and can be cancelled between them.
    """

    fades_in = can_be_left = False
    keeps_in_view = True

    def __init__(
        self, arcade: Arcade, title: str, job: Callable[[], Any], then: Callable[[Any], object]
    ) -> None:
        super().__init__(arcade, title)
        self.badge = arcade.profile.label if arcade.profile is not arcade.guest else ""
        self.work, self._then = Work(), then
        self._worker = ThreadPoolExecutor(1)
        self.job = self._worker.submit(self._do, job)
        self._waited_s = 0.0

    def items(self) -> list[Item]:
        return [Button("Cancel", self.back)] if self._can_be_cancelled else []

    def back(self) -> None:
        self.work.cancelled = True

    def handle(self, event: Event) -> None:
        if self._can_be_cancelled:
            super().handle(event)

    def footer(self) -> list[tuple[str, str]]:
        return [(self.app.inputs.prompt("back"), "Cancel")] if self._can_be_cancelled else []

    def update(self, dt: float) -> None:
        self._waited_s += dt
        doing = "Stopping" if self.work.cancelled else self.work.doing or "One moment"
        self.subtitle = doing + "." * (1 + int(2 * self._waited_s) % 3)
        self.refresh()
        if self.job.done():
            self.app.pop()
            if isinstance(self.job.exception(), Cancelled):
                self.app.toast("Cancelled. Nothing was left half done.")
            else:
                self._then(self.job.result())

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        if self._can_be_cancelled:
            bar = self.menu.area.move_to(height=METER_HEIGHT).move(0, METER_BELOW)
            meter(canvas, bar, self.work.share, theme.PLAYER, theme.RAISED)

    def closed(self) -> None:
        self.work.cancelled = True  # the window may be closing
        self._worker.shutdown()

    @property
    def _can_be_cancelled(self) -> bool:
        return bool(self.work.doing) and self._waited_s >= CANCEL_AFTER_S

    def _do(self, job: Callable[[], Any]) -> Any:
        with watched(self.work):
            return job()


def draw_facts(
    canvas: pygame.Surface, area: pygame.Rect, title: str, facts: Sequence[tuple[str, str]]
) -> pygame.Rect:
    """A card of names and values. Returns the room that is left below it."""
    card = pygame.Rect(area.topleft, (area.width, 66 + LINE * len(facts)))
    box(canvas, card)
    inner = card.inflate(-40, -28)
    write(canvas, title, inner.topleft, theme.BODY, theme.PLAYER, bold=True, max_width=inner.width)
    for index, (name, value) in enumerate(facts):
        y = inner.top + 40 + LINE * index
        used = write(canvas, name, (inner.left, y), theme.SMALL, theme.MUTED)
        room = inner.right - used.right - 16
        write(canvas, value, (inner.right, y), theme.SMALL, anchor="topright", max_width=room)
    return pygame.Rect(area.left, card.bottom + 12, area.width, area.bottom - card.bottom - 12)


def draw_words(
    canvas: pygame.Surface,
    area: pygame.Rect,
    title: str,
    words: str,
    edge: theme.Colour | None = None,
) -> None:
    """A card with a heading and some sentences."""
    box(canvas, area, edge=edge)
    inner = area.inflate(-40, -28)
    write(
        canvas,
        title,
        inner.topleft,
        theme.BODY,
        edge or theme.ACCENT,
        bold=True,
        max_width=inner.width,
    )
    paragraph(
        canvas, words, pygame.Rect(inner.left, inner.top + 32, inner.width, inner.height - 28)
    )


def help_area(room: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(room.topleft, (room.width, min(room.height, HELP_HEIGHT)))
