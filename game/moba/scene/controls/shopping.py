"""Buying, and finding one's way round the shop's window."""

from game.moba.choices import suggested_ware, wares
from game.moba.scene.controls.orders import Orders
from game.moba.scene.hud.layout import SHOP_COLUMNS, Layout, index_at
from game.moba.scene.hud.shop import why_not
from game.moba.snapshot import POTION, HeroState
from game.shell.input.sources import is_on_a_pad

# How far each direction moves the focus among the cards.
STEPS = {"left": -1, "right": 1, "up": -SHOP_COLUMNS, "down": SHOP_COLUMNS}


def buy(orders: Orders, hero: HeroState, ware: int | None = None) -> None:
    """Buy a ware, by default the suggested one, or say why not."""
    if ware is None:
        ware, _ = suggested_ware(orders.level.shop, hero.items)
    if refusal := why_not(orders.level.shop, hero, ware):
        orders.refuse(refusal)
    else:
        orders.send(buy=ware)


def open_shop(orders: Orders, hero: HeroState) -> None:
    """Open at the suggested ware, or at the potions if only they can be afforded."""
    shop = orders.level.shop
    ware, cost = suggested_ware(shop, hero.items)
    if hero.gold < cost and not why_not(shop, hero, POTION):
        ware = POTION
    orders.interface.shop_open, orders.interface.shop_focus = True, wares(shop).index(ware)


def browse(orders: Orders, layout: Layout, hero: HeroState) -> bool:
    """Move the focus, buy or leave. Returns whether it bought or left."""
    interface, inputs = orders.interface, orders.context.input
    steps = [
        step
        for name, step in STEPS.items()
        if inputs.pressed(name) or any(map(is_on_a_pad, inputs.devices.tapped(name)))
    ]
    if 0 <= interface.shop_focus + sum(steps) < len(layout.cards):
        interface.shop_focus += sum(steps)
    pointed = index_at(layout.cards, interface.pointer)
    if pointed is not None and (inputs.devices.samples or orders.clicked):
        interface.shop_focus = pointed
    confirmed = inputs.pressed("attack") or inputs.devices.tapped("confirm")
    if confirmed or (orders.clicked and pointed is not None):
        buy(orders, hero, wares(orders.level.shop)[interface.shop_focus])
        return True
    inside = interface.pointer is not None and layout.shop.collidepoint(interface.pointer)
    if (orders.clicked and not inside) or (inputs.pressed("shop") and not steps):
        interface.shop_open = False
    return not interface.shop_open
