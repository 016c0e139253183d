"""What re-running a paper's experiment yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The files beside each paper's page, so that a clash is found before the experiment and not after.
FILES = {
    "demediuk": "rounds.csv final-difference.png",
    "moon": "accuracy.csv actions.csv iterations.csv rounds.csv accuracy.png actions.png",
    "hoffmann": "duels.csv weights.csv fitness.png scaling.png",
    "silva": "logs.csv matches.csv baseline.png gaps.png "
    "against-easy.png against-regular.png against-hard.png",
    "garcia": "engines.csv generations.csv schedules.csv sweep.csv "
    "fitness.png profiles.png schedules.png sweep.png",
}
PAPERS = tuple(FILES)

# On two cores, quick takes under two minutes and default under thirty. Full has the paper's counts.
Effort = Literal["quick", "default", "full"]
VERDICTS = {True: "holds", False: "does not hold", None: "not tested: needs people"}


@dataclass(frozen=True)
class Claim:
    """One of a paper's claims beside our result.

    Attributes:
        holds: Computed from the run, or ``None`` if the claim needs human participants.
        rule: The test behind the verdict, in words.
        cause: The likely reason, shown only when the claim does not hold.
    """

    claim: str
    paper: float | str | None
    ours: float | str | None
    holds: bool | None
    rule: str = ""
    cause: str = ""


@dataclass(frozen=True)
class Table:
    """A table for a page of results."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Plot:
    """A figure, with the name of its file."""

    name: str
    caption: str
    figure: "Figure"


@dataclass(frozen=True)
class Reproduction:
    """A whole page. ``method`` says what was run; ``data`` holds raw rows by CSV file name."""

    title: str
    citation: str
    method: str
    claims: Sequence[Claim]
    tables: Sequence[Table]
    plots: Sequence[Plot]
    data: Mapping[str, Sequence[Mapping[str, Any]]]
