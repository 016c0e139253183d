"""Whether each of whack-a-mole's tips goes to the hand that needs it, and helps that hand."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ddalib.targets import Point, covers
from game.mole.rules.rounds import MoleRules
from game.mole.snapshot import TICK_S, Hand
from measurements.mole.cheats import EveryHole, Pauser, Player, is_far
from measurements.mole.score import TOUCH, Way, mean_rank, mean_score, reviewed, second_games
from measurements.printing import show

# Each of these is a judgement.
LATE_TICKS = 20  # by which a hesitant hand puts off its press
DRIFT_SPEED, DRIFTS_TO = 1.0, 0.5  # cells a second, and the column at which it stops
SMALL_RANGE = 0.4  # cells from the centre
REACTION_S = 0.5


@dataclass
class Hesitant:
    """An honest hand that stops on the mole for a moment before it presses."""

    hand: Player
    _waited: int = 0

    def command(self, rules: MoleRules) -> Hand:
        if rules.mole is None:
            self._waited = 0
        elif self._waited:
            self._waited = (self._waited + 1) % LATE_TICKS
            return Hand(*rules.raw, pressed=self._waited == 0)
        own = self.hand.command(rules)
        self._waited = int(own.pressed)
        return own._replace(pressed=False)


@dataclass
class Drifting:
    """An honest hand that drifts to the left between moles."""

    hand: Player

    def command(self, rules: MoleRules) -> Hand:
        own = self.hand.command(rules)
        if rules.mole is None and own.x > DRIFTS_TO:
            return own._replace(x=own.x - DRIFT_SPEED * TICK_S)
        return own


@dataclass
class Curious:
    """An honest hand that first taps any hedgehog, in no time, so that only the streak suffers."""

    hand: Player
    _was_at: Point = (0.0, 0.0)

    def command(self, rules: MoleRules) -> Hand:
        if rules.mole and rules.mole.decoy and rules.age == 0:
            self._was_at = rules.raw
            return Hand(*rules.mole.decoy, True)
        if rules.mole and rules.mole.decoy and rules.age == 1:
            return Hand(*self._was_at)
        return self.hand.command(rules)


@dataclass
class Silent:
    """An honest hand that never presses."""

    hand: Player

    def command(self, rules: MoleRules) -> Hand:
        return self.hand.command(rules)._replace(pressed=False)


@dataclass
class Cramped:
    """A hand that can go only ``cells`` from the centre, and presses if that is enough."""

    cells: float

    def command(self, rules: MoleRules) -> Hand:
        centre: Point = rules.level.centre
        if rules.mole is None or rules.age * TICK_S < REACTION_S:
            return Hand(*centre)
        x, y = rules.assist.unmapped(*rules.mole.cell)
        share = min(1.0, self.cells / (math.dist((x, y), centre) or 1))
        x, y = centre[0] + (x - centre[0]) * share, centre[1] + (y - centre[1]) * share
        return Hand(x, y, covers(rules.mole.cell, rules.pointer))


class Case(NamedTuple):
    """A hand with a habit, and the same hand once it has followed the tip."""

    player: str
    habit: Way
    mended: Way = Way()
    mended_player: str = ""


HEDGEHOGS = {"attention": {"decoys": 0.5}}
GAIN = {"assist": {"gain_x": 5, "gain_y": 5}}
CASES = {
    "aim first": Case("average", Way(lambda _: EveryHole(10))),
    "play on": Case("average", Way(lambda hand: Pauser(hand, is_far))),
    "leave the hedgehog": Case("average", Way(Curious, HEDGEHOGS), Way(settings=HEDGEHOGS)),
    "keep watching": Case("lapsing:0.5", Way(), mended_player="skill:0.5"),
    "press sooner": Case("average", Way(Hesitant)),
    "wait on the slow side": Case("weak-sided", Way(), Way(Drifting)),
    "slower scan": Case(
        "novice",
        Way(settings={"selection": "switch", "scan_s": 0.7}),
        Way(settings={"selection": "switch"}),
    ),
    "move": Case("average", Way(lambda _: Cramped(0), {"limits": {"longest_s": 2}})),
    "press": Case("average", Way(Silent, {"limits": {"longest_s": 2}}), Way(Silent, TOUCH)),
    "more gain": Case(
        "average",
        Way(lambda _: Cramped(SMALL_RANGE), {"limits": {"longest_s": 2}}),
        Way(lambda _: Cramped(SMALL_RANGE), GAIN),
    ),
}


def tips_table(runs: int = 20) -> None:
    """How often each of whack-a-mole's tips is given, and what following it gains."""
    plain = [reviewed(each).tips for each in second_games(Way(), "average", range(runs))]
    needless = [tip.kind for given in plain for tip in given]
    header = ("Tip", "Given, with the habit", "Without", "Score", "Following it", "Rank", "Then")
    show(header, (_row(kind, needless.count(kind), runs) for kind in CASES))


def _row(kind: str, needless: int, runs: int) -> list[str]:
    case = CASES[kind]
    before = second_games(case.habit, case.player, range(runs))
    after = second_games(case.mended, case.mended_player or case.player, range(runs))
    given = sum(any(tip.kind == kind for tip in reviewed(each).tips) for each in before)
    scores = [f"{mean_score(matches):,.0f}" for matches in (before, after)]
    ranks = [f"{mean_rank(matches):.0f}" for matches in (before, after)]
    return [kind.capitalize(), f"{given} of {runs}", f"{needless} of {runs}", *scores, *ranks]
