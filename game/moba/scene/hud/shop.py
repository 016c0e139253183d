"""The shop's window. The match goes on behind it."""

from typing import NamedTuple

import pygame

from game.moba.choices import suggested_ware, wares, why_not_buy
from game.moba.content.item_files import Shop
from game.moba.scene import sprites
from game.moba.scene.hud.layout import DETAILS_WIDTH, Layout
from game.moba.scene.hud.wording import (
    banner_effect,
    in_sentences,
    item_effects,
    item_figures,
    passive_in_brief,
    potion_effect,
)
from game.moba.snapshot import BANNER, POTION, HeroState
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.art import box, focus_box, hints
from game.shell.ui.text import paragraph, wrap, write, write_caption, write_heading, write_note

ICON, TAG_WIDTH = 48, 52
BUILD_ICON, BUILD_PITCH = 34, 68
DETAILS_PADDING = 14
PASSIVE_INK = theme.mix(theme.VIOLET, theme.TEXT, 0.4)
SMALL_PRINT = {
    POTION: "Sold at the fountain, or while you are dead. Wounds do not stop it.",
    BANNER: "Sold again and again once your pack is full. Each one counts.",
}


class Label(NamedTuple):
    name: str
    icon: str
    cost: int
    effects: list[str]


def label_of(shop: Shop, ware: int) -> Label:
    if ware == POTION:
        return Label("Potion", "potion", shop.potion.cost, [potion_effect(shop)])
    if ware == BANNER:
        return Label("War Banner", "banner", shop.banner.cost, [banner_effect(shop)])
    item = shop.items[ware]
    return Label(item.name, item.icon, item.cost, item_effects(item))


def details_of(shop: Shop, ware: int) -> str:
    """All that there is to say of a ware, in sentences."""
    return f"{in_sentences(label_of(shop, ware).effects)} {SMALL_PRINT.get(ware, '')}".rstrip()


def lines_of_details(shop: Shop) -> int:
    """How many lines the longest of the wares' details takes in the shop's window."""
    width = DETAILS_WIDTH - 2 * DETAILS_PADDING
    return max(len(wrap(details_of(shop, ware), width, theme.SMALL)) for ware in wares(shop))


def why_not(shop: Shop, hero: HeroState, ware: int) -> str:
    """Why a hero cannot buy something, or nothing if it can."""
    return why_not_buy(shop, ware, hero.gold, hero.items, hero.potions, hero.at_fountain)


def draw_shop(
    surface: pygame.Surface, layout: Layout, context: Context, hero: HeroState, focus: int
) -> None:
    shop, area = context.level.shop, layout.shop
    box(surface, area, theme.NIGHT, theme.LINE)
    middle = area.top + 27
    write_heading(surface, "Shop", (area.left + 18, middle), anchor="midleft")
    _draw_build(surface, (area.left + 110, middle), shop, hero)
    at = (area.right - 18, middle)
    gold = write_heading(surface, str(hero.gold), at, colour=theme.ACCENT, anchor="midright")
    surface.blit(sprites.icon("coin", 22), (gold.left - 28, middle - 11))
    for index, card in enumerate(layout.cards):
        _draw_card(surface, card, shop, hero, wares(shop)[index], index == focus)
    _draw_details(surface, layout.details, shop, wares(shop)[focus])
    prompt, devices = context.input.prompt, context.input.devices
    on_pad = devices.device == "pad"
    keys = [
        (prompt("attack") if on_pad else devices.prompt("confirm"), "Buy"),
        (devices.prompt("back"), "Close"),
    ]
    hints(surface, keys, (area.left + 16, area.bottom - 25))
    refusal, at = why_not(shop, hero, wares(shop)[focus]), (area.right - 18, area.bottom - 25)
    words = refusal or "Items reach you anywhere. The match goes on!"
    write_note(surface, words, at, anchor="midright")


def _draw_build(
    surface: pygame.Surface, midleft: tuple[int, int], shop: Shop, hero: HeroState
) -> None:
    """The suggested items, numbered, with those owned and the next one marked."""
    words = "Suggested build"
    left = write_note(surface, words, (midleft[0], midleft[1] + 2), anchor="midleft").right + 32
    coming = suggested_ware(shop, hero.items)[0]
    for step, item in enumerate(shop.order[: shop.slots]):
        place = pygame.Rect(0, 0, BUILD_ICON, BUILD_ICON)
        place.midleft = (left + step * BUILD_PITCH, midleft[1])
        surface.blit(sprites.icon(shop.items[item].icon, BUILD_ICON), place)
        if item == coming:
            pygame.draw.rect(surface, theme.ACCENT, place.inflate(6, 6), 3, 9)
        elif item in hero.items:
            _draw_tick(surface, place.right - 3, place.bottom - 5)
        ink = theme.ACCENT if item == coming else theme.TEXT
        write_caption(surface, str(step + 1), (place.left - 12, place.centery), theme.SMALL, ink)


def _draw_tick(surface: pygame.Surface, x: int, y: int) -> None:
    pygame.draw.aacircle(surface, theme.GOOD, (x, y), 9)
    pygame.draw.lines(surface, theme.INK, False, [(x - 5, y), (x - 1, y + 3), (x + 4, y - 4)], 3)


def _draw_details(surface: pygame.Surface, area: pygame.Rect, shop: Shop, ware: int) -> None:
    box(surface, area, theme.INK)
    inner = area.inflate(-2 * DETAILS_PADDING, -32).move(0, 16)
    name = label_of(shop, ware).name
    write(surface, name, (inner.left, area.top + 8), theme.SMALL, theme.ACCENT, bold=True)
    paragraph(surface, details_of(shop, ware), inner, theme.SMALL)


def _draw_card(
    surface: pygame.Surface,
    card: pygame.Rect,
    shop: Shop,
    hero: HeroState,
    ware: int,
    focused: bool,
) -> None:
    name, icon, cost, lines = label_of(shop, ware)
    last_ink = theme.MUTED
    if ware == POTION:
        held, most = hero.potions, shop.potion.carried
        lines.append(f"You carry {held} of {most}" if held else f"You can carry {most}")
    elif ware == BANNER:
        lines.append(f"You own {hero.banners}" if hero.banners else "Needs a full pack")
    elif passive := shop.items[ware].passive:
        lines = [*item_figures(shop.items[ware])[:1], passive_in_brief(passive)]
        last_ink = PASSIVE_INK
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
    write_note(surface, "".join(lines[:1]), (left, card.top + 33), max_width=room)
    rest = ", ".join(lines[1:])
    write(surface, rest, (left, card.top + 55), theme.SMALL, last_ink, max_width=room)
