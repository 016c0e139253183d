"""Hoffmann's experiment: dynamic scripting against a static agent, and three ways to scale it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from statistics import fmean

import numpy as np

from ddalib.fairness import TARGET_TOLERANCE
from ddalib.intervals import Estimate, difference, share
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.fps.content.rulebase import SCRIPT_SIZE
from game.fps.entry import GAME
from game.fps.settings import FpsSettings
from game.lab.batch import Row, for_run, run_all
from game.lab.figures import new_figure
from game.lab.papers.rows import matching
from game.lab.reproduction import Claim, Effort, Plot, Reproduction, Table

# The slides' own counts and marks.
BATCHES, DUELS = 5, 100
STRUGGLING, LEARNT = 30, 40  # duels
HIGH_FITNESS = 0.7
# Our judgements, where the slides give only words.
FIRST = 20  # the duels that improvement is measured from
CONSISTENT = 0.7
WINDOW = 10  # duels in a running mean
EVEN = 0.5

SCALINGS = {
    "penalising": "High-fitness penalising",
    "clipping": "Weight clipping",
    "culling": "Top culling",
}
ENGINES = ("learning", *SCALINGS, "adaptive")
PLAYERS = ("static", "novice", "expert")
# Batches for each pairing other than the slides' own, which always gets all five.
OTHER_BATCHES: dict[Effort, int] = {"quick": 1, "default": 2, "full": BATCHES}
SLIDES = FpsSettings(rules="slides", arena="foundry")

Weights = Mapping[str, float]


def play_batch(setup: Setup, batch: int, duels: int = DUELS) -> tuple[list[Row], Weights]:
    """One batch from fresh weights: its rows, and the weights that it ends with."""
    match = Match(for_run(setup, batch))
    labels = {"engine": setup.engine, "player": setup.player}
    rows = [labels | played.row(batch) for played in match.play(duels)]
    return rows, match.save()["scripting"]["weights"]


def reproduce(effort: Effort, seed: int) -> Reproduction:
    jobs = []
    for engine, player in product(ENGINES, PLAYERS):
        setup = prepare(GAME, SLIDES, engine=engine, player=player, seed=seed)
        count = BATCHES if (engine, player) == ("learning", "static") else OTHER_BATCHES[effort]
        jobs += [(setup, batch) for batch in range(count)]
    batches = run_all(play_batch, jobs, "Duelling")
    rows = [row for played, _ in batches for row in played]
    weights = [each for _, each in batches[:BATCHES]]  # the slides' own pairing comes first
    return Reproduction(
        "Dynamic scripting in a first-person shooter",
        'Marshall Hoffmann, "Dynamic Difficulty Adjustment", slides, University of Minnesota, '
        "Morris, 2019. They present the experiment of Policarpo, Urbano and Loureiro.",
        f"The learning agent plays {BATCHES} batches of {DUELS} duels against the static agent, "
        "under the slides' rules, with equal weapons and reflexes. Its weights are reset between "
        "batches. Every other pairing of an engine and a simulated player gets "
        f"{OTHER_BATCHES[effort]} such batches. The slides give neither their rules nor their "
        "constants, so those are ours.",
        [*learning_claims(rows, weights), *scaling_claims(rows)],
        [_wins_table(rows), _weights_table(weights)],
        [_learning_plot(rows), _scaling_plot(rows)],
        {
            "duels": [_flat(row) for row in rows],
            "weights": [{"batch": batch, **each} for batch, each in enumerate(weights)],
        },
    )


def learning_claims(rows: Sequence[Row], weights: Sequence[Weights]) -> list[Claim]:
    own = matching(rows, engine="learning", player="static")
    early, late = _agent_wins(own, 0, STRUGGLING), _agent_wins(own, LEARNT)
    first = _agent_wins(own, 0, FIRST)
    peak = float(_smoothed(own, "fitness").max())
    heaviest = Counter[str]()
    for batch in weights:
        heaviest.update(sorted(batch, key=batch.__getitem__)[-SCRIPT_SIZE:])
    agreed = [name for name, count in heaviest.most_common() if count >= len(weights) - 1]
    return [
        Claim(
            f"The agent struggles in its first {STRUGGLING} matches",
            "struggled",
            f"wins {early.value:.0%}",
            early.value < EVEN,
            "It wins fewer than half of them.",
            "With Rmax equal to a starting weight, a handful of wins can find a good script.",
        ),
        Claim(
            f"After {LEARNT} matches it wins consistently",
            "consistent victories",
            f"wins {late.value:.0%}",
            late.value >= CONSISTENT,
            f"It wins at least {CONSISTENT:.0%} of duels {LEARNT + 1} to {DUELS}.",
            "The static agent shoots, fires rockets, heals, restocks and hunts. A script has four "
            "places, and one that lacks any of those jobs is at a disadvantage.",
        ),
        Claim(
            "It improves with experience",
            "took some trials",
            f"{first.value:.0%} in the first {FIRST}, then {late.value:.0%}",
            difference(late, first).low > 0,
            "The 95% interval of the gain lies above 0.",
            f"Most of the learning is over within the first {FIRST} duels.",
        ),
        Claim(
            f"It reaches fitness above {HIGH_FITNESS}",
            f"above {HIGH_FITNESS}",
            round(peak, 2),
            peak > HIGH_FITNESS,
            f"The peak of the batches' mean fitness over {WINDOW} duels running.",
            "The winner of an even-handed duel has usually lost much of its health.",
        ),
        Claim(
            "It reliably finds the tactics that work",
            "reliably",
            ", ".join(agreed) or "no rule in common",
            bool(agreed),
            f"Some rule ends among the {SCRIPT_SIZE} heaviest in all batches, or all but one.",
            "Several rules do much the same job, and chance decides between them.",
        ),
    ]


def scaling_claims(rows: Sequence[Row]) -> list[Claim]:
    unscaled = _learnt_wins(rows, "learning", "novice")
    claims = []
    for engine, title in SCALINGS.items():
        scaled = _learnt_wins(rows, engine, "novice")
        claims.append(
            Claim(
                f"{title} holds a winning agent back",
                "no figures",
                f"wins {scaled.value:.0%}, against {unscaled.value:.0%} unscaled",
                difference(scaled, unscaled).high < 0,
                "Against the novice, whom it comes to beat, the 95% interval of the change in wins "
                f"after duel {LEARNT} lies below 0.",
                "The limit acts only on heavy rules or very good wins, and the scripts that "
                "remain still beat this opponent; a small sample also hides a small change.",
            )
        )
    shares = [_learnt_wins(rows, "adaptive", player).value for player in PLAYERS]
    return [
        *claims,
        Claim(
            "Our default engine keeps every player even",
            "not in the slides",
            f"wins {min(shares):.0%} to {max(shares):.0%}",
            all(round(abs(each - EVEN), 9) <= TARGET_TOLERANCE for each in shares),
            f"Within {TARGET_TOLERANCE:.0%} of half against each player after duel {LEARNT}.",
            "A few batches measure a share only to within ten points or so.",
        ),
        Claim("An even opponent keeps play fun and challenging", "asserted", None, None),
    ]


def _flat(row: Row) -> Row:
    """A row as CSV can hold it."""
    kept = {name: value for name, value in row.items() if name != "rule_seconds"}
    return kept | {"script": "; ".join(row["script"])}


def _agent_wins(rows: Sequence[Row], start: int, end: int = DUELS) -> Estimate:
    won = [row["winner"] == "opponent" for row in rows if start <= row["round"] < end]
    return share(sum(won), len(won))


def _learnt_wins(rows: Sequence[Row], engine: str, player: str) -> Estimate:
    return _agent_wins(matching(rows, engine=engine, player=player), LEARNT)


def _by_duel(rows: Sequence[Row], what: str) -> list[float]:
    """The mean over the batches of ``fitness`` or ``wins``, for each duel."""
    values = [row["winner"] == "opponent" if what == "wins" else row[what] for row in rows]
    return [fmean(values[duel::DUELS]) for duel in range(DUELS)]


def _smoothed(rows: Sequence[Row], what: str) -> np.ndarray:
    return np.convolve(_by_duel(rows, what), np.full(WINDOW, 1 / WINDOW), "valid")


def _wins_table(rows: Sequence[Row]) -> Table:
    def cell(engine: str, player: str) -> str:
        wins = _learnt_wins(rows, engine, player)
        return f"{wins.value:.0%} ({wins.low:.0%} to {wins.high:.0%})"

    return Table(
        f"The agent's wins in duels {LEARNT + 1} to {DUELS}, with 95% intervals. 50% is even.",
        ("Engine", *PLAYERS),
        [(engine, *(cell(engine, player) for player in PLAYERS)) for engine in ENGINES],
    )


def _weights_table(weights: Sequence[Weights]) -> Table:
    names = sorted(weights[0], key=lambda name: -sum(each[name] for each in weights))
    return Table(
        "The learning agent's final weights against the static agent. Each began at 100.",
        ("Rule", *(f"Batch {batch + 1}" for batch in range(len(weights)))),
        [(name, *(round(each[name]) for each in weights)) for name in names],
    )


def _learning_plot(rows: Sequence[Row]) -> Plot:
    own = matching(rows, engine="learning", player="static")
    figure, axes = new_figure(1, 2)
    for plot, what in zip(axes, ("fitness", "wins"), strict=True):
        plot.plot(range(1, DUELS + 1), _by_duel(own, what), ".", alpha=0.5, label="each duel")
        plot.plot(range(WINDOW, DUELS + 1), _smoothed(own, what), label=f"last {WINDOW} duels")
        plot.set(xlabel="Duel", ylabel=f"The agent's {what}", ylim=(-0.03, 1.03))
    axes[0].axhline(HIGH_FITNESS, color="grey", linestyle=":", label="the slides' level")
    axes[0].legend(loc="lower right")
    return Plot(
        "fitness", f"Learning against the static agent: means of {BATCHES} batches.", figure
    )


def _scaling_plot(rows: Sequence[Row]) -> Plot:
    figure, axes = new_figure(1, len(PLAYERS), sharey=True)
    for plot, player in zip(axes, PLAYERS, strict=True):
        for engine in ENGINES:
            wins = _by_duel(matching(rows, engine=engine, player=player), "wins")
            so_far = np.cumsum(wins) / range(1, DUELS + 1)
            plot.plot(range(WINDOW, DUELS + 1), so_far[WINDOW - 1 :], label=engine)
        plot.axhline(EVEN, color="grey", linewidth=0.5)
        plot.set(title=f"Against {player}", xlabel="Duel", ylim=(0, 1.03))
    axes[0].set_ylabel("The agent's share of wins so far")
    axes[-1].legend()
    return Plot("scaling", "The three scaling methods, beside no scaling and our default.", figure)
