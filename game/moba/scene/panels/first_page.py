"""The overlay's first page: what the engine steers by, and how well the opponent is playing."""

import pygame

from ddalib.controller.sentences import TIED_LEAD
from game.core.plugins.rivals import Rival
from game.moba.opponent import sentences
from game.moba.scene.panels.course import Course
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import clock, paragraph, write, write_heading, write_note

CAUSE_HEIGHT, STEP_HEIGHT, GAP, PADDING = 204, 290, 10, 14
STAIRS_HEIGHT, LOWEST_STAIR = 92, 28
LEAD_KEY = "Damage to towers and ancients counts most. Our heroes' levels count a little."
UNCHANGING_KEY = "I do not go easy when you are behind, or try harder when you are ahead."
POINTS_KEY = "A hero's new level or a felled tower is a point. A death takes one away."


def draw_lead(surface: pygame.Surface, course: Course) -> None:
    inner = _card(surface, 0, CAUSE_HEIGHT, "Who was ahead a moment ago?")
    lead = (course.latest.lead if course.latest else None) or 0.0
    colour = theme.PLAYER if lead > 0 else theme.OPPONENT
    ink = colour if abs(lead) > TIED_LEAD else theme.TEXT
    write_heading(surface, sentences.standing(lead), (inner.left, inner.top + 26), colour=ink)
    track = pygame.Rect(inner.left, inner.top + 74, inner.width, 20)
    box(surface, track, theme.INK, radius=10)
    x = track.centerx - max(-1.0, min(1.0, lead)) * (track.width - track.height) / 2
    left, right = sorted((x, track.centerx))
    surface.fill(colour, (left, track.top + 4, right - left, track.height - 8))
    surface.fill(theme.MUTED, (track.centerx - 1, track.top - 4, 2, track.height + 8))
    pygame.draw.aacircle(surface, theme.TEXT, (x, track.centery), 11)
    y = track.bottom + 4
    write(surface, "You", (track.left, y), theme.SMALL, theme.PLAYER, bold=True)
    at = (track.right, y)
    write(surface, "Me", at, theme.SMALL, theme.OPPONENT, anchor="topright", bold=True)
    _footnote(surface, inner, LEAD_KEY)


def draw_gains(surface: pygame.Surface, course: Course) -> None:
    inner = _card(surface, 0, CAUSE_HEIGHT, "Who gained more points?")
    gains = course.gains()
    if gains is None:
        write_heading(surface, "I have not looked yet", (inner.left, inner.top + 50))
    else:
        (before_s, _), (now_s, _) = course.moments[-2:]
        period = f"{clock(before_s)} to {clock(now_s)}"
        write_note(surface, period, inner.move(0, 3).topright, anchor="topright")
        sides = (("You", theme.PLAYER), ("Me", theme.OPPONENT))
        for place, ((name, colour), gain) in enumerate(zip(sides, gains, strict=True)):
            words = f"{name} {gain:+g}".replace("-", "−") if gain else f"{name} 0"
            at = (inner.left + inner.width * (1 + 2 * place) / 4, inner.top + 76)
            write(surface, words, at, theme.TITLE, colour, anchor="center", bold=True)
    _footnote(surface, inner, POINTS_KEY)


def draw_unchanging(surface: pygame.Surface) -> None:
    inner = _card(surface, 0, CAUSE_HEIGHT, "What changes how I play?")
    write_heading(surface, "Nothing", (inner.left, inner.top + 26))
    paragraph(surface, UNCHANGING_KEY, inner.move_to(height=inner.height - 74).move(0, 74))


def draw_step(surface: pygame.Surface, course: Course, rival: Rival | None) -> None:
    inner = _card(surface, CAUSE_HEIGHT + GAP, STEP_HEIGHT, "How well am I playing?")
    if course.latest is None:
        return
    step, count = course.step_of(course.latest), len(course.steps)
    habits, y = course.steps[step], inner.top + 26
    at = (inner.right, y + 6)
    right = write(surface, f"step {step + 1} of {count}", at, anchor="topright").left
    name = rival.title if rival else habits.name[:1].upper() + habits.name[1:]
    room = right - inner.left - GAP
    write_heading(surface, name, (inner.left, y), colour=theme.ACCENT, max_width=room)
    stairs = pygame.Rect(inner.left, y + 44, inner.width, STAIRS_HEIGHT)
    _draw_stairs(surface, stairs, step, count)
    words = pygame.Rect(inner.left, stairs.bottom + 10, inner.width, 60)
    paragraph(surface, rival.style if rival else habits.about, words)
    if switches := course.switches():
        last = switches[-1]
        note = f"I stepped {'up' if last.is_up else 'down'} at {clock(last.seconds)}."
        write_note(surface, note, inner.bottomleft, anchor="bottomleft")


def _draw_stairs(surface: pygame.Surface, area: pygame.Rect, step: int, count: int) -> None:
    pitch = (area.width + 4) / count
    for index in range(count):
        height = LOWEST_STAIR + (area.height - LOWEST_STAIR) * index / (count - 1)
        stair = pygame.Rect(area.left + index * pitch, 0, pitch - 4, height)
        stair.bottom = area.bottom
        fill, ink = (theme.ACCENT, theme.INK) if index == step else (theme.RAISED, theme.MUTED)
        box(surface, stair, fill, radius=6)
        at = (stair.centerx, stair.bottom - LOWEST_STAIR / 2)
        write(surface, str(index + 1), at, theme.SMALL, ink, anchor="center", bold=index == step)


def _card(surface: pygame.Surface, top: int, height: int, question: str) -> pygame.Rect:
    """Draw a card under a question, and return the area inside its padding."""
    card = pygame.Rect(0, top, surface.width, height)
    box(surface, card)
    inner = card.inflate(-2 * PADDING, -20)
    write(surface, question, inner.topleft, theme.BODY, theme.MUTED)
    return inner


def _footnote(surface: pygame.Surface, inner: pygame.Rect, words: str) -> None:
    area = inner.move_to(height=48, bottom=inner.bottom)
    paragraph(surface, words, area, theme.SMALL, theme.MUTED)
