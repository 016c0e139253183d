"""What each of the spells' looks stands for. A look also names an icon and a sound."""

from typing import NamedTuple

from game.shell.ui import theme
from game.shell.ui.theme import Colour

ICE: Colour = (140, 215, 255)
FIRE: Colour = (255, 150, 60)
STAR: Colour = (255, 226, 122)
STEEL: Colour = (223, 228, 240)
EARTH: Colour = (176, 124, 82)
ROPE: Colour = (236, 214, 160)


class Look(NamedTuple):
    """Where it lands, it makes the sound ``lands``, and may raise spikes or shake the ground."""

    colour: Colour
    lands: str = "thud"
    spikes: bool = False
    heavy: bool = False


LOOKS = {
    "bolt": Look(STAR),
    "frost": Look(ICE, "frost_lands", spikes=True),
    "dash": Look(theme.GOOD),
    "meteor": Look(FIRE, "meteor_lands", heavy=True),
    "cleave": Look(STEEL),
    "hook": Look(STEEL),
    "charge": Look(FIRE),
    "quake": Look(EARTH, "meteor_lands", spikes=True, heavy=True),
    "quickdraw": Look(STAR),
    "snare": Look(ROPE, spikes=True),
    "tumble": Look(theme.GOOD),
    "longshot": Look(ICE),
}
