"""The fight on screen."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import Move
from game.fighter.content.poses import Pose, animations
from game.fighter.level import STANDING_HEIGHT, TICKS_PER_SECOND, Level
from game.fighter.rules import array_fields, tick
from game.fighter.rules.move_table import SUPER_FLASH_TICKS
from game.fighter.scene import puppet
from game.fighter.scene.animation import breathing, pose_of
from game.fighter.scene.calls import FINAL_HOLD_S, WINNER_S, Call, call_for
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.drama import CUT_IN_HEAD_SCALE, cut_in, escape_sign, spotlight, warning_sign
from game.fighter.scene.effects import GUARD, Effects, draw_motes
from game.fighter.scene.figures import (
    Figure,
    draw_boxes,
    draw_shadow,
    draw_shot,
    prepare_glows,
)
from game.fighter.scene.hud import Hud
from game.fighter.scene.stage import Camera, draw_stage, layers
from game.fighter.snapshot import Event, Fighter, Snapshot
from game.shell.match.banner import announce, banner
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.match.shake import Shake
from game.shell.ui import theme

# All chosen by eye.
HEAVY_DAMAGE = 22
HIT_STOP_TREMBLE = 3
FINAL_SPEED = 0.6  # the rules stop at the last blow, and the scene plays the fall in slow motion
KNOCKOUT_LIGHT_S, LIGHT_FADE_S = 1.5, 0.1
GRIP_DISTANCE, GRIP_LIFT = 82, 22
CHEST, SIGN_HEIGHT = 0.6 * STANDING_HEIGHT, STANDING_HEIGHT + 62
CALLOUTS = {array_fields.COUNTERED: "COUNTER", array_fields.PUNISHED: "PUNISH"}


class _Shown(NamedTuple):
    """A fighter as this frame draws it: between two ticks, or after the last."""

    fighter: Fighter
    pose: Pose
    at: complex


class FighterScene(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._level: Level = context.level
        self._costumes = costumes_for(context)
        self._figures = [Figure(self._level, costume) for costume in self._costumes]
        self._effects = Effects()
        self._shake = Shake(context)
        self.hud = Hud(context)
        self._seconds = 0.0
        self._called: Call | None = None
        self._winding = False
        self._prepare()

    def music(self) -> str:
        return f"fighter/{self._level.scenery}"

    def reset(self) -> None:
        self._effects.clear()
        self._shake.reset()
        self.hud.reset()
        for figure in self._figures:
            figure.reset()

    def refuse_for_energy(self, side: int) -> None:
        self.hud.note_no_energy(side)
        self._context.audio.play("fighter/no_energy")

    def observe(self, snapshot: Snapshot) -> None:
        if snapshot.ticks_left == self._level.round_ticks:
            self.reset()
        winding = any(fighter.intent for fighter in snapshot.fighters)
        if winding and not self._winding:
            self._context.audio.play("fighter/wind_up")
        self._winding = winding
        for event in snapshot.events:
            if sound := self._show(event, snapshot):
                pan = event.x / self._level.width - 0.5
                self._context.audio.play(f"fighter/{sound}", pan=max(-1.0, min(1.0, pan)))

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        level, snapshot = self._level, frame.snapshot
        self._seconds += frame.dt
        self._effects.age(frame.dt)
        self._shake.age(frame.dt)
        jolt = self._shake.offset[0]
        camera = Camera.fitting(level, surface.get_size())
        camera = replace(camera, left=camera.left + jolt)
        stand = self._closing if frame.phase == "outro" else self._fighting
        shown = [stand(frame, side) for side in (PLAYER, OPPONENT)]

        sway = sum(each.at.real for each in shown) / level.width - 1
        draw_stage(surface, level.scenery, sway, jolt)
        draw_motes(surface, level.scenery, self._seconds)
        self._light(surface, camera, frame)
        for each in shown:
            draw_shadow(surface, camera, each.at)
        clock = self._seconds * TICKS_PER_SECOND
        back_to_front = sorted((OPPONENT, PLAYER), key=lambda side: self._attacks(shown[side]))
        for side in back_to_front:
            self._figures[side].draw(surface, camera, *shown[side], clock, frame.dt)
        lag = 0.0 if frame.previous.freeze else 1 - frame.blend
        for fighter, costume in zip(snapshot.fighters, self._costumes, strict=True):
            if fighter.shot and frame.phase != "outro":
                draw_shot(surface, camera, level, fighter.shot, costume.colour, lag)
            if frame.overlay and frame.phase == "play":
                draw_boxes(surface, camera, level, fighter)
        self._effects.draw(surface, camera)
        if frame.phase == "play":
            self._draw_signs(surface, camera, snapshot)
        self.hud.draw(surface, snapshot, frame.dt)
        self._announce(surface, frame)

    def _prepare(self) -> None:
        layers(self._level.scenery, 1)
        for width in (theme.WIDTH, theme.WIDTH - theme.OVERLAY_WIDTH):
            puppet.prepare(self._costumes, Camera.fitting(self._level, (width, theme.HEIGHT)).scale)
        for costume in self._costumes:
            prepare_glows(costume.colour)
            puppet.turned(costume, "head", False, CUT_IN_HEAD_SCALE, 1, 0)
        for words in ("FIGHT!", "K.O."):
            banner(words, theme.ACCENT)

    def _attacks(self, shown: _Shown) -> bool:
        move = self._level.move_at(shown.fighter.move)
        return bool(move and move.damage)

    def _fighting(self, frame: Frame, side: int) -> _Shown:
        now, before = frame.snapshot.fighters[side], frame.previous.fighters[side]
        at = complex(now.x, now.y)
        lag = 0.0 if frame.snapshot.freeze or frame.previous.freeze else 1 - frame.blend
        at += (complex(before.x, before.y) - at) * lag
        if frame.snapshot.freeze and now.age == 0 and self._context.comfort.shake:
            at += -HIT_STOP_TREMBLE if frame.snapshot.freeze % 2 else HIT_STOP_TREMBLE
        clock = self._seconds * TICKS_PER_SECOND + side * TICKS_PER_SECOND / 3
        pose = pose_of(self._level, now, max(0.0, now.age - lag), clock)
        other = frame.snapshot.fighters[1 - side]
        hauled = theme.ease_out(1 - frame.snapshot.freeze / tick.GRAB_TICKS)
        if now.held:
            at += complex(other.x + other.facing * GRIP_DISTANCE - now.x, GRIP_LIFT) * hauled
        elif other.held:
            pose = pose.toward(animations()["gripping"].strike, hauled)
        return _Shown(now, pose, at)

    def _closing(self, frame: Frame, side: int) -> _Shown:
        """A fighter after the last tick, who finishes any fall and then cheers or slumps."""
        me, foe = frame.snapshot.fighters[side], frame.snapshot.fighters[1 - side]
        ticks = max(0.0, frame.phase_s - FINAL_HOLD_S) * FINAL_SPEED * TICKS_PER_SECOND
        rise = me.vy if me.hp else max(me.vy, tick.LEAST_KNOCK_UP)
        flight = (rise + math.sqrt(rise**2 + 2 * tick.GRAVITY * me.y)) / tick.GRAVITY
        flown = min(ticks, flight)
        at = complex(
            max(0, min(self._level.width, me.x + me.vx * flown)),
            max(0.0, me.y + rise * flown - tick.GRAVITY * flown**2 / 2),
        )
        aged = me._replace(age=me.age + int(ticks), left=max(0, me.left - int(ticks)))
        aged = aged._replace(held=array_fields.NOTHING, intent=array_fields.NOTHING)
        if not me.hp:
            aged = aged._replace(move=array_fields.TUMBLE)
        clock = self._seconds * TICKS_PER_SECOND
        if ticks >= flight and (not me.hp or me.move == array_fields.TUMBLE):
            pose = animations()["down"].wind_up
        else:
            pose = pose_of(self._level, aged, me.age + ticks, clock)
        if me.hp and frame.phase_s >= WINNER_S and ticks >= flight:
            aged = aged._replace(move=array_fields.IDLE)
            pose = breathing(animations()["victory" if me.hp > foe.hp else "defeat"].strike, clock)
        return _Shown(aged, pose, at)

    def _flashing(self, snapshot: Snapshot) -> Iterator[tuple[int, Move]]:
        """Whoever has just frozen the fight with a super."""
        for side, fighter in enumerate(snapshot.fighters):
            move = self._level.move_at(fighter.move)
            if move and move.is_super and fighter.age == 1 and snapshot.freeze:
                yield side, move

    def _light(self, surface: pygame.Surface, camera: Camera, frame: Frame) -> None:
        """Put a spotlight on a knockout or a super, in the colour of whoever dealt it."""
        snapshot = frame.snapshot
        if frame.phase == "outro":
            lit = [(1 - side, each) for side, each in enumerate(snapshot.fighters) if not each.hp]
            seconds = min(frame.phase_s, KNOCKOUT_LIGHT_S - frame.phase_s)
        else:
            lit = [(side, snapshot.fighters[side]) for side, _ in self._flashing(snapshot)]
            seconds = min(snapshot.freeze, SUPER_FLASH_TICKS - snapshot.freeze) / TICKS_PER_SECOND
        if lit and self._context.comfort.flashes:
            side, fighter = lit[0]
            centre, colour = camera.at(fighter.x, fighter.y + CHEST), self._costumes[side].colour
            spotlight(surface, centre, colour, seconds / LIGHT_FADE_S, self._seconds)

    def _draw_signs(self, surface: pygame.Surface, camera: Camera, snapshot: Snapshot) -> None:
        for side, fighter in enumerate(snapshot.fighters):
            above = camera.at(fighter.x, SIGN_HEIGHT)
            if move := self._level.move_at(fighter.intent):
                warning_sign(surface, above, move)
            if fighter.held and (key := self.hud.prompt(side, "throw")):
                escape_sign(surface, above, key)
        for side, move in self._flashing(snapshot):
            age_s = (SUPER_FLASH_TICKS - snapshot.freeze) / TICKS_PER_SECOND
            cut_in(surface, self._costumes[side], side, move, age_s)

    def _announce(self, surface: pygame.Surface, frame: Frame) -> None:
        call = call_for(frame, self._context)
        if call and call != self._called:
            self._context.audio.play(f"fighter/{call.sound}")
        self._called = call
        if call:
            announce(surface, call.words, call.colour, frame.phase_s - call.since_s, call.line)

    def _show(self, event: Event, snapshot: Snapshot) -> str | None:
        """Start an event's effects, and return the name of its sound."""
        effects, at = self._effects, complex(event.x, event.y)
        move = self._level.move_at(event.move)
        colour = self._costumes[event.side].colour
        match event.kind:
            case "hit":
                return self._show_hit(event, snapshot.fighters[event.side])
            case "block":
                effects.ring(at, GUARD, 52)
                effects.sparks(at, GUARD, 5)
                above = complex(snapshot.fighters[event.side].x, event.y + 70)
                effects.words(above, "Blocked", GUARD, theme.SMALL)
            case "grab":
                effects.ring(at + 1j * CHEST, theme.TEXT, 60)
            case "escape":
                effects.ring(at, GUARD, 120)
                effects.sparks(at, GUARD, 12)
                self.hud.call_out(event.side, "THROW BREAK")
            case "land":
                effects.dust(event.x, 4)
            case "floor":
                effects.dust(event.x, 10)
                self._shake.kick(4)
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
            case "start" if move and move.cost:
                return "charge"
            case "start" if move and move.group == "move" and not event.y:
                effects.dust(event.x, 4)
                return "jump"
            case _:
                return None
        return event.kind

    def _show_hit(self, event: Event, victim: Fighter) -> str:
        effects, at, heavy = self._effects, complex(event.x, event.y), event.damage >= HEAVY_DAMAGE
        effects.sparks(at, theme.ACCENT, min(22, 6 + event.damage // 2))
        if self._context.comfort.flashes:
            effects.burst(at, min(120, 42 + 1.5 * event.damage))
        if heavy:
            effects.ring(at, theme.TEXT, 84)
            self._shake.kick(min(14, event.damage / 3))
        above = complex(victim.x - victim.facing * 22 * victim.combo, victim.y + STANDING_HEIGHT)
        size = theme.TITLE if heavy else theme.HEADING
        effects.words(above, str(event.damage), theme.ACCENT if event.side else theme.TEXT, size)
        if victim.combo > 1:
            self.hud.note_combo(1 - event.side, victim.combo)
        if callout := CALLOUTS.get(event.caught):
            self.hud.call_out(1 - event.side, callout)
        if not victim.hp:
            effects.sparks(at, theme.TEXT, 30)
            effects.ring(at, theme.ACCENT, 300)
            self._shake.kick(18)
            return "last_blow"
        if event.caught == array_fields.COUNTERED:
            effects.ring(at, theme.OPPONENT, 110)
            return "counter"
        return "heavy_hit" if heavy else "hit"
