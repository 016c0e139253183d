"""The overlay in versus: the handicap, and how it is found."""

import pygame

from ddalib.handicap import LEAST_SCALE, MEMORY, MOST_SCALE, STEP
from game.core.match.readings import Reading, at
from game.fighter.scene.costumes import costumes_for, names_for
from game.shell.match.gauges import Gauges
from game.shell.match.presentation import Context, Frame, Panel
from game.shell.ui import theme
from game.shell.ui.text import paragraph

METHOD = (
    "After each round, the game compares the damage that you each dealt, with the handicap taken "
    f"out. It averages about the last {MEMORY} rounds, and cancels whatever gap is too large to "
    "be luck.\n\n"
    "It never changes during a round, and it touches nothing but damage. So whoever plays better "
    "than they usually do should win.\n\n"
    f"A round moves it by {STEP - 1:.0%} at most. It stops at ×{LEAST_SCALE:g} and "
    f"×{MOST_SCALE:g}, so a round stays a fight of many blows."
)


class Scales(Reading):
    """What each person's damage is multiplied by, in versus."""

    left: float = at("changed", "left_scale")
    right: float = at("changed", "right_scale")
    ratio: float = at("estimate", "damage_ratio")
    rounds: int = at("observed", "rounds")


class VersusPanel(Panel):
    pages = ("Goal", "Method")

    def __init__(self, context: Context) -> None:
        self._names, self._costumes = names_for(context), costumes_for(context)
        self._evened = context.level.pair.evened

    def draw(self, surface: pygame.Surface, area: pygame.Rect, frame: Frame, page: int) -> None:
        now, gauges = Scales.of(frame.history.latest), Gauges(surface, area)
        if self.pages[page] == "Method":
            self._draw_method(surface, area, now)
            return
        aim = "That you each win half the rounds." if self._evened else "None. The handicap is off."
        gauges.words("Its goal", aim)
        if now:
            gauges.words("How hard your blows hit", "×1 is the usual damage.")
            scales = now.left, now.right
            for name, costume, scale in zip(self._names, self._costumes, scales, strict=True):
                gauges.bar(name, f"×{scale:.2f}", scale / MOST_SCALE, costume.colour)
            gauges.words("Rounds played together", str(now.rounds))

    def _draw_method(self, surface: pygame.Surface, area: pygame.Rect, now: Scales | None) -> None:
        words = METHOD
        if now and now.rounds:
            words += (
                f"\n\nSo far it reckons that, with no handicap, {self._names[0]} would deal about "
                f"{now.ratio:.1f} damage for each 1 taken."
            )
        paragraph(surface, words, area, theme.SMALL)
