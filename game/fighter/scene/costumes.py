"""Who is on screen: Tide, Ember and the rivals, and the other colours that a twin wears."""

import colorsys
from dataclasses import dataclass, field, replace

from game.core.plugins.game_entry import Game
from game.fighter.content.look import Build
from game.fighter.content.poses import Key, Pose, animations, posed
from game.fighter.content.rival_file import FighterRival
from game.fighter.level import Level
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.theme import Colour

OUTLINE = (20, 18, 42)
TWIN_HUE_TURN = 0.47  # of the colour wheel
SKIN_HUES, SKIN_SATURATIONS = (0.04, 0.095), (0.2, 0.63)  # these take in every skin that is drawn


@dataclass(frozen=True)
class Costume:
    """How a fighter looks.

    Attributes:
        streamer: The colour of any hair or scarf that trails from ``knot``, above the neck.
        drawing: The file of its parts, in ``assets/fighter``.
        stance: How its standing pose differs from the standard one.
        victory: How its winning pose differs from the standard standing one. If this is empty, it
            wins in the standard way.
        scenery: The name of its own backdrop, or "" for the level's.
        twin: Whether it faces itself, and so is drawn in other colours.
    """

    name: str
    colour: Colour
    streamer: Colour | None
    knot: complex
    drawing: str
    # Every part is looked up by its costume in every frame, and these are slow to hash.
    build: Build = field(default_factory=Build, hash=False)
    stance: Key = field(default_factory=Key, hash=False)
    victory: Key = field(default_factory=Key, hash=False)
    scenery: str = ""
    twin: bool = False


TIDE = Costume("Tide", theme.PLAYER, (138, 70, 52), -20 + 45j, "tide")
EMBER = Costume("Ember", theme.OPPONENT, (255, 165, 60), -13 - 1j, "ember")


def costumes_for(context: Context) -> tuple[Costume, Costume]:
    """Each side's. A replay of 0.2.0 names its rival apart from the level's cast."""
    return costumes_in(context.game, context.level, context.rival.name if context.rival else "")


def costumes_in(game: Game, level: Level, rival: str = "") -> tuple[Costume, Costume]:
    left, right = level.cast
    first, second = costume_called(game, left.name), costume_called(game, rival or right.name)
    return first, twin_of(second) if second == first else second


def costume_called(game: Game, name: str) -> Costume:
    """A character's costume. Ember stands in for a rival whose file has been removed."""
    if isinstance(rival := game.rival(name), FighterRival):
        return costume_of(rival)
    return TIDE if name == TIDE.drawing else EMBER


def winning_pose(costume: Costume) -> Pose:
    if costume.victory == Key():
        return animations()["victory"].strike
    return posed(costume.victory)


def names_for(context: Context) -> tuple[str, str]:
    """The two people in versus, or else the two characters."""
    pair, (left, right) = context.level.pair, costumes_for(context)
    return pair.names if pair else (left.name, right.name)


def costume_of(rival: FighterRival) -> Costume:
    look = rival.look
    return Costume(
        rival.title,
        theme.from_hex(look.colour),
        theme.from_hex(look.streamer) if look.streamer else None,
        complex(*look.knot),
        f"rivals/{rival.name}",
        look.build,
        look.stance,
        look.victory,
        scenery=rival.name,
    )


def twin_of(costume: Costume) -> Costume:
    streamer = _across_the_wheel(costume.streamer) if costume.streamer else None
    return replace(costume, colour=_across_the_wheel(costume.colour), streamer=streamer, twin=True)


def twin_colour(colour: Colour) -> Colour:
    """What a twin has in place of a colour in the drawing. Skin and outlines stay as they are."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    is_skin = SKIN_HUES[0] < hue < SKIN_HUES[1] and (
        SKIN_SATURATIONS[0] < saturation < SKIN_SATURATIONS[1]
    )
    return colour if is_skin or colour == OUTLINE else _across_the_wheel(colour)


def _across_the_wheel(colour: Colour) -> Colour:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    red, green, blue = colorsys.hsv_to_rgb((hue + TWIN_HUE_TURN) % 1, saturation, value)
    return round(red), round(green), round(blue)
