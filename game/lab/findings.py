"""How a paper's claim is judged, allowing for sampling error.

A claim *holds* when our whole 95% interval is on its side. It *does not hold* when our whole
interval is on the other side, by more than the paper's own sampling error. Otherwise it is
*unclear*. So two runs must differ by a whole interval, four standard errors, before one says the
opposite of the other.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ddalib.intervals import Estimate

Verdict = Literal["holds", "does not hold", "unclear", "not tested"]
EVEN = 0.5  # the share of wins that two equal sides expect


class Finding(NamedTuple):
    """What a run says of one claim.

    Attributes:
        holds: By the value alone, or ``None`` for a claim that needs human participants.
        verdict: By the interval.
        excused: It is unclear only because of the paper's own sampling error.
    """

    holds: bool | None
    verdict: Verdict
    excused: bool = False

    def in_words(self, holds: str, unclear: str, does_not_hold: str) -> str:
        """Whichever of three sentences suits the verdict."""
        return {"holds": holds, "does not hold": does_not_hold}.get(self.verdict, unclear)


NOT_TESTED = Finding(None, "not tested")


def above(ours: Estimate, limit: float, papers_error: float = 0.0) -> Finding:
    """Whether a figure is above a limit.

    ``papers_error`` is how far the paper's own sample could have put its figure out.
    """
    if ours.low > limit:
        return Finding(True, "holds")
    if ours.high + papers_error < limit:
        return Finding(False, "does not hold")
    return Finding(ours.value > limit, "unclear", excused=ours.high < limit)


def below(ours: Estimate, limit: float, papers_error: float = 0.0) -> Finding:
    """Whether a figure is below a limit."""
    return above(Estimate(-ours.value, -ours.high, -ours.low, ours.n), -limit, papers_error)


def between(ours: Estimate, low: float, high: float) -> Finding:
    return all_of([above(ours, low), below(ours, high)])


def all_of(findings: Iterable[Finding]) -> Finding:
    """The finding on a claim of several parts, each of which must be true."""
    parts = list(findings)
    holds, verdicts = all(part.holds for part in parts), {part.verdict for part in parts}
    if "does not hold" in verdicts:
        return Finding(holds, "does not hold")
    if "unclear" in verdicts:
        return Finding(holds, "unclear", any(part.excused for part in parts))
    return Finding(holds, "holds")
