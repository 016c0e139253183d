"""The crosshair, and the cues for hits dealt, hits taken, pickups and the power-up."""

import math
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fps.content.terrain import Terrain
from game.fps.scene.renderer.camera import Camera
from game.fps.snapshot import BLAST_DAMAGE, POWER_FACTOR, POWER_S, Duellist, Point, Snapshot
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme
from game.shell.ui.text import write, write_heading
from game.shell.ui.theme import Colour

# These are chosen by eye.
MARK_S = 0.22
TALLY_S = 0.9
WOUND_S = 1.1
NEWS_S = 1.8
LEAST_PAIN, PAIN_FADE_S = 0.12, 0.5
HEAD_HEIGHT = 1.45
ARC_RADIUS, ARC_HALF_ANGLE, ARC_POINT = 130, 0.36, 2.2
RING_RADIUS, RING_WIDTH, RING_SIDES = 44, 5, 48
EDGE_WIDTH, EDGE_STEPS = 110, 10
NEWS = {
    ("health", PLAYER): ("Health restored", theme.GOOD),
    ("ammo", PLAYER): ("Weapons refilled", theme.ACCENT),
    ("health", OPPONENT): ("The robot healed", theme.OPPONENT),
    ("power_soon", PLAYER): ("A power-up is coming", theme.VIOLET),
    ("power_here", PLAYER): ("The power-up is here", theme.VIOLET),
    ("power", PLAYER): ("Double damage, and the robot is on your radar", theme.VIOLET),
    ("power", OPPONENT): ("The robot deals double damage, and knows where you are", theme.OPPONENT),
}


