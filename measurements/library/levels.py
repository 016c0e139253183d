"""What naming the level is worth: each game is played with ``Levels`` and without."""

import copy
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ddalib import Difficulty, Levels
from measurements.library.players import KINDS, Kind, Player, Stage, stage
from measurements.printing import percent, show

BOSS_TARGET, TARGET = 0.5, 0.75

# The platformer: three worlds, each of five ordinary levels and a boss, and then two more levels.
PLATFORMER_LEVELS, WORLD, AFTER_A_BOSS = 20, 6, 2
ORDINARY_LABEL, BOSS_LABEL = 0.5, 0.9
ORDINARY_RANGE, BOSS_RANGE = (0.4, 0.6), (0.7, 1.0)  # the truth behind those labels
LABELLED = ("all", "bosses", "no levels")  # the ways to play it, in the order of a cell's figures
MOST_TRIES = 50  # after which a player is let through

UNKNOWN_LEVELS, UNKNOWN_RANGE = 12, (0.2, 0.8)
# The people who have played before, and how often each person meets each level. Levels that are met
# once come in a fixed order, and are tried until cleared. Otherwise they are shuffled.
HISTORIES = ((10, 25), (10, 5), (10, 1), (100, 1))
# Later people, over whom a level's chance is averaged. One visit each needs more of them.
MEASURED_PEOPLE = {25: 10, 5: 10, 1: 50}
LEAST_REACHED = 0.9  # a level is in reach if the knobs could give the target in this share of tries
MARK = 0.08

CHECKPOINTS = (10, 100, 300, 600)


class Playthrough(NamedTuple):
    """The tries that one player took at each boss, at each level after one, and in all."""

    at_bosses: list[int]
    after_bosses: list[int]
    in_all: int


def boss_table(players: int = 200, seed: int = 1000) -> None:
    """Tries at a boss, and first-time clears of the levels after it, with rough labels."""
    rows = (_boss_row(name, players, seed) for name in KINDS)
    show(("Players", "Tries at a boss", "Next levels at the first try", "All attempts"), rows)


def hardness_table(games: int = 3, seed: int = 1000) -> None:
    """How near the target each level of unknown hardness is, once others have played it."""
    columns = [f"{people} people × {meetings}" for people, meetings in HISTORIES]
    rows = (
        (name, *(_hardness_cell(name, *history, games, seed) for history in HISTORIES))
        for name in KINDS
    )
    show(("Players", *columns), rows)


def drift_table(players: int = 600, seed: int = 1000) -> None:
    """Whether hardness drifts, as hundreds of learners meet the same levels in the same order."""
    header = ("Players", "Mean", "First third", "Last third", "Easiest", "Hardest", "Success")
    show(header, _drift_rows(players, seed))


def platformer(kind: Kind, seed: str, labelled: str) -> Playthrough:
    """One player's way through a new game, in which nothing has been learnt from anyone else."""
    draw, player = random.Random(f"game {seed}"), Player(kind, seed)
    numbers = range(1, PLATFORMER_LEVELS + 1)
    bosses = numbers[WORLD - 1 :: WORLD]
    labels = dict.fromkeys(numbers if labelled == "all" else (), ORDINARY_LABEL)
    levels = None if labelled == "no levels" else Levels(labels | dict.fromkeys(bosses, BOSS_LABEL))
    difficulty, tries = Difficulty(BOSS_TARGET, speed=(0, 1)), {}
    for number in numbers:
        hardness = draw.uniform(*(BOSS_RANGE if number in bosses else ORDINARY_RANGE))
        level = stage(number, hardness, kind, draw)
        tries[number] = len(_clear(player, level, difficulty, levels))
    after = [tries[boss + 1 + step] for boss in bosses for step in range(AFTER_A_BOSS)]
    return Playthrough([tries[boss] for boss in bosses], after, sum(tries.values()))


