"""Whether Rush gives every hand a run of the same length, and whether any trick raises a score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from statistics import fmean, median, quantiles
from typing import Any

from game.core.match.contracts import COMMON_STYLE, PlayerContext
from game.core.match.rounds import Outcome
from game.core.match.runner import Match
from game.core.match.seats import PLAYER, Seat
from game.core.match.setup import Setup, prepare
from game.core.plugins.names import style_and_skill
from game.mole.entry import GAME
from game.mole.players.board import Board
from game.mole.players.styles import BODIES, SimulatedHand, build_player
from game.mole.rush.level import rush_setup, within_bounds
from game.mole.rush.player import OneAtATime
from game.mole.rush.rules import RushRules
from game.mole.rush.snapshot import Popup
from game.mole.settings import MoleSettings
from game.mole.snapshot import Hand
from measurements.printing import percent, show

VERY_SLOW, ITS_SLOWNESS = "very slow", 1.4  # times a hand of skill 0, for reaches of 2.5 s
PLAIN = (VERY_SLOW, "novice", "average", "expert")
IMPAIRED = ("weak-sided", "limited-range", "tremor", "noisy", "lapsing", "combined")
TICKS_A_PRESS = 8  # about as fast as a finger can go on clicking

Trick = Callable[[Hand, RushRules], Hand]


class SlowHand(SimulatedHand):
    def _vary(self, seconds: float, skill: float, index: int) -> float:
        return ITS_SLOWNESS * super()._vary(seconds, skill, index)


def rush_table(runs: int = 20, first_seed: int = 0) -> None:
    """Rush's runs for each hand and way of selecting, after one calm game and with none."""
    cases = [(hand, "click") for hand in (*PLAIN, *IMPAIRED)]
    some = (VERY_SLOW, "expert", "tremor")
    cases += [(hand, way) for way in ("touch", "dwell") for hand in some]
    cases += [("average", "switch")]
    seeds = range(first_seed, first_seed + runs)
    header = ("Hand", "Select by", "Pace", "Run", "Beat the King", "Score")
    show((*header, "Newcomer's run", "Newcomer's score"), (_row(*case, seeds) for case in cases))


def tricks_table(runs: int = 20, first_seed: int = 0) -> None:
    """Rush's mean score with each trick, as a share of the same hand's score without it."""
    seeds = range(first_seed, first_seed + runs)
    hands = (VERY_SLOW, "average", "expert")
    columns = [_shares(hand, seeds) for hand in hands]
    rows = ([trick, *(percent(column[trick]) for column in columns)] for trick in columns[0])
    show(("Trick", *map(_name, hands)), rows)


def _row(hand: str, way: str, seeds: range) -> list[str]:
    known = [_run(hand, _known(hand, seed, selection=way)) for seed in seeds]
    new = [_run(hand, rush_setup(_calm(seed, selection=way), {})) for seed in seeds]
    pace = f"{median(each.fields['pace_s'] for each in known):.2f} s"
    won = percent(fmean(each.success for each in known))
    scores = [f"{_score(runs):,.0f}" for runs in (known, new)]
    return [_name(hand), way, pace, _length(known), won, scores[0], _length(new), scores[1]]


def _shares(hand: str, seeds: range) -> dict[str, float]:
    def score(setups: Sequence[Setup], trick: Trick | None = None) -> float:
        return _score([_run(hand, setup, trick) for setup in setups])

    usual = [_known(hand, seed) for seed in seeds]
    new = [rush_setup(_calm(seed), {}) for seed in seeds]
    touch = [rush_setup(_calm(seed, selection="touch"), {}) for seed in seeds]
    nine = dict.fromkeys(("left", "right", "up", "down"), 1)
    tried = {
        f"Starting at {times:g} times their reach": score([_slowed(s, times) for s in usual])
        for times in (0.75, 1.15, 2)
    }
    tried |= {
        "Pausing at each mole, and aiming meanwhile": score(usual, Pausing()),
        "Clicking all the time, while aiming": score(usual, _mashing),
        "Clicking every hole in turn": score(new, _sweeping),
        "One column fewer": score([_known(hand, seed, limits={"left": 1}) for seed in seeds]),
        "Nine holes": score([_known(hand, seed, limits=nine) for seed in seeds]),
        "One row": score([_known(hand, seed, assist={"axis": "horizontal"}) for seed in seeds]),
    }
    honest = score(usual)
    shares = {trick: points / honest for trick, points in tried.items()}
    return shares | {
        "Sweeping over every hole, by touch": score(touch, _sweeping) / score(touch),
        "Dawdling in the warm-up": score(new, Dawdling()) / score(new),
    }


