"""Large labelled bars and sentences, one below another, for the first page of an overlay."""

import pygame

from game.core.match.readings import Figures
from game.core.match.rounds import History
from game.core.plurals import plural
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.text import line_height, paragraph, write, write_heading, write_note
from game.shell.ui.theme import Colour

LABEL_HEIGHT, BAR_HEIGHT, GAP = 38, 16, 16
KNOWN = 0.2  # with a wider uncertainty, an estimate of skill is called a guess. A judgement


class Gauges:
    """Fills an area from the top. ``rest`` is the part that is still empty."""

    def __init__(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        self.surface, self.rest = surface, area.copy()

    def take(self, height: int) -> pygame.Rect:
        """The next strip of the area."""
        strip = self.rest.move_to(height=height)
        self.rest = self.rest.move_to(top=strip.bottom, height=self.rest.height - height)
        return strip

    def bar(self, label: str, figure: str, share: float, colour: Colour) -> None:
        meter(self.surface, self._track(label, figure), share, colour)

    def lead(self, health: int, full: int, aim: tuple[float, float] | None = None) -> None:
        """Who has more health. ``aim`` is the least and the most lead that the engine wants."""
        reach = max(full / 2, abs(health), *map(abs, aim or ()))
        if health:
            track = self._track(
                "You lead by" if health > 0 else "You trail by", f"{abs(health)} HP"
            )
        else:
            track = self._track("Health is level", "")

        def across(lead: float) -> int:
            return round(track.centerx + lead / reach * track.width / 2)

        meter(self.surface, track, 0, theme.INK)
        left, right = sorted((across(0), across(health)))
        colour = theme.PLAYER if health > 0 else theme.OPPONENT
        self.surface.fill(colour, (left, track.top, right - left, track.height))
        self.surface.fill(theme.TEXT, (track.centerx - 1, track.top, 2, track.height))
        if aim:
            wanted = pygame.Rect(across(aim[0]), track.top, across(aim[1]) - across(aim[0]), 0)
            frame = wanted.move_to(height=track.height).inflate(10, 10).clamp(track.inflate(0, 10))
            pygame.draw.rect(self.surface, theme.ACCENT, frame, 3, 4)

    def steering(
        self, context: Context, now: Figures, history: History, lead: int, full: int
    ) -> None:
        """The page of an engine that sets a strength. ``lead`` is in health, of ``full``."""
        rounds = plural(2, context.game.round_word)
        if context.engine == "fixed":
            self.words("Its goal", "To beat you. Its strength never changes.")
        elif now.win_share is not None:
            self.words("Its goal", f"That you win {now.win_share:.0%} of the {rounds}.")
        if context.rival:
            self.words("Its style", context.rival.style)
        self._skill_and_strength(now)
        self.lead(lead, full)
        self.wins(context, history)

    def wins(self, context: Context, history: History) -> None:
        """How many rounds the player has won, once any is over."""
        if history.rounds:
            heading = f"{plural(2, context.game.round_word).capitalize()} that you have won"
            self.words(heading, f"{history.wins('player')} of {len(history.rounds)}")

    def _skill_and_strength(self, now: Figures) -> None:
        """Whichever of the two an engine reports."""
        if now.skill is not None:
            is_known = (now.uncertainty or 0) < KNOWN
            label = "Your skill, as it sees it" if is_known else "Your skill, at a guess"
            self.bar(label, f"{now.skill:.2f}", now.skill, theme.PLAYER)
        if now.strength is not None:
            self.bar("Its strength now", f"{now.strength:.2f}", now.strength, theme.OPPONENT)

    def heading(self, text: str) -> None:
        write_note(self.surface, text, self.take(line_height(theme.SMALL)).topleft)

    def words(self, heading: str, text: str) -> None:
        self.heading(heading)
        bottom = paragraph(self.surface, text, self.rest)
        self.take(bottom - self.rest.top + GAP)

    def _track(self, label: str, figure: str) -> pygame.Rect:
        row = self.take(LABEL_HEIGHT)
        place = write_heading(
            self.surface, figure, row.midright, anchor="midright", max_width=row.width // 2
        )
        room = place.left - row.left - 8
        write(self.surface, label, row.midleft, anchor="midleft", max_width=room)
        return self.take(BAR_HEIGHT + GAP).move_to(height=BAR_HEIGHT)
