"""Garcia et al.'s claims. A run is the independent unit, and each figure has one value a run."""

from collections.abc import Sequence
from statistics import linear_regression
from typing import Any, NamedTuple

import numpy as np

from game.lab.batch import Row
from game.lab.estimates import error_with, mean_of, resampled, span
from game.lab.findings import above, all_of, below
from game.lab.papers.garcia_runs import (
    COEFFICIENT_SETS,
    GENES,
    PROFILES,
    PUBLISHED,
    SCHEDULES,
    STAGE,
    STAGE_COUNT,
    Genes,
    ranks,
)
from game.lab.papers.rows import column, grouped, matching, means_by
from game.lab.reproduction import Claim, needs_people

PAPER_RUNS = 30  # for each profile. Its fitness plot and its schedules are from one run each
PAPER_RANKS = (38, 46, 37, 30, 4)
HALFWAY = 0.4  # a distance gene runs from 0 to 0.8, and the paper says only "high" and "low"
FITNESS_CAUSE = (
    "Fitness trades time against distance, and a miss by little costs little, so the fittest "
    "chromosome need not be one that the player can hit."
)


class Runs(NamedTuple):
    """The mean of each gene in each run, as arrays."""

    t: Any
    dx: Any
    dy: Any

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Runs":
        return cls(*(np.array(means_by(rows, gene, "run")) for gene in GENES))

    @property
    def distance(self) -> Any:
        return (self.dx + self.dy) / 2

    def __str__(self) -> str:
        return str(Genes(*(float(gene.mean()) for gene in self)))


def claims(gaps: Any, generations: Sequence[Row], changes: Sequence[Row]) -> list[Claim]:
    return [
        ranking_claim(gaps),
        *profile_claims(_by_profile(generations)),
        fitness_claim(matching(generations, player=PROFILES[-1])),
        *schedule_claims(*_by_schedule(changes)),
        needs_people("Players like these would be less often bored or frustrated.", "expected"),
    ]


def conclusion(gaps: Any, generations: Sequence[Row], changes: Sequence[Row]) -> str:
    patterns = [claim.verdict for claim in profile_claims(_by_profile(generations))]
    fits = (
        f"Of the paper's {len(patterns)} findings on how the method fits its profiles, "
        f"this run upholds {patterns.count('holds')} and contradicts "
        f"{patterns.count('does not hold') or 'none'}."
    )
    follows = all_of(each.finding for each in schedule_claims(*_by_schedule(changes))).in_words(
        "The method follows a player whose speed changes.",
        "It is unclear whether it follows a change of speed as the paper describes.",
        "It does not follow a change of speed as the paper describes.",
    )
    ranks = ranking_claim(gaps).finding.in_words(
        "The paper's coefficients rank as well here as there.",
        "The ranks of the paper's coefficients are too uncertain to confirm or deny.",
        "The paper's coefficients rank worse here than there.",
    )
    return f"{fits} {follows} {ranks}"


def published_ranks(gaps: Any) -> Any:
    """The paper's coefficients' rank for each profile, from Θ - Ψ by run, set and profile."""
    return ranks(gaps)[COEFFICIENT_SETS.index(PUBLISHED)]


def ranking_claim(gaps: Any) -> Claim:
    worst = resampled(lambda runs: published_ranks(runs).max(), gaps)
    return Claim(
        "The coefficients 2, 4, 8 rank well for all five profiles at once.",
        "ranks " + listed(PAPER_RANKS),
        "ranks " + listed(published_ranks(gaps)),
        below(worst, max(PAPER_RANKS) + 0.5, error_with(worst, PAPER_RUNS)),
        f"the worst: {span(worst, '.0f')}",
        f"No rank among 125 sets, by the gap between Θ and Ψ, is worse than {max(PAPER_RANKS)}.",
        "The paper takes its ranking from earlier work without describing it, and gives neither "
        "tMIN nor tMAX. Both are our readings, and the ranks depend on them.",
    )


