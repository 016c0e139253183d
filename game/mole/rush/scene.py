"""Rush on screen, and its sounds."""

import copy
import math

import pygame

from ddalib.targets import Point
from game.core.config.access import CLICKING
from game.mole.rush.hud import draw_hud
from game.mole.rush.resuming import RING
from game.mole.rush.snapshot import Happening, Kind, Popup, RushSnapshot
from game.mole.scene.aids import draw_scan
from game.mole.scene.board import BoardScene
from game.mole.scene.look import Look
from game.mole.scene.moles import (
    RING_WIDTH,
    RISE_S,
    draw_arc,
    draw_body,
    draw_departure,
    draw_mole,
    draw_points,
)
from game.mole.settings import MoleSettings
from game.mole.snapshot import TICK_S, Departure, Mole
from game.shell.match.banner import announce
from game.shell.match.presentation import Context, Frame
from game.shell.match.scene_cache import scene_cache
from game.shell.match.shake import Shake
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.text import write_caption

# Times and sizes, chosen by eye.
BANNER_S, BLAST_S, HAT_FLIES_S, LOSS_S = 2.0, 0.5, 0.5, 1.2
OUT_OF_RANGE_SHADE = (0, 0, 0, 110)
LIFTED_S = 1.0  # by which the mallet is up again
KICKS = {"blast": 16, "escape": 6, "dent": 3, "won": 14}  # pixels of shake
LOSSES = {
    "blast": ("Boom!", theme.OPPONENT),
    "escape": ("Got away!", theme.OPPONENT),
    "too far": ("Too far: no life lost", theme.TEXT),
}
SOUNDS = {
    "appear": "garden_appear",
    "swing": "garden_swing",
    "scan": "scan",
    "dent": "rush_dent",
    "blast": "rush_blast",
    "escape": "rush_escape",
    "wave": "rush_wave",
}


def theme_for(settings: MoleSettings) -> str:
    """The theme that Rush is drawn in. It has no pond, since a lily cannot wear a hat."""
    return "high_contrast" if settings.theme == "high_contrast" else "garden"


@scene_cache(8)
def dressed(look: Look, kind: Kind) -> Look:
    """The look with its moles in a hat or a crown, or with bombs in their place."""
    if kind in ("mole", "golden"):
        return look
    costume = picture(f"mole/rush/{kind}", (look.layout.cell, look.layout.cell))
    other = copy.copy(look)
    if kind == "bomb":
        other.targets = dict.fromkeys(look.targets, costume)
    else:
        other.targets = {pose: body.copy() for pose, body in look.targets.items()}
        for body in other.targets.values():
            body.blit(costume)
    return other


@scene_cache(2)
def _shade(size: int) -> pygame.Surface:
    shade = pygame.Surface((size, size), pygame.SRCALPHA)
    shade.fill(OUT_OF_RANGE_SHADE)
    return shade


