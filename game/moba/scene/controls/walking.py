"""Walking and attacking: by the pointer, or by the keys or a stick."""

from game.core.match.seats import PLAYER
from game.moba.content.geometry import Point
from game.moba.rules.heroes import LUNGE
from game.moba.scene.camera import Camera
from game.moba.scene.controls import aiming
from game.moba.scene.controls.orders import Orders
from game.moba.scene.hud.layout import Layout
from game.moba.scene.lookout import STILL, Lookout
from game.moba.settings import ticks
from game.moba.snapshot import HeroState, Snapshot
from game.shell.ui.text import keyed

# The figures in this file are chosen by eye.
# After the attack key, a click within this long is an attack-move too, as in the genre.
ARMED_TICKS = ticks(1.5)
# A held button repeats its order this often.
REPEAT_TICKS = 3
# The attack button reaches this far beyond the hero's range, and walks the rest.
ATTACK_PULL = 70
WALKING_ELSEWHERE = frozenset({"key:w", "key:s", "key:d"})


class Walking:
    """Gives the hero's orders to move and to attack. ``heading`` is the way that it last went."""

    def __init__(self, orders: Orders, camera: Camera, lookout: Lookout) -> None:
        self._orders, self._camera, self._lookout = orders, camera, lookout
        self.heading: Point = (1.0, 0.0)
        self._steering = self._has_walked = False
        self.let_go()

    @property
    def direction(self) -> Point:
        """The way that the stick or the keys are held."""
        inputs, held = self._orders.context.input, self._orders.context.input.held
        if (direction := inputs.stick()) != STILL:
            return direction
        return held("right") - held("left"), held("down") - held("up")

    def let_go(self) -> None:
        self._armed_ticks, self._dragging = 0, False

    def follow_pointer(self, layout: Layout, snapshot: Snapshot) -> None:
        """Attack the enemy that was clicked, or go to the place."""
        orders, interface, inputs = self._orders, self._orders.interface, self._orders.context.input
        self._armed_ticks = max(0, self._armed_ticks - 1)
        pointer = interface.pointer
        if pointer is None:
            interface.hovered = 0
            return
        on_hud, on_minimap = layout.covers(pointer), layout.minimap.collidepoint(pointer)
        place = layout.from_minimap(*pointer) if on_minimap else self._camera.to_map(*pointer)
        enemy = None if on_hud else aiming.enemy_at(snapshot, place)
        interface.hovered = enemy.id if enemy else 0
        looks = orders.left_clicked and self._lookout.has_click
        clicked = orders.clicked and not looks and (on_minimap or not on_hud)
        keyed = inputs.pressed("attack") and orders.by_mouse
        self._dragging &= orders.is_holding_a_button
        if clicked and not orders.left_clicked:
            interface.aiming = None
        if not (clicked or keyed):
            if self._dragging and snapshot.tick % REPEAT_TICKS == 0 and not on_hud:
                orders.send(order="move", to=place)
            return
        hero = snapshot.heroes[PLAYER]
        if not (on_minimap or self._camera.view.collidepoint(hero.x, hero.y)):
            self._lookout.linger()
        if enemy and enemy.protected:
            orders.refuse("Shielded: destroy the tower in front of it first")
        elif enemy:
            orders.send(order="attack", target=enemy.id)
        else:
            attack = keyed or (orders.left_clicked and self._armed_ticks > 0)
            orders.send(order="attack_move" if attack else "move", to=place)
            interface.mark(place, attack)
            self.heading = (place[0] - hero.x, place[1] - hero.y)
            self._dragging = not (attack or on_minimap)
        self._armed_ticks = ARMED_TICKS if keyed else 0

    def follow_keys(self, snapshot: Snapshot) -> None:
        """Walk by stick or keys. With attack held, fire whenever it can, and walk in between."""
        orders, held = self._orders, self._orders.context.input.held
        direction = self.direction
        walking = direction != STILL
        orders.interface.shows_range = held("attack") or self._armed_ticks > 0
        if held("attack") and (walking or not orders.by_mouse):
            character = orders.level.hero
            reach = character.range
            if not walking:
                reach += ATTACK_PULL + (LUNGE if character.melee else 0)
            target = aiming.best_target(snapshot, reach)
            if target and not (walking and snapshot.heroes[PLAYER].attack_in_s):
                self._steering = walking
                orders.send(order="attack", target=target.id)
                return
        self.steer(direction)

    def steer(self, direction: Point) -> None:
        if direction != STILL:
            self.heading = (round(direction[0], 2), round(direction[1], 2))
            self._orders.send(order="steer", to=self.heading)
        elif self._steering and self._orders.command.order == "keep":
            self._orders.send(order="stop")
        self._steering = direction != STILL

    def explain(self, hero: HeroState) -> None:
        """Say how to walk, to someone who has yet to and has tried W, S or D."""
        orders, inputs = self._orders, self._orders.context.input
        self._has_walked |= not hero.at_fountain or orders.command.order in ("move", "steer")
        if not self._has_walked and not WALKING_ELSEWHERE.isdisjoint(inputs.devices.latched):
            click = keyed(inputs.prompt("order"))
            orders.interface.tell(f"To walk, {click} the ground or use the arrow keys")
