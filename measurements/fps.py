"""The arena's figures: ``python -m measurements.fps CHECK``. All players are simulated."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Literal, cast

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.runner import Match
from game.core.match.seats import OPPONENT, PLAYER
from game.core.match.setup import Setup, prepare
from game.fps.entry import GAME
from game.fps.players.person import Style
from game.fps.players.styles import SimulatedPlayer
from game.fps.rules.rounds import Duel
from game.fps.rules.rulesets import RULESETS
from game.fps.settings import FpsSettings
from game.lab.batch import Row, simulate
from game.lab.pairs import EXPLOITS, gains
from measurements.running import run_checks, show

COMMON = ("beginner", "novice", "average", "expert")
STYLES = ("static", "rusher", "camper", "rocket")
OUTSIDERS = ("Fumbler", "Turret", "Rocketeer", "Regular", "Ace")
MATCH = GAME.rounds_per_match
RUNS, DUELS = 6, 32  # 150 counted duels, from the second match of each run
RANKED = 12  # the last duels of a run, over which its rank points are averaged
LADDER_DUELS, RIVAL_DUELS, LUCK_PAIRS = 30, 100, 300
TRIAL_RUNS, TRIALS, FIRST_TRIALS = 12, 50, 21
HABIT_DUELS = 15
STEADY = 0.25
# For each rival, a skill that the default engine rates near its strength, and the way to beat it.
COUNTERS = {
    "rivet": (0.0, Style(rockets_per_s=10)),
    "heron": (0.42, Style(rockets_per_s=10)),
    "mortar": (0.7, Style(stride=0.4, sidesteps=2)),
    "vesper": (1.0, Style(range=1.5)),
}


def _setup(player: str, settings: FpsSettings | None = None, **choices: object) -> Setup:
    if player in OUTSIDERS:
        player = f"{Path(__file__).with_name('fps_outsiders.py')}:{player}"
    return prepare(GAME, settings, player=player, seed=1, **choices)  # type: ignore[arg-type]


def _share(rows: Sequence[Row], test: Callable[[Row], object]) -> str:
    return f"{fmean(bool(test(row)) for row in rows):.0%}"


def _wins(rows: Sequence[Row]) -> str:
    return _share(rows, lambda row: row["winner"] == "player")


def _settled(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["round"] >= MATCH]


def targets() -> None:
    """Wins and rank points on Relaxed, Even and Tough."""

    def row(player: str) -> list[object]:
        samples = [simulate(_setup(player, target=each), DUELS, RUNS) for each in GAME.targets]
        points = [
            round(fmean(row["rank_points"] for row in rows if row["round"] >= DUELS - RANKED))
            for rows in samples
        ]
        return [player, *(_wins(_settled(rows)) for rows in samples), *points]

    aims = [f"{each:.0%}" for each in GAME.targets]
    show(
        ["Player", *(f"Wins at {a}" for a in aims), *(f"Points at {a}" for a in aims)],
        map(row, COMMON),
    )


def fairness(player: str = "") -> None:
    """The tests that ordinary duels can score, at a target of half."""
    yardstick = GAME.yardstick
    assert yardstick

    def row(name: str) -> list[object]:
        rows = simulate(_setup(name), DUELS, RUNS)
        later = _settled(rows)
        return [
            name,
            _wins([each for each in rows if each["round"] < MATCH]),
            _wins(later),
            _share(later, yardstick.close),
            _share(later, yardstick.unfought),
            _share(later, lambda each: each["strength_high"] - each["strength_low"] <= STEADY),
            f"{fmean(each['strength'] for each in later):.2f}",
            round(fmean(each["seconds"] for each in later)),
        ]

    header = (
        "Player",
        "First match",
        "Later",
        "Close",
        "Timed out",
        "Steady",
        "Strength",
        "Seconds",
    )
    show(header, map(row, [player] if player else (*COMMON, *STYLES, *OUTSIDERS)))


def _gains(player: str, ways: Sequence[str], first: bool = False) -> Iterator[list[object]]:
    count = FIRST_TRIALS if first else TRIALS
    for way, gain in gains(_setup(player), ways, TRIAL_RUNS, count, first).items():
        points = (round(100 * each) for each in (gain.value, gain.low, gain.high))
        yield [player, way, "{:+} ({:+} to {:+})".format(*points), gain.n]


def trials(player: str = "average") -> None:
    """Points of win share that effort and each exploit gain against a settled engine."""
    show(("Player", "Way", "Gain", "Pairs"), _gains(player, ["better", *EXPLOITS]))


def first(player: str = "average") -> None:
    """The same for each exploit, all through a first match."""
    show(("Player", "Way", "Gain", "Pairs"), _gains(player, list(EXPLOITS), first=True))


def effort(player: str = "beginner") -> None:
    show(("Player", "Way", "Gain", "Pairs"), _gains(player, ["better"]))


def ladder() -> None:
    """The player's wins against ``fixed``."""
    strengths = (0, 0.25, 0.5, 0.75, 1)

    def row(player: str) -> list[str]:
        setups = (_setup(player, engine="fixed", strength=each) for each in strengths)
        return [player, *(_wins(simulate(setup, LADDER_DUELS)) for setup in setups)]

    show(("Player", *strengths), map(row, ("beginner", "average", "Ace")))


