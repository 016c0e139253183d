"""Health, energy, the clock, and what is called out during a round."""

import math
from functools import lru_cache

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.entry import DUMMY
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules.array_fields import FULL_POWER
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.portrait import portrait
from game.fighter.snapshot import Fighter, Snapshot
from game.shell.input.seat_input import SeatInput
from game.shell.match.overlay import engine_label
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import hints
from game.shell.ui.text import keyed, rendered, write_caption
from game.shell.ui.theme import Colour

PORTRAIT_AT = (54, 56)
BAR_START, BAR_TOP, BAR_HEIGHT, CLOCK_ROOM = 100, 38, 26, 52
ENERGY_TOP, ENERGY_HEIGHT, ENERGY_SHARE = 72, 12, 0.55
NOTICE_Y, BELOW_HANDICAP_Y = 100, 130
SHADE_HEIGHT, SHADE_OPACITY = 136, 215
SLANT = 0.4
FIGURE_ROOM = 48
LOW_HEALTH, LAST_SECONDS = 0.25, 10
DRAIN_PER_S = 0.22  # the share of full health by which the trail of a hit shrinks
COMBO_S, NOTICE_S = 1.1, 0.9
POP_S = 0.14
HANDICAP_CHANGE_S = 4.0
SECOND_HINTS_MIDDLE = 310
REMINDERS = ("punch", "kick", "special", "throw", "guard")


class _Half:
    """One side's half of the screen's top. Distances in ``x`` are from its outer edge."""

    def __init__(self, surface: pygame.Surface, side: int) -> None:
        self.surface, self.side = surface, side
        self.length = surface.get_width() // 2 - CLOCK_ROOM - BAR_START  # of a full health bar

    def at(self, x: float, y: float) -> tuple[float, float]:
        return (x if self.side == PLAYER else self.surface.get_width() - x), y

    def bar(self, top: int, height: int, span: float, colour: Colour, edge: int = 0) -> None:
        if span > 0:
            start, end, lean = BAR_START - edge, BAR_START + span + edge, height * SLANT
            upper, lower = top - edge, top + height + edge
            corners = ((start, upper), (end, upper), (end - lean, lower), (start - lean, lower))
            points = [self.at(x, y) for x, y in corners]
            pygame.draw.polygon(self.surface, colour, points)
            pygame.draw.aalines(self.surface, colour, True, points)

    def label(self, text: str, x: float, y: float, colour: Colour, ends: bool = False) -> None:
        words = rendered(text, theme.SMALL, colour, True, 1, self.length - FIGURE_ROOM)
        self.put(words, x, y, ends)

    def put(self, image: pygame.Surface, x: float, y: float, ends: bool = False) -> None:
        """Draw an image that runs inward from ``x`` or, with ``ends``, up to it."""
        anchor = "midright" if ends == (self.side == PLAYER) else "midleft"
        self.surface.blit(image, image.get_rect(**{anchor: self.at(x, y)}))


class HandicapNote:
    """Each side's damage in versus. As a round begins, it shows the change from the last."""

    def __init__(self) -> None:
        self._round: int | None = None
        self._powers: list[int] = []
        self._before: list[int] = []
        self._change_s = 0.0

    def follow(self, snapshot: Snapshot, dt: float) -> None:
        self._change_s -= dt
        if snapshot.round != self._round:
            follows = snapshot.round - 1 == self._round  # a replay can jump anywhere
            self._before, self._change_s = self._powers, HANDICAP_CHANGE_S if follows else 0.0
        self._round, self._powers = snapshot.round, [each.power for each in snapshot.fighters]

    def words(self, side: int) -> str:
        now = self._powers[side]
        if self._change_s > 0 and self._before[side] != now:
            return f"Damage ×{self._before[side] / FULL_POWER:.2f} → ×{now / FULL_POWER:.2f}"
        return f"Damage ×{now / FULL_POWER:.2f}"


