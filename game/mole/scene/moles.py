"""Moles coming and going. Every animation is a function of the snapshot's clocks."""

import math

import pygame

from game.mole.scene.layout import HUD_HEIGHT
from game.mole.scene.look import Look
from game.mole.snapshot import Departure, Mole, Snapshot
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import width_of, write_caption
from game.shell.ui.theme import Colour, ease_out

# Times and sizes, chosen by eye.
RISE_S, SINK_S, DAZED_S, BURST_S, POINTS_S = 0.12, 0.22, 0.26, 0.45, 0.8
# Shares of a cell.
GROUND_LINE, STANDS_AT, BURROW_DEPTH, BOB = 0.86, -0.05, 0.85, 0.012
RING_RADIUS, RING_WIDTH, DWELL_RADIUS = 0.53, 0.065, 0.3
POINTS_ASIDE, STRETCH_WORDS_AT, THANKS_BELOW = 0.3, 0.48, 0.3
BOB_RATE = 7.0
SQUASH = 0.3
LOW_TIME = 0.3  # the share left at which a ring changes colour
SPARKS = 7
ARC_STEPS = 48
FORFEIT_S, FORFEIT_HEIGHT, FORFEIT_PADDING = 1.4, 36, 16


def draw_home(surface: pygame.Surface, look: Look, mole: Mole, selection: str) -> None:
    """The circle that calls the hand back to the centre, with what to do there."""
    centre, cell, colours = look.layout.to_pixels(mole.cell), look.layout.cell, look.palette
    draw_arc(surface, centre, cell * RING_RADIUS, cell * RING_WIDTH, 1, colours.ring)
    pygame.draw.aacircle(surface, colours.plate, centre, cell * RING_RADIUS * 0.8)
    word = "Press" if selection in ("click", "switch") else "Stay"
    write_caption(surface, word, (centre.x, centre.y), theme.BODY)


def draw_mole(surface: pygame.Surface, look: Look, mole: Mole, age_s: float) -> None:
    """The mole that is up, inside a ring that empties with its time."""
    centre, cell, colours = look.layout.to_pixels(mole.cell), look.layout.cell, look.palette
    left = max(0.0, 1 - age_s / mole.deadline_s)
    radius, width = cell * RING_RADIUS, cell * RING_WIDTH
    if not mole.stretch:  # that is no race, so it has no ring
        colour = colours.ring if left > LOW_TIME else colours.ring_low
        draw_arc(surface, centre, radius + 2, width + 4, 1, colours.ring_track)
        draw_arc(surface, centre, radius, width, left, colour)
    # A very brief mole must not spend its whole time rising.
    out = ease_out(age_s / min(RISE_S, mole.deadline_s / 3))
    draw_body(surface, look, mole, "up", out, lift=BOB * math.sin(age_s * BOB_RATE))
    if mole.stretch:
        below = (centre.x, centre.y + STRETCH_WORDS_AT * cell)
        write_caption(surface, "As far as you can", below, outline=2)


def draw_departure(
    surface: pygame.Surface, look: Look, gone: Departure, since_s: float, bursts: bool
) -> None:
    """A mole on its way down: squashed and dazed if it was hit, and otherwise smiling."""
    mole, layout = gone.mole, look.layout
    stays_s = DAZED_S if gone.hit and look.palette.burrows else 0.0
    if not mole.home and since_s < stays_s + SINK_S:
        out = 1 - max(0.0, (since_s - stays_s) / SINK_S) ** 2
        if gone.hit:
            draw_body(surface, look, mole, "hit", out, SQUASH * (1 - ease_out(since_s / DAZED_S)))
        else:
            draw_body(surface, look, mole, "gone", out)
    centre = layout.to_pixels(mole.cell)
    if gone.hit and bursts and not mole.wild and since_s < BURST_S:
        _draw_burst(surface, look, centre, since_s / BURST_S)


def draw_points(surface: pygame.Surface, look: Look, gone: Departure, since_s: float) -> None:
    """The points for a hit, floating up on the side away from the mallet."""
    mole, layout = gone.mole, look.layout
    if gone.points and since_s < POINTS_S:
        centre, rise = layout.to_pixels(mole.cell), 0.35 + 0.3 * ease_out(since_s / POINTS_S)
        below_the_plates = max(HUD_HEIGHT, centre.y - layout.cell * rise)
        at = (centre.x - layout.cell * POINTS_ASIDE, below_the_plates)
        colour = look.palette.accent if mole.golden else theme.TEXT
        write_caption(surface, f"+{gone.points}", at, theme.HEADING, colour, outline=2)


