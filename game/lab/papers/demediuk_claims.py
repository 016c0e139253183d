"""Demediuk et al.'s claims, judged from our rounds. A game of three is the independent unit."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from ddalib.intervals import Estimate
from game.lab.batch import Row
from game.lab.estimates import error_with, mean_of, resampled, share_in_groups, span
from game.lab.findings import EVEN, above, all_of, below, between
from game.lab.papers.demediuk_figures import BOTS, NARROW, PAPER, TITLES, WIDE, summarise
from game.lab.papers.rows import column, grouped, matching, means_by
from game.lab.reproduction import Claim, needs_people

PAPER_GAMES = 500  # for each agent
REACTIVE, PROACTIVE = ("rosas", "true-rosas"), ("posas", "true-posas")
INTERVALS = dict.fromkeys(REACTIVE, NARROW) | dict.fromkeys(PROACTIVE, WIDE)
# The paper's two one-sided tests at 5% pass just when an interval of this confidence fits.
EQUIVALENCE_CONFIDENCE = 0.9
NO_PROBLEM_WINNING = 0.9  # our reading of the paper's words
LEAST_P = 0.001  # that three decimals can show


def claims(rows: Sequence[Row]) -> list[Claim]:
    return [
        _plain_search(rows),
        *(_ends_level(rows, *each) for each in product(INTERVALS, (True, False))),
        _closer_than_csas(rows),
        _spread_claim(
            rows,
            "True ROSAS tracks level health best",
            [(engine, "true-rosas") for engine in PAPER if engine != "true-rosas"],
            "Both reactive agents are held to the size of one blow, which hides any difference.",
        ),
        _spread_claim(
            rows,
            "The proactive agents vary more than the reactive ones",
            list(product(PROACTIVE, REACTIVE)),
            "ROSAS builds its tree to win and then picks a poor move, so it often overshoots.",
        ),
        _none_wins_half(rows),
        needs_people("The agents do as well against people (Table III)", "-4 to +16 HP"),
        needs_people("People find ROSAS the least believable", "anecdotal"),
    ]


def conclusion(rows: Sequence[Row]) -> str:
    level = all_of(_ends_level(rows, engine, True).finding for engine in INTERVALS).in_words(
        "The paper's main result is reproduced: all four agents end a round close to level health.",
        "This sample cannot show that all four agents end a round close to level health.",
        "At least one of the four agents does not end a round close to level health.",
    )
    closer = _closer_than_csas(rows).finding.in_words(
        "They also scatter less than CSAS, the older method.",
        "It is unclear whether all of them scatter less than CSAS, the older method.",
        "Not all of them scatter less than CSAS, the older method.",
    )
    return f"{level} {closer} A close finish says nothing of how believable an agent is."


def _plain_search(rows: Sequence[Row]) -> Claim:
    shares = [_wins(matching(rows, engine="mcts", bot=bot)) for bot in BOTS]
    worst = min(shares)
    return Claim(
        "Plain search beats every bot",
        "no problem winning",
        f"{worst.value:.0%} against the hardest",
        all_of(above(each, NO_PROBLEM_WINNING) for each in shares),
        span(worst),
        f"It wins over {NO_PROBLEM_WINNING:.0%} of rounds against each bot.",
        "A bot that guards and punishes is not what random playouts prepare it for.",
    )


def _ends_level(rows: Sequence[Row], engine: str, by_game: bool) -> Claim:
    own, interval = matching(rows, engine=engine), INTERVALS[engine]
    mine, theirs = summarise(own), PAPER[engine]
    p = mine.p_by_game[interval] if by_game else mine.p_by_bot[interval]
    means = means_by(own, "difference", *(("bot", "game") if by_game else ("bot",)))
    centre = mean_of(means, EQUIVALENCE_CONFIDENCE)
    unit = "games" if by_game else "the five bots' means"
    return Claim(
        f"{TITLES[engine]} ends within ±{interval} HP on average, tested over {unit}",
        f"{theirs.mean:+.0f} HP, {_p_text(theirs.p_by_bot[interval])}",
        f"{mine.mean:+.1f} HP, {_p_text(p)}",
        between(centre, -interval, interval),
        f"{span(centre, '+.1f')} (90%, as in the paper's test)",
        "As in the paper, both one-sided t-tests give p < 0.05.",
        "It is too far behind against the strongest bot.",
    )


def _p_text(p: float) -> str:
    return f"p = {p:.3f}" if p >= LEAST_P else f"p < {LEAST_P}"


def _closer_than_csas(rows: Sequence[Row]) -> Claim:
    return _spread_claim(
        rows,
        "All four agents finish closer than CSAS",
        [("csas", engine) for engine in INTERVALS],
        "The band lets the proactive agents wander as far as CSAS overshoots.",
    )


def _spread_claim(
    rows: Sequence[Row], claim: str, pairs: Sequence[tuple[str, str]], cause: str
) -> Claim:
    """The claim that the first engine of every pair scatters more than the second."""

    def games(engine: str) -> Any:
        own = grouped(matching(rows, engine=engine), "bot", "game")
        return np.array([column(game, "difference") for game in own])

    def excess(first: Any, second: Any) -> float:
        return float(first.std(ddof=1) - second.std(ddof=1))

    gaps = {pair: resampled(excess, *map(games, pair)) for pair in pairs}
    more, less = nearest = min(gaps, key=lambda pair: gaps[pair].low)
    named = [engine for engine in PAPER if any(engine in pair for pair in pairs)]
    return Claim(
        claim,
        ", ".join(f"{TITLES[each]} {PAPER[each].deviation:.0f}" for each in named),
        ", ".join(f"{TITLES[each]} {games(each).std(ddof=1):.0f}" for each in named),
        all_of(above(gap, 0, error_with(gap, PAPER_GAMES)) for gap in gaps.values()),
        f"{TITLES[more]} less {TITLES[less]}: {span(gaps[nearest], '+.0f')}",
        "By the standard deviation of the final difference, for every pair that the claim covers.",
        cause,
    )


def _none_wins_half(rows: Sequence[Row]) -> Claim:
    shares = [_wins(matching(rows, engine=engine)) for engine in PAPER]
    theirs = [figures.wins for figures in PAPER.values()]
    return Claim(
        "No agent wins half of its rounds",
        f"{min(theirs):.0%} to {max(theirs):.0%}",
        f"{min(shares).value:.0%} to {max(shares).value:.0%}",
        all_of(below(each, EVEN, error_with(each, PAPER_GAMES)) for each in shares),
        f"the highest: {span(max(shares))}",
        "Each of the five wins under 50%.",
        "An agent that overshoots both ways alike, as CSAS does, wins about half by chance.",
    )


def _wins(rows: Sequence[Row]) -> Estimate:
    games = grouped(rows, "bot", "game")
    return share_in_groups([[row["difference"] > 0 for row in game] for game in games])
