"""Opponents who never adapt: ``fixed`` across its range, and the rivals."""

from collections.abc import Iterator
from statistics import fmean

from game.core.match.runner import Match
from game.core.plugins.rivals import Rival
from measurements.opponents.plan import COMMON_PLAYERS, SEED, Plan, named, plan_of
from measurements.printing import percent, show

STRENGTHS = (0, 0.25, 0.5, 0.75, 1)


def strength_table(
    game: str, players: str | None = None, rounds: int | None = None, seed: int = SEED
) -> None:
    """The player's wins against each fixed strength."""
    plan = plan_of(game)

    def wins(player: str, strength: float) -> str:
        match = Match(plan.setup(player, engine="fixed", strength=strength, seed=seed))
        match.play(rounds or plan.fixed_rounds)
        return _wins(match)

    def row(player: str) -> list[str]:
        return [f"`{player}`", *(wins(player, strength) for strength in STRENGTHS)]

    show(("Player", *STRENGTHS), map(row, named(players, COMMON_PLAYERS)))


def rivals_table(game: str, rounds: int | None = None, seed: int = SEED) -> None:
    """Each rival's habits beside the plain opponent's, and what its counter is worth."""
    plan = plan_of(game)
    header = ["Opponent", "Player", *plan.habit_formats, "Wins (margin)"]
    if any(matchup.with_counter for matchup in plan.matchups.values()):
        header.append("With the counter")
    count = rounds or plan.fixed_rounds
    show(header, (row for rival in plan.game.rivals for row in _rows(plan, rival, count, seed)))


def _rows(plan: Plan, rival: Rival, rounds: int, seed: int) -> Iterator[list[str]]:
    """The rival's row, and then that of the plain opponent at its strength."""
    player, with_counter, settings = plan.matchups[rival.name]
    own = plan.setup(player, settings, rival=rival.name, seed=seed)
    plain = plan.setup(player, settings, engine="fixed", strength=rival.strength, seed=seed)
    for title, setup in ((rival.title, own), (f"`fixed` {rival.strength:g}", plain)):
        match = Match(setup)
        habits = plan.habits(match, rounds)
        cells = [format(habits[heading], style) for heading, style in plan.habit_formats.items()]
        cells.append(_wins_and_margin(match))
        if with_counter:
            countered = with_counter(setup)
            countered.play(rounds)
            cells.append(_wins_and_margin(countered))
        yield [title, f"`{player}`", *cells]


def _wins(match: Match) -> str:
    return percent(match.history.wins("player") / len(match.history.rounds))


def _wins_and_margin(match: Match) -> str:
    margin = fmean(result.outcome.margin or 0 for result in match.history.rounds)
    return f"{_wins(match)} ({margin:+z.2f})"