def draw_forfeit(surface: pygame.Surface, look: Look, now: Snapshot, since_s: float) -> None:
    """Below the board, why a mole earns nothing, or less: wild swings, a pause, or extra time."""
    gone = now.departure if since_s < FORFEIT_S else None
    if now.wild or (gone and gone.mole.wild and not (gone.paused or now.mole)):
        words = "Too wild: no points. Aim first!"
    elif gone and gone.paused:
        words = "One got away while you paused"
    elif gone and gone.eased and not now.mole:
        words = "That one had extra time, so it counts for less"
    else:
        return
    plate = pygame.Rect(0, 0, width_of(words, bold=True) + 2 * FORFEIT_PADDING, FORFEIT_HEIGHT)
    plate.midtop = (look.layout.board.centerx, look.layout.board.bottom + 4)
    box(surface, plate, look.palette.plate, look.palette.accent)
    write_caption(surface, words, plate.center, theme.BODY, look.palette.accent)


def draw_thanks(surface: pygame.Surface, look: Look, now: Snapshot, since_s: float) -> None:
    """A word for a stretch that fell short of its mole, which was still all that was asked for."""
    gone = now.departure
    if gone and gone.mole.stretch and not (gone.hit or now.still) and since_s < 2 * POINTS_S:
        x, y = look.layout.to_pixels(now.pointer)
        at = (x, y + THANKS_BELOW * look.layout.cell)
        write_caption(surface, "Good", at, theme.HEADING, look.palette.accent, outline=2)


def draw_dwell(surface: pygame.Surface, look: Look, at: pygame.Vector2, share: float) -> None:
    radius, width = look.layout.cell * DWELL_RADIUS, look.layout.cell * RING_WIDTH * 1.4
    draw_arc(surface, at, radius + 2, width + 4, 1, look.palette.plate)
    draw_arc(surface, at, radius, width, share, look.palette.accent)


def draw_arc(
    surface: pygame.Surface,
    centre: pygame.Vector2,
    radius: float,
    width: float,
    share: float,
    colour: Colour,
) -> None:
    """``share`` of a ring, clockwise from the top."""
    if share >= 1:
        pygame.draw.aacircle(surface, colour, centre, radius, round(width))
    elif share > 0:
        steps = math.ceil(ARC_STEPS * share)
        rays = [
            pygame.Vector2(0, -1).rotate(360 * share * step / steps) for step in range(steps + 1)
        ]
        outline = [centre + ray * (radius - 1) for ray in rays]
        outline += [centre + ray * (radius - width + 1) for ray in reversed(rays)]
        pygame.draw.polygon(surface, colour, outline)
        pygame.draw.aalines(surface, colour, True, outline)


def draw_body(
    surface: pygame.Surface,
    look: Look,
    mole: Mole,
    pose: str,
    out: float,
    squash: float = 0.0,
    lift: float = 0.0,
) -> None:
    """The mole itself, ``out`` of the way (0 to 1) from hidden to fully up."""
    image, square = look.targets[pose, mole.golden], look.layout.square(mole.cell)
    size = square.width
    if look.rim is None:
        if out < 1:
            image = pygame.transform.smoothscale_by(image, max(0.1, out))
        surface.blit(image, image.get_rect(center=square.center))
        return
    if squash:
        image = pygame.transform.smoothscale_by(image, (1 + squash / 2, 1 - squash))
    place = image.get_rect(midbottom=square.midbottom)
    place.y += round(size * (STANDS_AT + lift + BURROW_DEPTH * (1 - out)))
    above_ground = max(0, square.top + round(size * GROUND_LINE) - place.top)
    surface.blit(image, place, (0, 0, place.width, above_ground))
    surface.blit(look.rim, square)


def _draw_burst(
    surface: pygame.Surface, look: Look, centre: pygame.Vector2, progress: float
) -> None:
    reach = look.layout.cell * (0.3 + 0.5 * ease_out(progress))
    if not look.palette.burrows:
        pygame.draw.aacircle(surface, look.palette.accent, centre, reach * 0.85, 2)
    for index in range(SPARKS):
        angle = 360 * index / SPARKS + 40 * progress
        spark = pygame.transform.rotozoom(look.spark, -angle, 1.2 - progress)
        surface.blit(spark, spark.get_rect(center=centre + pygame.Vector2(0, -reach).rotate(angle)))
