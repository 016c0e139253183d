"""The paper's claims, each with our verdict on it."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from ddalib.intervals import Estimate
from game.fighter.content.state_names import BASELINE, STATES
from game.lab.batch import Row
from game.lab.estimates import error_with, mean_of, span
from game.lab.findings import Finding, above, all_of
from game.lab.papers.rows import matching
from game.lab.reproduction import Claim, needs_people
from game.modes.research.analysis.rated_rounds import gain, style_p
from game.modes.research.analysis.statistics import SIGNIFICANCE
from game.modes.research.moon.paper import (
    BUDGET_MS,
    PAPER_ACCURACY,
    PAPER_ATTACKS,
    PAPER_BASELINE,
    PAPER_ITERATIONS,
    PAPER_RATERS,
)

CLEAR_SHARE = 0.05  # a judgement: the least difference in time spent attacking that counts
TREES = ("lightgbm", "forest")
NEEDING_PEOPLE = {
    "People report more competence, valence and flow with those agents": "p < 0.05",
    "Those three agents give a better overall experience than hp": "4.62 to 4.66 against 4.2",
    "The challenge agent raises neither challenge nor experience": "3.9 against 4.2",
    "People differ in which agent they like best": "15%, 20%, 35%, 30%",
    "The questionnaire's scales are reliable": "alpha 0.86 to 0.96",
}

Iterations = Sequence[Mapping[str, int]]  # for each timing, by agent


class Results(NamedTuple):
    """What the experiment found.

    Attributes:
        tree_leads: For each state, the best trees' accuracy less that of the best other classifier.
        played: A row for each round.
        cohorts: For each cohort of raters, the agents' shares of time in each action group.
    """

    accuracy: Sequence[Row]
    tree_leads: Sequence[Estimate]
    iterations: Iterations
    played: Sequence[Row]
    cohorts: Sequence[Sequence[Row]]


def claims(results: Results) -> list[Claim]:
    return [
        beats_baseline_by_fragment(results.accuracy),
        beats_baseline_by_player(results.accuracy),
        trees_are_best(results.accuracy, results.tree_leads),
        *cost_claims(results.iterations),
        *(attacks_more(results.cohorts, state) for state in STATES),
        play_differently(results.played),
        raise_their_states(results.played),
        *(needs_people(claim, paper) for claim, paper in NEEDING_PEOPLE.items()),
    ]


def conclusion(results: Results) -> str:
    learns = beats_baseline_by_player(results.accuracy).finding.in_words(
        "Every model predicts the simulated ratings, even of players that it has never seen.",
        "It is unclear whether every model predicts the ratings of players it has never seen.",
        "Some models do worse than guessing on players that they have never seen.",
    )
    steers = raise_their_states(results.played).finding.in_words(
        "Each agent can steer play towards its own predicted state.",
        "It is unclear whether each agent can steer play towards its own predicted state.",
        "At least one agent lowers the state that it is meant to raise.",
    )
    return f"{learns} {steers} The raters follow a made-up rule, so this says nothing of people."


def beats_baseline_by_fragment(accuracy: Sequence[Row]) -> Claim:
    theirs = [
        value - baseline
        for values in PAPER_ACCURACY.values()
        for value, baseline in zip(values, PAPER_BASELINE, strict=True)
    ]
    return _beats_baseline(
        "Every classifier beats the majority baseline, split by fragment",
        _points(min(theirs), max(theirs)),
        [_lead(row, "by_fragment", "by_fragment_low", "by_fragment_high") for row in accuracy],
        "Five seconds say little of a whole round's rating.",
    )


def beats_baseline_by_player(accuracy: Sequence[Row]) -> Claim:
    return _beats_baseline(
        "They still do on players they have never seen",
        "not reported",
        [_lead(row, "by_player", "low", "high") for row in accuracy],
        "There are too few players for so many features.",
    )


def _lead(row: Row, *keys: str) -> Estimate:
    value, low, high = (row[key] - row["baseline"] for key in keys)
    return Estimate(value, low, high, 0)


def _beats_baseline(claim: str, paper: str, leads: Sequence[Estimate], cause: str) -> Claim:
    least = min(leads, key=lambda lead: lead.low)
    return Claim(
        claim,
        paper,
        _points(min(leads).value, max(leads).value),
        all_of(above(lead, 0, lead.high - lead.value) for lead in leads),
        f"the least: {_points(least.low, least.high)}",
        "All sixteen accuracies are above their baselines.",
        cause,
    )


def _points(low: float, high: float) -> str:
    return f"{100 * low:+.1f} to {100 * high:+.1f} points"


def trees_are_best(accuracy: Sequence[Row], leads: Sequence[Estimate]) -> Claim:
    best = [
        max(matching(accuracy, state=state), key=lambda row: row["by_fragment"]) for state in STATES
    ]
    least = min(leads, key=lambda lead: lead.low)
    return Claim(
        "An ensemble of trees is the most accurate for every state",
        "lightgbm, lightgbm, lightgbm, forest",
        ", ".join(row["classifier"] for row in best),
        all_of(above(lead, 0, error_with(lead, PAPER_RATERS)) for lead in leads),
        f"the least lead: {_points(least.low, least.high)}",
        "Split by fragment, for challenge, competence, valence and flow.",
        "The simulated raters' rule is close to linear in the features.",
    )


def cost_claims(timings: Iterations) -> list[Claim]:
    def kept(counts: Mapping[str, int]) -> float:
        return min(counts[state] for state in STATES) / counts[BASELINE]

    slowest = mean_of([min(counts.values()) for counts in timings])
    share = mean_of([kept(counts) for counts in timings])
    return [
        Claim(
            f"Every agent fits about a thousand iterations into {BUDGET_MS} ms",
            "1,022 to 1,158",
            f"at least {slowest.value:,.0f}",
            above(slowest, min(PAPER_ITERATIONS.values())),
            span(slowest, ",.0f"),
            "The slowest agent fits over 1,022.",
            "This machine is slow, or compiling is turned off.",
        ),
        Claim(
            "Scoring with a model costs few iterations",
            f"keeps {kept(PAPER_ITERATIONS):.0%}",
            f"keeps {share.value:.0%}",
            above(share, kept(PAPER_ITERATIONS)),
            span(share),
            "The slowest state agent keeps as large a share of the baseline's as in the paper.",
            "Our compiled playout is so cheap that even a specialised model is a large part of it.",
        ),
    ]


def attacks_more(cohorts: Sequence[Sequence[Row]], state: str) -> Claim:
    """The paper's finding on one agent's attacks. Here a cohort is the unit, and it had one."""
    more, less = ("low", "high") if state == "challenge" else ("high", "low")
    claim = f"The {state} agent attacks more when {state} is {more} than when it is {less}"
    every = (_attack_shares(actions, state) for actions in cohorts)
    shares = [each for each in every if {more, less} <= each.keys()]
    if len(shares) < 2:
        never = "it was seldom in one of the two"
        return Claim(claim, PAPER_ATTACKS[state], never, Finding(False, "unclear"))
    gap = mean_of([each[more] - each[less] for each in shares])
    low, high = (fmean(each[half] for each in shares) for half in ("low", "high"))
    return Claim(
        claim,
        PAPER_ATTACKS[state],
        f"{low:.0%} when low, {high:.0%} when high",
        above(gap, CLEAR_SHARE, error_with(gap, 1)),
        _points(gap.low, gap.high),
        "Its share of time in normal and special attacks differs by over 5 points.",
        "What an agent does depends on what its raters liked, and ours follow a made-up rule. An "
        "attack that misses is also its quickest way to get hit.",
    )


def _attack_shares(actions: Sequence[Row], state: str) -> dict[str, float]:
    """An agent's share of time spent attacking, by what its model predicted."""
    own = (row for row in matching(actions, engine=state) if row["ticks"])
    return {row["predicted"]: row["normal_attack"] + row["special_attack"] for row in own}


def play_differently(played: Sequence[Row]) -> Claim:
    pairs = list(combinations(STATES, 2))
    differing = sum(style_p(played, *pair) * len(pairs) < SIGNIFICANCE for pair in pairs)
    # A test that finds no difference has not shown that there is none.
    finding = Finding(True, "holds") if differing == len(pairs) else Finding(False, "unclear")
    return Claim(
        "The four agents play differently",
        "Figure 2",
        f"{differing} of {len(pairs)} pairs differ",
        finding,
        rule="Each pair differs in an action group or in the final margin, by paired t tests with "
        "Bonferroni's correction.",
        cause="Two states that the raters' rule ties together lead to like play, or the sample is "
        "too small.",
    )


def raise_their_states(played: Sequence[Row]) -> Claim:
    gains = [gain(played, state, f"predicted_{state}") for state in STATES]
    return Claim(
        f"Each agent raises its own predicted state above what {BASELINE} gets",
        "by design; not measured",
        ", ".join(f"{each.value:+.2f}" for each in gains),
        all_of(above(each, 0) for each in gains),
        f"the least: {span(min(gains, key=lambda each: each.low), '+.2f')}",
        "For challenge, competence, valence and flow, the gain is above zero.",
        "Half a second is too short a view for the state.",
    )
