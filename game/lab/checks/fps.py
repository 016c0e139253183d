"""The arena's figures: ``python -m game.lab.checks.fps CHECK``. All players are simulated."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

from game.core.match import Match
from game.core.seats import OPPONENT
from game.core.setup import Setup, prepare
from game.fps.record import GAME
from game.fps.rulesets import RULESETS
from game.fps.settings import FpsSettings
from game.lab.batch import Row, simulate
from game.lab.checks.running import run_checks, show
from game.lab.trials import EXPLOITS, gains

COMMON = ("beginner", "novice", "average", "expert")
STYLES = ("static", "rusher", "camper", "rocket")
OUTSIDERS = ("Fumbler", "Turret", "Rocketeer", "Regular", "Ace")
MATCH = GAME.rounds_per_match
RUNS, DUELS = 6, 32  # 150 counted duels, from the second match of each run
RANKED = 12  # the last duels of a run, over which its rank points are averaged
LADDER_DUELS, RIVAL_DUELS, LUCK_RUNS = 30, 60, 8
TRIAL_RUNS, TRIALS = 12, 50
STEADY = 0.25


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
    show(["Player", *(f"Wins at {a}" for a in aims), *(f"Points at {a}" for a in aims)], map(row, COMMON))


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

    header = ("Player", "First match", "Later", "Close", "Timed out", "Steady", "Strength", "Seconds")
    show(header, map(row, [player] if player else (*COMMON, *STYLES, *OUTSIDERS)))


def _gains(player: str, ways: Sequence[str], first: bool = False) -> Iterator[list[object]]:
    for way, gain in gains(_setup(player), ways, TRIAL_RUNS, TRIALS, first).items():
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
    """Under each set of rules: how often the winner had less left than one blast takes."""

    def row(name: str) -> list[str]:
        rows = _settled(simulate(_setup("average", FpsSettings(rules=name)), DUELS, LUCK_RUNS))  # type: ignore[arg-type]
        blast = RULESETS[name].blast_damage
        taken = sum(each["player_taken"] for each in rows)
        return [
            name,
            _share(rows, lambda each: max(each["player_hp"], each["opponent_hp"]) <= blast),
            f"{sum(each['player_taken_blasts'] for each in rows) / taken:.0%}",
        ]

    show(("Rules", "Within one blast", "Damage from blasts"), map(row, RULESETS))


def habits(setup: Setup, duels: int) -> dict[str, float]:
    """How the opponent fights, from the rules alone: its range, stillness and use of its kit."""
    match, ranges, stills, rockets, packs = Match(setup), [], [], 0, 0
    while len(match.history.rounds) < duels:
        match.step()
        duel, robot = match.rules, match.rules.sides[OPPONENT]  # type: ignore[attr-defined]
        if match.round_ticks % 10 == 0 and (view := duel.view(OPPONENT)).foe:
            ranges.append(abs(complex(*view.place) - complex(*view.foe.place)))
            stills.append(abs(complex(view.me.vx, view.me.vy)) < 1)
        if not match.in_round:
            rockets, packs = rockets + robot.tally.rockets, packs + robot.tally.packs
    return {"Range": fmean(ranges), "Still": fmean(stills), "Rockets": rockets / duels, "Packs": packs / duels}


def rivals() -> None:
    """Each rival's habits, and the wins of a matched player, against it and against ``fixed``."""
    skills = {"rivet": 0.12, "heron": 0.5, "mortar": 0.8, "vesper": 1}

    def row(name: str, strength: float) -> list[object]:
        player = f"skill:{skills[name]}"
        rival = _setup(player, rival=name)
        plain = _setup(player, engine="fixed", strength=strength)
        figures = [f"{each:.2f}" for each in habits(rival, RIVAL_DUELS // 3).values()]
        return [name, *figures, player, *(_wins(simulate(s, RIVAL_DUELS)) for s in (rival, plain))]

    header = ("Rival", "Range", "Still", "Rockets", "Packs", "Player", "Wins", "Against fixed")
    show(header, (row(each.name, each.strength) for each in GAME.rivals))


if __name__ == "__main__":
    run_checks(__doc__, targets, fairness, trials, first, effort, ladder, luck, rivals)