def profile_claims(profiles: Sequence[Runs]) -> list[Claim]:
    one, two, three, four, five = profiles
    alert = (one, two, three)
    return [
        _margins_claim(
            "Profile 1, quick only across, gets far targets across and near ones up and down.",
            ("high dx, low dy", str(one)),
            "dx > 0.4 > dy.",
            [one.dx - HALFWAY, HALFWAY - one.dy],
        ),
        _margins_claim(
            "Profile 2, quick only up and down, gets the reverse.",
            ("low dx, high dy", str(two)),
            "dy > 0.4 > dx.",
            [two.dy - HALFWAY, HALFWAY - two.dx],
        ),
        _margins_claim(
            "Profile 3, slow both ways, gets near targets.",
            ("low dx, low dy", str(three)),
            "dx and dy are below 0.4.",
            [HALFWAY - three.dx, HALFWAY - three.dy],
        ),
        _margins_claim(
            "Profiles 4 and 5, slow to react, get more time than the others.",
            (
                "higher t",
                f"t {four.t.mean():.2f} and {five.t.mean():.2f}, "
                f"against at most {max(each.t.mean() for each in alert):.2f}",
            ),
            "Both have a higher mean t than each of profiles 1 to 3.",
            [slow.t - quick.t for slow in (four, five) for quick in alert],
        ),
        _margins_claim(
            "Profile 5 gets farther targets than the slower profile 4.",
            ("farther", f"distance {five.distance.mean():.2f} against {four.distance.mean():.2f}"),
            "The mean of dx and dy is higher.",
            [five.distance - four.distance],
        ),
    ]


def schedule_claims(rise: Sequence[Runs], fall: Sequence[Runs]) -> list[Claim]:
    def distances(stages: Sequence[Runs]) -> str:
        return "distance " + ", ".join(f"{each.distance.mean():.2f}" for each in stages)

    return [
        _margins_claim(
            "As a player speeds up (0.03, 0.12, 0.36), targets move farther away.",
            ("rising", distances(rise)),
            "Mean distance rises at each stage.",
            [rise[1].distance - rise[0].distance, rise[2].distance - rise[1].distance],
            papers_runs=1,
        ),
        _margins_claim(
            "In that schedule, time rises in the second stage and falls in the third.",
            ("up, then down", "t " + ", ".join(f"{each.t.mean():.2f}" for each in rise)),
            "Mean t is highest in the second stage.",
            [rise[1].t - rise[0].t, rise[1].t - rise[2].t],
            papers_runs=1,
        ),
        _margins_claim(
            "After a severe loss of speed (0.12, 0.36, 0.03), targets come near again.",
            ("up, then down", distances(fall)),
            "Mean distance follows the order of the speeds.",
            [fall[0].distance - fall[2].distance, fall[1].distance - fall[0].distance],
            papers_runs=1,
        ),
    ]


def fitness_claim(rows: Sequence[Row]) -> Claim:
    slope = mean_of(
        [
            linear_regression(column(run, "generation"), column(run, "fitness")).slope
            for run in grouped(rows, "run")
        ]
    )
    return Claim(
        "Fitness rises over the generations for profile 5.",
        "rising trend",
        f"{slope.value:+.4f} a generation",
        above(slope, 0, error_with(slope, 1)),
        span(slope, "+.4f"),
        "The least-squares slope of mean fitness is positive.",
        "Four of five chromosomes are fresh mutants, whose spread hides the elite's gains.",
    )


def listed(numbers: Sequence[float]) -> str:
    return ", ".join(f"{number:g}" for number in numbers)


def _margins_claim(
    claim: str,
    figures: tuple[str, str],
    rule: str,
    margins: Sequence[Any],
    papers_runs: int = PAPER_RUNS,
) -> Claim:
    """The claim that every margin is above zero. ``figures`` are the paper's and ours."""
    means = [mean_of(margin) for margin in margins]
    return Claim(
        claim,
        *figures,
        all_of(above(each, 0, error_with(each, papers_runs)) for each in means),
        f"the least margin: {span(min(means), '+.2f')}",
        rule,
        FITNESS_CAUSE,
    )


def _by_profile(generations: Sequence[Row]) -> list[Runs]:
    return [Runs.of(matching(generations, player=player)) for player in PROFILES]


def _by_schedule(changes: Sequence[Row]) -> list[list[Runs]]:
    """Each schedule's stages."""

    def stage_of(name: str, stage: int) -> Runs:
        own = matching(changes, player=name)
        return Runs.of([row for row in own if (row["generation"] - 1) // STAGE == stage])

    return [[stage_of(name, stage) for stage in range(STAGE_COUNT)] for name in SCHEDULES]