@dataclass
class Cues:
    """The cues now showing. Each ``_s`` figure is the time for which its cue will still show.

    Attributes:
        tally: The damage of the present run of hits on the robot.
        pain: How red the picture's edges are, from 0 to 1.
    """

    context: Context
    mark_s: float = 0.0
    tally: int = 0
    tally_s: float = 0.0
    wound_from: Point = (0.0, 0.0)
    wound_s: float = 0.0
    pain: float = 0.0
    news: tuple[str, Colour] = ("", theme.TEXT)
    news_s: float = 0.0

    def __post_init__(self) -> None:
        _red_edges(theme.HEIGHT)  # so that the first hit costs no frame

    def observe(self, snapshot: Snapshot) -> None:
        for event in snapshot.events:
            if event.kind == "hurt" and event.side == OPPONENT:
                self.tally = event.amount + (self.tally if self.tally_s > 0 else 0)
                self.mark_s, self.tally_s = MARK_S, TALLY_S
            elif event.kind == "hurt":
                self.wound_from, self.wound_s = (event.x, event.y), WOUND_S
                self.pain = min(1.0, self.pain + LEAST_PAIN + event.amount / BLAST_DAMAGE)
            elif (event.kind, event.side) in NEWS:
                self.news, self.news_s = NEWS[event.kind, event.side], NEWS_S

    def draw(
        self, surface: pygame.Surface, frame: Frame, camera: Camera, foe: Duellist, terrain: Terrain
    ) -> None:
        self.mark_s -= frame.dt
        self.tally_s -= frame.dt
        self.wound_s -= frame.dt
        self.news_s -= frame.dt
        self.pain *= math.exp(-frame.dt / PAIN_FADE_S)
        centre = pygame.Vector2(surface.get_rect().center)
        step = round(self.pain * EDGE_STEPS)
        if step and self.context.comfort.flashes:
            left, right = _red_edges(surface.get_height())[step - 1]
            surface.fblits([(left, (0, 0)), (right, (surface.get_width() - EDGE_WIDTH, 0))])
        if frame.phase == "outro":
            return
        if self.tally_s > 0 and terrain.clear((camera.x, camera.y), foe.place):
            self._draw_tally(surface, foe, camera)
        self._draw_crosshair(surface, centre)
        if power_s := frame.snapshot.power_s(PLAYER):
            self._draw_power(surface, centre, power_s / POWER_S)
        if self.wound_s > 0:
            self._draw_wound(surface, centre, camera)
        if self.news_s > 0:
            words, colour = self.news
            at = (centre.x, 104)
            write_heading(surface, words, at, colour=colour, anchor="midtop", outline=2)

    def _draw_crosshair(self, surface: pygame.Surface, centre: pygame.Vector2) -> None:
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            tick = pygame.Rect(0, 0, 8 if dx else 2, 8 if dy else 2)
            tick.center = (round(centre.x + 10 * dx), round(centre.y + 10 * dy))
            surface.fill(theme.INK, tick.inflate(2, 2))
            surface.fill(theme.TEXT, tick)
        if self.mark_s <= 0:
            return
        for quarter in range(4):
            way = pygame.Vector2(1, 1).rotate(90 * quarter)
            pygame.draw.line(surface, theme.INK, centre + 10 * way, centre + 19 * way, 7)
            pygame.draw.line(surface, theme.ACCENT, centre + 11 * way, centre + 18 * way, 4)

    def _draw_power(self, surface: pygame.Surface, centre: pygame.Vector2, left: float) -> None:
        """Draw a ring round the crosshair, which unwinds with the share of the power ``left``."""
        angles = [-360 * left * step / RING_SIDES for step in range(RING_SIDES + 1)]
        ways = [pygame.Vector2(0, -1).rotate(angle) for angle in angles]
        points = [centre + way * (RING_RADIUS + RING_WIDTH) for way in ways]
        points += [centre + way * RING_RADIUS for way in reversed(ways)]
        pygame.draw.polygon(surface, theme.VIOLET, points)
        pygame.draw.aalines(surface, theme.INK, True, points)
        words, at = f"×{POWER_FACTOR}", (centre.x + RING_RADIUS + 3 * RING_WIDTH, centre.y)
        write_heading(surface, words, at, colour=theme.VIOLET, anchor="midleft", outline=2)

    def _draw_tally(self, surface: pygame.Surface, foe: Duellist, camera: Camera) -> None:
        seen = camera.project(foe.x, foe.y, HEAD_HEIGHT)
        if seen and foe.hp:
            at = (seen[0], max(180, seen[1]) - 24 * (TALLY_S - self.tally_s))
            size = theme.TITLE if self.tally >= BLAST_DAMAGE / 2 else theme.HEADING
            words = str(self.tally)
            write(surface, words, at, size, theme.ACCENT, anchor="midbottom", bold=True, outline=2)

    def _draw_wound(self, surface: pygame.Surface, centre: pygame.Vector2, camera: Camera) -> None:
        """Draw a pointed arc on the side from which harm came. Up means ahead."""
        bearing = math.atan2(*camera.relative(*self.wound_from))
        thickness = 12 * min(1.0, 2 * self.wound_s / WOUND_S)
        shares = [step / 5 for step in range(-5, 6)]
        rims: list[tuple[float, float]] = [(share, ARC_RADIUS) for share in shares]
        for share in reversed(shares):
            bulge = ARC_POINT if share == 0 else 1 - share**2
            rims.append((share, ARC_RADIUS + thickness * bulge))
        points = [
            centre + pygame.Vector2(0, -radius).rotate_rad(bearing + ARC_HALF_ANGLE * share)
            for share, radius in rims
        ]
        pygame.draw.polygon(surface, theme.OPPONENT, points)
        pygame.draw.aalines(surface, theme.INK, True, points)


@lru_cache(maxsize=2)
def _red_edges(height: int) -> list[tuple[pygame.Surface, pygame.Surface]]:
    """For each step of pain, a red fade for the left edge of the picture and one for the right."""
    pairs = []
    for step in range(1, EDGE_STEPS + 1):
        line = pygame.Surface((EDGE_WIDTH, 1), pygame.SRCALPHA)
        for x in range(EDGE_WIDTH):
            alpha = round(210 * step / EDGE_STEPS * (1 - x / EDGE_WIDTH) ** 2)
            line.set_at((x, 0), (235, 40, 40, alpha))
        left = pygame.transform.scale(line, (EDGE_WIDTH, height))
        pairs.append((left, pygame.transform.flip(left, True, False)))
    return pairs
