"""Demediuk et al. (2017): five adaptive agents and plain search against five bots."""

from collections.abc import Sequence
from itertools import product

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.fighter.entry import GAME
from game.lab.batch import Row, run_all
from game.lab.figures import new_figure
from game.lab.papers.demediuk_claims import claims, conclusion
from game.lab.papers.demediuk_figures import BOTS, NARROW, PAPER, TITLES, WIDE, Figures, summarise
from game.lab.papers.rows import column, matching, mean
from game.lab.reproduction import Effort, Plot, Reproduction, Table

GAMES_PER_BOT: dict[Effort, int] = {"quick": 3, "default": 20, "full": 100}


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
        conclusion(rows),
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
        values = [column(matching(rows, engine=engine), "difference") for engine in engines]
        axes.boxplot(values, tick_labels=[TITLES[engine] for engine in engines])
        axes.set_ylabel("Agent's final lead (HP)")
    caption = (
        "Figure 4: every round's final difference, with and without plain search. Grey is ±50."
    )
    return Plot("final-difference", caption, figure)
