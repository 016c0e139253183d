"""The screen before a match: a hero, a map, and the hero that the opponent has picked."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup
from game.moba.content.item_files import Item
from game.moba.content.parts import PAPER_ENGINES
from game.moba.content.rival_file import MobaRival
from game.moba.level import Level, Map, hero_files, load_hero, load_level
from game.moba.scene import sprites
from game.moba.scene.chart import chart
from game.moba.settings import ANY_HERO, USUAL_HERO, MobaSettings
from game.shell.input.inputs import Event
from game.shell.match.presentation import Amend, Keeper
from game.shell.match.scene_cache import scene_cache
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, hints, meter
from game.shell.ui.menu import BACK_BUTTON, FOOTER_Y, MARGIN, draw_page
from game.shell.ui.text import paragraph, size_to_fit, width_of, write, write_caption, write_note
from game.shell.window.app import App
from game.shell.window.screen import Screen

REMEMBERED = "moba_hero"
MAPS = {"one_lane": "One lane", "three_lanes": "Three lanes"}
CARDS = [pygame.Rect(MARGIN + 270 * place, 100, 258, 268) for place in range(3)]
DETAIL = pygame.Rect(MARGIN, 380, 798, 270)
MAP = pygame.Rect(878, 100, 338, 330)
FOE = pygame.Rect(878, 442, 338, 130)
START = pygame.Rect(878, 584, 338, 66)
FIGURE, FOE_FIGURE, ICON, ITEM_ICON = 136, 112, 46, 27
FRAMES_PER_S = 7
# The figure at which each bar is full.
BARS = {"Health": ("health", 800), "Range": ("range", 240)}


class PickScreen(Screen):
    """It opens at the ``chosen`` hero and map, or else at the usual ones."""

    def __init__(
        self,
        app: App,
        keeper: Keeper,
        setup: Setup,
        then: Callable[[Amend], None],
        chosen: tuple[str, str] | None = None,
    ) -> None:
        self.app, self._keeper, self._setup, self._then = app, keeper, setup, then
        self._rival = cast(MobaRival | None, setup.game.rival(setup.rival))
        settings: MobaSettings = setup.settings
        names = list(dict.fromkeys([*hero_files(), settings.hero]))
        needed = {*names, settings.enemy_hero} - {ANY_HERO}
        self._characters = {name: load_hero(name) for name in needed}
        self._names, self._map, self._age_s = names, str(settings.map), 0.0
        last = keeper.preferences().get(REMEMBERED)
        self.hero: str = last if settings.hero == USUAL_HERO and last in names else settings.hero
        if chosen:
            self.hero, self._map = chosen

    @property
    def enemy(self) -> str:
        """The name of the hero that the opponent will play."""
        setup = self._setup
        if self._rival:
            return self._rival.play.hero
        if setup.settings.enemy_hero != ANY_HERO:
            return str(setup.settings.enemy_hero)
        mirrors = setup.engine in PAPER_ENGINES
        return self.hero if mirrors else self._names[setup.seed % len(self._names)]

    def handle(self, event: Event) -> None:
        def clicked(area: pygame.Rect) -> bool:
            return event.kind == "click" and area.collidepoint(event.position)

        before = self.hero, self._map
        if event.kind == "back" or clicked(BACK_BUTTON):
            self.app.audio.play("shell/back")
            self.app.pop()
        elif event.kind == "confirm" or clicked(START):
            self._start()
        elif event.kind in ("left", "right"):
            step = 1 if event.kind == "right" else -1
            self.hero = self._names[(self._names.index(self.hero) + step) % len(self._names)]
        elif event.kind in ("up", "down") or clicked(MAP):
            self._map = next(name for name in MAPS if name != self._map)
        self.hero = next((name for name, card in self._cards() if clicked(card)), self.hero)
        if before != (self.hero, self._map):
            self.app.audio.play("shell/move")

    def areas(self) -> list[list[pygame.Rect]]:
        return [[START], [card for _, card in self._cards()], [MAP], [BACK_BUTTON]]

    def update(self, dt: float) -> None:
        self._age_s += dt

    def draw(self, canvas: pygame.Surface) -> None:
        draw_page(canvas, "Choose your hero")
        for name, card in self._cards():
            self._draw_card(canvas, card, name)
        self._draw_spells(canvas)
        self._draw_map(canvas)
        self._draw_foe(canvas)
        box(canvas, START, theme.ACCENT)
        write_caption(canvas, "To battle", START.center, theme.HEADING, theme.INK)
        prompt = self.app.inputs.prompt
        keys = [
            (prompt("back"), "Back"),
            (prompt("confirm"), "Start"),
            ("← →", "Hero"),
            ("↑ ↓", "Map"),
        ]
        hints(canvas, keys, (MARGIN, FOOTER_Y))

    def _cards(self) -> list[tuple[str, pygame.Rect]]:
        first = max(0, min(self._names.index(self.hero) - 1, len(self._names) - len(CARDS)))
        return list(zip(self._names[first:], CARDS, strict=False))

    def _start(self) -> None:
        choices = {"hero": self.hero, "enemy_hero": self.enemy, "map": self._map}

        def amend(setup: Setup) -> Setup:
            settings = setup.settings.model_copy(update=choices)
            return replace(setup, settings=settings, level=load_level(settings))

        self._keeper.prefer(REMEMBERED, self.hero)
        if self._map != self._setup.settings.map:
            self.app.change_setting("moba.map", self._map)
        self.app.audio.play("shell/confirm")
        self.app.pop()
        self._then(amend)

    def _posed(self, figure: sprites.Figure, animation: str, size: int) -> pygame.Surface:
        frame = int(self._age_s * FRAMES_PER_S) % len(getattr(sprites.poses(), animation))
        return sprites.puppet(figure, animation, frame, size)

    def _draw_card(self, canvas: pygame.Surface, card: pygame.Rect, name: str) -> None:
        character, chosen = self._characters[name], name == self.hero
        focus_box(canvas, card, chosen)
        figure = sprites.hero_figure(character, PLAYER)
        image = self._posed(figure, "walk" if chosen else "idle", FIGURE)
        canvas.blit(image, image.get_rect(midtop=(card.centerx, card.top + 6)))
        ink, at = theme.ACCENT if chosen else theme.TEXT, (card.centerx, card.top + 156)
        room = card.width - 20
        write_caption(canvas, character.name, at, _size(character.name, room), ink, max_width=room)
        for row, (label, (key, full)) in enumerate(BARS.items()):
            y = card.top + 188 + 24 * row
            write_note(canvas, label, (card.left + 14, y), anchor="midleft")
            bar = pygame.Rect(card.left + 80, y - 6, card.width - 92, 12)
            meter(canvas, bar, getattr(character, key) / full, theme.PLAYER)
        y = card.bottom - 26
        write_note(canvas, "Build", (card.left + 14, y), anchor="midleft")
        for step, item in enumerate(_suggested(self._map, character.build)):
            at = (card.left + 80 + step * (ITEM_ICON + 1), y - ITEM_ICON // 2)
            canvas.blit(sprites.icon(item.icon, ITEM_ICON), at)

    def _draw_spells(self, canvas: pygame.Surface) -> None:
        character, inner = self._characters[self.hero], DETAIL.inflate(-40, -24)
        box(canvas, DETAIL)
        if width_of(character.about) <= inner.width:
            write(canvas, character.about, inner.topleft, colour=theme.ACCENT)
        else:
            two_lines = inner.move_to(top=inner.top - 8, height=46)
            paragraph(canvas, character.about, two_lines, theme.SMALL, theme.ACCENT)
        for slot, spell in enumerate(character.spells):
            top, left = inner.top + 38 + 53 * slot, inner.left + ICON + 14
            canvas.blit(sprites.icon(spell.look, ICON), (inner.left, top))
            write(canvas, spell.name, (left, top), theme.SMALL, bold=True)
            at, room = (left, top + 23), inner.right - left
            write_note(canvas, spell.about, at, max_width=room)

    def _draw_map(self, canvas: pygame.Surface) -> None:
        plan, image = _charted(self._map)
        box(canvas, MAP)
        canvas.blit(image, image.get_rect(center=(MAP.centerx, MAP.centery - 34)))
        write_caption(canvas, f"‹  {plan.name}  ›", (MAP.centerx, MAP.bottom - 58), theme.HEADING)
        about = f"{MAPS[self._map]}, about {plan.expected_s / 60:.0f} minutes"
        at = (MAP.centerx, MAP.bottom - 26)
        write_note(canvas, about, at, anchor="center")

    def _draw_foe(self, canvas: pygame.Surface) -> None:
        character, rival = self._characters[self.enemy], self._rival
        box(canvas, FOE)
        image = self._posed(sprites.hero_figure(character, OPPONENT, rival), "idle", FOE_FIGURE)
        facing_left = pygame.transform.flip(image, True, False)
        canvas.blit(facing_left, (FOE.right - FOE_FIGURE - 8, FOE.top + 10))
        words = pygame.Rect(FOE.left + 20, FOE.top + 30, FOE.width - FOE_FIGURE - 30, 30)
        who = rival.title if rival else "Your opponent"
        room = words.width - width_of(" picks", theme.SMALL)
        named = write_note(canvas, who, words.topleft, max_width=room)
        write_note(canvas, " picks", named.topright)
        name, at, room = character.name, words.bottomleft, words.width
        write(canvas, name, at, _size(name, room), theme.OPPONENT, bold=True, max_width=room)


def pick_again(
    app: App, keeper: Keeper, setup: Setup, then: Callable[[Amend], None], last: Setup
) -> PickScreen | None:
    """The screen as it was left for the last match, unless that was on a level that it lacks."""
    for name in MAPS:
        if _charted(name)[0] == last.level.map and load_level(last.settings, name) == last.level:
            return PickScreen(app, keeper, setup, then, (last.settings.hero, name))
    return None


def _size(name: str, room: int) -> int:
    """The largest size at which a hero's name fits."""
    return size_to_fit(name, room, (theme.HEADING, theme.BODY), bold=True)


@scene_cache(None)
def _suggested(map_name: str, build: tuple[str, ...]) -> list[Item]:
    """The items that a map's shop suggests to a hero with that build."""
    shop = _usual_level(map_name).shop.suggesting(build)
    return [shop.items[place] for place in shop.order[: shop.slots]]


@scene_cache(None)
def _usual_level(map_name: str) -> Level:
    return load_level(MobaSettings(), map_name)


@scene_cache(None)
def _charted(name: str) -> tuple[Map, pygame.Surface]:
    plan = _usual_level(name).map
    return plan, chart(plan, (MAP.width - 32, MAP.height - 100))
