"""The plates above the board, and the words that start a match."""

import pygame

from game.mole.rules.scoring import HITS_PER_STEP, TOP_STEP, streak_step
from game.mole.scene.look import Look
from game.mole.snapshot import Snapshot
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, meter
from game.shell.ui.text import keyed, width_of, write, write_caption, write_heading

PLATE, GAP, TOP, PADDING = (200, 50), 10, 9, 16
GLOW_S = 0.3  # for which the score is lit after a hit. Chosen by eye
READY_HEIGHT, RULE_HEIGHT = 116, 32
PAUSE_RULE = "A pause ends your streak."
RULES = {
    "click": f"Swinging all over scores nothing. {PAUSE_RULE}",
    "touch": f"Sweeping all over scores nothing. {PAUSE_RULE}",
}


def draw_hud(surface: pygame.Surface, look: Look, now: Snapshot, total: int | None) -> None:
    """The calm game's score, count of moles and streak. ``total`` is its length, if it has one."""
    left, middle, right = draw_plates(surface, look, 3)
    scored = now.departure is not None and now.departure.hit and now.departed_s < GLOW_S
    draw_score(surface, look, left, "Score", now.score, lit=scored)

    latest = now.mole or (now.departure.mole if now.departure else None)
    count = f"{look.palette.noun} {now.round + 1}"
    if latest and latest.warm_up:
        count = f"Warm-up {now.round + 1}"
    elif total:
        count += f" of {total}"
    if total:
        draw_progress(surface, look, middle, count, now.round / total, look.palette.accent)
    else:
        write_caption(surface, count, middle.center)

    topped = streak_step(now.streak) == TOP_STEP
    toward_next = 1 if topped else now.streak % HITS_PER_STEP / HITS_PER_STEP
    draw_streak(surface, look, right, now.streak, now.multiplier, toward_next)


def draw_plates(surface: pygame.Surface, look: Look, count: int) -> list[pygame.Rect]:
    """Draw a centred row of empty plates, and return where they are."""
    colours, pitch = look.palette, PLATE[0] + GAP
    left = surface.get_width() // 2 - (count * pitch - GAP) // 2
    plates = [pygame.Rect((left + index * pitch, TOP), PLATE) for index in range(count)]
    for plate in plates:
        box(surface, plate, colours.plate, theme.mix(colours.plate, colours.accent, 0.4))
    return plates


def draw_score(
    surface: pygame.Surface, look: Look, plate: pygame.Rect, name: str, points: int, lit: bool
) -> None:
    _draw_label(surface, plate, name, plate.centery)
    _draw_figure(surface, look, plate, f"{points:,}", lit)


def draw_progress(
    surface: pygame.Surface,
    look: Look,
    plate: pygame.Rect,
    words: str,
    share: float,
    colour: theme.Colour,
) -> None:
    """Words above a bar that is ``share`` full."""
    write_caption(surface, words, (plate.centerx, plate.top + 19))
    _draw_bar(surface, look, plate, plate.width - 2 * PADDING, share, colour)


def draw_streak(
    surface: pygame.Surface,
    look: Look,
    plate: pygame.Rect,
    streak: int,
    multiplier: float,
    toward_next: float,
) -> None:
    """The streak and its multiplier, with a bar of the way to the next multiplier."""
    _draw_label(surface, plate, f"Streak {streak}", plate.top + 19)
    _draw_figure(surface, look, plate, f"×{multiplier:g}", lit=multiplier > 1)
    _draw_bar(surface, look, plate, plate.width // 2, toward_next, look.palette.accent)


def draw_ready(surface: pygame.Surface, look: Look, context: Context) -> None:
    """The card before the first mole, which says how to select it and what does not pay."""
    selection = context.settings.selection
    words = look.palette.verbs[selection]
    if selection == "click":
        words = f"{press_whack(context, 'Press')} to {words}"
    rule = RULES.get(selection, PAUSE_RULE) if context.level.refereed else ""
    width = max(width_of(words), width_of(rule, theme.SMALL)) + 4 * PADDING
    plate = pygame.Rect(0, 0, max(300, width), READY_HEIGHT + (RULE_HEIGHT if rule else 0))
    plate.midtop = (look.layout.board.centerx, look.layout.board.top + READY_HEIGHT // 2)
    box(surface, plate, look.palette.plate, look.palette.accent)
    at = (plate.centerx, plate.top + 40)
    write_caption(surface, "Get ready", at, theme.TITLE, look.palette.accent)
    write(surface, words, (plate.centerx, plate.top + READY_HEIGHT - 28), anchor="center")
    if rule:
        write(surface, rule, (plate.centerx, plate.bottom - 24), theme.SMALL, anchor="center")


def press_whack(context: Context, verb: str = "press") -> str:
    """The words for pressing Whack, with its keycap. A click is its own verb."""
    key = context.input.prompt("whack")
    return keyed(key) if key.lower().endswith("click") else f"{verb} {keyed(key)}"


def _draw_label(surface: pygame.Surface, plate: pygame.Rect, words: str, y: int) -> None:
    write(surface, words, (plate.left + PADDING, y), theme.SMALL, anchor="midleft")


def _draw_figure(
    surface: pygame.Surface, look: Look, plate: pygame.Rect, words: str, lit: bool
) -> None:
    at, colour = (plate.right - PADDING, plate.centery), look.palette.accent if lit else theme.TEXT
    write_heading(surface, words, at, colour=colour, anchor="midright")


def _draw_bar(
    surface: pygame.Surface,
    look: Look,
    plate: pygame.Rect,
    width: int,
    share: float,
    colour: theme.Colour,
) -> None:
    bar = pygame.Rect(plate.left + PADDING, plate.bottom - 15, width, 7)
    meter(surface, bar, share, colour, theme.mix(look.palette.plate, theme.TEXT, 0.25))
