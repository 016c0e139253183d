"""The duels of Hoffmann's experiment, in batches that each start from fresh weights."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from ddalib.intervals import Estimate
from game.core.match.runner import Match
from game.core.match.setup import Setup, prepare
from game.fps.entry import GAME
from game.fps.settings import FpsSettings
from game.lab.batch import Row, for_run, run_all
from game.lab.estimates import share_in_groups

# The slides' own counts.
PAPER_BATCHES, DUELS = 5, 100
STRUGGLING, LEARNT = 30, 40  # duels

# The slides give the static agent four rules, and do not say which. Every choice here can shoot and
# search, and has two of three other jobs. They were fixed before any was run. The first is the
# player `static`.
STATIC_AGENTS = {
    "no rockets": ("Strafe and fire", "Heal", "Restock", "Hunt"),
    "no healing": ("Strafe and fire", "Quick rocket", "Restock", "Hunt"),
    "no restocking": ("Strafe and fire", "Quick rocket", "Heal", "Hunt"),
}
SCALINGS = {
    "penalising": "High-fitness penalising",
    "clipping": "Weight clipping",
    "culling": "Top culling",
}
ENGINES = ("learning", *SCALINGS, "adaptive")
PLAYERS = ("no rockets", "novice", "expert")  # whom every engine meets
BEATEN = "novice"  # whom the unscaled agent comes to beat, and so where scaling is judged
SLIDES = FpsSettings(rules="slides", arena="foundry")


class Counts(NamedTuple):
    """Batches of the learner against each static agent, of a scaling test, and of the rest."""

    learning: int
    scaling: int
    others: int


class Batch(NamedTuple):
    """A hundred duels, and the weights that they leave."""

    duels: Sequence[Row]
    weights: Mapping[str, float]

    def won(self, start: int, end: int = DUELS) -> list[bool]:
        """Whether the agent won, for each duel of a stretch."""
        return [duel["winner"] == "opponent" for duel in self.duels[start:end]]

    def win_share(self, start: int, end: int = DUELS) -> float:
        return fmean(self.won(start, end))

    def fitness(self, start: int, end: int = DUELS) -> float:
        return fmean(duel["fitness"] for duel in self.duels[start:end])


Played = Mapping[tuple[str, str], Sequence[Batch]]  # by engine and player


def play_all(counts: Counts, seed: int) -> Played:
    plan = {(engine, player): counts.others for engine in ENGINES for player in PLAYERS}
    plan |= {(engine, BEATEN): counts.scaling for engine in ("learning", *SCALINGS)}
    plan |= {("learning", static): counts.learning for static in STATIC_AGENTS}
    jobs = [
        (setup_for(engine, player, seed), player, batch)
        for (engine, player), count in plan.items()
        for batch in range(count)
    ]
    batches = iter(run_all(play_batch, jobs, "Duelling"))
    return {pairing: [next(batches) for _ in range(count)] for pairing, count in plan.items()}


def setup_for(engine: str, player: str, seed: int) -> Setup:
    """A pairing under the slides' rules. ``player`` may name one of the static agents."""
    if player not in STATIC_AGENTS:
        return prepare(GAME, SLIDES, engine=engine, player=player, seed=seed)
    setup = prepare(GAME, SLIDES, engine=engine, player="static", seed=seed)
    rulebase = setup.level.rulebase.model_copy(update={"static": STATIC_AGENTS[player]})
    return replace(setup, level=setup.level.model_copy(update={"rulebase": rulebase}))


def play_batch(setup: Setup, player: str, batch: int, duels: int = DUELS) -> Batch:
    match = Match(for_run(setup, batch))
    labels = {"engine": setup.engine, "player": setup.player}
    labels["static"] = player if player in STATIC_AGENTS else None
    rows = [labels | played.row(batch) for played in match.play(duels)]
    return Batch(rows, match.save()["scripting"]["weights"])


def wins(batches: Sequence[Batch], start: int = LEARNT, end: int = DUELS) -> Estimate:
    """The agent's share of wins in a stretch of duels: unless told otherwise, after learning."""
    return share_in_groups([batch.won(start, end) for batch in batches])
