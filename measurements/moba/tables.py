"""The tables that only the MOBA has: heroes, and the paper's opponent levels."""

from itertools import combinations
from statistics import fmean, median

from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.lab.batch import Row, run_all, simulate
from game.moba.entry import GAME
from game.moba.level import hero_files
from game.moba.opponent.behaviour import Opponent
from game.moba.settings import MobaSettings
from measurements.moba.plan import first_tower_minutes
from measurements.opponents.plan import SEED
from measurements.printing import percent, show

MIDDLE_STRENGTH = 0.5


def heroes_table(matches: int = 50, seed: int = SEED) -> None:
    """Each pairing of the MOBA's heroes, with the ladder's middle rung playing both."""
    each_way = max(1, matches // 2)

    def row(heroes: tuple[str, str]) -> list[object]:
        first, second = heroes
        jobs = [(first, second, each_way, seed), (second, first, each_way, seed)]
        as_player, as_opponent = run_all(_between_equals, jobs, "Playing")
        won = [each["winner"] == "player" for each in as_player]
        won += [each["winner"] == "opponent" for each in as_opponent]
        rows = as_player + as_opponent
        sieges = fmean(each["ending"] == "siege" for each in rows)
        minutes = f"{median(each['seconds'] for each in rows) / 60:.1f}"
        shares = map(percent, (fmean(won), sieges))
        return [first, second, len(rows), *shares, minutes, first_tower_minutes(rows)]

    header = ("Hero", "Against", "Matches", "Won", "Siege", "Minutes", "First tower")
    show(header, map(row, combinations(hero_files(), 2)))


def _between_equals(hero: str, enemy_hero: str, matches: int, seed: int) -> list[Row]:
    settings = MobaSettings(hero=hero, enemy_hero=enemy_hero)
    own_seed = derive(seed, hero, enemy_hero)
    setup = prepare(GAME, settings, engine="fixed", strength=MIDDLE_STRENGTH, seed=own_seed)
    rungs = setup.level.opponents.rungs
    match = Match(setup)
    match.seats[PLAYER] = Opponent(PLAYER, setup.seed, rungs[len(rungs) // 2])
    return [result.row() for result in match.play(matches)]


def opponent_levels_table(matches: int = 10) -> None:
    """Each of Silva's opponent levels in the MOBA, against the one below it."""

    def row(player: str, engine: str) -> list[object]:
        rows = simulate(prepare(GAME, engine=engine, player=player), matches).rows
        return [player, engine, matches, percent(fmean(r["winner"] == "player" for r in rows))]

    header = ("Player's side", "Opponent", "Matches", "Won")
    show(header, map(row, ("regular", "hard"), ("easy", "regular")))
