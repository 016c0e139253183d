"""The ladder of rivals, who never adapt."""

import math
from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.core.match.runner import Match
from game.core.plugins.game_entry import Game
from game.core.plugins.rivals import Rival
from game.launcher.arcade import Arcade
from game.launcher.game_page.portraits import State, draw_portrait
from game.launcher.play import start_match
from game.launcher.progress import RANKED, Progress
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, meter
from game.shell.ui.menu import ROW_GAP, Menu, MenuScreen
from game.shell.ui.text import paragraph, write, write_heading
from game.shell.ui.widgets import Button, Item

TALLEST_ROW, PORTRAIT, PADDING = 96, 250, 26
LEAST_SURE, SUREST = 0.05, 0.95  # a rival's style makes any chance rougher than this


def match_chance(game: Game, chance: float) -> float:
    """The chance of a match, from that of each round."""
    needed = game.wins_needed or game.rounds_per_match // 2 + 1
    return sum(
        math.comb(needed - 1 + lost, lost) * chance**needed * (1 - chance) ** lost
        for lost in range(needed)
    )


@dataclass(kw_only=True)
class Rung(Button):
    game: Game
    rival: Rival
    state: State

    def draw(self, surface: pygame.Surface, row: pygame.Rect, focused: bool) -> None:
        focus_box(surface, row, focused)
        frame = row.move_to(width=row.height).inflate(-14, -14)
        draw_portrait(surface, frame, self.game, self.rival, self.state)
        x, boss = frame.right + 16, self.rival is self.game.rivals[-1]
        ink = theme.MUTED if self.state == "locked" else theme.TEXT
        write_heading(surface, self.label, (x, row.centery + 4), colour=ink, anchor="bottomleft")
        words, colour = {
            "locked": ("Locked", theme.MUTED),
            "open": ("Up next", theme.ACCENT),
            "beaten": ("Beaten", theme.GOOD),
        }[self.state]
        write(surface, words, (x, row.centery + 5), theme.SMALL, colour)
        if boss:
            at = (row.right - 18, row.centery)
            write(surface, "Boss", at, theme.BODY, theme.OPPONENT, anchor="midright", bold=True)


class RivalsScreen(MenuScreen):
    """The ladder. Open it once the game has compiled, since it asks the engine for chances."""

    menu_width = 384

    def __init__(self, arcade: Arcade, game: Game) -> None:
        super().__init__(arcade, f"{game.title} rivals")
        self.arcade, self.game, self.badge = arcade, game, arcade.profile.label
        self._progress = Progress(arcade.profile, game)
        height = min(TALLEST_ROW, (self.side.height + ROW_GAP) // len(game.rivals) - ROW_GAP)
        self.menu = Menu(arcade.audio, [], self.menu.area, height)
        state = arcade.profile.engine_state(game.name, RANKED)
        self._dial = Match(
            replace(arcade.chosen_setup(game), engine=RANKED, engine_state=state)
        ).dial
        self._next: Rival | None = None

    def shown(self) -> None:
        coming, beaten = self._progress.next_rival(), len(self._progress.beaten())
        if coming and coming is not self._next:
            self.menu.focus = self.game.rivals.index(coming)
        self._next = coming
        self.subtitle = (
            f"{beaten} of {len(self.game.rivals)} beaten. Your rank is not at stake here."
            if coming
            else "You have beaten them all. Each is still up for a rematch."
        )
        if (hero := self.arcade.hero(self.game)) != self.game.usual_hero:
            self.subtitle += f" You play as {hero.title()}."
        super().shown()
        self.arcade.audio.music("shell/menu")

    def items(self) -> list[Item]:
        beaten, rungs = self._progress.beaten(), list[Item]()
        for rival in self.game.rivals:
            state: State = "locked"
            if rival in beaten:
                state = "beaten"
            elif rival is self._next:
                state = "open"
            act = partial(self._challenge, rival, state)
            rungs.append(Rung(rival.title, act, game=self.game, rival=rival, state=state))
        return rungs

    def chance(self, rival: Rival) -> float | None:
        """The player's chance of the match, to the nearest twentieth, once they have played."""
        each = self._dial.chance(rival.strength)
        if each is None:
            return None
        return round(20 * min(SUREST, max(LEAST_SURE, match_chance(self.game, each)))) / 20

    def footer(self) -> list[tuple[str, str]]:
        return [super().footer()[0], (self.arcade.inputs.prompt("confirm"), "Challenge")]

    def draw_side(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        rung = self.menu.focused
        assert isinstance(rung, Rung)
        rival, locked = rung.rival, rung.state == "locked"
        box(canvas, area)
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        frame = inner.move_to(size=(PORTRAIT, PORTRAIT))
        draw_portrait(canvas, frame, self.game, rival, rung.state)
        words = pygame.Rect(frame.right + PADDING, inner.top, inner.width - PORTRAIT - PADDING, 116)
        write(canvas, rival.title, words.topleft, theme.TITLE, bold=True, max_width=words.width)
        style = rival.style[:1].upper() + rival.style[1:]
        below = paragraph(canvas, style, words.move(0, 58), theme.BODY, theme.ACCENT)
        if locked and self._next:
            paragraph(
                canvas,
                f"Beat {self._next.title} first.",
                words.move_to(top=below + 18),
                colour=theme.MUTED,
            )
        else:
            paragraph(canvas, f"“{rival.line}”", words.move_to(top=below + 18))
            advice = pygame.Rect(inner.left, frame.bottom + 20, inner.width, 86)
            write(canvas, "How to win", advice.topleft, theme.BODY, theme.GOOD, bold=True)
            paragraph(canvas, rival.counter, advice.move(0, 32))
        self._draw_chance(canvas, inner.move_to(height=52).move_to(bottom=inner.bottom), rival)

    def _draw_chance(self, canvas: pygame.Surface, area: pygame.Rect, rival: Rival) -> None:
        chance = self.chance(rival)
        if chance is None:
            words = "Play an ordinary match, and your chance will show here."
            write(canvas, words, area.bottomleft, theme.BODY, theme.MUTED, anchor="bottomleft")
            return
        write(
            canvas, "Your chance, from your ordinary matches", area.topleft, theme.BODY, theme.MUTED
        )
        figure = f"About {chance:.0%}"
        if chance >= SUREST:
            figure = f"{chance:.0%} or more"
        elif chance <= LEAST_SURE:
            figure = f"{chance:.0%} or less"
        write(canvas, figure, area.topright, anchor="topright", bold=True)
        meter(canvas, area.move_to(height=12).move_to(bottom=area.bottom), chance, theme.PLAYER)

    def _challenge(self, rival: Rival, state: State) -> None:
        if state == "locked":
            self.arcade.audio.play("shell/back")
        else:
            start_match(self.arcade, self.game, partial(self.arcade.chosen_setup, self.game, rival))
