"""What the MOBA's builds and its potion are worth, between sides that differ in nothing else.

Both sides play the same hero, and are one of the paper's agents, which no tuning changes.
"""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup, prepare
from game.lab.batch import Row, run_all
from game.moba.entry import GAME
from game.moba.level import hero_files, load_hero
from game.moba.settings import MobaSettings
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

SHOPS_ORDER, NO_POTIONS = "the shop's order", "no potions"
SEATS = ("player", "opponent")


def builds_table(matches: int = 30, seed: int = SEED) -> None:
    """Each MOBA hero in its own build against other builds, and with potions against without."""
    each_way = max(1, matches // 2)

    def rows(hero: str) -> Iterator[list[object]]:
        for other in (SHOPS_ORDER, *(each for each in hero_files() if each != hero), NO_POTIONS):
            jobs = [(hero, other, seat, each_way, seed) for seat in SEATS]
            played = dict(zip(SEATS, run_all(_play, jobs, "Playing"), strict=True))
            won = [row["winner"] == seat for seat in SEATS for row in played[seat]]
            sieges = [row["ending"] == "siege" for seat in SEATS for row in played[seat]]
            against = other if other in (SHOPS_ORDER, NO_POTIONS) else f"the {other}'s build"
            yield [hero, against, len(won), percent(fmean(won)), percent(fmean(sieges))]

    header = ("Hero", "Against itself with", "Matches", "Won", "Siege")
    show(header, (row for hero in hero_files() for row in rows(hero)))


def contest(hero: str, other: str, seat: str, seed: int) -> Setup:
    """A hero as it is shipped in ``seat``, against itself with one thing changed."""
    settings = MobaSettings(hero=hero, enemy_hero=hero)
    seed, turn = derive(seed, hero, other, seat), 1 if seat == "player" else -1
    if other == NO_POTIONS:
        player, engine = ("regular", "easy")[::turn]
        setup = prepare(GAME, settings, engine=engine, player=player, seed=seed)
        return _easy_as_dry_regular(setup)
    setup = prepare(GAME, settings, engine="hard", player="hard", seed=seed)
    level, build = setup.level, () if other == SHOPS_ORDER else load_hero(other).build
    players, opponents = (level.hero, level.hero.model_copy(update={"build": build}))[::turn]
    return replace(setup, level=level.played_by(players).model_copy(update={"roster": [opponents]}))


def _easy_as_dry_regular(setup: Setup) -> Setup:
    """The setup with ``regular``, less its potions, under the name of ``easy``."""
    agents = setup.level.opponents
    dry = agents.named("regular").model_copy(update={"name": "easy", "potions": False})
    levels = [dry if each.name == "easy" else each for each in agents.levels]
    changed = agents.model_copy(update={"levels": levels})
    return replace(setup, level=setup.level.model_copy(update={"opponents": changed}))


def _play(hero: str, other: str, seat: str, matches: int, seed: int) -> list[Row]:
    return [result.row() for result in Match(contest(hero, other, seat, seed)).play(matches)]
