"""The arena's figures: ``python -m game.lab.checks.fps CHECK``. All players are simulated."""

from collections.abc import Sequence
from statistics import fmean

from scipy.stats import kruskal

from game.core.setup import prepare
from game.fps.record import GAME
from game.lab.batch import Row, run_all, simulate
from game.lab.checks.running import line, run_checks
from game.lab.papers.hoffmann import SCALINGS, play_batch
from game.lab.trials import gains

STYLES = ("static", "rusher", "camper", "rocket")
PANEL = ("skill:0.1", "skill:0.5", "skill:0.9", *STYLES)
TARGETS = (0.3, 0.5, 0.7)
RUNS, DUELS, SKIPPED = 8, 30, 5  # 200 counted duels, from the sixth of each run
TACTICS_RUNS, TACTICS_DUELS = 8, 60
LADDER_DUELS = 60
EFFORT_RUNS, EFFORT_TRIALS = 15, 40
SIGNIFICANT = 0.05


def _counted(engine: str, player: str, target: float) -> list[Row]:
    rows = simulate(prepare(GAME, engine=engine, player=player, target=target), DUELS, RUNS)
    return [row for row in rows if row["round"] >= SKIPPED]


def _wins(rows: Sequence[Row]) -> str:
    return f"{fmean(row['winner'] == 'player' for row in rows):.1%}"


def targets() -> None:
    """The player's wins against the default engine at each target, and the most timeouts."""
    line("Player", *(f"{target:.0%}" for target in TARGETS), "Timed out, at worst")
    for player in PANEL:
        samples = [_counted("adaptive", player, target) for target in TARGETS]
        timed_out = max(fmean(row["timed_out"] for row in rows) for rows in samples)
        line(player, *map(_wins, samples), f"{timed_out:.1%}")


def scaling() -> None:
    """The player's wins against each scaling method, sampled as in ``targets``."""
    line("Player", *SCALINGS)
    for player in PANEL:
        line(player, *(_wins(_counted(engine, player, 0.5)) for engine in SCALINGS))


def tactics() -> None:
    """The weights that learning ends with against each style, and whether they differ."""
    weights = {}
    for style in STYLES:
        setup = prepare(GAME, engine="learning", player=style)
        jobs = [(setup, run, TACTICS_DUELS) for run in range(TACTICS_RUNS)]
        weights[style] = [each for _, each in run_all(play_batch, jobs, style)]
    line("Rule", *STYLES, "Kruskal-Wallis p")
    for rule in weights[STYLES[0]][0]:
        samples = [[each[rule] for each in weights[style]] for style in STYLES]
        chance = kruskal(*samples).pvalue
        mark = " *" if chance < SIGNIFICANT else ""
        line(rule, *(round(fmean(sample)) for sample in samples), f"{chance:.3f}{mark}")


def ladder() -> None:
    """The player's wins against ``fixed``, and the damage that it deals them in a duel."""
    strengths = (0, 0.25, 0.5, 0.75, 1)
    line("Player", *strengths)
    for player in ("skill:0", "skill:0.5", "skill:1"):
        setups = [prepare(GAME, engine="fixed", player=player, strength=s) for s in strengths]
        samples = [simulate(setup, LADDER_DUELS) for setup in setups]
        damage = [fmean(row["opponent_damage"] for row in rows) for rows in samples]
        line(player, *(f"{_wins(r)} ({d:.0f})" for r, d in zip(samples, damage, strict=True)))


def effort() -> None:
    """Only the effort test of ``compare``, on a larger sample, for the styles that gain least."""
    for style in ("camper", "rocket"):
        setup = prepare(GAME, player=style, seed=1)
        gain = gains(setup, ["better"], EFFORT_RUNS, EFFORT_TRIALS)["better"]
        line(style, f"{gain.value:+.1%} ({gain.low:+.1%} to {gain.high:+.1%})", gain.n)


if __name__ == "__main__":
    run_checks(__doc__, targets, scaling, tactics, ladder, effort)
