"""Health, ammunition, the clock and the radar."""

import math

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fps.content.terrain import Terrain
from game.fps.scene.announcer import Announcer
from game.fps.scene.cues import Cues
from game.fps.scene.plan import Plan
from game.fps.scene.renderer.camera import Camera
from game.fps.snapshot import (
    MAX_HP,
    MAX_ROCKETS,
    POWER_WARNING_S,
    TICKS_PER_SECOND,
    Duellist,
    Snapshot,
)
from game.fps.view import Pickup, nearest_pickup, turn_towards
from game.shell.match.presentation import Context, Frame
from game.shell.ui import theme
from game.shell.ui.art import box, picture
from game.shell.ui.text import clock, width_of, write, write_heading, write_note

MARGIN = 16
BAR_SIZE = (290, 22)
CLOCK_SIZE = (96, 62)
RADAR_ROOM = (156, 128)
POWER_SIZE = (220, 38)
ADVICE_LEFT = MARGIN + max(RADAR_ROOM[0], POWER_SIZE[0]) + 4  # clear of the radar and the power-up
# These are chosen by eye.
PING_S = 3.0
DRAIN_HP_PER_S = 140
HURRY_S = 10
LOW_BULLETS, LOW_HP = 25, 60
AHEAD, BEHIND = math.radians(30), math.radians(135)


def power_status(snapshot: Snapshot) -> tuple[str, theme.Colour] | None:
    """What to say of the power-up beside the radar, if anything, and in which colour."""
    if left_s := snapshot.power_s(PLAYER):
        return f"Double damage: {math.ceil(left_s)}", theme.VIOLET
    if left_s := snapshot.power_s(OPPONENT):
        return f"Robot has it: {math.ceil(left_s)}", theme.OPPONENT
    if snapshot.power is None or snapshot.power.wait_s > POWER_WARNING_S:
        return None
    wait_s = math.ceil(snapshot.power.wait_s)
    return f"Power-up in {wait_s}" if wait_s else "Power-up is here", theme.VIOLET


def advice(snapshot: Snapshot, terrain: Terrain) -> str:
    """What the player is short of, if anything, and which way to look for it."""
    me = snapshot.sides[PLAYER]
    if not me.bullets:
        return f"Out of bullets: there is a yellow box {_way_to('ammo', snapshot, terrain)}"
    if 0 < me.hp <= LOW_HP and (way := _way_to("health", snapshot, terrain)):
        return f"Low health: there is a green pack {way}"
    return ""


def _way_to(kind: str, snapshot: Snapshot, terrain: Terrain) -> str:
    """Where the nearest such pickup lies, or the next one due. Empty if the map has none."""
    me = snapshot.sides[PLAYER]
    spots = zip(terrain.pickups, snapshot.waits, strict=False)
    pickups = (Pickup(*spot, wait_s) for spot, wait_s in spots)
    pickup = nearest_pickup(kind, pickups, me.place, terrain)
    if pickup is None:
        return ""
    _, place, wait_s = pickup
    turn = turn_towards(me, *place)
    side = "on your right" if turn > 0 else "on your left"
    way = "ahead" if abs(turn) < AHEAD else side if abs(turn) < BEHIND else "behind you"
    return f"{way}, in {math.ceil(wait_s)} s" if wait_s else way


