"""The fight on screen."""

import math
from dataclasses import replace

import pygame

from game.core.seats import OPPONENT, PLAYER
from game.fighter import kernel, layout
from game.fighter.animation import breathing, pose_of
from game.fighter.level import STANDING_HEIGHT, TICKS_PER_SECOND, Level
from game.fighter.poses import Pose, animations
from game.fighter.scene import puppet
from game.fighter.scene.effects import GUARD, Effects, draw_motes
from game.fighter.scene.figures import (
    SUPER_RANK,
    Figure,
    draw_boxes,
    draw_shadow,
    draw_shot,
    prepare_glows,
)
from game.fighter.scene.hud import Hud
from game.fighter.scene.puppet import COSTUMES
from game.fighter.scene.stage import Camera, draw_stage, layers
from game.fighter.snapshot import Event, Fighter, Snapshot
from game.shell import theme
from game.shell.banner import announce, banner
from game.shell.presentation import Context, Frame, Scene
from game.shell.shake import Shake
from game.shell.theme import Colour

HEAVY_DAMAGE = 16
HIT_STOP_TREMBLE = 3
FIGHT_CALL_SHARE = 0.62  # of the intro passes before "Fight!"
# The rules stop at the last blow. The scene holds it, then plays the fall out in slow motion.
FINAL_HOLD_S, FINAL_SPEED, VERDICT_S = 0.3, 0.6, 1.4

Call = tuple[str, Colour, str]
FIGHT: Call = ("FIGHT!", theme.ACCENT, "fight")
KNOCKOUT: Call = ("K.O.", theme.ACCENT, "knockout")
TIME: Call = ("TIME", theme.ACCENT, "round")
DRAW: Call = ("DRAW", theme.TEXT, "lose")
YOU_WIN: Call = ("YOU WIN", theme.PLAYER, "win")
TIDE_WINS: Call = ("TIDE WINS", theme.PLAYER, "win")
EMBER_WINS: Call = ("EMBER WINS", theme.OPPONENT, "lose")


