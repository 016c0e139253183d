"""A person's keys and pad as commands."""

import pygame

from game.fighter.scene.commands import BUTTONS, CommandReader, Hands
from game.fighter.scene.scene import FighterScene
from game.fighter.snapshot import Command, Snapshot
from game.shell.match.presentation import Context, Controls


class FighterControls(Controls):
    def __init__(self, context: Context, scene: FighterScene) -> None:
        self._context, self._scene = context, scene
        self._reader = CommandReader(context.level)
        self.hands = Hands()
        scene.hud.seats[context.side] = context.input

    def command(self, snapshot: Snapshot, area: pygame.Rect) -> Command:
        keys = self._context.input
        self.hands = hands = Hands(
            keys.held("right") - keys.held("left"),
            keys.held("jump") - keys.held("crouch"),
            next((button for button in BUTTONS if keys.pressed(button)), None),
            keys.held("guard"),
        )
        command = self._reader.read(hands, snapshot, self._context.settings, self._context.side)
        if self._reader.short_of_energy:
            self._scene.refuse_for_energy(self._context.side)
        return command

    def resume(self) -> None:
        self._reader.forget()
