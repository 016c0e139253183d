"""Words over the map: the opening, news, and what the hero is waiting for."""

import math

import pygame

from game.moba.scene.hud.layout import Layout
from game.moba.scene.interface import Interface
from game.moba.snapshot import HeroState
from game.shell.ui import theme
from game.shell.ui.art import meter
from game.shell.ui.text import write_caption
from game.shell.ui.theme import Colour


def draw_opening(surface: pygame.Surface, map_name: str, at_their_base: bool) -> None:
    y = surface.height * 0.62
    _shout(surface, map_name, y, theme.TITLE, theme.ACCENT)
    goal = "Destroy their ancient" if at_their_base else "Defend your own"
    _shout(surface, goal, y + 46, theme.HEADING)


def draw_news(
    surface: pygame.Surface, layout: Layout, words: str, colour: Colour, age_s: float
) -> None:
    rise = 1 - theme.ease_out(age_s * 4)
    _shout(surface, words, max(layout.minimap.bottom + 22, 130) + 20 * rise, theme.HEADING, colour)


def draw_status(
    surface: pygame.Surface, layout: Layout, hero: HeroState, interface: Interface
) -> None:
    y = layout.bar.top - 124
    if hero.respawn_s:
        _shout(surface, f"Back in {math.ceil(hero.respawn_s)}", surface.height * 0.66, theme.TITLE)
    elif hero.recall_share:
        _shout(surface, "Going home", y - 14, theme.BODY)
        bar = pygame.Rect(surface.width / 2 - 90, y + 6, 180, 12)
        meter(surface, bar, hero.recall_share, theme.PLAYER)
    elif interface.notice_s:
        _shout(surface, interface.notice, y, theme.BODY, theme.ACCENT)


def _shout(
    surface: pygame.Surface, words: str, y: float, size: int, colour: Colour = theme.TEXT
) -> None:
    at = (surface.width / 2, y)
    write_caption(surface, words, at, size, colour, outline=3, max_width=surface.width - 20)