class RushScene(BoardScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shake = Shake(context)
        self._tune = ""

    def music(self) -> str:
        return self._tune

    def reset(self) -> None:
        self._shake.reset()

    def observe(self, snapshot: RushSnapshot) -> None:
        if snapshot.winner:
            self._tune = ""
        else:
            self._tune = "mole/king" if snapshot.wave.king_hits else "mole/rush"
        for happening in snapshot.events:
            self._shake.kick(KICKS.get(happening.what, 0))
            self._sound(happening, snapshot)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        context = self._context
        now: RushSnapshot = frame.snapshot
        look, now_s = self._look(theme_for(context.settings), surface.get_size()), _time_s(frame)
        surface.blit(look.ground)
        for cell in now.dropped:
            surface.blit(_shade(look.layout.cell), look.layout.square(cell))
        for each in now.recent:
            if each.popup and not now.held:
                self._draw_passing(surface, look, each, each.popup, now_s - each.at_s)
        draw_scan(surface, look, now.lit, now.chosen_row)
        for popup in now.up:
            _draw_popup(surface, look, popup, now_s - popup.since_s)
        self._shake.age(frame.dt)
        surface.scroll(*map(round, self._shake.offset))

        if now.mark and context.settings.selection != "switch":
            _draw_mark(surface, look, now.mark, now.readiness)
        swings = [each.at_s for each in now.recent if each.what in ("swing", "hit", "dent")]
        if swings or context.settings.selection != "switch":
            self._draw_mallet(surface, look, frame, now_s - swings[-1] if swings else LIFTED_S)
        # Hands-free play has its pause buttons in the top corners.
        has_room = surface.get_width() >= theme.WIDTH and context.settings.access == CLICKING
        draw_hud(surface, look, now, context.level.best, has_room)
        if not now.held:
            for each in now.recent:
                _draw_words(surface, look, now, each, now_s - each.at_s)
        if advice := _advice(now):
            below_the_board = (surface.get_width() // 2, surface.get_height() - 20)
            write_caption(surface, advice, below_the_board, theme.HEADING, theme.ACCENT, outline=3)

    def _sound(self, happening: Happening, now: RushSnapshot) -> None:
        what, popup, audio = happening.what, happening.popup, self._context.audio
        pan = self._pan(popup.cell[0] if popup else now.pointer[0])
        if popup and what == "hit":
            audio.play(f"mole/garden_hit{now.multiplier + 1}", pan=pan)
            if popup.kind in ("golden", "king"):
                audio.play("mole/golden", pan=pan)
        elif popup and what == "appear" and popup.kind == "bomb":
            return  # a bomb comes silently
        elif what in SOUNDS:
            audio.play(f"mole/{SOUNDS[what]}", pan=pan)
        elif what in ("won", "lost"):
            audio.play("shell/win" if now.kings else "shell/loss")

    def _draw_passing(
        self,
        surface: pygame.Surface,
        look: Look,
        happening: Happening,
        popup: Popup,
        since_s: float,
    ) -> None:
        """A blast, a hat that is flying off, or something on its way down."""
        what, centre, cell = happening.what, look.layout.to_pixels(popup.cell), look.layout.cell
        if what == "blast" and since_s < BLAST_S:
            zoom = 0.4 + 0.6 * theme.ease_out(3 * since_s / BLAST_S)
            blast = picture("mole/rush/blast", (2 * cell, 2 * cell))
            blast = pygame.transform.rotozoom(blast, 0, zoom)
            blast.set_alpha(round(255 * min(1, 3 * (1 - since_s / BLAST_S))))
            surface.blit(blast, blast.get_rect(center=centre))
        elif what == "dent" and since_s < HAT_FLIES_S:
            flown = since_s / HAT_FLIES_S
            hat = pygame.transform.rotozoom(picture("mole/rush/hat", (cell, cell)), 120 * flown, 1)
            at = centre + pygame.Vector2(-0.7 * flown, 2.2 * flown * (flown - 1)) * cell
            surface.blit(hat, hat.get_rect(center=at))
        elif what in ("hit", "escape", "leave", "too far"):
            gone = Departure(_as_a_mole(popup), what == "hit", happening.points)
            bursts = self._context.comfort.flashes
            draw_departure(surface, dressed(look, popup.looks_like), gone, since_s, bursts)


def _time_s(frame: Frame) -> float:
    """The moment to draw, on the run's clock. It goes on after the end, when the rules stop."""
    now: RushSnapshot = frame.snapshot
    if frame.phase == "outro":
        return now.clock_s + frame.phase_s
    return now.clock_s if now.held else now.clock_s + frame.blend * TICK_S


def _draw_popup(surface: pygame.Surface, look: Look, popup: Popup, age_s: float) -> None:
    worn, mole = dressed(look, popup.looks_like), _as_a_mole(popup)
    if popup.kind == "bomb":  # it has no ring, since there is no hurry
        draw_body(surface, worn, mole, "up", theme.ease_out(age_s / RISE_S))
    else:
        draw_mole(surface, worn, mole, age_s)


def _draw_mark(surface: pygame.Surface, look: Look, mark: Point, readiness: float) -> None:
    """The ring that the mallet goes back to after a pause. It fills while the mallet is there."""
    centre, cell = look.layout.to_pixels(mark), look.layout.cell
    radius, width = RING * cell, 1.5 * RING_WIDTH * cell
    draw_arc(surface, centre, radius + 2, width + 4, 1, theme.INK)
    draw_arc(surface, centre, radius, width, 1, theme.TEXT)
    draw_arc(surface, centre, radius, width, readiness, look.palette.accent)


def _advice(now: RushSnapshot) -> str:
    """What to say below the board, if anything."""
    if now.mark and math.dist(now.mark, now.pointer) > RING:
        return "Bring the mallet back to the ring"
    if now.held:
        return "Get ready…"
    if now.dizzy:
        return "Dizzy! Too wild to hit anything"
    if any(each.what == "wild" and now.clock_s - each.at_s < LOSS_S for each in now.recent):
        return "Too wide: the streak starts again"
    return ""


def _draw_words(
    surface: pygame.Surface, look: Look, now: RushSnapshot, happening: Happening, since_s: float
) -> None:
    what, popup = happening.what, happening.popup
    if popup and what == "hit":
        draw_points(surface, look, Departure(_as_a_mole(popup), True, happening.points), since_s)
    elif popup and what in LOSSES and since_s < LOSS_S:
        x, y = look.layout.to_pixels(popup.cell)
        words, colour = LOSSES[what]
        at = (x, y - 30 * theme.ease_out(since_s))
        write_caption(surface, words, at, theme.HEADING, colour, outline=3)
    elif what == "wave" and since_s < BANNER_S:
        announce(surface, now.wave.title, look.palette.accent, since_s, now.wave.advice)
    elif what == "won" and since_s < BANNER_S:
        bonus = f"+{happening.points:,} for the lives that you kept. Now they come faster!"
        announce(surface, "The King is beaten!", theme.GOOD, since_s, bonus)
    elif what == "lost" and since_s > BLAST_S:
        if now.kings:
            announce(surface, "What a run!", theme.GOOD, since_s - BLAST_S)
        else:
            announce(surface, "Game over", theme.OPPONENT, since_s - BLAST_S)


def _as_a_mole(popup: Popup) -> Mole:
    return Mole(popup.cell, popup.stay_s, golden=popup.kind == "golden")