def misses(kind: Kind, seed: str, people: int, meetings: int, named: bool) -> list[float]:
    """How far from the target each level in reach is, for the players who come after ``people``.

    It is the mean of their true chances, which has less noise than their share of successes. Each
    of them starts from what ``people`` taught, and teaches the next one nothing.
    """
    draw = random.Random(f"game {seed}")
    game, levels = _unknown_levels(kind, draw), Levels() if named else None
    chances: dict[Stage, list[float]] = defaultdict(list)
    reached: dict[Stage, list[bool]] = defaultdict(list)
    for person in range(0 if named else people, people + MEASURED_PEOPLE[meetings]):
        player, difficulty = Player(kind, f"{seed} {person}"), Difficulty(TARGET, speed=(0, 1))
        shuffle = random.Random(f"order {seed} {person}")
        order = shuffle.sample(game * meetings, len(game) * meetings) if meetings > 1 else game
        known = copy.deepcopy(levels) if person >= people else levels
        for level in order:
            in_reach = player.chance(level, 1) <= TARGET <= player.chance(level, 0)
            faced = _clear(player, level, difficulty, known, 1 if meetings > 1 else MOST_TRIES)
            if person >= people:
                chances[level] += faced
                reached[level].append(in_reach)
    kept = [level for level in game if fmean(reached[level]) >= LEAST_REACHED]
    return [abs(fmean(chances[level]) - TARGET) for level in kept]


def _clear(
    player: Player,
    level: Stage,
    difficulty: Difficulty,
    levels: Levels | None,
    most_tries: int = MOST_TRIES,
) -> list[float]:
    """Play a level until it is cleared. Return the player's true chance at each try."""
    if levels is not None:
        difficulty.begin(levels[level.name])
    chances = []
    for _ in range(most_tries):
        chances.append(player.chance(level, difficulty.strength))
        if player.attempt(level, difficulty):
            break
    return chances


def _unknown_levels(kind: Kind, draw: random.Random) -> list[Stage]:
    return [stage(name, draw.uniform(*UNKNOWN_RANGE), kind, draw) for name in range(UNKNOWN_LEVELS)]


def _boss_row(name: str, players: int, seed: int) -> Sequence[object]:
    tries, clears, rates = [], [], []
    for labelled in LABELLED:
        runs = [platformer(KINDS[name], f"{seed} {name} {run}", labelled) for run in range(players)]
        tries.append(f"{fmean(each for run in runs for each in run.at_bosses):.1f}")
        clears.append(percent(fmean(each == 1 for run in runs for each in run.after_bosses)))
        rates.append(percent(PLATFORMER_LEVELS / fmean(run.in_all for run in runs)))
    return name, *(", ".join(cell) for cell in (tries, clears, rates))


def _hardness_cell(name: str, people: int, meetings: int, games: int, seed: int) -> str:
    parts = []
    for named in (True, False):
        seeds = (f"{seed} {name} {game}" for game in range(games))
        found = [
            miss for each in seeds for miss in misses(KINDS[name], each, people, meetings, named)
        ]
        within, worst = sum(miss <= MARK for miss in found), max(found, default=0)
        parts.append(f"{within}/{len(found)} ({100 * worst:.0f})")
    return ", ".join(parts)


def _drift_rows(players: int, seed: int) -> Iterator[Sequence[object]]:
    kind, levels = KINDS["Learners"], Levels()
    game = _unknown_levels(kind, random.Random(f"game {seed}"))
    yield "The truth", *_summary([level.hardness for level in game]), percent(None)
    chances: list[float] = []
    for person in range(1, players + 1):
        player, difficulty = Player(kind, f"{seed} {person}"), Difficulty(TARGET, speed=(0, 1))
        for level in game:
            chances += _clear(player, level, difficulty, levels)
        if person in CHECKPOINTS or person == players:
            yield person, *_summary([level.hardness for level in levels]), percent(fmean(chances))
            chances = []


def _summary(hardness: Sequence[float]) -> list[str]:
    third = len(hardness) // 3
    means = fmean(hardness), fmean(hardness[:third]), fmean(hardness[-third:])
    return [f"{figure:.2f}" for figure in (*means, min(hardness), max(hardness))]
