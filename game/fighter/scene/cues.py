"""The sparks, shakes, callouts and sounds with which the scene answers each tick's events."""

from game.fighter.content.move_file import Move
from game.fighter.content.poses import pose_file
from game.fighter.level import STANDING_HEIGHT, Level
from game.fighter.rules import array_fields
from game.fighter.rules.tick import BEAT_TICKS
from game.fighter.scene import holds
from game.fighter.scene.acts import announcing
from game.fighter.scene.animation import tell_of
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.effects import GUARD, Effects
from game.fighter.scene.hud import Hud
from game.fighter.scene.staging import Staging
from game.fighter.scene.tells import ARMOUR
from game.fighter.snapshot import Event, Fighter, Snapshot
from game.shell.match.presentation import Context
from game.shell.match.shake import Shake
from game.shell.ui import theme

# All chosen by eye.
HEAVY_DAMAGE = 22
CHEST = 0.6 * STANDING_HEIGHT
ANNOUNCE_EVERY_TICKS = 54
PUMMEL_NOTES = 5
CALLOUTS = {array_fields.COUNTERED: "COUNTER", array_fields.PUNISHED: "PUNISH"}


class Cues:
    def __init__(self, context: Context, hud: Hud, staging: Staging) -> None:
        self._context, self._hud, self._staging = context, hud, staging
        self._level: Level = context.level
        self._costumes = costumes_for(context)
        self.effects, self.shake = Effects(), Shake(context)
        self._thrown: int | None = None  # the side whose next fall ends a throw

    def reset(self) -> None:
        self.effects.clear()
        self.shake.reset()
        self._thrown = None

    def observe(self, snapshot: Snapshot) -> None:
        for fighter in snapshot.fighters:
            move = self._level.move_at(fighter.intent)
            if move and fighter.age % ANNOUNCE_EVERY_TICKS == 1 and not snapshot.freeze:
                self._play(pose_file().acts[announcing(move)].sound, fighter.x)
        for event in snapshot.events:
            if sound := self._show(event, snapshot):
                self._play(sound, event.x)

    def _play(self, sound: str, x: int) -> None:
        pan = x / self._level.width - 0.5
        self._context.audio.play(f"fighter/{sound}", pan=max(-1.0, min(1.0, pan)))

    def _show(self, event: Event, snapshot: Snapshot) -> str | None:
        """Start an event's effects, and return the name of its sound."""
        effects, at = self.effects, complex(event.x, event.y)
        move, fighter = self._level.move_at(event.move), snapshot.fighters[event.side]
        colour = self._costumes[event.side].colour
        match event.kind:
            case "hit" if event.caught == array_fields.ARMOURED:
                effects.ring(at, ARMOUR, 70)
                effects.sparks(at, ARMOUR, 14)
                effects.words(complex(fighter.x, event.y + 50), "Clank!", ARMOUR, theme.HEADING)
                return "clank"
            case "hit":
                return self._show_hit(event, snapshot)
            case "pummel" if move:
                return self._show_pummel(event, move, snapshot)
            case "block":
                effects.ring(at, GUARD, 52)
                effects.sparks(at, GUARD, 5)
                effects.words(complex(fighter.x, event.y + 70), "Blocked", GUARD, theme.SMALL)
            case "grab":
                effects.ring(at + 1j * CHEST, theme.TEXT, 60)
            case "escape":
                effects.ring(at, GUARD, 120)
                effects.sparks(at, GUARD, 12)
                self._hud.call_out(event.side, "THROW BREAK")
            case "land":
                effects.dust(event.x, 4)
            case "floor" if event.side == self._thrown:
                self._thrown = None
                effects.dust(event.x, 22)
                effects.sparks(at, theme.ACCENT, 14)
                self.shake.kick(12)
                return "slam"
            case "floor":
                effects.dust(event.x, 10)
                self.shake.kick(4)
            case "fizzle":
                effects.sparks(at, colour, 7)
                return None
            case "swing" if move and move.shot:
                return "shot"
            case "swing" if move:
                return "heavy_swing" if move.damage >= HEAVY_DAMAGE else "swing"
            case "start" if move and move.is_super:
                effects.ring(at + 1j * CHEST, colour, 240)
                return "super"
            case "start" if move and (tell := tell_of(move).act):
                effects.ring(at + 1j * CHEST, ARMOUR, 170)
                effects.dust(event.x, 8)
                return pose_file().acts[tell].sound
            case "start" if move and move.cost:
                return "charge"
            case "start" if move and move.group == "move" and not event.y:
                effects.dust(event.x, 4)
                return "jump"
            case _:
                return None
        return event.kind

    def _show_hit(self, event: Event, snapshot: Snapshot) -> str:
        effects, at, victim = self.effects, complex(event.x, event.y), snapshot.fighters[event.side]
        hold = self._staging.released(snapshot)
        ends = hold.move if hold and hold.move == self._level.move_at(event.move) else None
        if ends and ends.hits == 1 and victim.hp:  # the blow is seen and heard on the floor
            self._thrown = event.side if victim.move == array_fields.TUMBLE else None
            self._show_damage(event, victim, victim.combo, theme.TITLE)
            return "hurl"
        if ends:
            at = complex(event.x, STANDING_HEIGHT)
        heavy = event.damage >= HEAVY_DAMAGE or ends is not None
        effects.sparks(at, theme.ACCENT, min(22, 6 + event.damage // 2))
        if self._context.comfort.flashes:
            effects.burst(at, 120 if ends else min(120, 42 + 1.5 * event.damage))
        if heavy:
            effects.ring(at, theme.TEXT, 200 if ends else 84)
            self.shake.kick(14 if ends else min(14, event.damage / 3))
        hits = victim.combo + (ends.hits - 1 if ends else 0)
        self._show_damage(event, victim, hits, theme.TITLE if heavy else theme.HEADING)
        if callout := CALLOUTS.get(event.caught):
            self._hud.call_out(1 - event.side, callout)
        if not victim.hp:
            effects.sparks(at, theme.TEXT, 30)
            effects.ring(at, theme.ACCENT, 300)
            self.shake.kick(18)
            return "last_blow"
        if event.caught == array_fields.COUNTERED:
            effects.ring(at, theme.OPPONENT, 110)
            return "counter"
        if ends:
            return "finisher"
        return "heavy_hit" if heavy else "hit"

    def _show_pummel(self, event: Event, move: Move, snapshot: Snapshot) -> str:
        victim = snapshot.fighters[event.side]
        hit = (holds.length_of(move) - snapshot.freeze) // BEAT_TICKS
        at = complex(event.x, holds.height_of(move, hit))
        self.effects.sparks(at, self._costumes[1 - event.side].colour, 10)
        self.effects.ring(at, theme.TEXT, 36 + 6 * hit)
        self.shake.kick(3 + hit)
        self._show_damage(event, victim, victim.combo + hit + 1, theme.HEADING)
        return f"pummel_{min(hit, PUMMEL_NOTES)}"

    def _show_damage(self, event: Event, victim: Fighter, hits: int, size: int) -> None:
        """Float a hit's damage, clear of the ones before it, and count the hits."""
        above = complex(victim.x - victim.facing * 30 * (hits % 4), victim.y + STANDING_HEIGHT)
        colour = theme.ACCENT if event.side else theme.TEXT
        self.effects.words(above, str(event.damage), colour, size)
        if hits > 1:
            self._hud.note_combo(1 - event.side, hits)
