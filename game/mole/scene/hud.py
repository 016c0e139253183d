"""The score, the count of moles, the streak, and the words that start a match."""

import pygame

from game.mole.rules.scoring import HITS_PER_STEP, TOP_STEP, streak_step
from game.mole.scene.look import Look
from game.mole.snapshot import Snapshot
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.text import width_of, write

PLATE, GAP, TOP, PADDING = (200, 50), 10, 9, 16
GLOW_S = 0.3


def draw_hud(surface: pygame.Surface, look: Look, now: Snapshot, total: int | None) -> None:
    """``total`` is the length of the match, if it has one."""
    colours = look.palette
    middle = pygame.Rect((0, 0), PLATE).move_to(midtop=(surface.get_width() // 2, TOP))
    left, right = (middle.move(side * (PLATE[0] + GAP), 0) for side in (-1, 1))
    for plate in (left, middle, right):
        box(surface, plate, colours.plate, theme.mix(colours.plate, colours.accent, 0.4))

    scored = now.departure is not None and now.departure.hit and now.departed_s < GLOW_S
    _label(surface, left, "Score", left.centery)
    _figure(surface, left, f"{now.score:,}", colours.accent if scored else theme.TEXT)

    latest = now.mole or (now.departure.mole if now.departure else None)
    count = f"{colours.noun} {now.round + 1}" + (f" of {total}" if total else "")
    count = f"Warm-up {now.round + 1}" if latest and latest.warm_up else count
    y = middle.top + 19 if total else middle.centery
    write(surface, count, (middle.centerx, y), theme.BODY, anchor="center", bold=True)
    track = theme.mix(colours.plate, theme.TEXT, 0.25)
    if total:
        bar = pygame.Rect(middle.left + PADDING, middle.bottom - 15, PLATE[0] - 2 * PADDING, 7)
        meter(surface, bar, now.round / total, colours.accent, track)

    _label(surface, right, f"Streak {now.streak}", right.top + 19)
    _figure(
        surface, right, f"×{now.multiplier:g}", colours.accent if now.multiplier > 1 else theme.TEXT
    )
    bar = pygame.Rect(right.left + PADDING, right.bottom - 15, PLATE[0] // 2, 7)
    topped = streak_step(now.streak) == TOP_STEP
    share = 1 if topped else now.streak % HITS_PER_STEP / HITS_PER_STEP
    meter(surface, bar, share, colours.accent, track)


def draw_ready(surface: pygame.Surface, look: Look, context: Context) -> None:
    selection = context.settings.selection
    words = look.palette.verbs[selection]
    if selection == "click":
        key = context.input.prompt("whack")
        words = f"{key} to {words}" if key.lower().endswith("click") else f"Press {key} to {words}"
    plate = pygame.Rect(0, 0, max(300, width_of(words) + 4 * PADDING), 116)
    plate.center = (look.layout.board.centerx, look.layout.board.top + plate.height)
    box(surface, plate, look.palette.plate, look.palette.accent)
    at = (plate.centerx, plate.top + 40)
    write(surface, "Get ready", at, theme.TITLE, look.palette.accent, anchor="center", bold=True)
    write(surface, words, (plate.centerx, plate.bottom - 28), anchor="center")


def _label(surface: pygame.Surface, plate: pygame.Rect, words: str, y: int) -> None:
    write(surface, words, (plate.left + PADDING, y), theme.SMALL, anchor="midleft")


def _figure(surface: pygame.Surface, plate: pygame.Rect, words: str, colour: theme.Colour) -> None:
    at = (plate.right - PADDING, plate.centery)
    write(surface, words, at, theme.HEADING, colour, anchor="midright", bold=True)
