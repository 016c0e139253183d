"""The bottom of the screen: the hero's bar and its purse."""

import math

import pygame

from game.core.match.seats import PLAYER
from game.moba.actions import SPELL_ACTIONS
from game.moba.choices import can_learn, suggested_spell, suggested_ware
from game.moba.level import Level
from game.moba.scene import sprites
from game.moba.scene.actors import MANA
from game.moba.scene.hud.layout import Layout
from game.moba.scene.hud.shop import label_of
from game.moba.scene.interface import Interface
from game.moba.snapshot import HeroState
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, keycap, meter
from game.shell.ui.text import width_of, write, write_caption

# The health bar turns red below this share. Chosen by eye.
LOW_HEALTH = 0.3
HEALTH = (84, 184, 96)
# The part of the hero's picture that its portrait shows.
FACE = pygame.Rect(18, 2, 60, 62)


class HeroBar:
    def __init__(self, context: Context, interface: Interface) -> None:
        self._context, self._interface = context, interface
        self._level: Level = context.level
        figure = sprites.hero_figure(self._level.hero, PLAYER)
        self._face = sprites.sprite(figure, "idle", 0, 1, None).subsurface(FACE).copy()

    def draw(self, surface: pygame.Surface, layout: Layout, hero: HeroState) -> None:
        box(surface, layout.bar, theme.NIGHT, theme.LINE)
        self._portrait(surface, layout.portrait, hero)
        for slot in range(len(layout.spells)):
            self._spell(surface, layout, hero, slot)
        self._tool(surface, layout.potion, "potion", "drink", hero.potions > 0)
        count, corner = str(hero.potions), layout.potion.move(-2, 2).bottomright
        write(surface, count, corner, theme.SMALL, anchor="bottomright", bold=True, outline=2)
        self._tool(surface, layout.recall, "recall", "recall", not hero.at_fountain)
        share = hero.health / hero.max_health
        meter(surface, layout.health, share, HEALTH if share > LOW_HEALTH else theme.OPPONENT)
        figures = f"{hero.health} / {hero.max_health}"
        write_caption(surface, figures, layout.health.center, theme.SMALL, outline=1)
        meter(surface, layout.mana, hero.mana / hero.max_mana, MANA)
        self._purse(surface, layout, hero)

    def _portrait(self, surface: pygame.Surface, area: pygame.Rect, hero: HeroState) -> None:
        radius = area.width // 2
        pygame.draw.aacircle(surface, theme.INK, area.center, radius)
        pygame.draw.aacircle(surface, theme.RAISED, area.center, radius - 7)
        surface.blit(self._face, self._face.get_rect(center=area.center))
        pygame.draw.aacircle(surface, theme.INK, area.center, radius, 8)
        steps = round(36 * min(1.0, hero.xp_share))
        for step in range(steps + 1 if steps else 0):
            angle, ring = math.tau * step / 36, radius - 4
            at = (area.centerx + ring * math.sin(angle), area.centery - ring * math.cos(angle))
            pygame.draw.circle(surface, theme.VIOLET, at, 4)
        badge = pygame.Rect(0, 0, 58, 24).move_to(center=(area.centerx, area.bottom - 6))
        box(surface, badge, theme.INK, theme.LINE)
        write_caption(surface, f"Lv {hero.score.level}", badge.center, theme.SMALL)

    def _spell(self, surface: pygame.Surface, layout: Layout, hero: HeroState, slot: int) -> None:
        character, name, area = self._level.hero, SPELL_ACTIONS[slot], layout.spells[slot]
        spell, rank, wait_s = character.spells[slot], hero.ranks[slot], hero.cooldowns_s[slot]
        usable = rank > 0 and hero.mana >= spell.mana and not hero.respawn_s
        surface.blit(sprites.dull_icon(spell.look, area.width), area)
        if usable:
            done = round(area.height * max(0.0, 1 - wait_s / spell.cooldown_s))
            lit = pygame.Rect(0, area.height - done, area.width, done)
            surface.blit(sprites.icon(spell.look, area.width), lit.move(area.topleft), lit)
        label, ink = "", theme.TEXT
        if wait_s:
            label = str(math.ceil(wait_s))
        elif rank and hero.mana < spell.mana:
            label, ink = "Mana", theme.mix(MANA, theme.TEXT, 0.5)
        elif not rank and hero.score.level < spell.levels[0]:
            label, ink = f"Lv {spell.levels[0]}", theme.MUTED
        size = theme.HEADING if wait_s else theme.SMALL
        write_caption(surface, label, area.move(0, 5).center, size, ink, outline=2)
        edge = theme.ACCENT if self._interface.aiming == slot else theme.LINE
        pygame.draw.rect(surface, edge, area.inflate(2, 2), 2, 10)
        pitch = area.width / len(spell.levels)
        for pip in range(len(spell.levels)):
            colour = theme.ACCENT if pip < rank else theme.RAISED
            surface.fill(colour, (area.left + pip * pitch + 2, area.bottom + 2, pitch - 4, 4))
        self._key(surface, name, area)
        if self._context.human and can_learn(character, hero.score.level, hero.ranks, slot):
            advised = slot == suggested_spell(character, hero.score.level, hero.ranks)
            button = layout.upgrades[slot]
            box(surface, button, theme.ACCENT if advised else theme.NIGHT, theme.ACCENT, 8)
            ink = theme.INK if advised else theme.ACCENT
            write_caption(surface, "+", button.center, theme.HEADING, ink)

    def _tool(
        self, surface: pygame.Surface, area: pygame.Rect, icon: str, action: str, usable: bool
    ) -> None:
        picture = sprites.icon if usable else sprites.dull_icon
        surface.blit(picture(icon, area.width), area)
        pygame.draw.rect(surface, theme.LINE, area.inflate(2, 2), 2, 9)
        self._key(surface, action, area)

    def _key(self, surface: pygame.Surface, action: str, area: pygame.Rect) -> None:
        label = self._context.input.prompt(action).removeprefix("D-pad ")
        width = min(area.width, width_of(label, theme.SMALL, True) + 10)
        tag = pygame.Rect(area.left - 4, area.top - 4, width, 22)
        box(surface, tag, theme.INK, radius=6)
        write_caption(surface, label, tag.center, theme.SMALL, max_width=width)

    def _purse(self, surface: pygame.Surface, layout: Layout, hero: HeroState) -> None:
        shop, purse, prompt = self._level.shop, layout.purse, self._context.input.prompt
        box(surface, purse, theme.NIGHT, theme.LINE)
        surface.blit(sprites.icon("coin", 22), (purse.left + 10, purse.top + 12))
        gold, at = str(hero.gold), (purse.left + 36, purse.top + 23)
        write(surface, gold, at, colour=theme.ACCENT, anchor="midleft", bold=True, max_width=62)
        for index, slot in enumerate(layout.slots[: shop.slots]):
            box(surface, slot, theme.INK, radius=6)
            if index < len(hero.items):
                owned = shop.items[hero.items[index]]
                surface.blit(sprites.icon(owned.icon, slot.width), slot)
                if hero.charged and owned.passive and owned.passive.when == "spell":
                    pygame.draw.rect(surface, theme.ACCENT, slot.inflate(4, 4), 3, 8)
        row, item = layout.offer, label_of(shop, suggested_ware(shop, hero.items)[0])
        affordable = hero.gold >= item.cost
        box(surface, row, theme.ACCENT if affordable else theme.PANEL, radius=9)
        surface.blit(sprites.icon(item.icon, 33), (row.left + 4, row.top + 4))
        end = (row.right - 8, row.centery)
        if affordable and self._context.human:
            right = keycap(surface, prompt("buy"), end, "midright").left
        else:
            ink = theme.INK if affordable else theme.MUTED
            right = write(surface, str(item.cost), end, theme.SMALL, ink, anchor="midright").left
        words = f"{'Buy' if affordable else 'Next:'} {item.name}"
        at, ink = (row.left + 44, row.centery), theme.INK if affordable else theme.TEXT
        room = right - at[0] - 4
        write(
            surface, words, at, theme.SMALL, ink, anchor="midleft", bold=affordable, max_width=room
        )
        if self._context.human:
            tab = layout.shop_tab
            box(surface, tab, theme.NIGHT, theme.LINE)
            key = prompt("shop").removeprefix("D-pad ")
            cap = keycap(surface, key, (tab.left + 8, tab.centery - 1))
            write(surface, "Shop", (cap.right + 10, tab.centery), theme.SMALL, anchor="midleft")
