"""The fight on screen."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.core.match.seats import OPPONENT, PLAYER
from game.fighter.content.move_file import Move
from game.fighter.level import TICKS_PER_SECOND, Level
from game.fighter.rules.move_table import SUPER_FLASH_TICKS
from game.fighter.scene import puppet, signs, tells
from game.fighter.scene.calls import Call, call_for
from game.fighter.scene.costumes import costumes_for
from game.fighter.scene.cues import CHEST, Cues
from game.fighter.scene.drama import CUT_IN_HEAD_SCALE, cut_in, spotlight
from game.fighter.scene.figures import Figure, draw_boxes, draw_shadow, draw_shot, prepare_glows
from game.fighter.scene.framing import Framing
from game.fighter.scene.holds import length_of
from game.fighter.scene.hud import Hud
from game.fighter.scene.motes import draw_motes
from game.fighter.scene.stage import Camera, draw_stage, layers, scenery_for
from game.fighter.scene.staging import Shown, Staging, hold_in
from game.fighter.snapshot import Snapshot
from game.shell.audio.mixer import recipes
from game.shell.match.banner import announce, banner
from game.shell.match.presentation import Context, Frame, Scene
from game.shell.ui import theme

# All chosen by eye.
KNOCKOUT_LIGHT_S, LIGHT_FADE_S = 1.5, 0.1
HOLD_CRISPNESS = 4  # times faster than usual, a figure settles into each pose of a hold


class FighterScene(Scene):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._level: Level = context.level
        self._costumes = costumes_for(context)
        self._scenery = scenery_for(self._level, self._costumes[OPPONENT])
        self._figures = [Figure(self._level, costume) for costume in self._costumes]
        self.hud = Hud(context)
        self._staging = Staging(self._level, self._costumes)
        self._framing = Framing(self._level, self._costumes)
        self._cues = Cues(context, self.hud, self._staging)
        self._seconds = 0.0
        self._called: Call | None = None
        self._prepare()

    def music(self) -> str:
        has_a_tune = self._scenery in recipes("fighter").music
        return f"fighter/{self._scenery if has_a_tune else self._level.scenery}"

    def reset(self) -> None:
        self._cues.reset()
        self._staging.reset()
        self._framing.reset()
        self.hud.reset()
        for figure in self._figures:
            figure.reset()

    def refuse_for_energy(self, side: int) -> None:
        self.hud.note_no_energy(side)
        self._context.audio.play("fighter/no_energy")

    def observe(self, snapshot: Snapshot) -> None:
        if snapshot.ticks_left == self._level.round_ticks:
            self.reset()
        self._staging.observe(snapshot)
        self._cues.observe(snapshot)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        level, snapshot = self._level, frame.snapshot
        effects, shake = self._cues.effects, self._cues.shake
        self._seconds += frame.dt
        effects.age(frame.dt)
        shake.age(frame.dt)
        jolt = shake.offset[0]
        camera = Camera.fitting(level, surface.get_size())
        camera = replace(camera, left=camera.left + jolt)
        clock = self._seconds * TICKS_PER_SECOND
        staged = self._staging.show(frame, clock, self._context.comfort.shake)
        shown = self._framing.in_view(staged, camera, surface.get_width(), frame.dt)

        sway = sum(each.at.real for each in shown) / level.width - 1
        draw_stage(surface, self._scenery, sway, jolt)
        draw_motes(surface, self._scenery, self._seconds)
        self._light(surface, camera, frame)
        for each in shown:
            draw_shadow(surface, camera, each.at)
        for side in sorted((OPPONENT, PLAYER), key=lambda side: self._attacks(snapshot, side)):
            self._draw_fighter(surface, camera, side, shown[side], frame)
        lag = 0.0 if frame.previous.freeze else 1 - frame.blend
        for fighter, costume in zip(snapshot.fighters, self._costumes, strict=True):
            if fighter.shot and frame.phase != "outro":
                draw_shot(surface, camera, level, fighter.shot, costume.colour, lag)
            if frame.overlay and frame.phase == "play":
                draw_boxes(surface, camera, level, fighter)
        effects.draw(surface, camera)
        self.hud.draw(surface, snapshot, frame.dt)
        if frame.phase == "play":
            self._draw_signs(surface, camera, snapshot)
        self._announce(surface, frame)

    def _prepare(self) -> None:
        layers(self._scenery, 1)
        for width in (theme.WIDTH, theme.WIDTH - theme.OVERLAY_WIDTH):
            puppet.prepare(self._costumes, Camera.fitting(self._level, (width, theme.HEIGHT)).scale)
        for side, costume in enumerate(self._costumes):
            prepare_glows(costume.colour)
            tells.prepare_props(self._level.moves_of(side).values(), costume.colour)
            puppet.turned(costume, "head", False, CUT_IN_HEAD_SCALE, 1, 0)
        for words in ("FIGHT!", "K.O."):
            banner(words, theme.ACCENT)

    def _attacks(self, snapshot: Snapshot, side: int) -> bool:
        fighter = snapshot.fighters[side]
        move = self._level.move_at(fighter.intent or fighter.move)
        return bool(move and move.damage)

    def _draw_fighter(
        self, surface: pygame.Surface, camera: Camera, side: int, shown: Shown, frame: Frame
    ) -> None:
        fighter, pose, at, age = shown
        foe, costume = frame.snapshot.fighters[1 - side], self._costumes[side]
        dt = frame.dt * HOLD_CRISPNESS if fighter.held or foe.held else frame.dt

        def draw(surface: pygame.Surface, camera: Camera) -> None:
            clock = self._seconds * TICKS_PER_SECOND
            self._figures[side].draw(surface, camera, fighter, pose, at, clock, dt)

        if frame.phase != "play":
            draw(surface, camera)
            return
        move = self._level.move_at(fighter.move)
        if move and move.armour and age <= move.armour:
            tells.draw_in_armour(surface, camera, shown, shown.bones(self._level, costume), draw)
        else:
            draw(surface, camera)
        place = camera.place(at.real, at.imag, fighter.facing)
        if prop := tells.prop_of(self._level, shown):
            bones = shown.bones(self._level, costume)
            tells.draw_prop(surface, place, bones, *prop, costume.colour, age)
        if tells.is_open(self._level, fighter, foe):
            tells.draw_stars(surface, place, shown.bones(self._level, costume), age)

    def _flashing(self, snapshot: Snapshot) -> Iterator[tuple[int, Move]]:
        """Whoever has just frozen the fight with a super."""
        holding = any(fighter.held for fighter in snapshot.fighters)
        for side, fighter in enumerate(snapshot.fighters):
            move = self._level.move_at(fighter.move)
            if move and move.is_super and fighter.age == 1 and snapshot.freeze and not holding:
                yield side, move

    def _light(self, surface: pygame.Surface, camera: Camera, frame: Frame) -> None:
        """Put a spotlight on a knockout, or a super and its flurry, in the dealer's colour."""
        snapshot = frame.snapshot
        if frame.phase == "outro":
            lit = [(1 - side, each) for side, each in enumerate(snapshot.fighters) if not each.hp]
            seconds = min(frame.phase_s, KNOCKOUT_LIGHT_S - frame.phase_s)
        elif (hold := hold_in(self._level, snapshot)) and hold.move.is_super:
            lit = [(1 - hold.victim, snapshot.fighters[hold.victim])]
            seconds = (length_of(hold.move) - snapshot.freeze) / TICKS_PER_SECOND
        else:
            lit = [(side, snapshot.fighters[side]) for side, _ in self._flashing(snapshot)]
            seconds = min(snapshot.freeze, SUPER_FLASH_TICKS - snapshot.freeze) / TICKS_PER_SECOND
        if lit and self._context.comfort.flashes:
            side, fighter = lit[0]
            centre, colour = camera.at(fighter.x, fighter.y + CHEST), self._costumes[side].colour
            spotlight(surface, centre, colour, seconds / LIGHT_FADE_S, self._seconds)

    def _draw_signs(self, surface: pygame.Surface, camera: Camera, snapshot: Snapshot) -> None:
        taken = pygame.Rect()
        for side, fighter in enumerate(snapshot.fighters):
            reader = 1 - side
            sign = signs.sign_over(self._level, snapshot, side, self._staging.announced[side])
            if not sign:
                continue
            keys = [key for each in sign.advice.actions if (key := self.hud.prompt(reader, each))]
            # Advice to the computer would be taken for advice to the person whom it is about.
            if self.hud.prompt(reader, "guard") or not self.hud.prompt(side, "guard"):
                at = camera.at(fighter.x, sign.height)
                taken = signs.draw_sign(surface, at, sign, keys, taken)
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
