"""Learning, aiming and casting spells."""

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.moba.actions import SPELL_ACTIONS
from game.moba.choices import can_learn, suggested_spell
from game.moba.content.geometry import Point, toward
from game.moba.scene.camera import Camera
from game.moba.scene.controls import aiming
from game.moba.scene.controls.orders import Orders
from game.moba.scene.controls.walking import Walking
from game.moba.scene.lookout import STILL
from game.moba.settings import TICKS_PER_SECOND
from game.moba.snapshot import HeroState, Snapshot
from game.shell.ui.text import keyed

# Spells of these shapes go as the key is pressed, and not as it is let go.
AT_ONCE = ("dash", "self")
NO_POINT = "Your next level brings a spell point"


class Casting:
    def __init__(self, orders: Orders, camera: Camera, walking: Walking) -> None:
        self._orders, self._camera, self._walking = orders, camera, walking
        self._character = orders.level.hero
        self._foe_at = self._foe_velocity = STILL
        self.let_go()

    def let_go(self) -> None:
        self._orders.interface.aiming, self._orders.interface.choosing = None, False
        self._chose_a_spell = False

    def watch_foe(self, snapshot: Snapshot) -> None:
        """Note how the enemy hero is walking. Anything faster is a dash, which is not led."""
        foe, (x, y) = snapshot.heroes[OPPONENT], self._foe_at
        velocity = pygame.Vector2(foe.x - x, foe.y - y) * TICKS_PER_SECOND
        walking = velocity.length() < 2 * self._character.speed
        self._foe_velocity = (velocity.x, velocity.y) if walking else STILL
        self._foe_at = (foe.x, foe.y)

    def follow_keys(self, snapshot: Snapshot) -> None:
        """Show a spell's aim while its key is held, and cast it on release."""
        orders, interface, inputs = self._orders, self._orders.interface, self._orders.context.input
        hero = snapshot.heroes[PLAYER]
        advised = suggested_spell(self._character, hero.score.level, hero.ranks)
        for slot, action in enumerate(SPELL_ACTIONS):
            if not inputs.pressed(action):
                continue
            if inputs.held("learn") or (not hero.ranks[slot] and slot == advised):
                self._chose_a_spell = inputs.held("learn")
                self.learn(hero, slot)
            elif refusal := self._why_not_cast(hero, slot):
                orders.refuse(refusal)
            else:
                interface.aiming = slot
        self._follow_learn_key(advised)
        aimed = interface.aiming
        if aimed is not None:
            interface.aim = self._aim(snapshot, aimed)
            at_once = self._character.spells[aimed].shape in AT_ONCE
            if at_once or not orders.is_down(SPELL_ACTIONS[aimed]):
                orders.send(cast=aimed, aim=interface.aim)
                interface.aiming = None

    def click(self, snapshot: Snapshot, slot: int) -> None:
        """Answer a click on a spell's button: cast it or, if it is unknown, learn it."""
        hero = snapshot.heroes[PLAYER]
        if not hero.ranks[slot]:
            self.learn(hero, slot)
        elif refusal := self._why_not_cast(hero, slot):
            self._orders.refuse(refusal)
        else:
            self._orders.send(cast=slot, aim=self._automatic_aim(snapshot, slot))

    def learn(self, hero: HeroState, slot: int) -> None:
        orders, spell, rank = self._orders, self._character.spells[slot], hero.ranks[slot]
        if can_learn(self._character, hero.score.level, hero.ranks, slot):
            orders.send(learn=slot)
        elif rank == len(spell.levels):
            orders.refuse(f"{spell.name} is at its highest rank")
        elif hero.score.level < spell.levels[rank]:
            orders.refuse(f"Rank {rank + 1} of {spell.name} needs level {spell.levels[rank]}")
        else:
            orders.refuse(NO_POINT)

    def _follow_learn_key(self, advised: int | None) -> None:
        """Learn the advised spell when the key is let go, unless another was chosen meanwhile."""
        orders, holding = self._orders, self._orders.is_down("learn")
        was_down = orders.interface.choosing or orders.context.input.pressed("learn")
        asked = was_down and not holding and not self._chose_a_spell
        if (asked or orders.context.settings.auto_learn) and orders.command.learn is None:
            orders.send(learn=advised)
        self._chose_a_spell &= holding
        orders.interface.choosing = holding

    def _why_not_cast(self, hero: HeroState, slot: int) -> str:
        spell = self._character.spells[slot]
        if not hero.ranks[slot]:
            if hero.score.level < spell.levels[0]:
                return f"{spell.name} needs level {spell.levels[0]}"
            prompt = self._orders.context.input.prompt
            held, pressed = keyed(prompt("learn")), keyed(prompt(SPELL_ACTIONS[slot]))
            how = f"Hold {held} and press {pressed} to learn {spell.name}"
            return how if hero.points else NO_POINT
        if hero.cooldowns_s[slot] > 1 / TICKS_PER_SECOND:
            return f"{spell.name} is not ready"
        return "Not enough mana" if hero.mana < spell.mana else ""

    def _aim(self, snapshot: Snapshot, slot: int) -> Point:
        orders, hero = self._orders, snapshot.heroes[PLAYER]
        if orders.by_mouse and orders.interface.pointer:
            return self._camera.to_map(*orders.interface.pointer)
        x, y = orders.context.input.stick("right")
        if x or y:
            reach = self._character.spells[slot].range
            return hero.x + x * reach, hero.y + y * reach
        return self._automatic_aim(snapshot, slot)

    def _automatic_aim(self, snapshot: Snapshot, slot: int) -> Point:
        """An enemy for a spell that harms, and failing that the way that the hero last went."""
        hero, spell = snapshot.heroes[PLAYER], self._character.spells[slot]
        if spell.harms and (enemy := aiming.spell_target(snapshot, spell, self._foe_velocity)):
            return enemy
        dx, dy = self._walking.heading
        return toward((hero.x, hero.y), (hero.x + dx, hero.y + dy), spell.range)