def luck() -> None:
    """Under each set of rules, the wins that one free rocket gains against a settled engine."""

    def row(rules: Literal["arcade", "slides"]) -> list[str]:
        settled = Match(_setup("average", FpsSettings(rules=rules)))
        settled.play(DUELS)

        def wins(gift: int) -> str:
            rows = []
            for seed in range(LUCK_PAIRS):
                match = settled.fork(seed)
                match.start_round()
                cast(Duel, match.rules).sides[OPPONENT].hp -= gift
                rows.append(match.play_round().row())
            return _wins(rows)

        return [rules, wins(0), wins(RULESETS[rules].blast_damage)]

    show(("Rules", "Wins", "With one free rocket"), (row("arcade"), row("slides")))


def habits(setup: Setup, duels: int) -> dict[str, float]:
    """How the opponent fights, from the rules alone: its range, stillness and use of its kit."""
    match, ranges, stills, rockets, packs = Match(setup), [], [], 0, 0
    while len(match.history.rounds) < duels:
        match.step()
        duel = cast(Duel, match.rules)
        robot = duel.sides[OPPONENT]
        if match.round_ticks % 10 == 0 and (view := duel.view(OPPONENT)).foe:
            ranges.append(math.dist(view.place, view.foe.place))
            stills.append(math.hypot(view.me.vx, view.me.vy) < 1)
        if not match.in_round:
            rockets, packs = rockets + robot.tally.rockets, packs + robot.tally.packs
    return {
        "Range": fmean(ranges),
        "Still": fmean(stills),
        "Rockets": rockets / duels,
        "Packs": packs / duels,
    }


def _against(rival: str, skill: float, style: Style) -> str:
    setup = _setup(f"skill:{skill}", rival=rival)
    match = Match(setup)
    context = PlayerContext(COMMON_STYLE, setup.seed, setup.settings, setup.level, match.skill)
    match.seats[PLAYER] = SimulatedPlayer(context, style)
    return _wins([each.row() for each in match.play(RIVAL_DUELS)])


def rivals() -> None:
    """Each rival's habits, and the wins of a player of its level without its counter and with."""

    def row(name: str) -> list[object]:
        skill, counter = COUNTERS[name]
        seen = habits(_setup(f"skill:{skill}", rival=name), HABIT_DUELS).values()
        wins = [_against(name, skill, style) for style in (Style(), counter)]
        return [name, *(f"{each:.1f}" for each in seen), f"skill:{skill}", *wins]

    header = ("Rival", "Range", "Still", "Rockets", "Packs", "Player", "Wins", "With the counter")
    show(header, map(row, COUNTERS))


if __name__ == "__main__":
    run_checks(__doc__, targets, fairness, trials, first, effort, ladder, luck, rivals)
