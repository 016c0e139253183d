"""The plots of the Garcia reproduction."""

from collections.abc import Sequence
from statistics import fmean

from game.lab.batch import Row
from game.lab.figures import new_figure
from game.lab.papers.garcia_runs import (
    GENERATIONS,
    GENES,
    PROFILES,
    PUBLISHED,
    SCHEDULES,
    STAGE,
    STAGE_COUNT,
    Genes,
)
from game.lab.papers.rows import matching, means_by
from game.lab.reproduction import Plot

SMOOTHING = 10  # generations in a moving average


def profile_plot(genes: Sequence[Genes]) -> Plot:
    figure, panels = new_figure(1, len(PROFILES), (8, 2.4), sharey=True)
    for axes, player, own in zip(panels, PROFILES, genes, strict=True):
        axes.bar(GENES, own)
        axes.set(title=player, ylim=(0, 1))
    return Plot("profiles", "Mean genes for each profile (the paper's figures 5 to 9).", figure)


def sweep_plot(swept: Sequence[Row]) -> Plot:
    figure, (axes,) = new_figure(size=(5, 4.4))
    axes.plot((0, 1), (0, 1), color="grey")
    axes.scatter([row["skill"] for row in swept], [row["difficulty"] for row in swept], 6, "silver")
    k_t, k_d, k_e = PUBLISHED
    for row, marker in zip(matching(swept, k_t=k_t, k_d=k_d, k_e=k_e), "os^Dv", strict=True):
        axes.scatter(row["skill"], row["difficulty"], 50, marker=marker, label=row["player"])
    axes.set(xlabel="Skill Θ", ylabel="Difficulty Ψ")
    axes.legend()
    return Plot("sweep", "Every coefficient set in grey, and 2, 4, 8 marked (figure 3).", figure)


def fitness_plot(generations: Sequence[Row]) -> Plot:
    figure, (axes,) = new_figure()
    fitness = means_by(matching(generations, player=PROFILES[-1]), "fitness", "generation")
    axes.plot(range(1, GENERATIONS + 1), fitness)
    axes.set(xlabel="Generation", ylabel="Mean fitness")
    return Plot("fitness", "Fitness for profile 5 (figure 4).", figure)


def schedule_plot(changes: Sequence[Row]) -> Plot:
    figure, panels = new_figure(1, len(SCHEDULES), sharey=True)
    for axes, name in zip(panels, SCHEDULES, strict=True):
        for gene in GENES:
            curve = means_by(matching(changes, player=name), gene, "generation")
            ends = range(1, len(curve) + 1)
            axes.plot(ends, [fmean(curve[max(0, n - SMOOTHING) : n]) for n in ends], label=gene)
        for stage in range(1, STAGE_COUNT):
            axes.axvline(stage * STAGE, color="silver", linestyle="-")
        axes.set(title=name, xlabel="Generation", ylim=(0, 1))
    panels[0].legend()
    return Plot("schedules", "Genes as a moving average of 10 (figures 10 and 12).", figure)
