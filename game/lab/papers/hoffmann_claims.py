"""The claims of Hoffmann's slides. A batch, and not a duel, is the independent unit."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ddalib.fairness import TARGET_TOLERANCE
from ddalib.intervals import share
from game.fps.content.rulebase import SCRIPT_SIZE
from game.lab.estimates import error_with, mean_of, span
from game.lab.findings import EVEN, above, all_of, below, between
from game.lab.papers.hoffmann_duels import (
    BEATEN,
    DUELS,
    LEARNT,
    PAPER_BATCHES,
    PLAYERS,
    SCALINGS,
    STATIC_AGENTS,
    STRUGGLING,
    Batch,
    Played,
    wins,
)
from game.lab.reproduction import Claim, needs_people

HIGH_FITNESS = 0.7  # the slides' mark
# Our judgements, where the slides give only words.
ENDS = 20  # the first duels, which improvement is measured from, and the last, for its best fitness
CONSISTENT = 0.7
FOUR_PLACES = (
    "This static agent is about as good as the scripts that the learner settles on. "
    "Every rule in a winning script is rewarded, so useless ones keep some of its four places."
)

Weights = Mapping[str, float]


def claims(played: Played) -> list[Claim]:
    return [
        *(
            judge(played["learning", static], static)
            for judge in (struggles, wins_consistently, improves, reaches_fitness, finds_tactics)
            for static in STATIC_AGENTS
        ),
        *(holds_back(played, engine) for engine in SCALINGS),
        keeps_even(played),
        needs_people("An even opponent keeps play fun and challenging", "asserted"),
    ]


def conclusion(played: Played) -> str:
    own = {static: played["learning", static] for static in STATIC_AGENTS}
    learns = all_of(improves(batches, static).finding for static, batches in own.items()).in_words(
        "The agent learns against all three static agents.",
        "This sample cannot show that the agent learns against all three static agents.",
        "Against at least one static agent, the agent gets worse with experience.",
    )
    late = [wins(batches).value for batches in own.values()]
    scaled = all_of(holds_back(played, engine).finding for engine in SCALINGS).in_words(
        "All three ways of scaling hold a winning agent back.",
        "It is unclear whether all three ways of scaling hold a winning agent back.",
        "At least one way of scaling makes a winning agent stronger.",
    )
    return (
        f"{learns} After duel {LEARNT} it wins {min(late):.0%} to {max(late):.0%}, depending on "
        f"the static agent's four rules, which the slides do not give. {scaled}"
    )


def struggles(batches: Sequence[Batch], static: str) -> Claim:
    early = wins(batches, 0, STRUGGLING)
    return Claim(
        f"The agent struggles in its first {STRUGGLING} matches (static agent with {static})",
        "struggled",
        f"wins {early.value:.0%}",
        below(early, EVEN, error_with(early, PAPER_BATCHES)),
        span(early),
        "It wins fewer than half of them.",
        "With Rmax equal to a starting weight, a handful of wins can find a good script.",
    )


def wins_consistently(batches: Sequence[Batch], static: str) -> Claim:
    late = wins(batches)
    return Claim(
        f"After {LEARNT} matches it wins consistently (static agent with {static})",
        "consistent victories",
        f"wins {late.value:.0%}",
        above(late, CONSISTENT, error_with(late, PAPER_BATCHES)),
        span(late),
        f"It wins over {CONSISTENT:.0%} of duels {LEARNT + 1} to {DUELS}.",
        FOUR_PLACES,
    )


def improves(batches: Sequence[Batch], static: str) -> Claim:
    gain = mean_of([batch.win_share(LEARNT) - batch.win_share(0, ENDS) for batch in batches])
    first, late = wins(batches, 0, ENDS).value, wins(batches).value
    return Claim(
        f"It improves with experience (static agent with {static})",
        "took some trials",
        f"{first:.0%} in the first {ENDS}, then {late:.0%}",
        above(gain, 0, error_with(gain, PAPER_BATCHES)),
        f"gain {span(gain, '+.0%')}",
        f"It wins more of its duels after duel {LEARNT} than of its first {ENDS}.",
        f"Most of the learning is over within the first {ENDS} duels.",
    )


def reaches_fitness(batches: Sequence[Batch], static: str) -> Claim:
    last = mean_of([batch.fitness(DUELS - ENDS) for batch in batches])
    return Claim(
        f"Its mean fitness comes to pass {HIGH_FITNESS} (static agent with {static})",
        f"able to reach above {HIGH_FITNESS}",
        f"{last.value:.2f}",
        above(last, HIGH_FITNESS, error_with(last, PAPER_BATCHES)),
        span(last, ".2f"),
        f"In the last {ENDS} duels. Single duels pass it even before any learning, so they are no "
        "test.",
        "The winner of an even-handed duel has usually lost much of its health.",
    )


def finds_tactics(batches: Sequence[Batch], static: str) -> Claim:
    """Whether batches agree. Each is set against the others, so that chance passes only half."""
    weights = [batch.weights for batch in batches]
    agreeing = sum(
        _favours(own, heaviest(weights[:index] + weights[index + 1 :]))
        for index, own in enumerate(weights)
    )
    ours = share(agreeing, len(weights))
    return Claim(
        f"It reliably finds the tactics that work (static agent with {static})",
        "reliably",
        f"{ours.value:.0%} of batches: {', '.join(heaviest(weights))}",
        above(ours, CONSISTENT, error_with(ours, PAPER_BATCHES)),
        span(ours),
        f"In over {CONSISTENT:.0%} of batches, the {SCRIPT_SIZE} rules that the other batches "
        "favour end heavier than the average rule. By chance, about half of batches would.",
        "Several rules do much the same job, and chance decides between them.",
    )


def heaviest(weights: Sequence[Weights]) -> list[str]:
    """A script's worth of rules, with the greatest weights over all these batches."""
    return sorted(weights[0], key=lambda name: -sum(each[name] for each in weights))[:SCRIPT_SIZE]


def _favours(weights: Weights, rules: Sequence[str]) -> bool:
    return fmean(weights[name] for name in rules) > fmean(weights.values())


def holds_back(played: Played, engine: str) -> Claim:
    scaled, unscaled = played[engine, BEATEN], played["learning", BEATEN]
    pairs = zip(scaled, unscaled, strict=True)  # on the same seeds
    change = mean_of([one.win_share(LEARNT) - other.win_share(LEARNT) for one, other in pairs])
    return Claim(
        f"{SCALINGS[engine]} holds a winning agent back",
        "no figures",
        f"wins {wins(scaled).value:.0%}, against {wins(unscaled).value:.0%} unscaled",
        below(change, 0),
        f"change {span(change, '+.0%')}",
        f"Against {BEATEN}, whom it comes to beat, it wins less after duel {LEARNT}.",
        "The limit acts only on heavy rules or very good wins, and the scripts that remain still "
        "beat this opponent.",
    )


def keeps_even(played: Played) -> Claim:
    shares = [wins(played["adaptive", player]) for player in PLAYERS]
    farthest = max(shares, key=lambda each: abs(each.value - EVEN))
    return Claim(
        "Our default engine keeps every player even",
        "not in the slides",
        f"wins {min(shares).value:.0%} to {max(shares).value:.0%}",
        all_of(between(each, EVEN - TARGET_TOLERANCE, EVEN + TARGET_TOLERANCE) for each in shares),
        f"the farthest: {span(farthest)}",
        f"Within {TARGET_TOLERANCE:.0%} of half against each player after duel {LEARNT}.",
        "A player lies beyond the range of its strengths under the slides' rules.",
    )
