"""The paper's claims, each with our verdict on it."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from game.fighter.content.state_names import BASELINE, STATES
from game.lab.batch import Row
from game.lab.reproduction import Claim
from game.modes.research.analysis.rated_rounds import (
    gain,
    style_p,
)
from game.modes.research.analysis.statistics import SIGNIFICANCE
from game.modes.research.moon.paper import (
    BUDGET_MS,
    PAPER_ACCURACY,
    PAPER_ATTACKS,
    PAPER_BASELINE,
    PAPER_ITERATIONS,
)

CLEAR_SHARE = 0.05  # a judgement: the least difference in time spent attacking that counts
TREES = ("lightgbm", "forest")


def classifier_claims(accuracy: Sequence[Row]) -> list[Claim]:
    def span(values: Sequence[float]) -> str:
        return f"{100 * min(values):+.0f} to {100 * max(values):+.0f} points"

    def leads(key: str) -> list[float]:
        return [row[key] - row["baseline"] for row in accuracy]

    theirs = [
        value - baseline
        for values in PAPER_ACCURACY.values()
        for value, baseline in zip(values, PAPER_BASELINE, strict=True)
    ]
    best = [
        max((row for row in accuracy if row["state"] == state), key=lambda row: row["by_fragment"])
        for state in STATES
    ]
    return [
        Claim(
            "Every classifier beats the majority baseline, split by fragment",
            span(theirs),
            span(leads("by_fragment")),
            min(leads("by_fragment")) > 0,
            "All sixteen accuracies are above their baselines.",
            "Five seconds say little of a whole round's rating.",
        ),
        Claim(
            "They still do on players they have never seen",
            "not reported",
            span(leads("by_player")),
            min(leads("low")) > 0,
            "Split by player, all sixteen 95% intervals lie above their baselines.",
            "There are too few players for so many features.",
        ),
        Claim(
            "An ensemble of trees is the most accurate for every state",
            "lightgbm, lightgbm, lightgbm, forest",
            ", ".join(row["classifier"] for row in best),
            all(row["classifier"] in TREES for row in best),
            "Split by fragment, for challenge, competence, valence and flow.",
            "The simulated raters' rule is close to linear in the features.",
        ),
    ]


def cost_claims(iterations: Mapping[str, int]) -> list[Claim]:
    def kept(counts: Mapping[str, int]) -> float:
        return min(counts[state] for state in STATES) / counts[BASELINE]

    least = min(iterations.values())
    return [
        Claim(
            f"Every agent fits about a thousand iterations into {BUDGET_MS} ms",
            "1,022 to 1,158",
            f"{least:,} to {max(iterations.values()):,}",
            least >= min(PAPER_ITERATIONS.values()),
            "The slowest agent fits at least 1,022.",
            "This machine is slow, or compiling is turned off.",
        ),
        Claim(
            "Scoring with a model costs few iterations",
            f"keeps {kept(PAPER_ITERATIONS):.0%}",
            f"keeps {kept(iterations):.0%}",
            kept(iterations) >= kept(PAPER_ITERATIONS),
            "The slowest state agent keeps as large a share of the baseline's as in the paper.",
            "Our compiled playout is so cheap that even a specialised model is a large part of it.",
        ),
    ]


def action_claims(actions: Sequence[Row]) -> list[Claim]:
    attacks = {
        (row["engine"], row["predicted"]): row["normal_attack"] + row["special_attack"]
        for row in actions
        if row["ticks"]
    }
    claims = []
    for state in STATES:
        low, high = attacks.get((state, "low")), attacks.get((state, "high"))
        more, less = ("low", "high") if state == "challenge" else ("high", "low")
        ours, holds = "it was never in one of the two", False
        if low is not None and high is not None:
            ours = f"{low:.0%} when low, {high:.0%} when high"
            holds = attacks[state, more] - attacks[state, less] >= CLEAR_SHARE
        claims.append(
            Claim(
                f"The {state} agent attacks more when {state} is {more} than when it is {less}",
                PAPER_ATTACKS[state],
                ours,
                holds,
                "Its share of time in normal and special attacks differs by at least 5 points.",
                "What an agent does depends on what its raters liked, and ours follow a made-up "
                "rule. An attack that misses is also its quickest way to get hit.",
            )
        )
    return claims


def agent_claims(played: Sequence[Row]) -> list[Claim]:
    pairs = list(combinations(STATES, 2))
    differing = sum(style_p(played, *pair) * len(pairs) < SIGNIFICANCE for pair in pairs)
    gains = [gain(played, state, f"predicted_{state}") for state in STATES]
    return [
        Claim(
            "The four agents play differently",
            "Figure 2",
            f"{differing} of {len(pairs)} pairs differ",
            differing == len(pairs),
            "Each pair differs in an action group or in the final margin, by paired t tests with "
            "Bonferroni's correction.",
            "Two states that the raters' rule ties together lead to like play, or the sample is "
            "too small.",
        ),
        Claim(
            f"Each agent raises its own predicted state above what {BASELINE} gets",
            "by design; not measured",
            ", ".join(f"{each.value:+.2f}" for each in gains),
            all(each.low > 0 for each in gains),
            "For challenge, competence, valence and flow, the 95% interval is above zero.",
            "Half a second is too short a view for the state, or the sample is too small.",
        ),
    ]


def needing_people() -> list[Claim]:
    return [
        Claim(claim, paper, None, None)
        for claim, paper in (
            ("People report more competence, valence and flow with those agents", "p < 0.05"),
            (
                "Those three agents give a better overall experience than hp",
                "4.62 to 4.66 against 4.2",
            ),
            ("The challenge agent raises neither challenge nor experience", "3.9 against 4.2"),
            ("People differ in which agent they like best", "15%, 20%, 35%, 30%"),
            ("The questionnaire's scales are reliable", "alpha 0.86 to 0.96"),
        )
    ]
