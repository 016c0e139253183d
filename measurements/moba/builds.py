"""What the MOBA's builds and its potion are worth, between sides that differ in nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.lab.batch import run_all
from game.moba.entry import GAME
from game.moba.level import hero_files, load_hero
from game.moba.settings import MobaSettings
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

Build = tuple[str, ...]


def build_duel(hero: str, builds: tuple[Build, Build], matches: int, seed: int) -> list[str]:
    """Who won each match, with the paper's `hard` playing the same hero in two builds."""
    settings = MobaSettings(hero=hero, enemy_hero=hero)
    setup = prepare(GAME, settings, engine="hard", player="hard", seed=seed)
    mine, theirs = (setup.level.hero.model_copy(update={"build": build}) for build in builds)
    level = setup.level.played_by(mine).model_copy(update={"roster": [theirs]})
    return [result.row()["winner"] for result in Match(replace(setup, level=level)).play(matches)]
