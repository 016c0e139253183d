"""The calm game's rules, with a mole put just where a test wants it."""

from game.mole.level import load_level
from game.mole.rules.rounds import MoleRules
from game.mole.settings import MoleSettings
from game.mole.snapshot import NO_PLACEMENT, Hand, Placement


def with_mole(cell=(4, 2), deadline_s=1.0, refereed=True, **settings):
    chosen = MoleSettings(**settings)
    level = load_level(chosen, None).model_copy(update={"refereed": refereed})
    rules = MoleRules(level, chosen, 0)
    raise_mole(rules, cell, deadline_s)
    return rules


def raise_mole(rules, cell=(4, 2), deadline_s=1.0):
    while rules.mole is None:
        rules.step(Hand(*rules.raw), Placement(cell, deadline_s))


def hold(rules, x, y, pressed=False, ticks=1):
    for _ in range(ticks):
        if rules.outcome is None:
            rules.step(Hand(x, y, pressed), NO_PLACEMENT)
    return rules.outcome
