"""Garcia, Crocomo and Andrade: the coefficient sweep, five profiles and two changes of skill."""

from collections.abc import Sequence
from itertools import product

from game.core.match.seeds import derive
from game.lab.batch import Row, run_all
from game.lab.papers.garcia_claims import claims, conclusion, listed
from game.lab.papers.garcia_plots import fitness_plot, profile_plot, schedule_plot, sweep_plot
from game.lab.papers.garcia_runs import (
    COEFFICIENT_SETS,
    GENERATIONS,
    GENES,
    PROFILES,
    PUBLISHED,
    SCHEDULES,
    STAGE,
    STAGE_COUNT,
    Genes,
    closed_form,
    in_game,
    sweep,
)
from game.lab.papers.rows import column, matching, mean
from game.lab.reproduction import Effort, Reproduction, Table

# Runs of each set in the sweep, and of each profile and schedule with the paper's coefficients.
RUNS: dict[Effort, tuple[int, int]] = {"quick": (8, 8), "default": (30, 100), "full": (100, 300)}
ENGINES = ("evolution", "adaptive")


def reproduce(effort: Effort, seed: int) -> Reproduction:
    sweep_runs, runs = RUNS[effort]
    swept, gaps = sweep(sweep_runs, seed)
    jobs = [
        (engine, player, run, seed)
        for engine in ENGINES
        for player in PROFILES
        for run in range(runs)
    ]
    played = run_all(in_game, jobs, "Playing the profiles")
    generations = [row for rows, _ in played for row in rows]
    summaries = [summary for _, summary in played]
    changes = [
        {"run": run, **row}
        for name in SCHEDULES
        for run in range(runs)
        for row in closed_form(name, PUBLISHED, STAGE * STAGE_COUNT, derive(seed, name, run))
    ]
    genes = [Genes.over(matching(generations, player=player)) for player in PROFILES]
    return Reproduction(
        "Evolving a whack-a-mole's difficulty",
        "B. E. R. Garcia, M. K. Crocomo and K. O. Andrade, Dynamic Difficulty Adjustment in a "
        "Whac-A-Mole like Game.",
        conclusion(gaps, generations, changes),
        f"The five profiles each play {runs} runs of {GENERATIONS} generations in the real game, "
        "against the paper's method and against our default engine at a target of 75%. The two "
        f"150-generation schedules get {runs} runs each, and the 125 coefficient sets "
        f"{sweep_runs}, with the paper's closed-form reaches. The paper has 30 runs of each "
        "profile and set, and one of each schedule.",
        claims(gaps, generations, changes),
        [_genes_table(genes, generations), _engines_table(summaries), _ranks_table(swept)],
        [profile_plot(genes), sweep_plot(swept), fitness_plot(generations), schedule_plot(changes)],
        {"sweep": swept, "generations": generations, "engines": summaries, "schedules": changes},
    )


def _genes_table(genes: Sequence[Genes], generations: Sequence[Row]) -> Table:
    rows = []
    for player, own in zip(PROFILES, genes, strict=True):
        played = matching(generations, player=player)
        values = (*own, mean(played, "skill"), mean(played, "difficulty"))
        rows.append((player, *(round(value, 2) for value in values)))
    caption = "Mean genes, skill Θ and difficulty Ψ (the paper's figures 3 and 5 to 9)"
    return Table(caption, ("Profile", *GENES, "Θ", "Ψ"), rows)


def _engines_table(summaries: Sequence[Row]) -> Table:
    rows = []
    for player, engine in product(PROFILES, ENGINES):
        runs = matching(summaries, player=player, engine=engine)
        shares = [mean(runs, key) for key in ("hit_rate", "under_pointer", "too_brief")]
        rows.append((player, engine, *(f"{share:.0%}" for share in shares)))
    header = ("Profile", "Engine", "Hits", "Moles under the pointer", "Gone before it could react")
    return Table("The paper's method beside our default engine, over all 150 moles", header, rows)


def _ranks_table(swept: Sequence[Row]) -> Table:
    ranks = {
        (t, d, e): column(matching(swept, k_t=t, k_d=d, k_e=e), "rank")
        for t, d, e in COEFFICIENT_SETS
    }
    order = sorted(ranks, key=lambda each: max(ranks[each]))
    rows = [
        (place, listed(each), listed(ranks[each]))
        for place, each in enumerate(order, 1)
        if place <= 5 or each == PUBLISHED
    ]
    header = ("Place", "Kt, Kd, Ke", "Ranks for profiles 1 to 5")
    return Table("The five sets with the best worst rank, and the paper's", header, rows)
