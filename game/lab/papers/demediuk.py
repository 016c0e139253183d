"""Demediuk et al. (2017): five adaptive agents and plain search against five bots."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import fmean, median, stdev

from scipy import stats

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.fighter.entry import GAME
from game.lab.batch import Row, run_all
from game.lab.figures import new_figure
from game.lab.papers.rows import matching, mean, means_by
from game.lab.reproduction import Claim, Effort, Plot, Reproduction, Table

GAMES_PER_BOT: dict[Effort, int] = {"quick": 3, "default": 20, "full": 100}
BOTS = ("random", "brawler", "zoner", "turtle", "tactician")
TITLES = {
    "csas": "CSAS",
    "rosas": "ROSAS",
    "posas": "POSAS",
    "true-rosas": "True ROSAS",
    "true-posas": "True POSAS",
    "mcts": "Plain search",
    "adaptive": "adaptive (ours)",
}
NARROW, WIDE = 20, 50  # HP: the intervals of the paper's Table I
INTERVALS = {"rosas": NARROW, "true-rosas": NARROW, "posas": WIDE, "true-posas": WIDE}
SIGNIFICANCE = 0.05
NO_PROBLEM_WINNING = 0.9  # our reading of the paper's words


@dataclass(frozen=True)
class Figures:
    """One agent's row of Tables I and II. The p-values are for the intervals ±20 and ±50."""

    mean: float
    median: float
    deviation: float
    p_by_bot: dict[int, float]
    wins: float
    p_by_game: dict[int, float] = field(default_factory=dict)


PAPER = {
    "csas": Figures(-13, 1, 71, {NARROW: 0.439, WIDE: 0.191}, 0.36),
    "rosas": Figures(-1, -1, 17, {NARROW: 0.033, WIDE: 0.0}, 0.40),
    "posas": Figures(-11, 16, 39, {NARROW: 0.360, WIDE: 0.049}, 0.37),
    "true-rosas": Figures(-1, 0, 9, {NARROW: 0.001, WIDE: 0.0}, 0.24),
    "true-posas": Figures(-9, -15, 34, {NARROW: 0.308, WIDE: 0.023}, 0.39),
}


def reproduce(effort: Effort, seed: int) -> Reproduction:
    games = GAMES_PER_BOT[effort]
    jobs = [
        (prepare(GAME, engine=engine, player=bot, seed=derive(seed, engine, bot)), games)
        for engine, bot in product(TITLES, BOTS)
    ]
    rows = [row for played in run_all(play_games, jobs, "Fighting") for row in played]
    ours = {engine: summarise(matching(rows, engine=engine)) for engine in TITLES}
    return Reproduction(
        "Monte Carlo tree search for dynamic difficulty adjustment",
        "S. Demediuk, M. Tamassia, W. L. Raffe, F. Zambetta, X. Li and F. Mueller, Monte Carlo "
        "Tree Search Based Algorithms for Dynamic Difficulty Adjustment, 2017.",
        f"Each agent played {games} games of three 90 s rounds against each of five simulated "
        "players, in our fighter. The paper played 100 against each of five FightingICE bots. A "
        "difference is the agent's final health minus the bot's, in one round. Equivalence is "
        "tested twice: over games, and over the five bots' means, which comes closer to the "
        "p-values in the paper. Our engine keeps what it learns from game to game.",
        claims(rows),
        _tables(ours, rows),
        [_box_plots(rows)],
        {"rounds": rows},
    )


def play_games(setup: Setup, games: int) -> list[Row]:
    """A row for each round of one agent against one bot."""
    rows = []
    for result in Match(setup).play(games * GAME.rounds_per_match):
        game, round_in_game = divmod(result.round, GAME.rounds_per_match)
        fields = result.outcome.fields
        rows.append(
            {
                "engine": setup.engine,
                "bot": setup.player,
                "game": game,
                "round": round_in_game,
                "difference": fields["opponent_hp"] - fields["player_hp"],
                "seconds": result.outcome.seconds,
            }
        )
    return rows


def equivalence_p(values: Sequence[float], interval: float) -> float:
    """The larger p-value of two one-sided t-tests that the mean lies within ±``interval``."""
    error = stdev(values) / len(values) ** 0.5
    room = interval - abs(fmean(values))
    if error == 0:
        return 0.0 if room > 0 else 1.0
    return float(stats.t.sf(room / error, len(values) - 1))


def summarise(rows: Sequence[Row]) -> Figures:
    def p_values(*keys: str) -> dict[int, float]:
        means = means_by(rows, "difference", *keys)
        return {interval: equivalence_p(means, interval) for interval in (NARROW, WIDE)}

    values = _differences(rows)
    centre = fmean(values), median(values), stdev(values)
    return Figures(*centre, p_values("bot"), _wins(rows), p_values("bot", "game"))


