"""A person's mouse, keys or pad, as commands. Every input works in either control scheme."""

from math import dist

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.actions import SPELL_ACTIONS
from game.moba.choices import can_learn, suggested_spell, suggested_ware, wares
from game.moba.content.geometry import Point, toward
from game.moba.level import Level
from game.moba.rules.heroes import LUNGE
from game.moba.scene import aiming
from game.moba.scene.hud.layout import SHOP_COLUMNS, Layout, index_at
from game.moba.scene.hud.shop import why_not
from game.moba.scene.scene import MobaScene
from game.moba.settings import TICKS_PER_SECOND, ticks
from game.moba.snapshot import KEEP, POTION, Command, HeroState, Snapshot
from game.shell.input.sources import CLICK, is_on_a_pad
from game.shell.match.presentation import Context, Controls

# After the attack key, a click within this long is an attack-move too, as in the genre.
ARMED_TICKS = ticks(1.5)
# A held button repeats its order this often.
REPEAT_TICKS = 3
# Moving the mouse this far takes the aim back from the keys. A nudged desk does not.
DELIBERATE_MOVE = 40
WALKING_ELSEWHERE = frozenset({"key:w", "key:s", "key:d"})
AT_ONCE = ("dash", "self")
SHOP_STEPS = {"left": -1, "right": 1, "up": -SHOP_COLUMNS, "down": SHOP_COLUMNS}


