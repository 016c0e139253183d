"""What a participant is told before each block."""

from game.core.match.setup import Setup
from game.modes.therapy.setup.programme import ASSESSMENT, TRAINING, WARM_UP

SELECTING = {"click": "press on", "dwell": "stay on", "touch": "touch"}
OUT_AND_BACK = (
    "Go to the circle in the centre and {select} it. Keep still until a target appears, then go "
    "to it{how} and {select} it. Come back to the centre each time."
)
INSTRUCTIONS = {
    WARM_UP: OUT_AND_BACK.replace("{how}", " at your ease"),
    ASSESSMENT: OUT_AND_BACK.replace("{how}", " as quickly as you comfortably can"),
    TRAINING: "Reach each target and {select} it before its ring runs out. The game keeps to your "
    "pace, so some will always get away.",
}
SCANNING = (
    "Rows light in turn. Press when the target's row is lit, and again when the target itself is."
)
STRETCHES = " If one says “As far as you can”, just go that far and stop."
DECOYS = " Leave the hedgehogs alone."


def instructions(kind: str, setup: Setup) -> str:
    select = SELECTING.get(setup.settings.selection)
    words = INSTRUCTIONS[kind].format(select=select) if select else SCANNING
    if setup.settings.attention.decoys:
        words += DECOYS
    if any(target.stretch for target in setup.level.script):
        words += STRETCHES
    return words
