"""The table that only the arena has."""

from typing import Literal, cast

from game.core.match.runner import Match
from game.core.match.seats import OPPONENT
from game.fps.rules.rounds import Duel
from game.fps.rules.rulesets import RULESETS
from game.fps.settings import FpsSettings
from measurements.fps.plan import PLAN
from measurements.opponents.plan import SEED
from measurements.printing import percent, show


def luck_table(pairs: int = 300) -> None:
    """What one free rocket is worth in the arena, under each set of rules."""

    def row(rules: Literal["arcade", "slides"]) -> list[str]:
        settled = Match(PLAN.setup("average", FpsSettings(rules=rules), seed=SEED))
        settled.play(PLAN.sample.rounds)
        gifts = (0, RULESETS[rules].blast_damage)
        return [rules, *(_wins(settled, free_damage, pairs) for free_damage in gifts)]

    show(("Rules", "Wins", "With one free rocket"), (row("arcade"), row("slides")))


def _wins(settled: Match, free_damage: int, duels: int) -> str:
    won = 0
    for seed in range(duels):
        match = settled.fork(seed)
        match.start_round()
        cast(Duel, match.rules).sides[OPPONENT].hp -= free_damage
        won += match.play_round().outcome.winner == "player"
    return percent(won / duels)
