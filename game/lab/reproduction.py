"""What re-running a paper's experiment yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from game.lab.findings import NOT_TESTED, Finding

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The files beside each paper's page, so that a clash is found before the experiment and not after.
FILES = {
    "demediuk": "rounds.csv final-difference.png",
    "moon": "accuracy.csv actions.csv iterations.csv rounds.csv accuracy.png actions.png",
    "hoffmann": "duels.csv weights.csv fitness.png scaling.png",
    "silva": "logs.csv matches.csv baseline.png gaps.png wins.png "
    "against-easy.png against-regular.png against-hard.png",
    "garcia": "engines.csv generations.csv schedules.csv sweep.csv "
    "fitness.png profiles.png schedules.png sweep.png",
}
PAPERS = tuple(FILES)

# On two cores, quick takes under two minutes and default under thirty. Full is the largest sample,
# and never smaller than the paper's.
Effort = Literal["quick", "default", "full"]


@dataclass(frozen=True)
class Claim:
    """One of a paper's claims beside our result.

    Attributes:
        paper, ours: Each is words, or a share.
        interval: The 95% interval behind the verdict, in words.
        rule: The test behind the verdict, in words.
        cause: The likely reason, for when the claim does not hold.
    """

    claim: str
    paper: float | str | None
    ours: float | str | None
    finding: Finding
    interval: str = ""
    rule: str = ""
    cause: str = ""

    @property
    def verdict(self) -> str:
        """The verdict as it is shown to a reader."""
        if self.finding.excused:
            return "unclear: we disagree, but by less than the paper's own error"
        return "not tested: needs people" if self.finding == NOT_TESTED else self.finding.verdict

    @property
    def figures(self) -> list[Any]:
        """The paper's figure and ours, as they are shown to a reader."""
        both = [self.paper, self.ours]
        return [f"{each:.0%}" if isinstance(each, float) else each for each in both]

    def row(self) -> dict[str, Any]:
        """The claim as ``--json`` and ``--csv`` give it."""
        return {
            "claim": self.claim,
            "paper": self.paper,
            "ours": self.ours,
            "holds": self.finding.holds,
            "rule": self.rule,
            "cause": "" if self.finding.holds else self.cause,
            "verdict": self.finding.verdict,
            "interval": self.interval,
        }


def needs_people(claim: str, paper: float | str) -> Claim:
    """A claim that only human participants could test."""
    return Claim(claim, paper, None, NOT_TESTED)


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
    """A whole page.

    Attributes:
        conclusion: What a reader should take from this run, in two or three sentences.
        method: What was run.
        data: The raw rows, by the name of their CSV file.
    """

    title: str
    citation: str
    conclusion: str
    method: str
    claims: Sequence[Claim]
    tables: Sequence[Table]
    plots: Sequence[Plot]
    data: Mapping[str, Sequence[Mapping[str, Any]]]
