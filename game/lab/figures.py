"""Plots for pages and files, in one style that also prints in black and white."""

import base64
import io
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.figure import Figure

COLOURS = ("#0b7f91", "#d1493c", "#b07d00", "#6d4fc4", "#2e8b3d", "#555b75")
DASHES = ("-", "--", "-.", ":", (0, (5, 1)), (0, (3, 1, 1, 1, 1, 1)))

mpl.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=COLOURS) + cycler(linestyle=DASHES),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "font.size": 9,
        "legend.frameon": False,
        "text.parse_math": False,  # a dollar sign in someone's name is not a formula
    }
)


def new_figure(
    rows: int = 1, columns: int = 1, size: tuple[float, float] = (8, 3.2), **options: Any
) -> tuple[Figure, list[Any]]:
    """A figure of ``size`` inches, and its axes in reading order."""
    figure = Figure(size, layout="constrained")
    return figure, list(figure.subplots(rows, columns, squeeze=False, **options).flat)


def png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=130)
    return picture.getvalue()


def data_url(picture: bytes) -> str:
    """A PNG as the source of an image in a self-contained page."""
    return "data:image/png;base64," + base64.b64encode(picture).decode()
