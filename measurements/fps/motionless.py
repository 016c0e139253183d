"""What the arena's robot does to a player who touches nothing."""

from statistics import median
from typing import cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.core.match.setup import Setup, prepare
from game.fps.entry import GAME
from game.fps.rules.rounds import Duel
from game.fps.settings import FpsSettings
from game.fps.snapshot import Command
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

STRENGTHS = (0.0, 0.1, 0.25, 0.5, 1.0)
AIM_S = 60  # within which even the weakest robot should win


def motionless_table(rounds: int = 90, seed: int = SEED) -> None:
    """How soon the arena's robot beats a player who touches nothing."""

    def row(engine: str, strength: float, settings: FpsSettings) -> list[object]:
        setup = prepare(GAME, settings, engine=engine, strength=strength, seed=seed)
        seconds, accuracy = against_motionless(setup, rounds)
        in_time = percent(sum(each <= AIM_S for each in seconds) / rounds)
        times = (f"{median(seconds):.0f}", f"{max(seconds):.0f}")
        return [f"`{engine}`", settings.rules, strength, in_time, *times, percent(accuracy)]

    usual = FpsSettings()
    # Duels that nobody plays teach `adaptive` nothing, so it stays where it starts.
    weakest = FpsSettings(adaptive=usual.adaptive.model_copy(update={"start": 0.0}))
    cases = [("adaptive", 0.0, weakest), ("fixed", 0.0, FpsSettings(rules="slides"))]
    cases += [("fixed", strength, usual) for strength in STRENGTHS]
    header = ("Engine", "Rules", "Strength", f"Won in {AIM_S} s", "Median (s)", "Longest (s)")
    show((*header, "Bullets that hit"), (row(*case) for case in cases))


def against_motionless(setup: Setup, rounds: int) -> tuple[list[float], float]:
    """The length of each duel, and the share of the robot's bullets that hit."""
    match, shots, hits = Match(setup), 0, 0
    while len(match.history.rounds) < rounds:
        match.step(Command())
        if not match.in_round:
            tally = cast(Duel, match.rules).sides[OPPONENT].tally
            shots, hits = shots + tally.shots, hits + tally.hits
    return [result.outcome.seconds for result in match.history.rounds], hits / shots
