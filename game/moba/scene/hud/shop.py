"""The shop's window. The match goes on behind it."""

from typing import NamedTuple

import pygame

from game.moba.choices import suggested_ware, wares, why_not_buy
from game.moba.content.item_files import Catalogue
from game.moba.scene import sprites
from game.moba.scene.hud.layout import Layout
from game.moba.scene.hud.wording import banner_effect, item_effects, potion_effect
from game.moba.snapshot import BANNER, POTION, HeroState
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, hints
from game.shell.ui.text import write, write_caption, write_heading, write_note

ICON, TAG_WIDTH = 48, 52


class Label(NamedTuple):
    name: str
    icon: str
    cost: int
    effects: list[str]


def label_of(shop: Catalogue, ware: int) -> Label:
    if ware == POTION:
        return Label("Potion", "potion", shop.potion.cost, [potion_effect(shop)])
    if ware == BANNER:
        return Label("War Banner", "banner", shop.banner.cost, [banner_effect(shop)])
    item = shop.items[ware]
    return Label(item.name, item.icon, item.cost, item_effects(item))


def why_not(shop: Catalogue, hero: HeroState, ware: int) -> str:
    """Why a hero cannot buy something, or nothing if it can."""
    return why_not_buy(shop, ware, hero.gold, hero.items, hero.potions, hero.at_fountain)


def draw_shop(
    surface: pygame.Surface, layout: Layout, context: Context, hero: HeroState, focus: int
) -> None:
    shop, area = context.level.shop, layout.shop
    box(surface, area, theme.NIGHT, theme.LINE)
    middle = area.top + 27
    write_heading(surface, "Shop", (area.left + 18, middle), anchor="midleft")
    at = (area.left + 100, middle + 2)
    words = "Items reach you anywhere. The match goes on!"
    write_note(surface, words, at, anchor="midleft")
    at = (area.right - 18, middle)
    gold = write_heading(surface, str(hero.gold), at, colour=theme.ACCENT, anchor="midright")
    surface.blit(sprites.icon("coin", 22), (gold.left - 28, middle - 11))
    for index, card in enumerate(layout.cards):
        _draw_card(surface, card, shop, hero, wares(shop)[index], index == focus)
    prompt, devices = context.input.prompt, context.input.devices
    on_pad = devices.device == "pad"
    keys = [
        (prompt("attack") if on_pad else devices.prompt("confirm"), "Buy"),
        (devices.prompt("back"), "Close"),
    ]
    hints(surface, keys, (area.left + 16, area.bottom - 25))
    refusal, at = why_not(shop, hero, wares(shop)[focus]), (area.right - 18, area.bottom - 25)
    write_note(surface, refusal, at, anchor="midright")


def _draw_card(
    surface: pygame.Surface,
    card: pygame.Rect,
    shop: Catalogue,
    hero: HeroState,
    ware: int,
    focused: bool,
) -> None:
    name, icon, cost, lines = label_of(shop, ware)
    if ware == POTION:
        held, most = hero.potions, shop.potion.carried
        lines.append(f"You carry {held} of {most}" if held else f"You can carry {most}")
    elif ware == BANNER:
        lines.append(f"You own {hero.banners}" if hero.banners else "Needs a full pack")
    available = not why_not(shop, hero, ware)
    focus_box(surface, card, focused)
    picture = sprites.icon if available or ware in hero.items else sprites.dull_icon
    surface.blit(picture(icon, ICON), (card.left + 10, card.top + 9))
    price, ink = str(cost), theme.ACCENT if available else theme.MUTED
    if ware in hero.items:
        price, ink = "Owned", theme.GOOD
    at = (card.left + 10 + ICON / 2, card.bottom - 17)
    write_caption(surface, price, at, theme.SMALL, ink)
    left = card.left + ICON + 22
    room = card.right - left - 4
    advised = ware == suggested_ware(shop, hero.items)[0]
    room_for_name = room - TAG_WIDTH if advised else room
    write(surface, name, (left, card.top + 10), theme.SMALL, bold=True, max_width=room_for_name)
    if advised:
        tag = pygame.Rect(0, 0, TAG_WIDTH, 24).move_to(topright=(card.right - 6, card.top + 8))
        box(surface, tag, theme.ACCENT, radius=8)
        write_caption(surface, "Next", tag.center, theme.SMALL, theme.INK)
    for row, line in enumerate([*lines[:1], ", ".join(lines[1:])]):
        at = (left, card.top + 33 + row * 22)
        write_note(surface, line, at, max_width=room)
