"""Rush on screen, and its sounds."""

import copy
import math
from functools import lru_cache

import pygame

from ddalib.targets import Point
from game.mole.rush.hud import draw_hud
from game.mole.rush.rules import Happening, Popup, RushRules
from game.mole.scene.look import Look
from game.mole.scene.moles import RISE_S, draw_body, draw_departure, draw_mole, draw_points
from game.mole.scene.scene import STEREO_WIDTH, draw_pointer
from game.mole.snapshot import Departure, Mole
from game.shell.match.banner import announce
from game.shell.match.presentation import Context
from game.shell.match.shake import Shake
from game.shell.ui import theme
from game.shell.ui.art import picture
from game.shell.ui.text import write

COSTUMES = ("hat", "king", "bomb")
BANNER_S, BLAST_S, HAT_FLIES_S, LOSS_S = 2.0, 0.5, 0.5, 1.2
KICKS = {"blast": 16, "escape": 6, "dent": 3, "won": 14}
SOUNDS = {
    "appear": "garden_appear",
    "swing": "garden_swing",
    **{name: f"rush_{name}" for name in ("dent", "blast", "escape", "wave")},
}


@lru_cache(maxsize=16)
def dressed(body: pygame.Surface, costume: str) -> pygame.Surface:
    """A mole in a hat or a crown, or a bomb in its place."""
    worn = picture(f"mole/rush/{costume}", body.get_size())
    if costume == "bomb":
        return worn
    image = body.copy()
    image.blit(worn)
    return image


class Wardrobe(Look):
    costume = ""

    def wearing(self, costume: str) -> "Wardrobe":
        other = copy.copy(self)
        other.costume = costume if costume in COSTUMES else ""
        return other

    def target(self, pose: str, golden: bool) -> pygame.Surface:
        body = super().target(pose, golden)
        return dressed(body, self.costume) if self.costume else body


class RushScene:
    def __init__(self, context: Context, look: Wardrobe, best: int) -> None:
        self._context, self._look, self._best = context, look, best
        self._shake = Shake(context)
        self._swung_s = -math.inf

    def hear(self, happening: Happening, rules: RushRules) -> None:
        what, popup, audio = happening.what, happening.popup, self._context.audio
        self._shake.kick(KICKS.get(what, 0))
        across = (popup.cell if popup else rules.pointer)[0]
        pan = STEREO_WIDTH * (2 * (across + 0.5) / self._look.layout.columns - 1)
        if what in ("swing", "hit", "dent"):
            self._swung_s = rules.clock_s
        if what == "hit" and popup:
            audio.play(f"mole/garden_hit{rules.multiplier + 1}", pan=pan)
            if popup.kind in ("golden", "king"):
                audio.play("mole/golden", pan=pan)
        elif what in SOUNDS and not (what == "appear" and popup and popup.kind == "bomb"):
            audio.play(f"mole/{SOUNDS[what]}", pan=pan)
        elif what in ("won", "lost"):
            audio.play("shell/win" if what == "won" else "shell/loss")

    def age(self, dt: float) -> None:
        self._shake.age(dt)

    def draw(self, canvas: pygame.Surface, rules: RushRules, now_s: float, pointer: Point) -> None:
        look = self._look
        canvas.blit(look.ground)
        for each in rules.recent:
            if each.popup and each.what != "appear":
                self._draw_passing(canvas, each, each.popup, now_s - each.at_s)
        for popup in rules.up:
            age_s = now_s - popup.since_s
            if popup.kind == "bomb":
                draw_body(
                    canvas, self._worn(popup), _mole(popup), "up", theme.ease_out(age_s / RISE_S)
                )
            else:
                draw_mole(canvas, self._worn(popup), _mole(popup), age_s)
        canvas.scroll(*map(round, self._shake.offset))
        draw_hud(canvas, look.palette, rules, self._best)
        draw_pointer(canvas, look, look.layout.to_pixels(pointer), min(1, now_s - self._swung_s))
        for each in rules.recent:
            self._draw_words(canvas, rules, each, now_s - each.at_s)

    def _worn(self, popup: Popup) -> Look:
        return self._look.wearing("" if popup.dented else popup.kind)

    def _draw_passing(
        self, canvas: pygame.Surface, happening: Happening, popup: Popup, since_s: float
    ) -> None:
        layout, what = self._look.layout, happening.what
        centre, cell = layout.to_pixels(popup.cell), layout.cell
        if what == "blast" and since_s < BLAST_S:
            zoom = 0.4 + 0.6 * theme.ease_out(3 * since_s / BLAST_S)
            blast = pygame.transform.rotozoom(picture("mole/rush/blast", (2 * cell,) * 2), 0, zoom)
            blast.set_alpha(round(255 * min(1, 3 * (1 - since_s / BLAST_S))))
            canvas.blit(blast, blast.get_rect(center=centre))
        elif what == "dent" and since_s < HAT_FLIES_S:
            flown = since_s / HAT_FLIES_S
            hat = pygame.transform.rotozoom(picture("mole/rush/hat", (cell, cell)), 120 * flown, 1)
            at = centre + pygame.Vector2(-0.7 * flown, 2.2 * flown * (flown - 1)) * cell
            canvas.blit(hat, hat.get_rect(center=at))
        elif what in ("hit", "escape", "leave"):
            gone = Departure(_mole(popup), what == "hit", happening.points)
            draw_departure(canvas, self._worn(popup), gone, since_s, self._context.comfort.flashes)

    def _draw_words(
        self, canvas: pygame.Surface, rules: RushRules, happening: Happening, since_s: float
    ) -> None:
        what, popup, accent = happening.what, happening.popup, self._look.palette.accent
        if popup and what == "hit":
            draw_points(
                canvas, self._look, Departure(_mole(popup), True, happening.points), since_s
            )
        elif popup and what in ("blast", "escape") and since_s < LOSS_S:
            x, y = self._look.layout.to_pixels(popup.cell)
            at, words = (
                (x, y - 30 * theme.ease_out(since_s)),
                "Boom!" if what == "blast" else "Got away!",
            )
            write(
                canvas,
                words,
                at,
                theme.HEADING,
                theme.OPPONENT,
                anchor="center",
                bold=True,
                outline=3,
            )
        elif what == "wave" and since_s < BANNER_S:
            announce(canvas, rules.wave.title, accent, since_s, rules.wave.advice)
        elif what == "won":
            bonus = f"{happening.points:,} more for the lives that you kept"
            announce(canvas, "Garden saved!", theme.GOOD, since_s, bonus)
        elif what == "lost" and since_s > BLAST_S:
            announce(canvas, "Game over", theme.OPPONENT, since_s - BLAST_S)


def _mole(popup: Popup) -> Mole:
    return Mole(popup.cell, popup.stay_s, popup.kind == "golden")
