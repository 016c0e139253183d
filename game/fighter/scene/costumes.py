"""Who is on screen: Tide, Ember, and the rivals, who wear one of their bodies in other colours."""

from dataclasses import dataclass, field

from game.fighter.content.look import CLOTHS
from game.fighter.content.poses import Key
from game.fighter.content.rival_file import FighterRival
from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.theme import Colour


@dataclass(frozen=True)
class Costume:
    """How a fighter looks.

    Attributes:
        streamer: The colour of the hair or scarf that trails from ``knot``, above the neck.
        body: The file of its parts, in ``assets/fighter``.
        dyes: Pairs of a colour in that file and the colour to draw in its place.
        portrait: The file that a rival's head comes from.
        stance: How its standing pose differs from the standard one.
        victory: How its winning pose differs from the standard standing one. If this is empty, it
            wins in the standard way.
        scenery: The name of its own backdrop, or "" for the level's.
    """

    name: str
    colour: Colour
    streamer: Colour
    knot: complex
    body: str
    dyes: tuple[tuple[str, str], ...] = ()
    portrait: str = ""
    stance: Key = field(default_factory=Key, hash=False)
    victory: Key = field(default_factory=Key, hash=False)
    scenery: str = ""


TIDE = Costume("Tide", theme.PLAYER, (138, 70, 52), -20 + 45j, "tide")
EMBER = Costume("Ember", theme.OPPONENT, (255, 165, 60), -13 - 1j, "ember")
COSTUMES = (TIDE, EMBER)


def costumes_for(context: Context) -> tuple[Costume, Costume]:
    """Each side's. A replay from before 0.3.0 names its rival apart from the level's cast."""
    left, right = (context.game.rival(each.name) for each in context.level.cast)
    right = context.rival or right
    usual_right = TIDE if context.level.cast[1].name == TIDE.name.lower() else EMBER
    return (
        _costume_of(left) if isinstance(left, FighterRival) else TIDE,
        _costume_of(right) if isinstance(right, FighterRival) else usual_right,
    )


def names_for(context: Context) -> tuple[str, str]:
    """The two people in versus, or else the two characters."""
    pair, (left, right) = context.level.pair, costumes_for(context)
    return pair.names if pair else (left.name, right.name)


def _costume_of(rival: FighterRival) -> Costume:
    look = rival.look
    return Costume(
        rival.title,
        theme.from_hex(look.colour),
        theme.from_hex(look.streamer),
        EMBER.knot,
        look.body,
        dyes=tuple((CLOTHS[look.body][cloth], dye) for cloth, dye in look.dyes.items()),
        portrait=f"rivals/{rival.name}",
        scenery=rival.name,
    )