class Hud:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._opponent = context.rival.title if context.rival else "Robot"
        self._announcer = Announcer(context, self._opponent)
        self._radars = Plan.of_level(context.level, RADAR_ROOM)
        self._rocket = picture("fps/icon-rocket", (16, 36))
        self._spent = self._rocket.copy()
        self._spent.set_alpha(50)
        self._bullets = picture("fps/icon-ammo", (28, 28))
        self._power = picture("fps/icon-power", (24, 24))
        self.reset()

    def reset(self) -> None:
        self._cues = Cues(self._context)
        self._draining = [0.0, 0.0]

    def observe(self, snapshot: Snapshot) -> None:
        self._cues.observe(snapshot)

    def draw(self, surface: pygame.Surface, frame: Frame, camera: Camera, foe: Duellist) -> None:
        radar = self._radars[self._context.level.arena_of(frame.snapshot.round).map]
        self._cues.draw(surface, frame, camera, foe, radar.terrain)
        for index in (PLAYER, OPPONENT):
            self._draw_health(surface, frame, index)
        self._draw_clock(surface, frame)
        self._draw_radar(surface, radar, frame, camera)
        if frame.phase == "play" and (status := power_status(frame.snapshot)):
            self._draw_power(surface, radar.area, *status)
        self._draw_ammunition(surface, frame)
        self._announcer.draw(surface, frame, camera.heading)

    def _draw_health(self, surface: pygame.Surface, frame: Frame, index: int) -> None:
        """Draw a bar that empties toward the clock, with a pale tail for the damage just taken."""
        hp = frame.snapshot.sides[index].hp
        tail = self._draining[index] = max(hp, self._draining[index] - DRAIN_HP_PER_S * frame.dt)
        middle, gap = surface.get_width() // 2, CLOCK_SIZE[0] // 2 + 12
        if index == PLAYER:
            name, colour = self._context.player_label, theme.PLAYER
            inner, outer, edge = "right", "left", middle - gap
        else:
            name, colour = self._opponent, theme.OPPONENT
            inner, outer, edge = "left", "right", middle + gap
        bar = pygame.Rect((0, MARGIN), BAR_SIZE).move_to(**{inner: edge})
        box(surface, bar.inflate(6, 6), theme.INK, radius=8)
        for amount, fill in ((tail, theme.TEXT), (hp, colour)):
            part = pygame.Rect(bar.topleft, (math.ceil(bar.width * amount / MAX_HP), bar.height))
            box(surface, part.move_to(**{inner: edge}), fill, radius=5)
        below = bar.bottom + 5
        for words, side in ((name, outer), (str(hp), inner)):
            at = (getattr(bar, side), below)
            write(surface, words, at, anchor=f"top{side}", bold=True, outline=2, max_width=220)

    def _draw_clock(self, surface: pygame.Surface, frame: Frame) -> None:
        left_s = math.ceil(self._context.settings.duel_s - frame.snapshot.tick / TICKS_PER_SECOND)
        area = pygame.Rect((0, 0), CLOCK_SIZE)
        area.midtop = (surface.get_width() // 2, MARGIN - 3)
        hurry = left_s <= HURRY_S
        box(surface, area, theme.INK, theme.ACCENT if hurry else None)
        colour = theme.ACCENT if hurry else theme.TEXT
        write_heading(surface, clock(left_s), area.midtop, colour=colour, anchor="midtop")
        winners = [result.outcome.winner for result in frame.history.rounds]
        score = f"{winners.count('player')} – {winners.count('opponent')}"
        at = (area.centerx, area.bottom - 4)
        write_note(surface, score, at, anchor="midbottom", bold=True)

    def _draw_radar(
        self, surface: pygame.Surface, radar: Plan, frame: Frame, camera: Camera
    ) -> None:
        """Draw the map, with the opponent only where it was last heard, as is fair to it."""
        snapshot, heard = frame.snapshot, frame.snapshot.heard
        radar.draw_walls(surface, bottomleft=(MARGIN, surface.get_height() - MARGIN))
        pygame.draw.rect(surface, theme.INK, radar.area.inflate(8, 8), 4, 6)
        radar.draw_items(surface, snapshot)
        seconds = (snapshot.tick + frame.blend) / TICKS_PER_SECOND
        if heard and seconds - heard.seconds < PING_S:
            faded = max(0.0, (seconds - heard.seconds) / PING_S)
            colour, at = theme.mix(theme.OPPONENT, theme.INK, faded), radar.at(*heard.place)
            pygame.draw.aacircle(surface, colour, at, 3)
            pygame.draw.aacircle(surface, colour, at, 5 + 5 * (seconds % 1), 1)
        me = snapshot.sides[PLAYER]._replace(x=camera.x, y=camera.y, heading=camera.heading)
        radar.draw_arrow(surface, me, theme.PLAYER)

    def _draw_power(
        self, surface: pygame.Surface, radar: pygame.Rect, words: str, colour: theme.Colour
    ) -> None:
        area = pygame.Rect((0, 0), POWER_SIZE).move_to(bottomleft=(radar.left - 4, radar.top - 10))
        box(surface, area, theme.INK, colour)
        surface.blit(self._power, self._power.get_rect(midleft=(area.left + 10, area.centery)))
        at = (area.left + 42, area.centery)
        write(surface, words, at, theme.SMALL, colour, anchor="midleft", bold=True)

    def _draw_ammunition(self, surface: pygame.Surface, frame: Frame) -> None:
        me = frame.snapshot.sides[PLAYER]
        width, height = surface.get_size()
        area = pygame.Rect(0, 0, 212, 50).move_to(midbottom=(width // 2, height - MARGIN))
        area.right = min(area.right, width - 340)  # clear of the shell's hint
        box(surface, area, theme.INK)
        for slot in range(MAX_ROCKETS):
            icon = self._rocket if slot < me.rockets else self._spent
            surface.blit(icon, (area.left + 12 + 20 * slot, area.top + 7))
        surface.blit(self._bullets, (area.left + 110, area.top + 11))
        colour = theme.OPPONENT if me.bullets < LOW_BULLETS else theme.TEXT
        at = (area.right - 14, area.centery)
        write_heading(surface, str(me.bullets), at, colour=colour, anchor="midright")
        if frame.phase == "play":
            self._advise(surface, frame.snapshot, area)

    def _advise(self, surface: pygame.Surface, snapshot: Snapshot, above: pygame.Rect) -> None:
        words = advice(snapshot, self._context.level.arena_of(snapshot.round).terrain)
        centred = above.centerx - width_of(words, theme.BODY, True) // 2
        at = (max(centred, ADVICE_LEFT), above.top - 8)
        write(surface, words, at, colour=theme.ACCENT, anchor="bottomleft", bold=True, outline=2)
