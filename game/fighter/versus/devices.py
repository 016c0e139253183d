"""Sharing out the keyboard and gamepads between two people."""

from game.core.registry import Game
from game.fighter.versus.pairing import Devices
from game.shell.app import App
from game.shell.seat_input import NO_PAD, SeatInput, bindings

TITLES: dict[Devices, str] = {
    "pads": "Two gamepads",
    "keys_pad": "Keyboard, gamepad",
    "pad_keys": "Gamepad, keyboard",
    "keys": "One keyboard",
}
PADS_NEEDED: dict[Devices, int] = {"pads": 2, "keys_pad": 1, "pad_keys": 1, "keys": 0}
# Each action's key on the left half of a shared keyboard, and on the right.
SHARED_KEYS = {
    "left": ("a", "left"),
    "right": ("d", "right"),
    "jump": ("w", "up"),
    "crouch": ("s", "down"),
    "punch": ("f", "comma"),
    "kick": ("g", "period"),
    "special": ("h", "slash"),
    "throw": ("r", "k"),
    "super": ("t", "l"),
    "guard": ("c", "m"),
    "dash": ("e", "j"),
}


def available(app: App) -> list[Devices]:
    return [each for each, pads in PADS_NEEDED.items() if pads <= len(app.inputs.pads.plugged)]


def usable(app: App, wanted: Devices) -> Devices:
    """The wanted devices if they are plugged in, or else the best that are."""
    return wanted if wanted in available(app) else available(app)[0]


def seat_inputs(app: App, game: Game, devices: Devices) -> list[SeatInput]:
    """One for each side."""
    if devices == "keys":
        halves = ({a: (f"key:{keys[n]}",) for a, keys in SHARED_KEYS.items()} for n in range(2))
        return [SeatInput(app.inputs, bound, NO_PAD) for bound in halves]
    bound, pads = bindings(game, app.settings.controls), iter(app.inputs.pads.plugged)

    def seat(on_pad: bool) -> SeatInput:
        own = {
            action: tuple(each for each in sources if each.startswith("pad:") == on_pad)
            for action, sources in bound.items()
        }
        return SeatInput(app.inputs, own, next(pads) if on_pad else NO_PAD, keys=not on_pad)

    return [seat(devices != "keys_pad"), seat(devices != "pad_keys")]