class FighterScene(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._level: Level = context.level
        self._figures = [Figure(self._level, costume) for costume in COSTUMES]
        self._effects = Effects()
        self._shake = Shake(context)
        self._hud = Hud(context)
        self._seconds = 0.0
        self._called: Call | None = None
        self._prepare()

    def music(self) -> str:
        return f"fighter/{self._level.scenery}"

    def reset(self) -> None:
        self._effects.clear()
        self._shake.reset()
        self._hud.reset()
        for figure in self._figures:
            figure.reset()

    def refuse_for_energy(self) -> None:
        self._hud.note_no_energy()
        self._context.audio.play("fighter/no_energy")

    def observe(self, snapshot: Snapshot) -> None:
        if snapshot.ticks_left == self._level.round_ticks:
            self.reset()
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

        sway = sum(at.real for _, _, at in shown) / level.width - 1
        draw_stage(surface, level.scenery, sway, jolt)
        draw_motes(surface, level.scenery, self._seconds)
        for _, _, at in shown:
            draw_shadow(surface, camera, at)
        clock = self._seconds * TICKS_PER_SECOND
        for side in sorted((OPPONENT, PLAYER), key=lambda each: self._attacks(shown[each][0])):
            self._figures[side].draw(surface, camera, *shown[side], clock, frame.dt)
        lag = 0.0 if frame.previous.freeze else 1 - frame.blend
        for fighter, costume in zip(snapshot.fighters, COSTUMES, strict=True):
            if fighter.shot and frame.phase != "outro":
                draw_shot(surface, camera, level, fighter.shot, costume.colour, lag)
            if frame.overlay and frame.phase == "play":
                draw_boxes(surface, camera, level, fighter)
        self._effects.draw(surface, camera)
        self._hud.draw(surface, snapshot, frame.dt)
        self._announce(surface, frame)

    def _prepare(self) -> None:
        layers(self._level.scenery, 1)
        for width in (theme.WIDTH, theme.WIDTH - theme.OVERLAY_WIDTH):
            puppet.prepare(Camera.fitting(self._level, (width, theme.HEIGHT)).scale)
        for costume in COSTUMES:
            prepare_glows(costume.colour)
        for words, colour, _ in (FIGHT, KNOCKOUT, TIME, DRAW, YOU_WIN, TIDE_WINS, EMBER_WINS):
            banner(words, colour)

    def _attacks(self, fighter: Fighter) -> bool:
        move = self._level.move_at(fighter.move)
        return bool(move and move.damage)

    def _fighting(self, frame: Frame, side: int) -> tuple[Fighter, Pose, complex]:
        now, before = frame.snapshot.fighters[side], frame.previous.fighters[side]
        at = complex(now.x, now.y)
        lag = 0.0 if frame.snapshot.freeze or frame.previous.freeze else 1 - frame.blend
        at += (complex(before.x, before.y) - at) * lag
        if frame.snapshot.freeze and now.age == 0 and self._context.comfort.shake:
            at += HIT_STOP_TREMBLE * (-1) ** frame.snapshot.freeze
        clock = self._seconds * TICKS_PER_SECOND + side * TICKS_PER_SECOND / 3
        return now, pose_of(self._level, now, max(0.0, now.age - lag), clock), at

    def _closing(self, frame: Frame, side: int) -> tuple[Fighter, Pose, complex]:
        me, foe = frame.snapshot.fighters[side], frame.snapshot.fighters[1 - side]
        ticks = max(0.0, frame.phase_s - FINAL_HOLD_S) * FINAL_SPEED * TICKS_PER_SECOND
        rise = me.vy if me.hp else max(me.vy, kernel.LEAST_KNOCK_UP)
        flight = (rise + math.sqrt(rise**2 + 2 * kernel.GRAVITY * me.y)) / kernel.GRAVITY
        flown = min(ticks, flight)
        at = complex(
            max(0, min(self._level.width, me.x + me.vx * flown)),
            max(0.0, me.y + rise * flown - kernel.GRAVITY * flown**2 / 2),
        )
        aged = me._replace(age=me.age + int(ticks), left=max(0, me.left - int(ticks)))
        if not me.hp:
            aged = aged._replace(move=layout.TUMBLE)
        clock = self._seconds * TICKS_PER_SECOND
        if ticks >= flight and (not me.hp or me.move == layout.TUMBLE):
            pose = animations()["down"].wind_up
        else:
            pose = pose_of(self._level, aged, me.age + ticks, clock)
        if me.hp and frame.phase_s >= VERDICT_S and ticks >= flight:
            aged = aged._replace(move=layout.IDLE)
            pose = breathing(animations()["victory" if me.hp > foe.hp else "defeat"].strike, clock)
        return aged, pose, at

    def _announce(self, surface: pygame.Surface, frame: Frame) -> None:
        call, since_s = self._call(frame)
        if call and call != self._called:
            self._context.audio.play(f"fighter/{call[2]}")
        self._called = call
        if call:
            announce(surface, call[0], call[1], frame.phase_s - since_s)

    def _call(self, frame: Frame) -> tuple[Call | None, float]:
        """What is being announced, and the time within the phase at which it began."""
        me, foe = frame.snapshot.fighters
        if frame.phase == "play":
            return None, 0
        if frame.phase == "intro":
            fight_s = self._context.game.intro_s * FIGHT_CALL_SHARE
            if frame.phase_s >= fight_s:
                return FIGHT, fight_s
            return (f"ROUND {frame.snapshot.round + 1}", theme.TEXT, "round"), 0
        if frame.phase_s < VERDICT_S:
            return (TIME if me.hp and foe.hp else KNOCKOUT), 0
        won = YOU_WIN if self._context.human else TIDE_WINS
        return (DRAW if me.hp == foe.hp else won if me.hp > foe.hp else EMBER_WINS), VERDICT_S

    def _show(self, event: Event, snapshot: Snapshot) -> str | None:
        """Start an event's effects, and return the name of its sound."""
        effects, at, move = (
            self._effects,
            complex(event.x, event.y),
            self._level.move_at(event.move),
        )
        colour = COSTUMES[event.side].colour
        match event.kind:
            case "hit":
                return self._show_hit(event, snapshot.fighters[event.side])
            case "block":
                effects.ring(at, GUARD, 52)
                effects.sparks(at, GUARD, 5)
                above = complex(snapshot.fighters[event.side].x, event.y + 70)
                effects.words(above, "Blocked", GUARD, theme.SMALL)
            case "land" | "floor":
                effects.dust(event.x, 10 if event.kind == "floor" else 4)
                if event.kind == "floor":
                    self._shake.kick(4)
            case "fizzle":
                effects.sparks(at, colour, 7)
                return None
            case "swing" if move:
                heavy = move.damage >= HEAVY_DAMAGE
                return "shot" if move.shot else "heavy_swing" if heavy else "swing"
            case "start" if move and move.rank >= SUPER_RANK:
                effects.ring(at + 0.6j * STANDING_HEIGHT, colour, 240)
                effects.words(at + 1j * STANDING_HEIGHT, move.title.upper(), colour, theme.TITLE)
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
            self._hud.note_combo(1 - event.side, victim.combo)
        return "heavy_hit" if heavy else "hit"