class Pausing:
    """A trick: pause as each mole appears, move onto it, and go back only because one must."""

    _paused_at = 0

    def __call__(self, hand: Hand, rules: RushRules) -> Hand:
        urgent = rules.most_urgent
        if urgent and urgent.since_s == rules.clock_s and self._paused_at != rules.ticks:
            self._paused_at = rules.ticks
            return Hand(*urgent.cell, resumed=True)
        mark = rules.snapshot().mark if self._paused_at == rules.ticks else None
        return Hand(*mark) if mark else hand


class Dawdling:
    """A trick: hold back the first press at each mole of the warm-up."""

    _spared: Popup | None = None

    def __call__(self, hand: Hand, rules: RushRules) -> Hand:
        if rules.warm_up and hand.pressed and rules.most_urgent is not self._spared:
            self._spared = rules.most_urgent
            return hand._replace(pressed=False)
        return hand


def _mashing(hand: Hand, rules: RushRules) -> Hand:
    return hand._replace(pressed=rules.ticks % TICKS_A_PRESS < TICKS_A_PRESS / 2)


def _sweeping(hand: Hand, rules: RushRules) -> Hand:
    """It goes to and fro along each row, at 30 holes a second, whatever the hand would do."""
    holes = sorted(rules.cells, key=lambda cell: (cell[1], -cell[0] if cell[1] % 2 else cell[0]))
    return Hand(*holes[rules.ticks // 2 % len(holes)], pressed=rules.ticks % 2 == 0)


def _calm(seed: int, **settings: Any) -> Setup:
    return prepare(GAME, MoleSettings(**settings), seed=seed)


def _known(hand: str, seed: int, **settings: Any) -> Setup:
    """A run for a hand that has played one calm game."""
    calm = Match(_calm(seed, **settings))
    calm.seats[PLAYER] = _seat(hand, calm.setup)
    calm.play(GAME.rounds_per_match)
    return rush_setup(calm.setup, calm.save())


def _slowed(setup: Setup, times: float) -> Setup:
    reach_s = within_bounds(times * setup.level.reach_s)
    return replace(setup, level=setup.level.model_copy(update={"reach_s": reach_s}))


def _seat(hand: str, setup: Setup) -> Seat[Board, Hand]:
    style, skill = style_and_skill(GAME, "skill:0" if hand == VERY_SLOW else hand)
    if hand == VERY_SLOW:
        return SlowHand(BODIES[COMMON_STYLE], skill, setup.seed)
    return build_player(PlayerContext(style, setup.seed, setup.settings, setup.level, skill))


def _run(hand: str, setup: Setup, trick: Trick | None = None) -> Outcome:
    rules = RushRules(setup.level, setup.settings, setup.seed)
    seat = OneAtATime(_seat(hand, setup))
    while rules.outcome is None:
        command = seat.command(rules)
        rules.step(trick(command, rules) if trick else command)
    return rules.outcome


def _name(hand: str) -> str:
    return hand.capitalize() if hand == VERY_SLOW else f"`{hand}`"


def _score(runs: Sequence[Outcome]) -> float:
    return fmean(each.fields["score"] for each in runs)


def _length(runs: Sequence[Outcome]) -> str:
    """The median, and the range that holds eight runs in ten."""
    seconds = [each.seconds for each in runs]
    low, *_, high = quantiles(seconds, n=10, method="inclusive")
    return f"{median(seconds):.0f} s ({low:.0f}–{high:.0f})"
