"""What ``mark`` gives to engines from no work to good work."""

from dataclasses import replace
from pathlib import Path

from game.catalog import GAMES
from game.core.errors import UserError
from game.core.files.paths import SHIPPED
from game.core.match.setup import prepare
from game.lab.comparison import quick_sample
from game.modes.classroom.coursework import grading
from game.modes.classroom.coursework.running import play_engine
from measurements.opponents.plan import SEED, named
from measurements.printing import show

OWN = Path(__file__).with_name("engines.py")
ENGINES = {
    **{
        name: f"{OWN}:{name}"
        for name in ("Stub", "Constant", "Random", "RubberBand", "ByTurns", "Bisection", "Elo")
    },
    "Staircase": f"{SHIPPED / 'examples/staircase_engine.py'}:Staircase",
    "adaptive": "adaptive",
}


def marks_table(
    game: str, engines: str | None = None, sample: str = "quick", seed: int = SEED
) -> None:
    """Marks in the assignment open, for lazy and honest engines.

    The sample is quick, full, or rounds: the full one less its pairs, which take most of the time.
    """
    entry = GAMES[game]
    samples = {
        "quick": quick_sample(entry),
        "full": entry.sample,
        "rounds": replace(entry.sample, pairs=0),
    }
    if sample not in samples:
        raise UserError(f"The sample is one of {', '.join(samples)}.")

    def row(name: str) -> list[object]:
        setup = prepare(entry, engine=ENGINES.get(name, name), seed=seed)
        scores = play_engine(None, setup, samples[sample], sample == "quick", False).scores
        credits = grading.credits(scores, setup.target).items()
        short = ", ".join(f"{test} {credit:.0%}" for test, credit in credits if credit < 1)
        return [f"`{name}`", f"{grading.points(scores, setup.target):.0f}", short]

    show(("Engine", "Score", "Credits under 100%"), map(row, named(engines, tuple(ENGINES))))
