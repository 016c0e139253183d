"""Saying "it hurts" during play, with whatever the participant plays with."""

import pygame

from game.core.config.access import WAYS, Access
from game.modes.therapy.records.participant import POINTING, Participant
from game.modes.therapy.setup.reach import WAYS as STEPS
from game.mole.scene.layout import Layout
from game.mole.snapshot import Snapshot
from game.shell.input.choosers import Dweller, Stop
from game.shell.input.inputs import Event
from game.shell.input.reachable import reach_area
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import write_caption

LABEL = "It hurts"
BESIDE = {
    "left": pygame.Rect(24, 340, 170, 72),
    "right": pygame.Rect(theme.WIDTH - 194, 340, 170, 72),
}
OFFERED_SIZE = (132, 60)
# These times and distances are judgements.
DWELL_S = 2.0  # longer than a hand lingers on its way somewhere else
OFFER_AFTER_S = 2.5  # of keeping still with a target up; longer than a slow reaction
STILL_WITHIN, OFFER_LEFT_AT = 0.25, 2.0  # cells
LEAST_ROOM = 30  # pixels of reach, for a button to be offered that way
TOWARDS = 0.3  # the cosine within which a way leads towards the target


class HurtButtons:
    """A button on each side of the board, and one ``offered`` to a hand that can get to neither.

    That appears beside the hand when it keeps still, on a side that does not lead to the target.
    Unless ``knows_reach``, any hand may be such a one.
    """

    def __init__(
        self, person: Participant, access: Access, layout: Layout, knows_reach: bool = True
    ) -> None:
        self._layout, self._selection = layout, person.mole.selection
        sides = dict(zip(WAYS, access.reach, strict=True))
        beside = any(sides[side] >= 1 and side != access.overlooked for side in BESIDE)
        gets_there = knows_reach and beside and person.device in POINTING
        self._offers = self._selection != "switch" and not gets_there
        gain = (person.mole.assist.gain_x, person.mole.assist.gain_y)
        self._reach = reach_area(access._replace(gain=gain)).clip(layout.board)
        self.offered: pygame.Rect | None = None
        self.resume(layout.to_pixels((layout.columns // 2, layout.rows // 2)))

    def resume(self, pointer: pygame.Vector2) -> None:
        self.offered, self._way = None, pygame.Vector2()
        self._rested_at, self._still_s = pointer, 0.0
        self._on_a_side, self._on_the_offer = Dweller(pointer), Dweller(pointer)

    def is_pressed(self, event: Event, now: Snapshot, is_a_whack: bool) -> bool:
        """Whether a press chose a button. One on the target is a hit, wherever the hand is."""
        pointer = self._layout.to_pixels(now.pointer)
        if now.mole and self._layout.square(now.mole.cell).collidepoint(pointer):
            return False
        clicked = event.kind == "click"
        if clicked and any(area.collidepoint(event.position) for area in BESIDE.values()):
            return True
        return bool(is_a_whack and self.offered and self.offered.collidepoint(pointer))

    def is_dwelt_on(self, now: Snapshot, dt: float) -> bool:
        """Whether a dwell has chosen a button. Call it on every frame."""
        device, pointer = self._layout.to_pixels(now.raw), self._layout.to_pixels(now.pointer)
        if self._offers:
            self._offer(now, pointer, dt)
        if self._selection not in ("dwell", "touch"):
            return False
        beside = [Stop(area, lambda: None) for area in BESIDE.values()]
        offered = [Stop(self.offered, lambda: None)] if self.offered else []
        on_a_side = self._on_a_side.step([beside], device, dt, DWELL_S)
        return bool(on_a_side or self._on_the_offer.step([offered], pointer, dt, DWELL_S))

    def draw(self, canvas: pygame.Surface, now: Snapshot) -> None:
        for area in filter(None, (*BESIDE.values(), self.offered)):
            box(canvas, area, theme.PANEL, theme.OPPONENT)
            write_caption(canvas, LABEL, area.center, theme.HEADING)
            for at in map(self._layout.to_pixels, (now.raw, now.pointer)):
                if area.inflate(24, 24).collidepoint(at):  # or the button would hide the pointer
                    pygame.draw.aacircle(canvas, theme.PLAYER, at, 8)
        self._on_a_side.draw(canvas)
        self._on_the_offer.draw(canvas)

    def _offer(self, now: Snapshot, pointer: pygame.Vector2, dt: float) -> None:
        """Offer the button to a still hand, keep it out of the way, and withdraw it."""
        cell, gone = self._layout.cell, pointer.distance_to(self._rested_at)
        target = self._layout.to_pixels(now.mole.cell) - self._rested_at if now.mole else None
        heading = target.normalize() if target and target.length() > cell / 2 else None
        if self.offered:
            ended = None if now.mole else now.departure
            hit = ended and ended.hit and not ended.mole.home
            went = pointer - self._rested_at
            elsewhere = gone > STILL_WITHIN * cell and went.dot(self._way) < TOWARDS * gone
            in_the_way = heading and heading.dot(self._way) > TOWARDS
            if hit or elsewhere or gone > OFFER_LEFT_AT * cell:
                self.resume(pointer)
            elif heading and in_the_way and not self.offered.collidepoint(pointer):
                self._place(heading)
        elif gone > STILL_WITHIN * cell:
            self._rested_at, self._still_s = pointer, 0.0
        elif heading:
            self._still_s += dt
            if self._still_s >= OFFER_AFTER_S:
                self._place(heading)

    def _place(self, heading: pygame.Vector2) -> None:
        at, reach = self._rested_at, self._reach
        rooms = (at.x - reach.left, reach.right - at.x, at.y - reach.top, reach.bottom - at.y)
        ways = [
            (room, pygame.Vector2(STEPS[name]))
            for name, room in zip(WAYS, rooms, strict=True)
            if room >= LEAST_ROOM and heading.dot(STEPS[name]) <= TOWARDS
        ]
        if not ways:  # the next target will lie elsewhere
            self.offered = None
            return
        room, self._way = max(ways, key=lambda each: each[0])
        gap = min(self._layout.cell / 2, room / 2)
        out = pygame.Vector2(OFFERED_SIZE) / 2 + (gap, gap)
        centre = at + self._way.elementwise() * out
        self.offered = pygame.Rect((0, 0), OFFERED_SIZE).move_to(center=centre)
        self._on_the_offer = Dweller(at - self._way * self._layout.cell)
