"""Silva, Silva and Chaimowicz, section 5: the switcher against each of its own three levels."""

from itertools import product
from statistics import median

from game.lab.estimates import span
from game.lab.papers import silva_claims, silva_plots
from game.lab.papers.silva_balance import KINDS, Balance, classify
from game.lab.papers.silva_claims import PAPER_BALANCED, PAPER_MATCHES, PAPER_WINS, classed, wins
from game.lab.papers.silva_matches import CONTROL, LEVEL_SETS, ByPairing, Pairing, play_all
from game.lab.reproduction import Effort, Reproduction, Table
from game.moba.content.parts import PAPER_AGENTS

# Matches in each pairing of the experiment, and in each of the baseline and of our engine.
COUNTS: dict[Effort, tuple[int, int]] = {"quick": (10, 5), "default": (100, 30), "full": (300, 100)}
LIMITS_CAPTION = "What counts as balanced: the greatest gaps in P, and the least action"
LIMITS_HEADER = ("Levels", "Against", "Mean gap", "Final gap", "Deaths and towers")


def reproduce(effort: Effort, seed: int) -> Reproduction:
    matches, others = COUNTS[effort]
    rows, logs = play_all(matches, others, seed)
    limits = [_class_matches(rows, *each) for each in product(LEVEL_SETS, PAPER_AGENTS)]
    return Reproduction(
        "Dynamic difficulty adjustment on MOBA games",
        "Silva, Silva and Chaimowicz, Dynamic Difficulty Adjustment on MOBA Games",
        silva_claims.conclusion(rows),
        f"On one lane, the switcher (β = 1, every 15 s) plays {matches} simulated matches against "
        f"each level, where the paper played {PAPER_MATCHES}. So does a control that stays at "
        "regular, and so does each level against itself. All of that is run with the shipped "
        "levels, and with levels that lie close together. The baseline has "
        f"{others} matches, and our default engine {others} against each level, from its third. "
        "The paper judged balance by reading logs. Here a level's matches against itself set the "
        "limits for every match against it, and a share of balanced matches is divided by theirs. "
        "An unbalanced match is over-switching if the player ended ahead after more than the "
        "median number of switches, too quiet if it failed only on deaths and towers, and "
        "otherwise too slow.",
        silva_claims.claims(rows),
        [_table(rows, levels) for levels in LEVEL_SETS]
        + [Table(LIMITS_CAPTION, LIMITS_HEADER, limits)],
        silva_plots.plots(logs, rows),
        {
            "matches": [row for played in rows.values() for row in played],
            "logs": [entry for log in logs.values() for entry in log],
        },
    )


def _class_matches(rows: ByPairing, levels: str, agent: str) -> tuple[str | float, ...]:
    """Give each match against one level its verdict. Returns a row of the limits that were used."""
    balance = Balance.between_equals(rows[Pairing(levels, agent, agent)])
    for pairing, played in rows.items():
        if (pairing.levels, pairing.player) == (levels, agent):
            usual_switches = median(row["switches"] for row in played)
            for row in played:
                row["verdict"] = classify(row, balance, usual_switches)
    return levels, agent, balance.mean_gap, balance.final_gap, balance.action


def _table(rows: ByPairing, levels: str) -> Table:
    lines: list[tuple[str, ...]] = []
    for agent in PAPER_AGENTS:
        paper = (f"{counts[agent] / PAPER_MATCHES:.0%}" for counts in (PAPER_WINS, PAPER_BALANCED))
        lines.append((agent, "the paper's switcher", *paper, "", "", "", ""))
        titles = {"switcher": "switcher", CONTROL: "never switching"}
        titles[agent] = "its equal, never switching" if agent == CONTROL else "its equal"
        if levels == "shipped":
            titles["adaptive"] = "adaptive (ours)"
        for engine, title in titles.items():
            played = rows[Pairing(levels, engine, agent)]
            won = f"{wins(played).value:.0%} ({span(wins(played))})"
            kinds = (f"{classed(played, kind).value:.0%}" for kind in KINDS)
            switches = median(row["switches"] for row in played)
            lines.append((agent, title, won, *kinds, f"{switches:g}"))
    header = ("Against", "Engine", "Engine's wins", *map(str.capitalize, KINDS), "Median switches")
    return Table(f"The paper's Figure 16 and section 5.5, with the {levels} levels", header, lines)
