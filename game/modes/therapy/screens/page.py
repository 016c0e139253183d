"""The page that therapy screens are made of, which always says whose records are open."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.launcher.arcade import Arcade
from game.modes.therapy.records.participant import Participant, change_participant, load_participant
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.dialogs import Message
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import paragraph, write, write_note
from game.store.lists import remember_treated
from game.store.profiles import Profile

LINE, HELP_HEIGHT = 30, 150


def who(arcade: Arcade, participant: Participant) -> str:
    return f"{arcade.profile.label}, {participant.hand} hand"


def choose_participant(arcade: Arcade, profile: Profile) -> None:
    """Make them the active participant. The arcade forgets this, so no game is played as them."""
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

    def below_menu(self, gap: int = 24) -> pygame.Rect:
        """The room that is left under the menu's rows."""
        top = max(row.bottom for row in self.menu.rows().values()) + gap
        return pygame.Rect(self.menu.area.left, top, self.menu_width, self.side.bottom - top)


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
        used = write_note(canvas, name, (inner.left, y))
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
    colour = edge or theme.ACCENT
    write(canvas, title, inner.topleft, theme.BODY, colour, bold=True, max_width=inner.width)
    below = pygame.Rect(inner.left, inner.top + 32, inner.width, inner.height - 28)
    paragraph(canvas, words, below)


def help_area(room: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(room.topleft, (room.width, min(room.height, HELP_HEIGHT)))
