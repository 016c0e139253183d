"""Mouse look, keyboard and twin sticks."""

import pygame

from game.fps.scene.aim_assist import assisted
from game.fps.scene.scene import ArenaScene
from game.fps.snapshot import TICKS_PER_SECOND, Command, Snapshot
from game.shell.match.presentation import Context, Controls

# These are judgements.
RADIANS_PER_COUNT = 0.0022  # of the mouse
STICK_TURN_SPEED = 3.8  # radians a second at full tilt
KEY_TURN_SPEED = 3.0
# A turn key starts at this share of its speed, so that a tap aims finely, and then speeds up.
KEY_TURN_START, KEY_TURN_RAMP_TICKS = 0.25, 18
STICK_FINE_SHARE = 0.3  # the linear part of the stick's curve; the rest is cubic


class ArenaControls(Controls):
    captures_mouse = True

    def __init__(self, context: Context, scene: ArenaScene) -> None:
        self._context = context
        self._look = scene.look
        self._key_ticks = 0

    def poll(self, area: pygame.Rect) -> None:
        counts = self._context.input.devices.take_motion()[0]
        self._look.pending += counts * RADIANS_PER_COUNT * self._context.settings.mouse_sensitivity

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Command:
        inputs, look = self._context.input, self._look
        strafe, back = inputs.stick("left")
        if not (strafe or back):
            strafe, back = self._axis("left", "right"), self._axis("forward", "back")
        settings = self._context.settings
        speed = self._steer() * settings.stick_sensitivity
        # A view that turned by itself would feel wrong, so a thumb must be at work.
        if inputs.devices.device == "pad" and (speed or strafe or back):
            terrain = self._context.level.arena_of(snapshot.round).terrain
            speed = assisted(speed, *snapshot.sides, terrain, settings.aim_assist)
        look.steered = speed / TICKS_PER_SECOND
        turn, look.pending = look.pending + look.steered, 0.0
        return Command(-back, strafe, turn, inputs.held("gun"), inputs.held("rocket"))

    def _axis(self, negative: str, positive: str) -> float:
        return float(self._context.input.held(positive) - self._context.input.held(negative))

    def _steer(self) -> float:
        """Radians a second from the turn keys or the right stick."""
        keys = self._axis("turn_left", "turn_right")
        self._key_ticks = self._key_ticks + 1 if keys else 0
        if keys:
            ramp = min(1.0, KEY_TURN_START + self._key_ticks / KEY_TURN_RAMP_TICKS)
            return keys * ramp * KEY_TURN_SPEED
        tilt = self._context.input.stick("right")[0]
        curve = STICK_FINE_SHARE * tilt + (1 - STICK_FINE_SHARE) * tilt**3
        return curve * STICK_TURN_SPEED
