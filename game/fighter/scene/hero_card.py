"""The card by which a character is picked: its portrait, and its signature moves.

A game's page shows it while the rules are still compiling, so it imports none of them.
"""

from collections.abc import Sequence

import pygame

from game.core.match.seats import PLAYER
from game.fighter.content.move_file import Move
from game.fighter.entry import GAME
from game.fighter.level import EMBER, Level, usual_level, with_cast
from game.fighter.scene.costumes import costume_called, costumes_for
from game.fighter.scene.move_list import input_words, keycaps, motion_words, notes_on
from game.fighter.scene.portrait import portrait
from game.fighter.settings import FighterSettings
from game.shell.input.seat_input import SeatInput
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import write, write_note
from game.shell.window.app import App

PADDING, GAP = 22, 10
PORTRAIT_RADIUS, ROSTER_RADIUS = 80, 30
NAME_TOP, STYLE_TOP = 30, 90
HEADING_HEIGHT, MOVE_HEIGHT = 36, 92
MOVE_INSET, LINE_TOPS = 16, (8, 38, 62)
ROSTER_PITCH, ROSTER_FADE = 76, 110
USUAL_STYLE = "An answer to everything"
SPECIALS_SHOWN = 2


def preview(app: App, level: Level, side: int = PLAYER, seat: SeatInput | None = None) -> Context:
    """The context that one side would have in a match on this level, for a menu to describe."""
    return Context(
        GAME,
        level,
        FighterSettings(),
        engine="",
        target=GAME.default_target,
        player_label="",
        human=True,
        comfort=app.settings.comfort,
        audio=app.audio,
        input=seat or SeatInput(app.inputs, app.inputs.bound(GAME.controls)),
        side=side,
    )


class HeroCard:
    """The character on one side of a context, above a row of those named in ``roster``."""

    def __init__(self, context: Context, roster: Sequence[str]) -> None:
        self._context, side = context, context.side
        self._costume = costumes_for(context)[side]
        self._roster = [costume_called(GAME, name) for name in roster]
        character = context.level.cast[side]
        rival = GAME.rival(character.name)
        self._style = rival.style if rival else USUAL_STYLE
        specials = [move for move in context.level.moves if move.group == "special_attack"]
        self.moves: Sequence[Move] = character.signatures or specials[:SPECIALS_SHOWN]
        self._heading = "Signature moves" if character.signatures else "The standard moves, such as"

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        costume, inner = self._costume, area.inflate(-2 * PADDING, -2 * PADDING)
        box(canvas, area)
        face = canvas.blit(portrait(costume, PLAYER, False, PORTRAIT_RADIUS), inner)
        left = face.right + PADDING
        at, room = (left, inner.top + NAME_TOP), inner.right - left
        write(canvas, costume.name, at, theme.TITLE, costume.colour, bold=True, max_width=room)
        write(canvas, self._style, (left, inner.top + STYLE_TOP), max_width=room)
        heading = inner.move_to(top=face.bottom + GAP, height=HEADING_HEIGHT)
        write(canvas, self._heading, heading.topleft, colour=theme.ACCENT, bold=True)
        write_note(canvas, "Facing right", heading.midright, anchor="midright")
        row = inner.move_to(top=heading.bottom, height=MOVE_HEIGHT)
        for place, move in enumerate(self.moves):
            self._draw_move(canvas, row.move(0, place * (MOVE_HEIGHT + GAP)), move)
        self._draw_roster(canvas, inner)

    def _draw_move(self, canvas: pygame.Surface, row: pygame.Rect, move: Move) -> None:
        box(canvas, row, theme.NIGHT)
        inner, prompt = row.inflate(-2 * MOVE_INSET, 0), keycaps(self._context)
        first, second, third = (row.top + top for top in LINE_TOPS)
        write(canvas, move.title, (inner.left, first), bold=True)
        write(canvas, input_words(move, prompt), (inner.right, first), anchor="topright")
        if motion := motion_words(move, prompt):
            write_note(canvas, f"or {motion}", (inner.right, third), anchor="topright")
        height = "cannot be guarded" if move.height == "throw" else move.height
        facts = f"{move.damage} damage, {height}"
        if notes := notes_on(move):
            facts += f". {notes}"
        write(canvas, facts, (inner.left, second), theme.SMALL, max_width=inner.width)
        table = self._context.level.moves
        replaced = [each.title for each in table if each != move and move.shares_an_input(each)]
        terms = [f"In place of {title}" for title in replaced[:1]]
        if move.cost:
            terms.append(f"{move.cost} energy")
        write_note(canvas, ". ".join(terms), (inner.left, third))

    def _draw_roster(self, canvas: pygame.Surface, inner: pygame.Rect) -> None:
        pitch = min(ROSTER_PITCH, inner.width / len(self._roster))
        for place, costume in enumerate(self._roster):
            x = inner.centerx + pitch * (place - (len(self._roster) - 1) / 2)
            centre = (x, inner.bottom - ROSTER_RADIUS + GAP / 2)
            face = portrait(costume, PLAYER, False, ROSTER_RADIUS).copy()
            if costume.name == self._costume.name:
                pygame.draw.aacircle(canvas, theme.TEXT, centre, ROSTER_RADIUS + GAP / 2)
            else:
                face.set_alpha(ROSTER_FADE)
            canvas.blit(face, face.get_rect(center=centre))


def hero_card(app: App, hero: str, heroes: Sequence[str]) -> HeroCard:
    """The card of the player's character, among those that they can play."""
    return HeroCard(preview(app, with_cast(usual_level(), (hero, EMBER.name))), heroes)
