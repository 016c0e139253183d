"""The participant's garden: a flower for each session, and now and then something more."""

import random
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import NamedTuple

import pygame

from game.core.files.paths import ASSETS
from game.launcher.arcade import Arcade
from game.modes.therapy.home.effort import Effort, effort_of
from game.modes.therapy.phrases import counted
from game.modes.therapy.records.participant import load_participant
from game.modes.therapy.records.sessions import SessionRecord
from game.modes.therapy.screens.participant.facing import BigButton, FacingPage
from game.shell.ui import theme
from game.shell.ui.art import box, picture, render_svg
from game.shell.ui.text import paragraph, write_heading
from game.shell.ui.widgets import Item

SIZE = (900, 320)
FLOWER_SIZE = (48, 88)
KINDS = ("tulip", "daisy", "bells", "poppy")
PETALS = "#ff00ff"  # the colour in each flower's file that is replaced
COLOURS = ("#ff7468", "#ffc64a", "#b294ff", "#f4f2ec", "#ff9ec7", "#6fb7ff", "#ff9a45")
# The beds, front first: where the stems stand, and how large their flowers are.
BEDS = ((312, 1.0), (286, 0.86), (262, 0.74), (241, 0.62))
IN_A_BED, PITCH = 30, 29
GROWING_S = 1.6


class Arrival(NamedTuple):
    """Something that comes with a number of sessions. ``area`` is where it is drawn."""

    sessions: int
    name: str
    picture: str
    area: tuple[int, int, int, int]


# From the back of the garden to the front.
ARRIVALS = (
    Arrival(30, "rainbow", "therapy/rainbow", (250, 14, 400, 170)),
    Arrival(50, "balloon", "therapy/balloon", (668, 14, 56, 80)),
    Arrival(10, "apple tree", "therapy/tree", (30, 36, 170, 190)),
    Arrival(40, "second tree", "therapy/tree", (770, 62, 120, 134)),
    Arrival(25, "birdhouse", "therapy/birdhouse", (660, 108, 48, 104)),
    Arrival(20, "bench", "therapy/bench", (196, 158, 110, 60)),
    Arrival(15, "pond", "therapy/pond", (716, 190, 160, 44)),
    Arrival(6, "bee", "therapy/bee", (352, 112, 44, 36)),
    Arrival(3, "butterfly", "therapy/butterfly", (500, 96, 44, 38)),
)


class GardenScreen(FacingPage):
    """The garden. After a session, its ``record``'s flower grows. With none, it is a visit."""

    def __init__(
        self,
        arcade: Arcade,
        record: SessionRecord | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(arcade, "Your garden")
        profile, self._then = arcade.profile, then
        person = load_participant(profile, hand=record.hand if record else None)
        self.access = person.access(profile)
        self.effort = effort = effort_of(profile, date.today())
        grows = bool(record and effort.sessions and (record.hurt or record.tally().attempts))
        self._grown_s = 0.0 if grows else GROWING_S
        self.subtitle = _garden_words(effort.sessions, grows)
        self.heading, self.words = _effort_words(effort, record)
        self._before = _garden(effort.sessions, effort.sessions - 1)

    def items(self) -> list[Item]:
        return [BigButton("Done", self.back, primary=True)]

    def back(self) -> None:
        self.app.pop()
        self._then()

    def update(self, dt: float) -> None:
        if self._grown_s < GROWING_S / 2 <= self._grown_s + dt:
            self.app.audio.play("mole/golden")
        self._grown_s += dt

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        box(canvas, area)
        garden = self._before.copy()
        if self.effort.sessions:
            _plant(garden, self.effort.sessions - 1, theme.ease_out(self._grown_s / GROWING_S))
        if area.width < garden.get_width():
            garden = pygame.transform.smoothscale_by(garden, area.width / garden.get_width())
        below = canvas.blit(garden, area).bottom + 14
        at = (area.centerx, below)
        write_heading(canvas, self.heading, at, colour=theme.ACCENT, anchor="midtop")
        words = pygame.Rect(area.left + 24, below + 42, area.width - 48, area.bottom - below - 48)
        paragraph(canvas, self.words, words, centred=True)


def _effort_words(effort: Effort, record: SessionRecord | None) -> tuple[str, str]:
    """A heading and a sentence. Neither compares today with a better day."""
    noun = "target" if record and record.by_switch else "reach"
    minutes = max(1, round(effort.minutes_today))
    today = f"Today: {counted(effort.today, noun)} in {counted(minutes, 'minute')}"
    heading = today if effort.today else "Thank you for coming"
    best = f"Your best is {counted(effort.best, noun)} in one session." if effort.best else ""
    if record and record.hurt:
        return heading, "You were right to stop. Rest now, and talk to your therapist about it."
    if record and effort.is_new_best:
        best = f"That session had {counted(effort.best, noun)}: your most yet."
    return heading, best


def _garden_words(sessions: int, grows: bool) -> str:
    if not sessions:
        return "Each session plants a flower."
    new = next((each.name for each in ARRIVALS if each.sessions == sessions), None)
    coming = min((each for each in ARRIVALS if each.sessions > sessions), default=None)
    if grows and new:
        return f"{counted(sessions, 'flower')}, and the {new} has come!"
    ahead = f" The {coming.name} comes with number {coming.sessions}." if coming else ""
    return f"{counted(sessions, 'flower')}.{ahead}"


def _garden(sessions: int, flowers: int) -> pygame.Surface:
    garden = picture("therapy/ground", SIZE).copy()
    for each in ARRIVALS:
        if sessions >= each.sessions:
            garden.blit(picture(each.picture, each.area[2:]), each.area[:2])
    planted = range(max(0, flowers - len(_spots())), max(0, flowers))
    for number in sorted(planted, key=lambda number: _spots()[number % len(_spots())][1]):
        _plant(garden, number, 1.0)
    return garden


def _plant(garden: pygame.Surface, number: int, grown: float) -> None:
    """Draw one flower. Once the beds are full, each new one takes the place of the oldest."""
    x, y, size = _spots()[number % len(_spots())]
    flower = _flower(KINDS[number % len(KINDS)], COLOURS[number % len(COLOURS)])
    flower = pygame.transform.smoothscale_by(flower, max(0.05, size * grown))
    garden.blit(flower, flower.get_rect(midbottom=(x, y)))


@cache
def _spots() -> list[tuple[float, float, float]]:
    """Each flower's x, y and size: from the middle outwards, and wide apart before close."""
    draw, spots = random.Random(0), []
    for bed, (y, size) in enumerate(BEDS):
        for place in range(IN_A_BED):
            out = place - (IN_A_BED - 1) / 2
            x = SIZE[0] / 2 + PITCH * out + draw.uniform(-5, 5)
            order = ((place + bed) % 2, abs(out) + 3 * bed + 2 * draw.random())
            spots.append((order, (x, y + draw.uniform(-3, 3), size)))
    return [spot for _, spot in sorted(spots)]


@cache
def _flower(kind: str, colour: str) -> pygame.Surface:
    source = (ASSETS / "therapy" / f"{kind}.svg").read_text(encoding="utf-8")
    return render_svg(source.replace(PETALS, colour), FLOWER_SIZE)
