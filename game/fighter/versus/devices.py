"""Sharing out the keyboard and gamepads between two people."""

from typing import NamedTuple

from game.core.config.actions import ActionSet
from game.fighter.actions import HALF_A_KEYBOARD, OWN_DEVICE
from game.fighter.versus.pairing import Devices
from game.shell.input.inputs import Inputs
from game.shell.input.pads import Pads
from game.shell.input.seat_input import NO_PAD, SeatInput
from game.shell.input.sources import is_on_a_pad

TITLES: dict[Devices, str] = {
    "pads": "Two gamepads",
    "keys_pad": "Keyboard, gamepad",
    "pad_keys": "Gamepad, keyboard",
    "keys": "One keyboard",
}
ON_A_PAD: dict[Devices, tuple[bool, bool]] = {
    "pads": (True, True),
    "keys_pad": (False, True),
    "pad_keys": (True, False),
    "keys": (False, False),
}


class Side(NamedTuple):
    """What one person plays with: their controls, and their pad's number or ``NO_PAD``."""

    actions: ActionSet
    pad: int

    @property
    def has_a_pad(self) -> bool:
        return self.pad != NO_PAD

    def has_lost_its_pad(self, pads: Pads) -> bool:
        return self.has_a_pad and pads.numbered(self.pad) is None

    def seat(self, inputs: Inputs) -> SeatInput:
        own = {
            action: tuple(each for each in sources if is_on_a_pad(each) == self.has_a_pad)
            for action, sources in inputs.bound(self.actions).items()
        }
        return SeatInput(inputs, own, self.pad, keys=not self.has_a_pad)


def available(pads: Pads) -> list[Devices]:
    return [each for each, on_a_pad in ON_A_PAD.items() if sum(on_a_pad) <= len(pads.numbers)]


def usable(pads: Pads, wanted: Devices) -> Devices:
    """The wanted devices if they are plugged in, or else the best that are."""
    if wanted in available(pads):
        return wanted
    if pads.numbers == [0] and pads.awaits(1):  # player 1 keeps theirs
        return "pad_keys"
    return available(pads)[0]


def sides_for(pads: Pads, devices: Devices) -> list[Side]:
    """Each person's side. Pads are handed out in the order of their numbers."""
    sets = HALF_A_KEYBOARD if devices == "keys" else OWN_DEVICE
    numbers = iter(pads.numbers)
    return [
        Side(actions, next(numbers) if on_a_pad else NO_PAD)
        for actions, on_a_pad in zip(sets, ON_A_PAD[devices], strict=True)
    ]
