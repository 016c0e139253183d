"""The two ends of the MOBA's ladder: whether strength 1 holds, and whether strength 0 tries."""

from statistics import fmean
from typing import NamedTuple, cast

from game.core.match.runner import Match
from game.core.match.seeds import derive
from game.core.match.setup import Setup
from game.lab.batch import run_all
from game.moba.entry import GAME
from game.moba.level import hero_files
from game.moba.rules.rounds import MobaRules
from game.moba.settings import MobaSettings
from measurements.moba.plan import PLAN
from measurements.opponents.plan import SEED, named
from measurements.printing import percent, show

STRONG = (
    *("visitors.HeroHunter", "visitors.WavePusher", "visitors.PatientCaptain"),
    *("fresh.Tactician", "fresh.Duellist", "fresh.Sieger"),
)
TRICKS = (
    *("visitors.TowerRusher", "visitors.WardenCamper"),
    *("fresh.Marcher", "fresh.Poacher", "fresh.Spammer"),
)
WITH_ITS_WAVE = 450  # a judgement: about as far as a hero can see


class Watched(NamedTuple):
    """One match. All but ``won`` and ``close``, which are the player's, describe the opponent."""

    won: bool
    close: bool
    attacks_a_minute: float
    with_its_wave: float
    tower_deaths: int


def top_table(players: str | None = None, matches: int = 30, seed: int = SEED) -> None:
    """Wins against each of the MOBA's heroes at strength 1. The player's heroes take turns."""
    heroes = list(hero_files())

    def wins(player: str, enemy: str) -> str:
        pairs = [(heroes[number % len(heroes)], enemy) for number in range(matches)]
        return f"{sum(each.won for each in _matches(player, 1, pairs, seed))} of {matches}"

    chosen = named(players, (*STRONG, *TRICKS))
    rows = ([f"`{player}`", *(wins(player, enemy) for enemy in heroes)] for player in chosen)
    show(("Player", *(f"Against the {hero}" for hero in heroes)), rows)


def bottom_table(players: str | None = None, matches: int = 30, seed: int = SEED) -> None:
    """What the MOBA's opponent does at strength 0. Its heroes take turns."""
    heroes = list(hero_files())
    pairs = [(heroes[0], heroes[number % len(heroes)]) for number in range(matches)]

    def row(player: str) -> list[str]:
        watched = _matches(player, 0, pairs, seed)
        won, close, attacks, near, deaths = map(fmean, zip(*watched, strict=True))
        shares = map(percent, (won, close, near))
        return [f"`{player}`", *shares, f"{attacks:.0f}", f"{deaths:.1f}"]

    header = ("Player", "Wins", "Close", "With its wave", "Attacks a minute", "Deaths to towers")
    show(header, map(row, named(players, ("Sitter", "OneClick", *PLAN.newcomers))))


def watch(setup: Setup) -> Watched:
    """Play a match. Time with the wave is a share of the seconds alive in which it has one."""
    match, attacks, near = Match(setup), 0, []
    match.step()
    world = cast(MobaRules, match.rules).world
    hero, wave = world.heroes[1], world.creeps[1]
    while match.in_round:
        match.step()
        attacks += hero.struck_at == world.tick - 1
        if hero.alive and wave and world.tick % GAME.ticks_per_second == 0:
            near.append(min(map(hero.gap_to, wave)) < WITH_ITS_WAVE)
    row = match.history.rounds[-1].row()
    assert GAME.yardstick
    won, close = row["winner"] == "player", GAME.yardstick.close(row)
    return Watched(won, close, 60 * attacks / row["seconds"], fmean(near), hero.tally.tower_deaths)


def _matches(
    player: str, strength: float, pairs: list[tuple[str, str]], seed: int
) -> list[Watched]:
    jobs = []
    for number, (hero, enemy) in enumerate(pairs):
        settings, own_seed = MobaSettings(hero=hero, enemy_hero=enemy), derive(seed, enemy, number)
        jobs.append(
            (PLAN.setup(player, settings, engine="fixed", strength=strength, seed=own_seed),)
        )
    return run_all(watch, jobs, "Playing")
