"""The names of keys and buttons, such as ``key:a``, and the words that prompts use for them."""

from collections.abc import Sequence
from functools import cache

import pygame

from game.shell.input import pads

SCANCODES = {
    name.removeprefix("KSCAN_").lower(): getattr(pygame, name)
    for name in dir(pygame)
    if name.startswith("KSCAN_") and name != "KSCAN_UNKNOWN"
}
KEY_NAMES = {code: name for name, code in reversed(SCANCODES.items())}
MOUSE_BUTTONS = {1: "left", 2: "middle", 3: "right", 6: "back", 7: "forward"}
SCANCODE_COUNT = 512
# Key codes are the characters that keys type. This reaches from Latin through Cyrillic to Thai.
PRINTABLE = range(0x21, 0xE80)

LABELS = {
    "key:up": "↑",
    "key:down": "↓",
    "key:left": "←",
    "key:right": "→",
    "key:return": "Enter",
    "key:escape": "Esc",
    "key:lshift": "Shift",
    "key:rshift": "Right Shift",
    "key:lctrl": "Ctrl",
    "key:rctrl": "Right Ctrl",
    "key:lalt": "Alt",
    "mouse:left": "Click",
    "mouse:right": "Right-click",
    "mouse:middle": "Middle-click",
    "mouse:back": "Mouse 4",
    "mouse:forward": "Mouse 5",
    "mouse:wheelup": "Wheel ↑",
    "mouse:wheeldown": "Wheel ↓",
    "pad:up": "D-pad ↑",
    "pad:down": "D-pad ↓",
    "pad:left": "D-pad ←",
    "pad:right": "D-pad →",
    "pad:stickup": "Stick ↑",
    "pad:stickdown": "Stick ↓",
    "pad:stickleft": "Stick ←",
    "pad:stickright": "Stick →",
    "pad:start": "Start",
    "pad:back": "Back",
}
SPELT_OUT = {".": "Full stop", ",": "Comma", "-": "Minus", "=": "Equals"}
KNOWN = {
    *(f"key:{name}" for name in SCANCODES),
    *(f"mouse:{name}" for name in (*MOUSE_BUTTONS.values(), "wheelup", "wheeldown")),
    *(f"pad:{name}" for name in pads.NAMES),
}
CLICK = "mouse:left"
FUNCTION_KEYS = {f"key:f{n}" for n in range(1, 16)}


def is_on_a_pad(source: str) -> bool:
    return source.startswith("pad:")


def canonical(source: str) -> str:
    """One spelling for each input, since some keys have two names."""
    source = source.lower().replace(" ", "")
    device, _, name = source.partition(":")
    return f"key:{KEY_NAMES[SCANCODES[name]]}" if device == "key" and name in SCANCODES else source


def label(source: str) -> str:
    """What is printed on a key or button. A key is named as the current layout names it."""
    device, _, name = source.partition(":")
    if source in LABELS:
        return LABELS[source]
    if device == "pad":
        return name.upper()
    typed = None if name.isdigit() else layout().get(SCANCODES.get(name, 0))
    return typed or name.replace("kp", "Num ").replace("_", "").capitalize()


def labels_to_show(options: Sequence[str], on_pad: bool) -> list[str]:
    """The first input on that device and, after a mouse button, a key for those with no mouse."""
    own = [source for source in options if is_on_a_pad(source) == on_pad]
    shown = own[:1]
    if shown and shown[0].startswith("mouse:"):
        shown += [source for source in own if source.startswith("key:")][:1]
    return [label(source) for source in shown]


def full_label(source: str) -> str:
    """A label for use in a sentence or a list, which tells a pad's A from a keyboard's."""
    name = label(source)
    if is_on_a_pad(source) and source not in LABELS:
        return f"Pad {name}"
    return SPELT_OUT.get(name, name)


@cache
def layout() -> dict[int, str]:
    """The character on each scancode. Clear this cache when the layout changes."""
    # A ScancodeWrapper looks a key code up by its scancode, so over a range it returns just that.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODE_COUNT))  # type: ignore[arg-type]
    typed = {int(scancode_of[code]): chr(code) for code in PRINTABLE if chr(code).isprintable()}
    return {
        code: text.upper() if len(text.upper()) == 1 else text
        for code, text in typed.items()
        if code
    }
