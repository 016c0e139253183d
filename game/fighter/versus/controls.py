"""Each person's keys in versus: a card that shows them, and a page of keys and moves."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.fighter.level import Level
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.hero_card import preview
from game.fighter.scene.move_list import move_list_button
from game.fighter.scene.portrait import portrait
from game.fighter.versus.devices import Side
from game.shell.input.seat_input import SeatInput
from game.shell.ui import theme
from game.shell.ui.art import box, hints
from game.shell.ui.controls_screen import ControlsScreen
from game.shell.ui.menu import MenuScreen
from game.shell.ui.text import write
from game.shell.ui.widgets import Button, Item
from game.shell.window.app import App

CARD_HEIGHT, CARD_GAP, KEY_PITCH = 384, 12, 33
SHOWN_ACTIONS = ("punch", "kick", "special", "throw", "super", "guard", "dash")
PLACES = ("left", "right")
DIRECTIONS = ("jump", "left", "crouch", "right")


class VersusControls(MenuScreen):
    def __init__(self, app: App, level: Level, sides: Sequence[Side]) -> None:
        super().__init__(app, "Controls and moves", subtitle="Each side keeps its own.")
        assert level.pair
        self._level, self._names, self._sides = level, level.pair.names, sides

    def items(self) -> list[Item]:
        rows: list[Item] = [
            Button(name, partial(self._open, name, side))
            for name, side in zip(self._names, self._sides, strict=True)
        ]
        for index, side in enumerate(self._sides):
            context = preview(self.app, self._level, index, side.seat(self.app.inputs))
            label = f"Moves of {self._level.cast[index].name.title()}, on the {PLACES[index]}"
            rows.append(move_list_button(self.app, context, label))
        if len(self.app.inputs.pads.numbers) > 1 and any(side.has_a_pad for side in self._sides):
            rows.append(Button("Swap the gamepads", self.app.inputs.pads.swap))
        return [*rows, Button("Done", self.back, primary=True)]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        draw_cards(canvas, area, self.app, self._level, self._sides)

    def _open(self, name: str, side: Side) -> None:
        self.app.push(ControlsScreen(self.app, side.actions, f"{name}, in versus", side.has_a_pad))


def draw_cards(
    canvas: pygame.Surface, area: pygame.Rect, app: App, level: Level, sides: Sequence[Side]
) -> None:
    """A card for each person, with their keys. It lights while a button of their pad is down."""
    assert level.pair
    names, costumes = level.pair.names, costumes_for(preview(app, level))
    width, pads = (area.width - CARD_GAP) // 2, app.inputs.pads
    for index, (side, costume) in enumerate(zip(sides, costumes, strict=True)):
        card = pygame.Rect(area.left + index * (width + CARD_GAP), area.top, width, CARD_HEIGHT)
        pad, seat = pads.numbered(side.pad), side.seat(app.inputs)
        box(canvas, card, theme.RAISED if pad and pad.down else theme.PANEL, costume.colour)
        canvas.blit(portrait(costume, index, False), (card.left + 14, card.top + 14))
        left, room = card.left + 104, width - 116
        write(canvas, names[index], (left, card.top + 26), bold=True, max_width=room)
        device = "Keyboard"
        if side.has_a_pad:
            device = "Gamepad" if pad else "Unplugged"
        write(canvas, device, (left, card.top + 56), theme.SMALL, costume.colour)
        keys = [(_moves(seat), "Move")]
        keys += [(seat.prompt(action), action.capitalize()) for action in SHOWN_ACTIONS]
        for line, pair in enumerate(keys):
            hints(canvas, [pair], (card.left + 20, card.top + 124 + KEY_PITCH * line))


def _moves(seat: SeatInput) -> str:
    if "pad:stickleft" in seat.bound["left"]:
        return "Stick"
    return " ".join(seat.prompt(way).removeprefix("D-pad ") for way in DIRECTIONS)
