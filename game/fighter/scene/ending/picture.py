"""Drawing one panel of the ending."""

import cmath
import math
import random

import pygame

from game.fighter.content.poses import posed
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields
from game.fighter.scene.animation import breathing
from game.fighter.scene.ending.story import Actor, Panel
from game.fighter.scene.figures import Figure, draw_shadow
from game.fighter.scene.motes import draw_motes
from game.fighter.scene.puppet import GROUNDED_ANKLE
from game.fighter.scene.stage import draw_stage, scenery_for
from game.fighter.snapshot import Fighter
from game.shell.match.banner import announce
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import line_height, width_of, wrap, write, write_caption

# All chosen by eye.
POSING_S, JUMP_S, RISING_S, RISE = 0.45, 0.8, 0.25, 24
LETTERS_PER_S = 60
WORDS_SIZE, WORDS_WIDTH, PADDING = theme.HEADING, 440, 26
ABOVE_Y, BESIDE_Y, BESIDE_X = 150, 290, 250  # words go above two fighters, or beside one
TAIL_LENGTH, TAIL_WIDTH, EDGE, MOUTH_HEIGHT = 34, 16, 4, 200
NAME_HEIGHT = 38
TITLE_AREA = pygame.Rect(0, 0, theme.WIDTH, 400)  # which keeps the banner clear of raised hands
CONFETTI, CONFETTI_FALL, CONFETTI_SWAY, CONFETTI_SIZE = 70, (70, 150), 18, 6


class Picture:
    """A panel, and the time for which it has been on screen."""

    def __init__(self, level: Level, panel: Panel) -> None:
        self.panel = panel
        self.age_s = self._dt = 0.0
        self._scenery = scenery_for(level, panel.host)
        self._figures = [Figure(level, actor.costume) for actor in panel.actors]

    def age(self, dt: float) -> None:
        self.age_s, self._dt = self.age_s + dt, dt

    def draw(self, canvas: pygame.Surface, sway: float) -> None:
        panel = self.panel
        draw_stage(canvas, self._scenery, sway)
        draw_motes(canvas, self._scenery, self.age_s)
        for actor in panel.actors:
            draw_shadow(canvas, actor.camera, actor.x / actor.camera.scale)
        for actor, figure in zip(panel.actors, self._figures, strict=True):
            self._draw_actor(canvas, actor, figure)
        if panel.speaker:
            self._draw_speech(canvas, panel.speaker)
        else:
            self._draw_confetti(canvas)
            announce(
                canvas.subsurface(TITLE_AREA), panel.title, theme.ACCENT, self.age_s, panel.words
            )

    def _draw_actor(self, canvas: pygame.Surface, actor: Actor, figure: Figure) -> None:
        clock = self.age_s * TICKS_PER_SECOND + actor.x  # so that no two breathe in step
        pose = posed(actor.costume.stance)
        if actor.pose and (since_s := self.age_s - actor.cue_s) > 0:
            share = theme.ease_out(since_s / POSING_S)
            off_the_floor = min(actor.pose.foot.imag, actor.pose.rear_foot.imag) > GROUNDED_ANKLE
            if off_the_floor and not actor.costume.build.hover:  # a jump, so it has to come down
                share = abs(math.sin(math.pi * since_s / JUMP_S))
            pose = pose.toward(actor.pose, share)
        idle = Fighter(1, 0, 0, 0, 0, 0, actor.facing, array_fields.IDLE, 0, 0, 0, None)
        at = complex(actor.x / actor.camera.scale)
        figure.draw(canvas, actor.camera, idle, breathing(pose, clock), at, clock, self._dt)

    def _draw_speech(self, canvas: pygame.Surface, speaker: Actor) -> None:
        lines, step = wrap(self.panel.words, WORDS_WIDTH, WORDS_SIZE, True), line_height(WORDS_SIZE)
        width = max(width_of(line, WORDS_SIZE, True) for line in lines)
        words = pygame.Rect(0, 0, width, step * len(lines))
        if len(self.panel.actors) > 1:
            words.center = round(speaker.x + speaker.facing * width / 4), ABOVE_Y
        else:
            words.center = round(speaker.x + speaker.facing * (BESIDE_X + width / 2)), BESIDE_Y
        words.y += round(RISE * (1 - theme.ease_out(self.age_s / RISING_S)))
        bubble = words.inflate(2 * PADDING, 2 * PADDING)
        _draw_bubble(canvas, bubble, complex(speaker.x, speaker.camera.at(0, MOUTH_HEIGHT)[1]))

        name = speaker.costume.name.upper()
        tag = pygame.Rect(0, 0, width_of(name, bold=True) + PADDING, NAME_HEIGHT)
        tag.midleft = words.left, bubble.top - EDGE
        box(canvas, tag.inflate(2 * EDGE, 2 * EDGE), theme.INK, radius=theme.RADIUS + EDGE)
        box(canvas, tag, speaker.costume.colour)
        write_caption(canvas, name, tag.center, colour=theme.INK)

        letters = int(self.age_s * LETTERS_PER_S)
        for row, line in enumerate(lines):
            if letters > 0:
                at = words.left, words.top + row * step + EDGE
                write(canvas, line[:letters], at, WORDS_SIZE, theme.INK, bold=True)
            letters -= len(line)

    def _draw_confetti(self, canvas: pygame.Surface) -> None:
        draw = random.Random(0)
        for number in range(CONFETTI):
            fallen = draw.uniform(*CONFETTI_FALL) * self.age_s - draw.uniform(0, theme.HEIGHT / 2)
            turn = self.age_s * draw.uniform(1, 4) + number
            x = draw.uniform(0, theme.WIDTH) + CONFETTI_SWAY * math.sin(turn)
            if fallen > 0:
                at = pygame.Vector2(x, fallen % theme.HEIGHT)
                half = pygame.Vector2(CONFETTI_SIZE, 0).rotate_rad(turn)
                colour = self.panel.actors[number % len(self.panel.actors)].costume.colour
                pygame.draw.line(canvas, colour, at - half, at + half, CONFETTI_SIZE)


def _draw_bubble(canvas: pygame.Surface, area: pygame.Rect, mouth: complex) -> None:
    """A speech bubble, with a tail that points at ``mouth``."""
    inner = area.inflate(-2 * PADDING, -2 * PADDING)
    nearest = pygame.Rect(mouth.real, mouth.imag, 0, 0).clamp(inner)
    root = complex(*nearest.topleft)
    way = cmath.rect(1, cmath.phase(mouth - root))
    for colour, grown in ((theme.INK, EDGE), (theme.TEXT, 0)):
        box(canvas, area.inflate(2 * grown, 2 * grown), colour, radius=PADDING + grown)
        across = way * 1j * (TAIL_WIDTH + grown)
        tip = root + way * (PADDING + TAIL_LENGTH + 3 * grown)
        tail = [(point.real, point.imag) for point in (root + across, tip, root - across)]
        pygame.draw.polygon(canvas, colour, tail)
        pygame.draw.aalines(canvas, colour, True, tail)
