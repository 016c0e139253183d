"""The card about whatever the pointer is on or, while the learn key is held, the advised spell."""

import pygame

from game.moba.choices import suggested_spell, suggested_ware
from game.moba.level import Level
from game.moba.scene.hud.layout import Layout, index_at
from game.moba.scene.hud.shop import label_of
from game.moba.scene.hud.wording import in_sentences, potion_effect, spell_figures
from game.moba.scene.interface import Interface
from game.moba.snapshot import HeroState
from game.shell.ui import theme
from game.shell.ui.art import box
from game.shell.ui.text import line_height, paragraph, wrap, write

WIDTH = 380


def draw_tooltip(
    surface: pygame.Surface, layout: Layout, level: Level, interface: Interface, hero: HeroState
) -> None:
    tooltip = _about_spell(layout, level, interface, hero)
    tooltip = tooltip or _about_the_rest(layout, level, interface, hero)
    if tooltip is None:
        return
    (title, words), pointer = tooltip, interface.pointer
    lines = wrap(words, WIDTH - 28, theme.SMALL)
    card = pygame.Rect(0, 0, WIDTH, 50 + len(lines) * line_height(theme.SMALL))
    card.midbottom = (round(pointer[0]) if pointer else layout.bar.centerx, layout.bar.top - 66)
    card.clamp_ip(layout.screen.inflate(-12, 0))
    box(surface, card, theme.NIGHT, theme.ACCENT)
    write(
        surface,
        title,
        (card.left + 14, card.top + 8),
        colour=theme.ACCENT,
        bold=True,
        max_width=WIDTH - 28,
    )
    paragraph(surface, words, card.inflate(-28, -40).move(0, 18), theme.SMALL)


def _about_spell(
    layout: Layout, level: Level, interface: Interface, hero: HeroState
) -> tuple[str, str] | None:
    slot = index_at(layout.spells, interface.pointer)
    if slot is None and hero.points:
        slot = index_at(layout.upgrades, interface.pointer)
    if slot is None and interface.choosing:
        slot = suggested_spell(level.hero, hero.score.level, hero.ranks)
    if slot is None:
        return None
    spell, rank = level.hero.spells[slot], hero.ranks[slot]
    learnt = f"rank {rank} of {len(spell.levels)}" if rank else "not learnt yet"
    title = f"{spell.name}, {learnt}"
    return title, f"{spell.about}\n{spell_figures(spell, rank, hero.spell_power)}"


def _about_the_rest(
    layout: Layout, level: Level, interface: Interface, hero: HeroState
) -> tuple[str, str] | None:
    pointer, shop = interface.pointer, level.shop
    if pointer is None:
        return None
    offer, _ = suggested_ware(shop, hero.items)
    for area, ware in (*zip(layout.slots, hero.items, strict=False), (layout.offer, offer)):
        if area.collidepoint(pointer):
            label = label_of(shop, ware)
            return label.name, in_sentences(label.effects)
    if layout.potion.collidepoint(pointer):
        return "Potion", f"{potion_effect(shop)}. The shop sells them at the fountain."
    if layout.recall.collidepoint(pointer):
        return "Go home", f"Stand unhurt for {level.hero.recall_s:g} s to return to the fountain."
    if layout.portrait.collidepoint(pointer):
        words = f"{hero.damage} damage an attack. {hero.mana} of {hero.max_mana} mana. "
        words += "The ring fills as enemy creeps die near you."
        return f"{level.hero.name}, level {hero.score.level}", words
    return None
