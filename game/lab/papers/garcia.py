"""Garcia, Crocomo and Andrade: the coefficient sweep, five profiles and two changes of skill."""

from collections.abc import Mapping, Sequence
from itertools import product
from statistics import linear_regression

from game.core.match.seeds import derive
from game.lab.batch import Row, run_all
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
    Coefficients,
    Genes,
    closed_form,
    in_game,
    sweep,
)
from game.lab.papers.rows import matching, mean
from game.lab.reproduction import Claim, Effort, Reproduction, Table

RUNS = {"quick": 8, "default": 30, "full": 30}
ENGINES = ("evolution", "adaptive")
PAPER_RANKS = (38, 46, 37, 30, 4)
HALFWAY = 0.4  # a distance gene runs from 0 to 0.8, and the paper says only "high" and "low"
FITNESS_CAUSE = (
    "Fitness trades time against distance, and a miss by little costs little, so the fittest "
    "chromosome need not be one that the player can hit."
)
NEEDS_PEOPLE = Claim(
    "Players like these would be less often bored or frustrated.", "expected", None, None
)


def reproduce(effort: Effort, seed: int) -> Reproduction:
    runs = RUNS[effort]
    swept = sweep(runs, seed)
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
    stages = {name: _stages(matching(changes, player=name)) for name in SCHEDULES}
    ranks = _ranks(swept)
    return Reproduction(
        "Evolving a whack-a-mole's difficulty",
        "B. E. R. Garcia, M. K. Crocomo and K. O. Andrade, Dynamic Difficulty Adjustment in a "
        "Whac-A-Mole like Game.",
        f"All players are simulated. Each figure rests on {runs} runs (the paper: 30). The five "
        f"profiles play {GENERATIONS} generations in the real game, against the paper's method and "
        "against our default engine at a target of 75%. The sweep of 125 coefficient sets and the "
        "two 150-generation schedules use the paper's closed-form reaches.",
        [
            ranking_claim(ranks),
            *profile_claims(genes),
            _fitness_claim(matching(generations, player=PROFILES[-1])),
            *schedule_claims(*stages.values()),
            NEEDS_PEOPLE,
        ],
        [_genes_table(genes, generations), _engines_table(summaries), _ranks_table(ranks)],
        [profile_plot(genes), sweep_plot(swept), fitness_plot(generations), schedule_plot(changes)],
        {"sweep": swept, "generations": generations, "engines": summaries, "schedules": changes},
    )


def ranking_claim(ranks: Mapping[Coefficients, Sequence[int]]) -> Claim:
    ours = ranks[PUBLISHED]
    return Claim(
        "The coefficients 2, 4, 8 rank well for all five profiles at once.",
        "ranks " + _listed(PAPER_RANKS),
        "ranks " + _listed(ours),
        max(ours) <= max(PAPER_RANKS),
        f"No rank among 125 sets, by the gap between Θ and Ψ, is worse than {max(PAPER_RANKS)}.",
        "The paper takes its ranking from earlier work without describing it, and gives neither "
        "tMIN nor tMAX. Both are our readings, and the ranks depend on them.",
    )


def profile_claims(genes: Sequence[Genes]) -> list[Claim]:
    one, two, three, four, five = genes
    alert_t = max(one.t, two.t, three.t)
    return [
        Claim(
            "Profile 1, quick only across, gets far targets across and near ones up and down.",
            "high dx, low dy",
            str(one),
            one.dx > HALFWAY > one.dy,
            "dx > 0.4 > dy.",
            FITNESS_CAUSE,
        ),
        Claim(
            "Profile 2, quick only up and down, gets the reverse.",
            "low dx, high dy",
            str(two),
            two.dy > HALFWAY > two.dx,
            "dy > 0.4 > dx.",
            FITNESS_CAUSE,
        ),
        Claim(
            "Profile 3, slow both ways, gets near targets.",
            "low dx, low dy",
            str(three),
            max(three.dx, three.dy) < HALFWAY,
            "dx and dy are below 0.4.",
            FITNESS_CAUSE,
        ),
        Claim(
            "Profiles 4 and 5, slow to react, get more time than the others.",
            "higher t",
            f"t {four.t:.2f} and {five.t:.2f}, against at most {alert_t:.2f}",
            min(four.t, five.t) > alert_t,
            "Both have a higher mean t than each of profiles 1 to 3.",
            FITNESS_CAUSE,
        ),
        Claim(
            "Profile 5 gets farther targets than the slower profile 4.",
            "farther",
            f"distance {five.distance:.2f} against {four.distance:.2f}",
            five.distance > four.distance,
            "The mean of dx and dy is higher.",
            FITNESS_CAUSE,
        ),
    ]


def schedule_claims(rise: Sequence[Genes], fall: Sequence[Genes]) -> list[Claim]:
    def distances(stages: Sequence[Genes]) -> str:
        return "distance " + ", ".join(f"{each.distance:.2f}" for each in stages)

    return [
        Claim(
            "As a player speeds up (0.03, 0.12, 0.36), targets move farther away.",
            "rising",
            distances(rise),
            rise[0].distance < rise[1].distance < rise[2].distance,
            "Mean distance rises at each stage.",
            FITNESS_CAUSE,
        ),
        Claim(
            "In that schedule, time rises in the second stage and falls in the third.",
            "up, then down",
            "t " + ", ".join(f"{each.t:.2f}" for each in rise),
            rise[0].t < rise[1].t > rise[2].t,
            "Mean t is highest in the second stage.",
            FITNESS_CAUSE,
        ),
        Claim(
            "After a severe loss of speed (0.12, 0.36, 0.03), targets come near again.",
            "up, then down",
            distances(fall),
            fall[2].distance < fall[0].distance < fall[1].distance,
            "Mean distance follows the order of the speeds.",
            FITNESS_CAUSE,
        ),
    ]


def _fitness_claim(rows: Sequence[Row]) -> Claim:
    generations = [row["generation"] for row in rows]
    slope, _ = linear_regression(generations, [row["fitness"] for row in rows])
    return Claim(
        "Fitness rises over the generations for profile 5.",
        "rising trend",
        f"{slope:+.4f} a generation",
        slope > 0,
        "The least-squares slope of mean fitness is positive.",
        "Four of five chromosomes are fresh mutants, whose spread hides the elite's gains.",
    )


def _stages(rows: Sequence[Row]) -> list[Genes]:
    return [
        Genes.over([row for row in rows if (row["generation"] - 1) // STAGE == stage])
        for stage in range(STAGE_COUNT)
    ]


def _ranks(swept: Sequence[Row]) -> dict[Coefficients, list[int]]:
    return {
        (t, d, e): [row["rank"] for row in matching(swept, k_t=t, k_d=d, k_e=e)]
        for t, d, e in COEFFICIENT_SETS
    }


def _listed(numbers: Sequence[float]) -> str:
    return ", ".join(f"{number:g}" for number in numbers)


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


def _ranks_table(ranks: Mapping[Coefficients, Sequence[int]]) -> Table:
    order = sorted(ranks, key=lambda each: max(ranks[each]))
    rows = [
        (place, _listed(each), _listed(ranks[each]))
        for place, each in enumerate(order, 1)
        if place <= 5 or each == PUBLISHED
    ]
    header = ("Place", "Kt, Kd, Ke", "Ranks for profiles 1 to 5")
    return Table("The five sets with the best worst rank, and the paper's", header, rows)