def claims(rows: Sequence[Row]) -> list[Claim]:
    ours = {engine: summarise(matching(rows, engine=engine)) for engine in PAPER}
    worst = min(_wins(matching(rows, engine="mcts", bot=bot)) for bot in BOTS)
    found = [
        Claim(
            "Plain search beats every bot",
            "no problem winning",
            f"at least {worst:.0%}",
            worst >= NO_PROBLEM_WINNING,
            "It wins at least 90% of rounds against each bot.",
            "A bot that guards and punishes is not what random playouts prepare it for.",
        )
    ]
    for (engine, interval), by_game in product(INTERVALS.items(), (True, False)):
        mine, theirs = ours[engine], PAPER[engine]
        p = mine.p_by_game[interval] if by_game else mine.p_by_bot[interval]
        unit = "games" if by_game else "the five bots' means"
        found.append(
            Claim(
                f"{TITLES[engine]} ends within ±{interval} HP on average, tested over {unit}",
                f"{theirs.mean:+.0f} HP, p = {theirs.p_by_bot[interval]:.3f}",
                f"{mine.mean:+.1f} HP, p = {p:.3f}",
                p < SIGNIFICANCE,
                "Both one-sided t-tests give p < 0.05.",
                "It is too far behind against the strongest bot, or the sample is too small.",
            )
        )
    return [*found, *_comparisons(ours), *_needing_people()]


def _comparisons(ours: dict[str, Figures]) -> list[Claim]:
    def spreads(figures: dict[str, Figures], engines: Sequence[str]) -> str:
        return ", ".join(f"{TITLES[each]} {figures[each].deviation:.0f}" for each in engines)

    def spread_claim(claim: str, engines: Sequence[str], holds: bool, cause: str) -> Claim:
        rule = "By the standard deviation of the final difference."
        return Claim(claim, spreads(PAPER, engines), spreads(ours, engines), holds, rule, cause)

    def win_range(figures: dict[str, Figures]) -> str:
        shares = [each.wins for each in figures.values()]
        return f"{min(shares):.0%} to {max(shares):.0%}"

    spread = {engine: figures.deviation for engine, figures in ours.items()}
    return [
        spread_claim(
            "All four agents finish closer than CSAS",
            list(PAPER),
            all(spread[engine] < spread["csas"] for engine in INTERVALS),
            "The band lets the proactive agents wander as far as CSAS overshoots.",
        ),
        spread_claim(
            "True ROSAS tracks level health best",
            ("true-rosas", "rosas"),
            spread["true-rosas"] == min(spread.values()),
            "Both reactive agents are held to the size of one blow, which hides any difference.",
        ),
        spread_claim(
            "The proactive agents vary more than the reactive ones",
            list(INTERVALS),
            spread["posas"] > spread["rosas"] and spread["true-posas"] > spread["true-rosas"],
            "Against a bot that presses, a proactive agent sits at the edge of its band.",
        ),
        Claim(
            "No agent wins half of its rounds",
            win_range(PAPER),
            win_range(ours),
            all(figures.wins < 0.5 for figures in ours.values()),
            "Each of the five wins under 50%.",
            "An agent that overshoots both ways alike, as CSAS does, wins about half by chance.",
        ),
    ]


def _needing_people() -> list[Claim]:
    return [
        Claim("The agents do as well against people (Table III)", "-4 to +16 HP", None, None),
        Claim("People find ROSAS the least believable", "anecdotal", None, None),
    ]


def _tables(ours: dict[str, Figures], rows: Sequence[Row]) -> list[Table]:
    def table_one(title: str, source: str, figures: Figures) -> list[str]:
        centre = [f"{figures.mean:+.1f}", f"{figures.median:+.0f}", f"{figures.deviation:.0f}"]
        tests = [
            f"{p[interval]:.3f}" if p else ""
            for p in (figures.p_by_bot, figures.p_by_game)
            for interval in (NARROW, WIDE)
        ]
        return [title, source, *centre, *tests]

    def mean_difference(engine: str, bot: str) -> str:
        return f"{mean(matching(rows, engine=engine, bot=bot), 'difference'):+.0f}"

    header = ["Agent", "From", "Mean", "Median", "St. dev."]
    header += [f"p ±{n}, by {unit}" for unit in ("bot", "game") for n in (NARROW, WIDE)]
    differences = [
        table_one(title, source, figures[engine])
        for engine, title in TITLES.items()
        for source, figures in (("paper", PAPER), ("ours", ours))
        if engine in figures
    ]
    wins = [
        [title, f"{PAPER[name].wins:.0%}" if name in PAPER else "", f"{ours[name].wins:.0%}"]
        for name, title in TITLES.items()
    ]
    by_bot = [
        [title, *(mean_difference(name, bot) for bot in BOTS)] for name, title in TITLES.items()
    ]
    return [
        Table("Table I: final health difference, in HP", header, differences),
        Table("Table II: the agent's share of wins", ["Agent", "Paper", "Ours"], wins),
        Table("Mean final difference against each bot", ["Agent", *BOTS], by_bot),
    ]


def _box_plots(rows: Sequence[Row]) -> Plot:
    figure, (whole, close) = new_figure(2, 1, (8, 6))
    adapting = [engine for engine in TITLES if engine != "mcts"]
    for axes, engines in ((whole, list(TITLES)), (close, adapting)):
        axes.axhspan(-WIDE, WIDE, color="0.92")
        axes.axhline(0, color="0.5", linewidth=0.8)
        values = [_differences(matching(rows, engine=engine)) for engine in engines]
        axes.boxplot(values, tick_labels=[TITLES[engine] for engine in engines])
        axes.set_ylabel("Agent's final lead (HP)")
    caption = (
        "Figure 4: every round's final difference, with and without plain search. Grey is ±50."
    )
    return Plot("final-difference", caption, figure)


def _differences(rows: Sequence[Row]) -> list[float]:
    return [row["difference"] for row in rows]


def _wins(rows: Sequence[Row]) -> float:
    return fmean(difference > 0 for difference in _differences(rows))
