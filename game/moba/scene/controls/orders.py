"""The command that a person's inputs are putting together on this tick."""

from typing import Any

from game.moba.level import Level
from game.moba.scene.interface import Interface
from game.moba.snapshot import KEEP
from game.shell.input.sources import CLICK
from game.shell.match.presentation import Context


class Orders:
    """What walking, casting and shopping share: the inputs, and the command that they add to."""

    def __init__(self, context: Context, interface: Interface) -> None:
        self.context, self.interface = context, interface
        self.level: Level = context.level
        self.command = KEEP

    @property
    def by_mouse(self) -> bool:
        return self.interface.by_mouse and self.context.input.devices.device != "pad"

    @property
    def left_clicked(self) -> bool:
        return CLICK in self.context.input.devices.latched

    @property
    def clicked(self) -> bool:
        """Whether either button was clicked. Both give orders, so that a trackpad will do."""
        return self.left_clicked or self.context.input.pressed("order")

    @property
    def is_holding_a_button(self) -> bool:
        return self.context.input.held("order") or self.context.input.devices.is_down(CLICK)

    def is_down(self, action: str) -> bool:
        """Whether an action's key is down at this moment, and was not merely tapped."""
        inputs = self.context.input
        return any(map(inputs.devices.is_down, inputs.bound[action]))

    def send(self, **fields: Any) -> None:
        self.command = self.command._replace(**fields)

    def refuse(self, why: str) -> None:
        self.interface.tell(why)
        self.context.audio.play("moba/refuse")
