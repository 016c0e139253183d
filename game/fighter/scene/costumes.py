"""Who is on screen: Tide, Ember, and the rivals, who wear one of their bodies in other colours."""

from dataclasses import dataclass, replace

from game.shell.match.presentation import Context
from game.shell.ui import theme
from game.shell.ui.theme import Colour

Dyes = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Costume:
    """Attributes:
    streamer: The colour of the hair or scarf that trails from ``knot``, above the neck.
    body: The file of its parts. With ``dyes``, the head comes from a rival's portrait.
    """

    name: str
    colour: Colour
    streamer: Colour
    knot: complex
    body: str
    dyes: Dyes = ()


TIDE = Costume("Tide", theme.PLAYER, (138, 70, 52), -20 + 45j, "tide")
EMBER = Costume("Ember", theme.OPPONENT, (255, 165, 60), -13 - 1j, "ember")
COSTUMES = (TIDE, EMBER)

# What each body is dyed in, in this order.
_CLOTHS = {
    # jacket, its shade, gloves, belt, trousers, their shade, skin, its shade
    "tide": "3fcbdc 2196b0 1b86b4 ffc64a f1eee4 c3c2d6 f2be92 d1936a",
    # plates, their shade, skirt, trim, limbs, their shade, scarf
    "ember": "f0564c b92f3c d93f43 ffc64a 4d5074 34354f ffa53c",
}


def _rival(name: str, like: Costume, colour: Colour, streamer: Colour, cloths: str) -> Costume:
    pairs = zip(_CLOTHS[like.body].split(), cloths.split(), strict=True)
    dyes = tuple((f"#{old}", f"#{new}") for old, new in pairs)
    return replace(like, name=name, colour=colour, streamer=streamer, knot=EMBER.knot, dyes=dyes)


RIVALS = {
    costume.name.lower(): costume
    for costume in (
        _rival("Pip", TIDE, (255, 210, 63), (255, 122, 60),
               "ffd23f e0a020 ff7a3c ff7a3c 4f86d9 3563ad b9784e 95593a"),
        _rival("Moss", TIDE, (140, 206, 98), (233, 223, 184),
               "6fae4e 4a8238 8a6a3a d9b45e 7d6244 5c4630 e6b88c c4946a"),
        _rival("Boulder", EMBER, (240, 150, 70), (255, 224, 163),
               "b9773e 8a5229 e8822e ffe0a3 e2a474 c4845a ffe0a3"),
        _rival("Wisp", TIDE, theme.VIOLET, (216, 247, 255),
               "8a68e0 6446b4 9ff3ff d8f7ff 4b3a8f 362a6b cfd0f2 a3a4d4"),
        _rival("Bastion", EMBER, (176, 198, 245), (63, 104, 201),
               "c3cde2 8f9bb8 3f68c9 ffc64a 76829f 566180 3f68c9"),
        _rival("Cinder", EMBER, (255, 98, 56), (255, 90, 46),
               "4a3550 33263f 7d1630 ff5a2e 2f2640 211a30 ff5a2e"),
    )
}  # fmt: skip


def costumes_for(context: Context) -> tuple[Costume, Costume]:
    return TIDE, RIVALS[context.rival.name] if context.rival else EMBER


def names_for(context: Context) -> tuple[str, str]:
    """The two people in versus, or else the two characters."""
    pair, (left, right) = context.level.pair, costumes_for(context)
    return pair.names if pair else (left.name, right.name)
