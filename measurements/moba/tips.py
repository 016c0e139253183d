"""Whether the MOBA's tips help, and how often each is shown."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from game.core.match.rounds import Outcome
from game.core.match.runner import Match
from game.core.match.seats import PLAYER
from game.core.match.seeds import derive
from game.core.match.setup import prepare
from game.core.plugins.names import choose
from game.lab.batch import run_all
from game.moba.coaching.review import is_rout
from game.moba.coaching.tips import WORTH, habit_sizes, tips
from game.moba.entry import GAME
from game.moba.level import hero_files
from game.moba.opponent.engines import OBSERVE_TICKS
from game.moba.settings import MobaSettings, ticks
from game.shell.match.review import best_tip
from measurements.moba.pupils import PUPILS
from measurements.opponents.plan import SEED
from measurements.printing import doubt, percent, show

# A middling player, and a strength at which they neither always win nor always lose.
SKILL, STRENGTH = 0.4, 0.4
PLAYERS = "beginner,novice,average,expert,brawler,farmer,hider"
# The adaptive engine has placed a player after this many matches, so later ones are about even.
PLACING_MATCHES = 4


class Played(NamedTuple):
    mean_lead: float
    outcome: Outcome


def help_table(pairs: int = 54, kinds: str = ",".join(PUPILS), seed: int = SEED) -> None:
    """What each of the MOBA's tips gains for a simulated player who has its habit."""

    def row(kind: str) -> list[object]:
        both = run_all(_pair, [(kind, pair, seed) for pair in range(pairs)], "Playing")
        gains = [after.mean_lead - before.mean_lead for before, after in both]
        sides = [[each.outcome for each in side] for side in zip(*both, strict=True)]
        won = [percent(fmean(each.success for each in side)) for side in sides]
        cured = "–"
        if kind in WORTH:
            before, after = (fmean(habit_sizes(each)[kind] for each in side) for side in sides)
            cured = f"{before - after:.2f}"
        return [kind, pairs, f"{fmean(gains):+.2f} ± {doubt(gains):.2f}", *won, cured]

    header = ("Tip", "Pairs", "Gain in mean lead", "Won before", "Won after", "Habit cured")
    show(header, (row(choose(kind, list(PUPILS), "tip")) for kind in kinds.split(",")))


def _pair(kind: str, pair: int, seed: int) -> tuple[Played, Played]:
    """One seed's match with the habit, and with the tip followed. The heroes take turns."""
    heroes, own_seed = list(hero_files()), derive(seed, kind, pair)
    settings = MobaSettings(hero=heroes[pair % len(heroes)])
    setup = prepare(GAME, settings, engine="fixed", strength=STRENGTH, seed=own_seed)

    def play(follows: bool) -> Played:
        match = Match(setup)
        match.seats[PLAYER] = PUPILS[kind](own_seed, SKILL, follows)
        outcome = match.play_round().outcome
        # The lead is taken over the map's usual time. Once a match is over, it counts as ±1.
        count = ticks(setup.level.map.expected_s) // OBSERVE_TICKS
        leads = [each.explanation.observed["lead"] for each in match.history.moments[1:-1]]
        return Played(fmean([*leads, *[2 * outcome.success - 1] * count][:count]), outcome)

    return play(False), play(True)


def reviews_table(runs: int = 4, matches: int = 12, seed: int = SEED) -> None:
    """Which of the MOBA's tips simulated players are shown, against the adaptive engine."""

    def row(player: str) -> list[object]:
        jobs = [(player, matches, derive(seed, player, run)) for run in range(runs)]
        shown = run_all(_shown, jobs, "Playing")
        counts = Counter(kind for run in shown for kind in run)
        later_routs = sum(run[PLACING_MATCHES:].count("rout") for run in shown)
        return [player, *(counts[kind] for kind in (*WORTH, "", "rout")), later_routs]

    header = ("Player", *WORTH, "No tip", "Rout", f"Rout after match {PLACING_MATCHES}")
    show(header, map(row, PLAYERS.split(",")))


def _shown(player: str, matches: int, seed: int) -> list[str]:
    """The kind of tip that follows each match of a run."""
    setup = prepare(GAME, player=player, seed=seed)
    kinds = [""]
    for result in Match(setup).play(matches):
        if is_rout(result.outcome, setup.level):
            kinds.append("rout")
        else:
            tip = best_tip(tips(result.outcome, setup.level, str), kinds[-1])
            kinds.append(tip.kind if tip else "")
    return kinds[1:]
