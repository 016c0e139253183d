"""The devices as one seat has them: through a game's bindings, and perhaps only some of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.core.errors import UserError
from game.core.registry import Game
from game.shell import sources
from game.shell.inputs import Inputs

NO_PAD = -1


def bindings(
    game: Game, controls: Mapping[str, Mapping[str, list[str]]]
) -> dict[str, tuple[str, ...]]:
    """Each of a game's actions with its inputs, after the ``controls`` setting."""
    bound = {action.name: action.inputs for action in game.actions}
    for action, inputs in controls.get(game.name, {}).items():
        key = f"controls.{game.name}.{action}"
        if action not in bound:
            raise UserError(f"The setting {key} names no action. Allowed: {', '.join(bound)}.")
        for source in inputs:
            if sources.canonical(source) not in sources.KNOWN - sources.RESERVED:
                raise UserError(
                    f"The setting {key} has '{source}'. Allowed: inputs such as key:a, key:space, "
                    "mouse:left and pad:x, except Escape, the function keys, Start and Back."
                )
        bound[action] = tuple(inputs)
    return {action: tuple(map(sources.canonical, inputs)) for action, inputs in bound.items()}


@dataclass
class SeatInput:
    """Attributes:
    pad: The number of this seat's own pad, or ``NO_PAD``. With ``None``, any pad will do.
    keys: Whether it hears the keyboard and mouse. Two seats share them by having other bindings.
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

    def _hears(self, source: str, tapped: bool) -> bool:
        devices, (device, _, name) = self.devices, source.partition(":")
        if device == "pad" and self.pad is not None:
            own = devices.pads.plugged.get(self.pad)
            return own is not None and name in (own.latched if tapped else own.down)
        heard = source in devices.latched if tapped else devices.is_down(source)
        return heard and (self.keys or device == "pad")
