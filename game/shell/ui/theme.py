"""One palette and one type scale for every screen."""

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 1280, 720
OVERLAY_WIDTH = 440

INK: Colour = (13, 15, 30)  # outlines, letterbox, text on bright fills
NIGHT: Colour = (22, 25, 48)  # page background
PANEL: Colour = (33, 38, 68)
RAISED: Colour = (49, 56, 96)
LINE: Colour = (78, 87, 136)
MUTED: Colour = (166, 174, 208)
TEXT: Colour = (244, 242, 236)
ACCENT: Colour = (255, 198, 74)  # focus, targets, whatever was chosen
PLAYER: Colour = (72, 208, 222)
OPPONENT: Colour = (255, 116, 104)
GOOD: Colour = (132, 222, 132)
VIOLET: Colour = (178, 148, 255)

# Sizes in pixels at 720p. Nothing is smaller than SMALL, so it all reads from the back of a room.
SMALL = 18
BODY = 22
HEADING = 28
TITLE = 44
BANNER = 84

RADIUS = 12


def from_hex(digits: str) -> Colour:
    """The colour written as ``#rrggbb``, with or without its ``#``."""
    red, green, blue = bytes.fromhex(digits.removeprefix("#"))
    return red, green, blue


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour ``share`` of the way from ``a`` to ``b``."""
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    """A quick start and a soft landing, clamped to the range 0 to 1."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3