class MobaControls(Controls):
    def __init__(self, context: Context, scene: MobaScene) -> None:
        self._context, self._scene = context, scene
        self._interface = scene.interface
        self._level: Level = context.level
        self._command = KEEP
        self._steering = self._has_walked = False
        self._scheme, self._parked = context.settings.scheme, context.input.devices.pointer
        self._heading: Point = (1.0, 0.0)
        self._foe_at = self._foe_velocity = (0.0, 0.0)
        self.resume()

    def resume(self) -> None:
        self._interface.aiming, self._interface.choosing = None, False
        self._armed_ticks = 0
        self._dragging = self._chose = False

    def back(self) -> bool:
        was_open, self._interface.shop_open = self._interface.shop_open, False
        return was_open

    def poll(self, area: pygame.Rect) -> None:
        devices = self._context.input.devices
        x, y = devices.pointer
        self._follow_device()
        in_use = self._aims_by_mouse()
        inside = in_use and area.collidepoint(x, y)
        self._interface.pointer = (x - area.left, y - area.top) if inside else None

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Command:
        self.poll(area)
        self._command = KEEP
        hero, layout = snapshot.heroes[PLAYER], self._scene.layout(area.size)
        self._watch_foe(snapshot)
        if self._interface.shop_open:
            self._browse(layout, hero)
            self._steer((0.0, 0.0))
            return self._command
        if not self._click_hud(layout, snapshot):
            self._point(layout, snapshot)
        self._walk_and_attack(snapshot)
        self._spells(snapshot)
        self._chores(hero)
        self._explain_walking(snapshot)
        return self._command

    def _send(self, **fields: object) -> None:
        self._command = self._command._replace(**fields)  # type: ignore[arg-type]

    def _refuse(self, why: str) -> None:
        self._interface.tell(why)
        self._context.audio.play("moba/refuse")

    def _aims_by_mouse(self) -> bool:
        return self._interface.by_mouse and self._context.input.devices.device != "pad"

    def _follow_device(self) -> None:
        bound, interface = self._context.input, self._interface
        pointer = bound.devices.pointer
        if self._scheme != (scheme := self._context.settings.scheme):
            self._scheme, self._parked, interface.by_mouse = scheme, pointer, scheme == "mouse"
        clicked = CLICK in bound.devices.latched or bound.pressed("order")
        if any(map(bound.pressed, SHOP_STEPS)):
            interface.by_mouse, self._parked = False, pointer
        elif clicked or dist(pointer, self._parked) > DELIBERATE_MOVE:
            interface.by_mouse = True

    def _watch_foe(self, snapshot: Snapshot) -> None:
        foe, (x, y) = snapshot.heroes[OPPONENT], self._foe_at
        velocity = pygame.Vector2(foe.x - x, foe.y - y) * TICKS_PER_SECOND
        walking = velocity.length() < 2 * self._level.hero.speed
        self._foe_velocity = (velocity.x, velocity.y) if walking else (0.0, 0.0)
        self._foe_at = (foe.x, foe.y)

    def _browse(self, layout: Layout, hero: HeroState) -> None:
        interface, bound = self._interface, self._context.input
        devices = bound.devices
        steps = [
            step
            for name, step in SHOP_STEPS.items()
            if bound.pressed(name) or any(map(is_on_a_pad, devices.tapped(name)))
        ]
        if 0 <= interface.shop_focus + sum(steps) < len(layout.cards):
            interface.shop_focus += sum(steps)
        pointed = index_at(layout.cards, interface.pointer)
        clicked = CLICK in devices.latched or bound.pressed("order")
        if pointed is not None and (devices.samples or clicked):
            interface.shop_focus = pointed
        confirmed = bound.pressed("attack") or devices.tapped("confirm")
        outside = clicked and not layout.shop.collidepoint(interface.pointer or (-1, -1))
        if confirmed or (clicked and pointed is not None):
            self._buy(hero, wares(self._level.shop)[interface.shop_focus])
        elif outside or (bound.pressed("shop") and not steps):
            interface.shop_open = False
        else:
            self._chores(hero)

    def _buy(self, hero: HeroState, ware: int | None = None) -> None:
        ware = suggested_ware(self._level.shop, hero.items)[0] if ware is None else ware
        if refusal := why_not(self._level.shop, hero, ware):
            self._refuse(refusal)
        else:
            self._send(buy=ware)

    def _open_shop(self, hero: HeroState) -> None:
        self.resume()
        self._interface.shop_open = True
        shop = self._level.shop
        ware, cost = suggested_ware(shop, hero.items)
        ware = POTION if hero.gold < cost and not why_not(shop, hero, POTION) else ware
        self._interface.shop_focus = wares(shop).index(ware)

    def _drink(self, hero: HeroState) -> None:
        if not hero.potions:
            self._refuse("No potions: the shop sells them at the fountain")
        elif hero.health == hero.max_health:
            self._refuse("You are not hurt")
        else:
            self._send(drink=True)

    def _explain_walking(self, snapshot: Snapshot) -> None:
        """Someone who has yet to walk and presses W, S or D has taken them for walking keys."""
        bound, hero = self._context.input, snapshot.heroes[PLAYER]
        self._has_walked |= not hero.at_fountain or self._command.order in ("move", "steer")
        if not self._has_walked and not WALKING_ELSEWHERE.isdisjoint(bound.devices.latched):
            self._interface.tell(f"To walk, {bound.prompt('order').lower()} or use the arrow keys")

    def _click_hud(self, layout: Layout, snapshot: Snapshot) -> bool:
        """Act on a click on the HUD, and say whether there was one."""
        pointer, hero = self._interface.pointer, snapshot.heroes[PLAYER]
        if pointer is None or CLICK not in self._context.input.devices.latched:
            return False
        spell = index_at(layout.spells + layout.upgrades[: 4 * bool(hero.points)], pointer)
        if spell is not None and (spell >= len(layout.spells) or not hero.ranks[spell]):
            self._learn(hero, spell % len(layout.spells))
        elif spell is not None and (refusal := self._why_not_cast(hero, spell)):
            self._refuse(refusal)
        elif spell is not None:
            self._send(cast=spell, aim=self._aim_unaided(snapshot, spell))
        elif layout.potion.collidepoint(pointer) and hero.at_fountain:
            self._buy(hero, POTION)
        elif layout.potion.collidepoint(pointer):
            self._drink(hero)
        elif layout.recall.collidepoint(pointer):
            self._send(order="recall")
        elif layout.offer.collidepoint(pointer):
            self._buy(hero)
        elif layout.purse.collidepoint(pointer) or layout.shop_tab.collidepoint(pointer):
            self._open_shop(hero)
        else:
            return False
        return True

    def _point(self, layout: Layout, snapshot: Snapshot) -> None:
        """Either button orders a move or an attack, so that a trackpad will do."""
        interface, bound = self._interface, self._context.input
        self._armed_ticks = max(0, self._armed_ticks - 1)
        if (pointer := interface.pointer) is None:
            interface.hovered = 0
            return
        on_minimap = layout.minimap.collidepoint(pointer)
        place = layout.from_minimap(*pointer) if on_minimap else self._scene.camera.to_map(*pointer)
        enemy = None if layout.covers(pointer) else aiming.enemy_at(snapshot, place)
        interface.hovered = enemy.id if enemy else 0
        left_click = CLICK in bound.devices.latched
        clicked = (left_click or bound.pressed("order")) and (
            on_minimap or not layout.covers(pointer)
        )
        keyed = bound.pressed("attack") and self._aims_by_mouse()
        self._dragging &= bound.held("order") or bound.devices.is_down(CLICK)
        if clicked and interface.aiming is not None and not left_click:
            interface.aiming = None
        if (clicked or keyed) and enemy:
            if enemy.protected:
                self._refuse("Shielded: destroy the tower in front of it first")
            else:
                self._send(order="attack", target=enemy.id)
        elif clicked or keyed:
            attack = keyed or (left_click and self._armed_ticks > 0)
            self._send(order="attack_move" if attack else "move", to=place)
            interface.mark(place, attack)
            hero = snapshot.heroes[PLAYER]
            self._heading = (place[0] - hero.x, place[1] - hero.y)
            self._dragging = not (attack or on_minimap)
        elif self._dragging and snapshot.tick % REPEAT_TICKS == 0 and not layout.covers(pointer):
            self._send(order="move", to=place)
        if clicked or keyed:
            self._armed_ticks = ARMED_TICKS * keyed

    def _walk_and_attack(self, snapshot: Snapshot) -> None:
        """Holding attack while walking fires whenever it can, and walks in between."""
        bound, hero = self._context.input, snapshot.heroes[PLAYER]
        direction = bound.stick()
        if direction == (0, 0):
            held = bound.held
            direction = (held("right") - held("left"), held("down") - held("up"))
        walking = direction != (0, 0)
        self._interface.shows_range = bound.held("attack") or self._armed_ticks > 0
        if bound.held("attack") and (walking or not self._aims_by_mouse()):
            character = self._level.hero
            reach = character.range + (aiming.ATTACK_PULL + LUNGE * character.melee) * (not walking)
            target = aiming.best_target(snapshot, reach)
            if target and not (walking and hero.attack_in_s):
                self._steering = walking
                self._send(order="attack", target=target.id)
                return
        self._steer(direction)

    def _steer(self, direction: Point) -> None:
        if direction != (0, 0):
            self._heading = (round(direction[0], 2), round(direction[1], 2))
            self._send(order="steer", to=self._heading)
        elif self._steering and self._command.order == "keep":
            self._send(order="stop")
        self._steering = direction != (0, 0)

    def _spells(self, snapshot: Snapshot) -> None:
        """A key shows its spell's aim while held, and casts on release. A dash goes at once."""
        interface, bound, hero = self._interface, self._context.input, snapshot.heroes[PLAYER]
        advised = suggested_spell(self._level.hero, hero.score.level, hero.ranks)
        holding = any(map(bound.devices.is_down, bound.bound["learn"]))
        for slot, action in enumerate(SPELL_ACTIONS):
            if not bound.pressed(action):
                continue
            if bound.held("learn") or (not hero.ranks[slot] and slot == advised):
                self._chose = bound.held("learn")
                self._learn(hero, slot)
            elif refusal := self._why_not_cast(hero, slot):
                self._refuse(refusal)
            else:
                interface.aiming = slot
        released = (interface.choosing or bound.pressed("learn")) and not holding
        if (released and not self._chose) or self._context.settings.auto_learn:
            self._send(learn=advised if self._command.learn is None else self._command.learn)
        self._chose &= holding
        interface.choosing = holding
        if (aimed := interface.aiming) is not None:
            interface.aim = self._aim(snapshot, aimed)
            if self._level.hero.spells[aimed].shape in AT_ONCE or not any(
                map(bound.devices.is_down, bound.bound[SPELL_ACTIONS[aimed]])
            ):
                self._send(cast=aimed, aim=interface.aim)
                interface.aiming = None

    def _learn(self, hero: HeroState, slot: int) -> None:
        spell, rank = self._level.hero.spells[slot], hero.ranks[slot]
        if can_learn(self._level.hero, hero.score.level, hero.ranks, slot):
            self._send(learn=slot)
        elif rank == len(spell.levels):
            self._refuse(f"{spell.name} is at its highest rank")
        elif hero.score.level < spell.levels[rank]:
            self._refuse(f"Rank {rank + 1} of {spell.name} needs level {spell.levels[rank]}")
        else:
            self._refuse("Your next level brings a spell point")

    def _why_not_cast(self, hero: HeroState, slot: int) -> str:
        spell = self._level.hero.spells[slot]
        if not hero.ranks[slot]:
            if hero.score.level < spell.levels[0]:
                return f"{spell.name} needs level {spell.levels[0]}"
            key = self._context.input.prompt
            how = f"Hold {key('learn')} and press {key(SPELL_ACTIONS[slot])} to learn {spell.name}"
            return how if hero.points else "Your next level brings a spell point"
        if hero.cooldowns_s[slot] > 1 / TICKS_PER_SECOND:
            return f"{spell.name} is not ready"
        return "Not enough mana" if hero.mana < spell.mana else ""

    def _aim(self, snapshot: Snapshot, slot: int) -> Point:
        hero, reach = snapshot.heroes[PLAYER], self._level.hero.spells[slot].range
        if self._aims_by_mouse() and self._interface.pointer:
            return self._scene.camera.to_map(*self._interface.pointer)
        x, y = self._context.input.stick("right")
        if x or y:
            return hero.x + x * reach, hero.y + y * reach
        return self._aim_unaided(snapshot, slot)

    def _aim_unaided(self, snapshot: Snapshot, slot: int) -> Point:
        """A dash that harms nobody goes the way that the hero last walked."""
        hero, spell = snapshot.heroes[PLAYER], self._level.hero.spells[slot]
        ahead = toward(
            (hero.x, hero.y), (hero.x + self._heading[0], hero.y + self._heading[1]), spell.range
        )
        if not spell.harms:
            return ahead
        return aiming.automatic_aim(self._level, snapshot, slot, self._foe_velocity) or ahead

    def _chores(self, hero: HeroState) -> None:
        pressed, browsing = self._context.input.pressed, self._interface.shop_open
        if pressed("buy"):
            self._buy(hero)
        if pressed("drink"):
            self._drink(hero)
        if pressed("stop"):
            self._send(order="stop")
        if pressed("recall") and not (browsing or hero.at_fountain):
            self._send(order="recall")
        if pressed("shop") and not browsing:
            self._open_shop(hero)