class Hud:
    """Everything drawn over the fight. ``seats`` has each person's devices, by side."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._level: Level = context.level
        self._supers = [
            next((move for move in self._level.moves_of(side).values() if move.is_super), None)
            for side in (PLAYER, OPPONENT)
        ]
        self._costumes = costumes_for(context)
        self.seats: dict[int, SeatInput] = {}
        self._handicap = HandicapNote()
        self.reset()

    def reset(self) -> None:
        self._trails = [0.0, 0.0]
        self._combos = [("", 0.0), ("", 0.0)]
        self._callouts = [("", 0.0), ("", 0.0)]
        self._notices_s = [0.0, 0.0]

    def prompt(self, side: int, action: str) -> str:
        """The key for an action, or nothing if no person has that side."""
        seat = self.seats.get(side)
        return seat.prompt(action) if seat and self._context.human else ""

    def call_out(self, side: int, words: str) -> None:
        self._callouts[side] = (words, COMBO_S)

    def note_combo(self, side: int, hits: int) -> None:
        self._combos[side] = (f"{hits} HITS", COMBO_S)

    def note_no_energy(self, side: int) -> None:
        self._notices_s[side] = NOTICE_S

    def draw(self, surface: pygame.Surface, snapshot: Snapshot, dt: float) -> None:
        surface.blit(_shade(surface.get_width()), (0, 0))
        self._handicap.follow(snapshot, dt)
        for side in (PLAYER, OPPONENT):
            self._notices_s[side] -= dt
            half, fighter = _Half(surface, side), snapshot.fighters[side]
            self._draw_health(half, fighter, dt)
            self._draw_energy(half, fighter)
            self._draw_wins(half, snapshot)
            face = portrait(self._costumes[side], side, fighter.combo > 0)
            surface.blit(face, face.get_rect(center=half.at(*PORTRAIT_AT)))
            self._draw_callouts(half, dt)
        self._draw_clock(surface, math.ceil(snapshot.ticks_left / TICKS_PER_SECOND))
        if self._context.human:
            self._draw_reminders(surface)

    def _draw_clock(self, surface: pygame.Surface, seconds: int) -> None:
        middle = surface.get_width() // 2
        plate = [(middle + x, y) for x, y in ((-42, 18), (42, 18), (46, 56), (0, 90), (-46, 56))]
        pygame.draw.polygon(surface, theme.INK, plate)
        pygame.draw.aalines(surface, theme.ACCENT, True, plate)
        ink = theme.OPPONENT if seconds <= LAST_SECONDS else theme.TEXT
        if self._context.engine == DUMMY:  # a sign for infinity
            for loop in (-12, 12):
                pygame.draw.aacircle(surface, theme.TEXT, (middle + loop, 48), 14, 4)
        else:
            write_caption(surface, str(seconds), (middle, 48), theme.TITLE, ink)

    def _draw_reminders(self, surface: pygame.Surface) -> None:
        width, height = surface.get_size()
        is_narrow = width <= theme.WIDTH - theme.OVERLAY_WIDTH
        actions = REMINDERS[:-1] if is_narrow else REMINDERS
        for side in self.seats:
            keys = [(self.prompt(side, name), name.capitalize()) for name in actions]
            if side == PLAYER:
                hints(surface, keys, (16, height - 22))
            else:
                hints(surface, keys, (width - SECOND_HINTS_MIDDLE, height - 56), centred=True)

    def _who(self, side: int) -> str:
        context = self._context
        if self._level.pair:
            return self._level.pair.names[side]
        if side == PLAYER:
            return context.player_label
        unremarkable = context.rival or (context.human and context.engine in ("adaptive", DUMMY))
        return "" if unremarkable else engine_label(context.engine)

    def _draw_health(self, half: _Half, fighter: Fighter, dt: float) -> None:
        side, length, costume = half.side, half.length, self._costumes[half.side]
        health = fighter.hp / self._level.max_hp
        draining = 0 if fighter.combo and fighter.hp else DRAIN_PER_S * dt
        self._trails[side] = max(health, self._trails[side] - draining)
        colour = theme.ACCENT if health <= LOW_HEALTH else costume.colour
        half.bar(BAR_TOP, BAR_HEIGHT, length, theme.INK, 3)
        half.bar(BAR_TOP, BAR_HEIGHT, length, theme.RAISED)
        half.bar(BAR_TOP, BAR_HEIGHT, length * self._trails[side], theme.TEXT)
        half.bar(BAR_TOP, BAR_HEIGHT, length * health, colour)
        half.bar(BAR_TOP, BAR_HEIGHT // 3, length * health, theme.mix(colour, theme.TEXT, 0.4))
        name = "  ·  ".join(filter(None, (costume.name.upper(), self._who(side))))
        half.label(name, BAR_START + 2, BAR_TOP - 17, theme.TEXT)
        half.label(str(fighter.hp), BAR_START + length, BAR_TOP - 17, theme.TEXT, ends=True)

    def _draw_energy(self, half: _Half, fighter: Fighter) -> None:
        span, most = half.length * ENERGY_SHARE, self._level.max_energy
        own_super = self._supers[half.side]
        charged = own_super is not None and fighter.energy >= own_super.cost
        refused = self._notices_s[half.side] > 0 and not charged
        half.bar(ENERGY_TOP, ENERGY_HEIGHT, span, theme.OPPONENT if refused else theme.INK, 2)
        half.bar(ENERGY_TOP, ENERGY_HEIGHT, span, theme.PANEL)
        filled = span * fighter.energy / most
        half.bar(ENERGY_TOP, ENERGY_HEIGHT, filled, theme.ACCENT if charged else theme.VIOLET)
        marks = [(move.cost, theme.INK) for move in self._level.cast[half.side].signatures]
        if own_super:
            marks.append((own_super.cost, theme.TEXT))
        for cost, colour in marks:
            if 0 < cost <= most:
                x, bottom = BAR_START + span * cost / most, ENERGY_TOP + ENERGY_HEIGHT + 2
                ends = half.at(x, ENERGY_TOP - 2), half.at(x - 5, bottom)
                pygame.draw.line(half.surface, colour, *ends, 2)
        y = NOTICE_Y
        if self._level.pair and half.surface.get_width() < theme.WIDTH:
            y = BELOW_HANDICAP_Y  # there is no room beside it
        if refused:
            half.label("Not enough energy", BAR_START, y, theme.TEXT)
        elif charged:
            key = self.prompt(half.side, "super")
            words = f"Super ready: press {keyed(key)}" if key else "Super ready"
            half.label(words, BAR_START, y, theme.ACCENT)

    def _draw_wins(self, half: _Half, snapshot: Snapshot) -> None:
        """Draw the rounds won and, in versus, the handicap below them."""
        wins, last = snapshot.wins[half.side], BAR_START + half.length - 20
        game, pair = self._context.game, self._level.pair
        if pair and pair.evened:
            scale = self._handicap.words(half.side)
            half.label(scale, last + 8, ENERGY_TOP + 34, theme.ACCENT, ends=True)
        pips = 0 if self._context.engine == DUMMY else game.wins_needed or game.rounds_per_match
        if max(snapshot.wins) > pips:
            half.label(f"Won {wins}", last + 8, ENERGY_TOP + 9, theme.ACCENT, ends=True)
            return
        for pip in range(pips):
            centre = half.at(last - 24 * pip, ENERGY_TOP + 9)
            pygame.draw.aacircle(half.surface, theme.INK, centre, 9)
            pygame.draw.aacircle(half.surface, theme.ACCENT, centre, 7, 0 if pip < wins else 1)

    def _draw_callouts(self, half: _Half, dt: float) -> None:
        for showing, size, colour, y in (
            (self._combos, theme.TITLE, self._costumes[half.side].colour, 160),
            (self._callouts, theme.HEADING, theme.ACCENT, 204),
        ):
            words, left_s = showing[half.side]
            showing[half.side] = (words, left_s - dt)
            if left_s > 0:
                x = 24 - 90 * (1 - theme.ease_out((COMBO_S - left_s) / POP_S))
                half.put(rendered(words, size, colour, True, 3), x, y)


@lru_cache(maxsize=4)
def _shade(width: int) -> pygame.Surface:
    """A gradient that darkens the scenery behind the bars."""
    shade = pygame.Surface((width, SHADE_HEIGHT), pygame.SRCALPHA)
    for y in range(SHADE_HEIGHT):
        opacity = round(SHADE_OPACITY * (1 - y / SHADE_HEIGHT))
        shade.fill((*theme.INK, opacity), (0, y, width, 1))
    return shade
