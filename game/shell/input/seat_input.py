"""The devices as one seat has them: through a game's bindings, and perhaps only some of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.shell.input.inputs import Inputs
from game.shell.input.sources import is_on_a_pad, labels_to_show

NO_PAD = -1


@dataclass
class SeatInput:
    """What one seat hears of the devices.

    Attributes:
        pad: The number of this seat's own pad, or ``NO_PAD``. With ``None``, any pad will do.
        keys: Whether it hears the keyboard and mouse. Two seats share them by other bindings.
    """

    devices: Inputs
    bound: Mapping[str, tuple[str, ...]]
    pad: int | None = None
    keys: bool = True

    def pressed(self, action: str) -> bool:
        """Whether the action went down since the last tick."""
        return any(self._hears(source, tapped=True) for source in self.bound[action])

    def held(self, action: str) -> bool:
        """Whether the action is down, or was tapped since the last tick."""
        return self.pressed(action) or any(self._hears(s, tapped=False) for s in self.bound[action])

    def stick(self, side: str = "left") -> tuple[float, float]:
        return self.devices.pads.stick(side, self.devices.dead_zone, self.pad)

    def prompt(self, action: str) -> str:
        return self.devices.name_of(self.bound[action])

    def prompts(self, action: str) -> list[str]:
        """The action's prompt and, if that is a mouse button, its key for someone with no mouse."""
        bound = self.bound[action]
        on_pad = self.devices.device == "pad" and any(map(is_on_a_pad, bound))
        return labels_to_show(bound, on_pad) or [self.prompt(action)]

    def _hears(self, source: str, tapped: bool) -> bool:
        devices = self.devices
        device, _, name = source.partition(":")
        if device == "pad" and self.pad is not None:
            own = devices.pads.numbered(self.pad)
            return own is not None and name in (own.latched if tapped else own.held)
        heard = source in devices.latched if tapped else devices.is_down(source)
        return heard and (self.keys or device == "pad")
