"""Which device is in use, and which of walking, casting, shopping and panning hears an input."""

from math import dist

import pygame

from game.core.match.seats import PLAYER
from game.moba.scene.controls import shopping
from game.moba.scene.controls.casting import Casting
from game.moba.scene.controls.orders import Orders
from game.moba.scene.controls.panning import Panning
from game.moba.scene.controls.walking import Walking
from game.moba.scene.hud.layout import Layout, index_at
from game.moba.scene.lookout import STILL
from game.moba.scene.scene import MobaScene
from game.moba.snapshot import KEEP, POTION, Command, HeroState, Snapshot
from game.shell.match.presentation import Context, Controls

# Moving the mouse this far takes the aim back from the keys. A nudged desk does not. Chosen by eye.
DELIBERATE_MOVE = 40


class MobaControls(Controls):
    def __init__(self, context: Context, scene: MobaScene) -> None:
        self._context, self._scene, self._interface = context, scene, scene.interface
        self._orders = Orders(context, scene.interface)
        self._walking = Walking(self._orders, scene.camera, scene.lookout)
        self._panning = Panning(self._orders, scene.lookout, self._walking)
        self._casting = Casting(self._orders, scene.camera, self._walking)
        self._scheme, self._parked_at = context.settings.scheme, context.input.devices.pointer

    def resume(self) -> None:
        self._walking.let_go()
        self._casting.let_go()
        self._panning.let_go()

    def back(self) -> bool:
        was_open, self._interface.shop_open = self._interface.shop_open, False
        return was_open

    def poll(self, area: pygame.Rect) -> None:
        self._follow_device()
        x, y = self._context.input.devices.pointer
        inside = self._orders.by_mouse and area.collidepoint(x, y)
        self._interface.pointer = (x - area.left, y - area.top) if inside else None
        self._panning.follow(self._scene.layout(area.size), area)

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Command:
        self.poll(area)
        self._orders.command = KEEP
        hero, layout = snapshot.heroes[PLAYER], self._scene.layout(area.size)
        self._casting.watch_foe(snapshot)
        if self._interface.shop_open:
            if not shopping.browse(self._orders, layout, hero):
                self._follow_other_keys(hero)
            self._walking.steer(STILL)
            return self._orders.command
        if not self._click_hud(layout, snapshot):
            self._walking.follow_pointer(layout, snapshot)
        if self._panning.takes_the_stick:
            self._walking.steer(STILL)
        else:
            self._walking.follow_keys(snapshot)
        self._casting.follow_keys(snapshot)
        self._follow_other_keys(hero)
        self._walking.explain(hero)
        return self._orders.command

    def _follow_device(self) -> None:
        """Aim by the mouse or not, as the settings say or as the player last steered."""
        inputs, interface = self._context.input, self._interface
        pointer, scheme = inputs.devices.pointer, self._context.settings.scheme
        if scheme != self._scheme:
            self._scheme, self._parked_at, interface.by_mouse = scheme, pointer, scheme == "mouse"
        if any(map(inputs.pressed, ("left", "right", "up", "down"))):
            interface.by_mouse, self._parked_at = False, pointer
        elif self._orders.clicked or dist(pointer, self._parked_at) > DELIBERATE_MOVE:
            interface.by_mouse = True

    def _click_hud(self, layout: Layout, snapshot: Snapshot) -> bool:
        """Act on a click on the HUD, and say whether there was one."""
        orders, pointer, hero = self._orders, self._interface.pointer, snapshot.heroes[PLAYER]
        if pointer is None or not orders.left_clicked:
            return False
        spell, upgrade = index_at(layout.spells, pointer), index_at(layout.upgrades, pointer)
        if spell is not None:
            self._casting.click(snapshot, spell)
        elif upgrade is not None and hero.points:
            self._casting.learn(hero, upgrade)
        elif layout.potion.collidepoint(pointer) and hero.at_fountain:
            shopping.buy(orders, hero, POTION)
        elif layout.potion.collidepoint(pointer):
            self._drink(hero)
        elif layout.recall.collidepoint(pointer):
            orders.send(order="recall")
        elif layout.offer.collidepoint(pointer):
            shopping.buy(orders, hero)
        elif layout.purse.collidepoint(pointer) or layout.shop_tab.collidepoint(pointer):
            self._open_shop(hero)
        else:
            return False
        return True

    def _follow_other_keys(self, hero: HeroState) -> None:
        pressed, browsing = self._context.input.pressed, self._interface.shop_open
        if pressed("buy"):
            shopping.buy(self._orders, hero)
        if pressed("drink"):
            self._drink(hero)
        if pressed("stop"):
            self._orders.send(order="stop")
        if pressed("recall") and not (browsing or hero.at_fountain):
            self._orders.send(order="recall")
        if pressed("shop") and not browsing:
            self._open_shop(hero)

    def _open_shop(self, hero: HeroState) -> None:
        self.resume()
        shopping.open_shop(self._orders, hero)

    def _drink(self, hero: HeroState) -> None:
        if not hero.potions:
            self._orders.refuse("No potions: the shop sells them at the fountain")
        elif hero.health == hero.max_health:
            self._orders.refuse("You are not hurt")
        else:
            self._orders.send(drink=True)
